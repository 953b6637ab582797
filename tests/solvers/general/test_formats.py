from pathlib import Path

import pytest

from ontology.errors import InputError
from ontology.instance import Instance
from solvers.general import GENERAL

FREE = """\
* A comment
NAME workshop
OBJSENSE
    MAX
ROWS
 N profit
 N ignored
 L wood
 G 2
 E mix
COLUMNS
 M1 'MARKER' 'INTORG'
 a.1 profit 3 wood 2
 flag profit 1
 M2 'MARKER' 'INTEND'
 b profit -1 2 1
 b mix 0.12345678901234568 ignored 9
RHS
 R profit -10 wood 9
 R 2 -4
RANGES
 S wood 5 mix -1
BOUNDS
 UP B a.1 1e30
 MI B b
ENDATA
"""

FIXED = """\
NAME          SPACES
ROWS
 N  COST
 G  MY ROW
COLUMNS
    MY COL    COST               2.0   MY ROW             1.0
RHS
              MY ROW           1.5D0
BOUNDS
 UI           MY COL             4.0
ENDATA
"""


def read(folder: Path, text: str, encoding: str = "utf-8") -> Instance:
    (path := folder / "model.mps").write_text(text, encoding=encoding)
    return GENERAL.formats["mps"].read(path)


def optimum(instance: Instance) -> float | None:
    problem = GENERAL.schema(Instance.model_validate_json(instance.model_dump_json()))
    plan = GENERAL.solve(problem, instance.config)
    assert plan.optimal and GENERAL.check(problem, plan) == []
    return plan.objective


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_free_form(tmp_path: Path, encoding: str) -> None:
    instance = read(tmp_path, FREE, encoding)
    assert {rule.name: rule.text for rule in instance.rules} == {
        "wood": "4 <= 2*`a.1` <= 9",
        "2": "b >= -4",
        "mix": "-1 <= 0.12345678901234568*b <= 0",
    }
    assert instance.tables["variables"].rows() == [
        {"name": "a.1", "kind": "whole", "lower": 0},
        {"name": "flag", "kind": "binary", "lower": 0, "upper": 1},
        {"name": "b", "kind": "continuous", "lower": "none"},
    ]
    assert optimum(instance) == 3 * 4 + 1 + 4 + 10


def test_fixed_form_with_spaces_in_names(tmp_path: Path) -> None:
    assert optimum(read(tmp_path, FIXED)) == 2 * 2


@pytest.mark.parametrize(
    ("bound", "row"),
    [
        ("UP B b -2", {"kind": "continuous", "lower": "none", "upper": -2}),
        ("FX b 2", {"kind": "continuous", "lower": 2, "upper": 2}),
        ("FR b", {"kind": "continuous", "lower": "none"}),
        ("BV B b 1", {"kind": "binary", "lower": 0, "upper": 1}),
        ("LI B b -3", {"kind": "whole", "lower": -3}),
    ],
)
def test_bounds(tmp_path: Path, bound: str, row: dict[str, object]) -> None:
    assert read(tmp_path, FREE.replace("MI B b", bound)).tables["variables"].rows()[-1] == {
        "name": "b",
        **row,
    }


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (FREE, "", "model.mps is empty"),
        (FREE, "name,weight\nA,3", "line 1: .* is not an MPS section"),
        (FREE, "NAME x\nENDATA", "has no variables"),
        ("ENDATA", "", "no ENDATA"),
        ("ENDATA", "ENDATA\nNAME other", "comes after ENDATA"),
        ("3 wood 2", "3 wod 2", 'line 13: "wod" is not a row'),
        ("3 wood 2", "3 wood 2,5", 'line 13: "2,5" is not a number'),
        ("3 wood 2", "3 wood nan", "is not a number"),
        ("3 wood 2", "3 wood", "line 13: .* cannot be read"),
        ("3 wood 2", "3 profit 2", "two values"),
        (" G 2", " G wood", "listed twice"),
        ("MI B b", "MI B c", '"c" is not a column'),
        ("R 2 -4", "R2 2 -4", "second RHS set"),
        ("MI B b", "SC B b 4", "semi-continuous"),
        ("ENDATA", "QUADOBJ\n b b 1\nENDATA", "quadratic objective"),
        ("ENDATA", "SOS\nENDATA", "special ordered sets"),
        ("ENDATA", "INDICATORS\nENDATA", "indicator constraints"),
    ],
)
def test_a_bad_file_is_refused_by_name(tmp_path: Path, old: str, new: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        read(tmp_path, FREE.replace(old, new))


def test_a_missing_file(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="Check the path"):
        GENERAL.formats["mps"].read(tmp_path / "absent.mps")

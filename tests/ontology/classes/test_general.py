import pytest

from ontology.classes.general.read_back import read_back
from ontology.classes.general.review import review
from ontology.classes.general.schema import schema
from ontology.errors import InputError
from ontology.gaps import Review
from ontology.instance import Cell, Instance, Objective, Parameter, Rule, Table


def workshop(*lines: str, **columns: list[Cell]) -> Instance:
    return Instance(
        problem_class="general",
        tables={"variables": Table(columns={"name": ["tables", "chairs"], "kind": ["whole"] * 2} | columns)},
        rules=[
            Rule(name="rule 1", text="4 tables + chairs <= 200", words="we have 200 planks"),
            *(Rule(name=f"rule {n}", text=text) for n, text in enumerate(lines, 2)),
        ],
        objective=Objective(sense="maximise", text="30 tables + 12 chairs"),
    )


def reviewed(instance: Instance) -> Review:
    review(result := Review(instance))
    return result


def test_an_empty_draft_asks_for_variables_and_an_objective() -> None:
    gaps = reviewed(Instance(problem_class="general")).gaps
    assert [(gap.about, gap.kind) for gap in gaps] == [("variables", "missing"), ("objective", "missing")]
    assert all(gap.text.endswith("?") and gap.suggested is None for gap in gaps)


def test_kinds_and_signs_are_announced() -> None:
    assert reviewed(workshop()).assumptions == [
        "tables and chairs are whole numbers.",
        "No quantity is negative.",
    ]
    assert reviewed(workshop(kind=["whole", None], lower=[None, "none"])).assumptions == [
        "tables is a whole number.",
        "chairs may be a fraction.",
        "No quantity is negative, except chairs.",
    ]


def test_a_strict_comparison_is_announced_only_where_it_is_loosened() -> None:
    notes = reviewed(workshop("tables < 5", "chairs > 2", kind=["whole", "continuous"])).assumptions
    assert [note for note in notes if "read as" in note] == [
        "In “rule 3”, “more than” is read as “at least”: with fractions allowed there is no nearest value."
    ]


def test_what_appears_nowhere_is_listed() -> None:
    instance = workshop(name=["tables", "chairs", "desks"], kind=[None] * 3)
    instance.parameters["budget"] = Parameter(value=5000)
    assert reviewed(instance).unused == [
        "desks and budget (5,000) appear in no rule and not in the objective."
    ]


def test_crossed_limits_are_asked_about() -> None:
    [gap] = reviewed(workshop(lower=[5, None], upper=[3, None])).gaps
    assert (gap.about, gap.kind) == ("variables.tables", "contradictory")


@pytest.mark.parametrize(
    ("instance", "message"),
    [
        (workshop("chair <= 3"), 'rule 2: "chair" is not a known name. Did you mean chairs?'),
        (workshop("chairs +"), 'rule 2: "chairs +" ends too early'),
        (workshop("1e16 chairs <= 3"), "rule 2: .* Use larger units"),
        (workshop("chairs <= 1e20"), "rule 2: .* Use larger units"),
        (workshop(kind=["whole", "int"]), 'variables, row 2: "int" is not a kind'),
        (workshop(upper=["lots", None]), 'variables, row 1: "lots" cannot be the upper limit'),
        (workshop(name=["tables", "tables"]), "listed twice"),
        (workshop(name=["tables", None]), "is not a name"),
        (workshop(maximum=[1, 2]), '"maximum" is not a column'),
    ],
)
def test_the_schema_names_what_review_passes_over(instance: Instance, message: str) -> None:
    assert reviewed(instance).gaps == []
    with pytest.raises(InputError) as error:
        schema(instance)
    assert all(part in str(error.value) for part in message.split(" .* "))


def test_read_back_is_plain_and_rounds_nothing() -> None:
    instance = workshop("10 <= chairs <= 1200.125", "tables >= share * chairs", upper=[40, None])
    instance.parameters["share"] = Parameter(value=0.3)
    instance.rules[-1].penalty = 5
    assert read_back(schema(instance)) == [
        "Choose tables and chairs, in whole numbers",
        "Maximise 30 × tables + 12 × chairs",
        "4 × tables + chairs is at most 200 (“we have 200 planks”)",
        "chairs is at least 10 and at most 1,200.125",
        "If possible, tables is at least share × chairs; each unit of breach costs 5",
        "tables is between 0 and 40",
        "share is 0.3",
    ]


def test_a_large_model_is_summarised() -> None:
    names = ["tables", "chairs", *(f"x{n}" for n in range(98))]
    lines = read_back(schema(workshop(*[" + ".join(names) + " <= 9"] * 40, name=[*names], kind=[None] * 100)))
    assert lines[0] == "Choose 100 quantities (tables, chairs, x0 and 97 more), with fractions allowed"
    assert lines[-2:] == ["tables + chairs + x0 … (100 terms in all) is at most 9", "… and 36 more rules"]

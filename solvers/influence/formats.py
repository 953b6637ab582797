"""The oil wildcatter's problem (Raiffa, 1968) as JSON, alone or under the key "oil_wildcatter"."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from ontology.decoding import json_in, text_of
from ontology.errors import InputError
from ontology.instance import Cell, Instance, Table

KEY = "oil_wildcatter"


class Wildcatter(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)
    unit: str = ""
    oil: list[str]
    prior: list[float]
    result: list[str]
    p_result_given_oil: list[list[float]]
    test_cost: float
    drill_payoff: list[float]
    answer: dict[str, float | str] = {}


def is_wildcatter(head: str) -> bool:
    return '"p_result_given_oil"' in head


def read_numbers(path: Path) -> Wildcatter:
    content = json_in(text_of(path), path.name, "Correct it and try again.")
    try:
        given = Wildcatter.model_validate(content.get(KEY, content) if isinstance(content, dict) else content)
    except ValidationError as error:
        raise InputError.from_validation(path.name, error) from None
    by_oil = {len(given.prior), len(given.p_result_given_oil), len(given.drill_payoff)}
    if by_oil != {len(given.oil)} or {*map(len, given.p_result_given_oil)} != {len(given.result)}:
        raise InputError(
            f"{path.name} needs a prior, a payoff and a chance of each result for each state of the oil."
        )
    return given


def read_wildcatter(path: Path) -> Instance:
    given = read_numbers(path)
    unit = f" ({given.unit})" * bool(given.unit)

    def table(headers: list[str], rows: list[tuple[Cell, ...]]) -> Table:
        return Table(
            columns=dict(zip(headers, map(list, zip(*rows, strict=True)), strict=True)), origin=path.name
        )

    results: list[tuple[Cell, ...]] = [
        (oil, result, chance)
        for oil, row in zip(given.oil, given.p_result_given_oil, strict=True)
        for result, chance in zip(given.result, row, strict=True)
    ]
    paid: list[tuple[Cell, ...]] = [
        ("yes", *each) for each in zip(given.oil, given.drill_payoff, strict=True)
    ]
    tables = {
        "decisions": table(
            ["Decision", "Options", "Known"],
            [("Test", "yes; no", None), ("Drill", "yes; no", "Result if Test = yes")],
        ),
        "prior": table(["Oil", "Probability"], [*zip(given.oil, given.prior, strict=True)]),
        "results": table(["Oil", "Result", "Probability"], results),
        "testing": table(["Test", f"Cost{unit}"], [("yes", given.test_cost), ("no", 0.0)]),
        "drilling": table(["Drill", "Oil", f"Payoff{unit}"], [*paid, ("no", None, 0.0)]),
    }
    return Instance(problem_class="influence", domain="uncertain-choices", tables=tables)

"""Reads the shipments that are made today, and works out the supplies and deliveries that go with them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ontology.classes.network.problem import NetworkProblem
from ontology.classes.shared.names import Index, label
from ontology.errors import InputError
from ontology.instance import Config
from ontology.tables import Sheet, column_unit, read_column, split_header
from solvers.general.program import Row
from solvers.hooks import Given
from solvers.network.account import Moves
from solvers.network.formulation import Model, formulate
from solvers.network.parts import Clock
from solvers.network.report import plan_of
from solvers.network.search import best

_HEADERS = {
    "from": ("from", "origin", "source"),
    "to": ("to", "destination"),
    "quantity": ("quantity", "qty", "amount", "volume", "shipped", "sent", "flow"),
    "product": ("product", "item", "sku"),
    "mode": ("mode",),
    "period": ("period", "week", "month", "day"),
}
_SHAPE = "Give a row for each shipment, with from, to and quantity."


def read(problem: NetworkProblem, sheet: Sheet) -> Given:
    """The plan may break any limit or rule, which the checker then says."""
    model = formulate(replace(problem, rules=[]), kept=(), elastic=True)
    dearest = 1 + sum(column.cost for column in model.program.columns)
    costs = {j: column.cost for j, column in enumerate(model.program.columns)}
    aimed = model.bounded({}, _shipments(model, sheet)).aimed(
        costs | dict.fromkeys(model.short.values(), dearest)
    )
    if (values := best(aimed, Clock(Config())).values) is None:
        raise InputError(
            f"The shipments in {sheet.origin} do not add up: some place sends what it cannot get, or gets "
            "more than it sends on or asks for. List the shipments of every echelon."
        )
    return Given(plan_of(problem, Moves.of_values(model, values)).tables)


def _shipments(model: Model, sheet: Sheet) -> list[Row]:
    """Rows that hold the flows at the listed amounts, and the others at nothing."""
    problem, headers = model.problem, [split_header(header)[0] for header in sheet.headers]
    at = {
        name: headers.index(word)
        for name, words in _HEADERS.items()
        for word in words[::-1]
        if word in headers
    }
    if not at.keys() >= {"from", "to", "quantity"}:
        raise InputError(f"{sheet.origin} is not a list of shipments. {_SHAPE}")
    places = Index([*problem.sites, *problem.customers], "place")
    known = {"from": places, "to": places, "product": Index(problem.products, "product")}
    known |= {
        "mode": Index([key[2] for key in problem.lanes], "mode"),
        "period": Index(problem.periods, "period"),
    }
    keys = [name for name in known if name in at]
    columns: dict[Sequence[str], list[int]] = defaultdict(list)
    for j, (lane, good, period) in model.flows.items():
        own = dict(
            zip(known, (lane.origin, lane.destination, good, lane.mode, problem.periods[period]), strict=True)
        )
        columns[tuple(own[name] for name in keys)].append(j)
    unit = problem.unit if column_unit(sheet, at["quantity"]) else ""
    sizes: dict[Sequence[str], float] = defaultdict(float)
    for row, number, size in zip(
        sheet.rows,
        sheet.row_numbers,
        read_column(sheet, at["quantity"], "number", unit=unit).cells,
        strict=True,
    ):
        place = f"{sheet.origin}, row {number}"
        key = tuple(known[name].names[known[name].at(label(row[at[name]]), place)] for name in keys)
        if size and key not in columns:
            raise InputError(
                f"{place}: no lane can take this from {key[0]} to {key[1]}. Add one to the lanes."
            )
        sizes[key] += float(size or 0)
    return [Row(dict.fromkeys(found, 1.0), sizes[key], sizes[key]) for key, found in columns.items()]

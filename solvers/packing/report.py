"""Filled bins as a plan's tables and figures, and those tables as bins again."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from ontology.classes.packing.problem import BinType, Item, PackingProblem
from ontology.phrasing import listed
from ontology.plan import Plan, Row
from solvers.hooks import Tables


@dataclass(frozen=True)
class Bin:
    kind: BinType
    contents: Counter[str]
    name: str = ""


def bins_in(problem: PackingProblem, tables: Tables) -> list[Bin]:
    """What the problem no longer has is left out."""
    kinds, left = (
        {each.name: each for each in problem.bins},
        {each.name: each.count for each in problem.items},
    )
    bins = {
        str(row["bin"]): Bin(kinds[str(row["type"])], Counter(), str(row["bin"]))
        for row in tables.get("bins", [])
        if row["type"] in kinds
    }
    for row in tables.get("contents", []):
        name, home = str(row["item"]), bins.get(str(row["bin"]))
        if home and (count := min(int(row["quantity"] or 0), left.get(name, 0))):
            home.contents[name] += count
            left[name] -= count
    return [each for each in bins.values() if each.contents]


def loads_of(problem: PackingProblem, bins: list[Bin]) -> list[list[float]]:
    """By bin and measure, without cuts and trim."""
    sizes, measures = {item.name: item.sizes for item in problem.items}, range(len(problem.measures))
    return [
        [round(sum(n * sizes[name][at] for name, n in each.contents.items()), 9) for at in measures]
        for each in bins
    ]


def spare_of(problem: PackingProblem, each: Bin, measure: int, load: float) -> float | None:
    """What is left after the cuts between the pieces, and the trim."""
    (kerf, trim), most = problem.lost(measure), each.kind.capacities[measure]
    return None if most is None else round(most - load - trim - kerf * (each.contents.total() - 1), 9)


def left_out(problem: PackingProblem, bins: list[Bin]) -> dict[Item, int]:
    packed: Counter[str] = Counter()
    for each in bins:
        packed.update(each.contents)
    return {item: item.count - packed[item.name] for item in problem.items if item.count > packed[item.name]}


def price(problem: PackingProblem, tables: Tables) -> Plan:
    return plan_of(problem, bins_in(problem, tables))


def plan_of(problem: PackingProblem, bins: list[Bin]) -> Plan:
    bins, left = _named(problem, bins), left_out(problem, bins)
    loads = loads_of(problem, bins)
    figures: dict[str, float] = {"bins": len(bins), "left_out": sum(left.values())}
    if any(kind.cost is not None for kind in problem.bins):
        figures["cost"] = round(sum(each.kind.cost or 0 for each in bins), 6)
    for at, measure in enumerate(problem.measures):
        limited = [
            (load[at], most)
            for each, load in zip(bins, loads, strict=True)
            if (most := each.kind.capacities[at])
        ]
        if room := sum(most for _, most in limited):
            figures[f"{measure}_percent"] = round(100 * sum(load for load, _ in limited) / room, 2)
    tables: Tables = {
        "patterns": _patterns(problem, bins, loads),
        "bins": [_row(problem, each, load) for each, load in zip(bins, loads, strict=True)],
        "contents": [
            {"bin": e.name, "item": name, "quantity": n} for e in bins for name, n in e.contents.items()
        ],
        "left_out": [{"item": item.name, "quantity": count} for item, count in left.items()],
    }
    return Plan(
        status="partial" if left else "solved",
        tables={name: rows for name, rows in tables.items() if rows or name == "bins"},
        figures=figures,
        objective=round(sum(problem.price(each.kind) for each in bins), 6),
    )


def _named(problem: PackingProblem, bins: list[Bin]) -> list[Bin]:
    noun, order = problem.nouns.get("bin", "bin"), {kind: at for at, kind in enumerate(problem.bins)}
    if all(each.name for each in bins):
        return bins
    bins = sorted(bins, key=lambda each: order[each.kind])
    return [Bin(each.kind, each.contents, f"{noun} {at}") for at, each in enumerate(bins, 1)]


def _heading(problem: PackingProblem, name: str, measure: int) -> str:
    unit = problem.units[measure]
    return name + f"_{unit}" * (bool(unit) and not name.startswith(unit))


def _row(problem: PackingProblem, each: Bin, load: list[float]) -> Row:
    row: Row = {"bin": each.name, "type": each.kind.name, "items": each.contents.total()}
    row |= {_heading(problem, name, at): load[at] for at, name in enumerate(problem.measures)}
    return row | _spare(problem, each, load) | ({} if each.kind.cost is None else {"cost": each.kind.cost})


def _spare(problem: PackingProblem, each: Bin, load: list[float]) -> Row:
    return {_heading(problem, "spare", 0): spare_of(problem, each, 0, load[0])} if len(load) == 1 else {}


def _patterns(problem: PackingProblem, bins: list[Bin], loads: list[list[float]]) -> list[Row]:
    """Bins that are filled alike, where there are any."""
    alike: dict[object, list[int]] = {}
    for at, each in enumerate(bins):
        alike.setdefault((each.kind.name, frozenset(each.contents.items())), []).append(at)
    return [
        {
            "type": bins[first].kind.name,
            "times": 1 + len(rest),
            "contents": written(bins[first].contents),
            **_spare(problem, bins[first], loads[first]),
        }
        for first, *rest in sorted(alike.values(), key=len, reverse=True)
        if len(alike) < len(bins)
    ]


def written(contents: Mapping[str, int], most: int = 50) -> str:
    return listed([f"{count} × {name}" if count > 1 else name for name, count in contents.items()], most)


def rank(problem: PackingProblem, plan: Plan) -> tuple[float, ...]:
    """What is left out counts by its share of the largest bin."""
    left = left_out(problem, bins_in(problem, plan.tables)) if plan.status == "partial" else {}
    rooms = [
        max(kind.capacities[at] or 0 for kind in problem.bins) or 1 for at in range(len(problem.measures))
    ]
    bulk = sum(
        count * max(1e-5, *(a / b for a, b in zip(item.sizes, rooms, strict=True)))
        for item, count in left.items()
    )
    return bulk, plan.objective or 0

"""Learns from the routes in a_* and b_*, and scores its plans for those in c_* against the drivers' own."""

import gzip
import json
import statistics
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from evals.figures import Report, Row, Share, percentages
from evals.solvers import Benchmark
from evals.solvers.inverse.planted import planted
from evals.solvers.inverse.score import Times, score
from evals.solvers.scratch import scratch_home
from evals.solvers.tables import table_of
from ontology.classes.routing.history import HISTORY, Reader
from ontology.classes.routing.problem import Habit
from ontology.errors import InputError
from ontology.instance import Cell, Config, Instance, Parameter, Rule
from solvers.explain.case import Case
from solvers.routing.experts.telling import habits_of
from solvers.routing.routes import routes_in
from solvers.routing.zoned.search import ZonedSearch

TOWNS, PARTS = 20, ("scorer", "routes", "planted")
_FIRST_TOWN = 1000
"""The settings were chosen on towns of lower numbers."""


@dataclass(frozen=True)
class Route:
    name: str
    stops: dict[str, Any]
    actual: list[str]
    """From the station on."""
    times: Times


def run(benchmark: Benchmark) -> Report:
    """`--only` takes some of `PARTS`, and `--limit` is the number of test routes and of towns.

    `scorer` computes the challenge's score for two routes whose scores are stored in the folder, or in
    ../amazon_lastmile. `score_ratio` is the mean score of the plans over that of the shortest tours.
    """
    if unknown := set(benchmark.only) - set(PARTS):
        raise InputError(f"There is no part {min(unknown)}. Use scorer, routes or planted.")
    parts, figures, rows = benchmark.only or PARTS, dict[str, float](), list[Row]()
    if {*parts} != {"planted"} and not benchmark.data:
        raise InputError(
            "Give --data the folder with a_route_data.json.gz and the like, or use --only planted."
        )
    # An earlier fit would hide the time that learning takes.
    with scratch_home():
        if benchmark.data and "scorer" in parts:
            figures |= _scorer(benchmark.data, benchmark)
        if benchmark.data and "routes" in parts:
            taught = [route for prefix in "ab" for route in routes_of(benchmark.data, prefix)]
            figures |= compared(taught, routes_of(benchmark.data, "c")[: benchmark.limit], benchmark, rows)
        if "planted" in parts:
            first = _FIRST_TOWN + TOWNS * benchmark.seed
            figures |= recovery(range(first, first + (benchmark.limit or TOWNS)), benchmark, rows)
    return Report(figures=figures, rows=rows)


def routes_of(folder: Path, prefix: str) -> list[Route]:
    data, driven = (_read(folder / f"{prefix}_{name}.json") for name in ("route_data", "actual_sequences"))
    times = _read(folder / f"{prefix}_travel_times.json") if prefix != "a" else {}
    return [
        Route(name, route["stops"], _in_order(driven[name]["actual"]), times.get(name, {}))
        for name, route in data.items()
    ]


def compared(
    taught: list[Route], tested: list[Route], benchmark: Benchmark, rows: list[Row]
) -> dict[str, float]:
    began = time.monotonic()
    visits = [
        _cells(route, stop) | {"route": route.name, "sequence": str(at), "kind": route.stops[stop]["type"]}
        for route in taught
        for at, stop in enumerate(route.actual)
    ]
    instance = _instance(taught[0], [], benchmark)
    instance.tables[HISTORY] = table_of(visits)
    history = Reader(instance).history()
    learned = {"learned": _rules(habits_of(history)), "costs_only": _rules(habits_of(history, False))}
    for name, rules in learned.items():
        benchmark.progress(f"{name}: {'; '.join(rule.text for rule in rules) or 'nothing'}")
        rows.append({"name": name, "rules": "; ".join(rule.text for rule in rules)})
    scores: dict[str, list[float]] = {"shortest": [], "learned": [], "costs_only": []}
    for route in tested:
        row: Row = {"name": route.name, "stops": len(route.actual) - 1}
        for name, found in scores.items():
            order, minutes = _planned(route, learned.get(name, []), benchmark)
            found.append(score(route.actual, order, route.times))
            row |= {f"score_{name}": round(found[-1], 5), f"minutes_{name}": round(minutes, 1)}
        benchmark.progress(f"{route.name}: {row['score_learned']} against {row['score_shortest']}")
        rows.append(row)
    means = {name: statistics.fmean(found) for name, found in scores.items()}
    wins = sum(a < b for a, b in zip(scores["learned"], scores["costs_only"], strict=True))
    return {
        "score_ratio": round(means["learned"] / means["shortest"], 4),
        "score_ratio_costs_only": round(means["costs_only"] / means["shortest"], 4),
        **{f"score_{name}": round(mean, 5) for name, mean in means.items()},
        "routes_better_than_costs_only": wins,
        "routes_taught": len(history.routes),
        "routes_tested": len(tested),
        "seconds": round(time.monotonic() - began, 1),
    }


def recovery(seeds: range, benchmark: Benchmark, rows: list[Row]) -> dict[str, float]:
    """A rule that is missed and one that is made up both count against it."""
    right = missed = false = 0
    for seed in seeds:
        town = planted(seed)
        found = {habit.rule for habit in habits_of(town.history) if habit.finding == "rule"}
        lost, made_up = sorted(town.rules - found), sorted(found - town.rules)
        right, missed, false = right + len(found & town.rules), missed + len(lost), false + len(made_up)
        benchmark.progress(f"town {seed}: {len(town.rules)} rules, missed {lost}, made up {made_up}")
        rows.append(
            {"name": f"town {seed}", "planted": len(town.rules), "missed": len(lost), "false": len(made_up)}
        )
    counts = {"rules_planted": right + missed, "rules_missed": missed, "rules_false": false}
    return percentages({"rule_recovery": Share(right, right + missed + false)}) | counts


def _scorer(folder: Path, benchmark: Benchmark) -> dict[str, float]:
    """Against the scores that the challenge's own code gave to two routes."""
    stored = "reducedseq_test_scores_2.json"
    places = [
        each for each in (folder, folder.resolve().parent / "amazon_lastmile") if (each / stored).is_file()
    ]
    if not places:
        benchmark.progress(f"There is no {stored} here or in ../amazon_lastmile, so the scorer is not tested")
        return {}
    driven, proposed, times = (
        _read(places[0] / f"{name}_2.json")
        for name in ("actual_sequences", "proposed_sequences_test", "travel_times")
    )
    errors = [
        abs(
            score(_in_order(driven[name]["actual"]), _in_order(proposed[name]["proposed"]), times[name])
            - given
        )
        for name, given in _read(places[0] / stored)["route_scores"].items()
    ]
    return {"scorer_error": max(errors), "scorer_routes": len(errors)}


def _planned(route: Route, rules: list[Rule], benchmark: Benchmark) -> tuple[list[str], float]:
    """The order and its minutes. A plan that is not whole and verified ends the benchmark."""
    case = Case(_instance(route, rules, benchmark))
    plan = case.solved()
    if plan.status != "solved":
        raise InputError(f"No full plan was found for {route.name}.")
    if not rules:
        # The shortest tour gets the same last search as the others, so that it is no straw man.
        (order,) = (
            ZonedSearch(case.problem, case.instance.config)
            .ordered(routes_in(case.problem, plan.tables))
            .values()
        )
        visits: list[Row] = [{"vehicle": "van 1", "stop": case.problem.stops[at].name} for at in order]
        plan = case.valid({"visits": visits}) or plan
    return [route.actual[0], *(str(row["stop"]) for row in plan.tables["visits"])], plan.figures[
        "duration_min"
    ]


def _instance(route: Route, rules: list[Rule], benchmark: Benchmark) -> Instance:
    """The stops stand in the order of their random names, which tells nothing of the driver's."""
    tables = {"stops": table_of([_cells(route, stop) for stop in sorted(route.stops)])}
    legs: list[dict[str, Cell]] = [
        {"origin": origin, "destination": destination, "value": seconds / 60}
        for origin, row in route.times.items()
        for destination, seconds in row.items()
    ]
    tables |= {"durations": table_of(legs, value="min")} if legs else {}
    parameters = {
        "depot.name": Parameter(value=route.actual[0]),
        "vehicles.count": Parameter(value=1, unit="van"),
    }
    config = Config(seed=benchmark.seed, time_limit=benchmark.time_limit)
    return Instance(problem_class="routing", parameters=parameters, tables=tables, rules=rules, config=config)


def _rules(habits: list[Habit]) -> list[Rule]:
    return [Rule(name=each.name, text=each.rule) for each in habits if each.finding in ("rule", "cost")]


def _cells(route: Route, name: str) -> dict[str, Cell]:
    stop = route.stops[name]
    zone = stop["zone_id"] if isinstance(stop["zone_id"], str) else None
    return {"name": name, "lat": stop["lat"], "lon": stop["lng"], "zone": zone}


def _in_order(places: dict[str, int]) -> list[str]:
    return sorted(places, key=places.__getitem__)


def _read(path: Path) -> Any:
    packed = path.with_name(f"{path.name}.gz")
    try:
        return json.loads(gzip.decompress(packed.read_bytes()) if packed.exists() else path.read_bytes())
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read ({error}). Give --data the folder of the routes.") from None

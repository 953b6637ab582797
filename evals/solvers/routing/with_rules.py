"""Whether rules cost quality: each instance as it is, and with rules that its best known plan meets."""

import random
from dataclasses import replace
from functools import cache

from evals.figures import Report
from evals.solvers import Benchmark
from evals.solvers.race import Entry, Peer, Result, chosen, entries, race, solved
from evals.solvers.routing import SECONDS, ours
from evals.solvers.routing.scoring import Tours, instance_of, priced, scored
from ontology.applying import with_edits
from ontology.edits import AddRule, Edit, SetValue
from ontology.instance import Instance, Parameter, Rule
from solvers import running

SIZES = range(100, 401)
STOPS_PER_PAIR = 20
LENGTHS = (0.06, 0.04, 0.02, 0.01, 0.005, 0.002, 0)
WINDOWS = ((0.4, 0.6), (0.3, 0.7), (0.2, 0.8), (0.1, 0.9))
"""Of a break, as shares of the time by which the best known plan is done. The first that it meets is used.

None is shorter than one unit of time.
"""


def run(benchmark: Benchmark) -> Report:
    """`rise` is the mean gap with the rules less that without, in points.

    The rules are the best known plan's longest route as a limit on stops, a same-vehicle pair for every 20
    stops, and the longest break that fits. `with_break` counts the instances that had room for one.
    """
    found = [entry for entry in entries(replace(benchmark, limit=None), "*.vrp") if _fits(entry)]
    found = chosen(replace(benchmark, only=()), found)
    for entry in found:
        _ruled(entry)  # finding the rules is on nobody's clock
    report = race(replace(benchmark, peers=None), found, SECONDS, _under_rules, [Peer("plain", ours)])
    for row in report.rows:
        row["rise"] = round(row["gap"] - row["plain_gap"], 4)
    report.figures.pop("gap_ratio", None)
    report.figures["rise"] = round(report.figures["gap"] - report.figures["plain_gap"], 3)
    report.figures["with_break"] = sum("break.length" in row for row in report.rows)
    report.figures["worst_rise"] = max(row["rise"] for row in report.rows)
    return report


def _fits(entry: Entry) -> bool:
    return entry.path.with_suffix(".sol").is_file() and sum(map(len, _best_tours(entry))) in SIZES


def _best_tours(entry: Entry) -> Tours:
    import vrplib

    tours: Tours = vrplib.read_solution(entry.path.with_suffix(".sol"))["routes"]
    return tours


def _under_rules(entry: Entry, seconds: float | None) -> Result:
    instance = _ruled(entry)
    result = scored(entry, solved(instance, seconds))
    added = {name: given.value for name, given in instance.parameters.items() if not given.source}
    return Result(result.value, result.details | added | {"pairs": len(instance.rules)})


@cache
def _ruled(entry: Entry) -> Instance:
    plain, tours = instance_of(entry), _best_tours(entry)
    limit = _values({"vehicles.max_stops": max(map(len, tours))})
    instance = with_edits(plain, [*limit, *_pairs(plain, tours)])
    done = max(float(row["returns"] or 0) for row in priced(plain, tours)[0].tables["routes"])
    for length in LENGTHS:
        for earliest, latest in WINDOWS:
            shares = {"break.length": length, "break.earliest": earliest, "break.latest": latest}
            ruled = with_edits(instance, _values({k: max(1, round(v * done)) for k, v in shares.items()}))
            if priced(ruled, tours)[0].verified:
                return ruled
    return instance  # some route of the best known plan has no room for any break


def _pairs(instance: Instance, tours: Tours) -> list[Edit]:
    """Each is two stops drawn from anywhere on one of the best known routes."""
    stops, draw, pairs = running.typed(instance).stops, random.Random(0), list[Edit]()
    left = [draw.sample(list(tour), len(tour)) for tour in tours]
    while len(pairs) < len(stops) // STOPS_PER_PAIR and (roomy := [each for each in left if len(each) > 1]):
        tour = draw.choice(roomy)
        text = f'"{stops[tour.pop() - 1].name}" with "{stops[tour.pop() - 1].name}"'
        pairs.append(AddRule(rule=Rule(name=f"pair {len(pairs) + 1}", text=text)))
    return pairs


def _values(values: dict[str, float]) -> list[Edit]:
    return [SetValue(name=name, to=Parameter(value=value)) for name, value in values.items()]

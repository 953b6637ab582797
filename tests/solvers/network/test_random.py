import random

import pytest

from ontology.instance import Instance, Objective, Parameter, Rule, Table
from solvers.explain.case import Case

RULES = [
    'close "u"',
    'open "v"',
    'nothing by "air"',
    'at least 3 from "a" to "u"',
    'at most 9 from "b"',
    '"p" only from "u"',
    "one source for every customer",
]


def network(seed, goal):
    """Two farms, two mills and two shops, over up to three periods, with some of every optional table."""
    draw = random.Random(seed)

    def some(**columns):
        return {name: cell for name, cell in columns.items() if draw.random() < 0.6}

    def upto(most):
        return float(draw.randint(1, most))

    periods, products = "123"[: draw.randint(1, 3)], ["white", "brown"][: draw.randint(1, 2)]
    rows = {
        "supply": [{"name": name, **some(capacity=upto(40), cost=upto(4))} for name in "ab"],
        "sites": [
            {"name": name, **some(capacity=upto(40), opening=upto(30), storage=upto(9), holding=upto(2))}
            for name in "uv"
        ],
        "lanes": [
            {"origin": a, "destination": b, "mode": draw.choice(["road", "road", "air"]), "cost": upto(9)}
            | some(capacity=upto(30))
            for a, b in ["au", "av", "bu", "bv", "up", "uq", "vp", "vq"]
        ],
        "demand": [
            {"name": name, "product": product, "period": period, "quantity": upto(9), "priority": upto(2)}
            | (some(penalty=upto(30)) if goal == "cost" else {})
            for name in "pq"
            for product in products
            for period in periods
        ],
    } | some(
        conversions=[
            {"name": name, "product": product, "ratio": draw.choice([1.0, 1.5]), "cost": upto(3)}
            for name in "uv"
            for product in products
        ],
        stock=[{"name": "u", "product": "white", "quantity": upto(9)}],
        lift=[{"name": "road", "capacity": 10 + upto(50)}],
    )
    tables = {
        name: Table(columns={key: [row.get(key) for row in each] for row in each for key in row})
        for name, each in rows.items()
    }
    return Instance(
        problem_class="network",
        tables=tables,
        parameters={"whole": Parameter(value=draw.randint(0, 1))},
        rules=[Rule(name=text, text=text) for text in draw.sample(RULES, draw.randint(0, 2))],
        objective=Objective(text=goal),
    )


@pytest.mark.parametrize("goal", ["cost", "fair", "most"])
def test_every_plan_of_a_random_network_passes_the_checker(goal):
    cases = [Case(network(seed, goal)) for seed in range(12)]
    plans = [(case, plan) for case in cases if (plan := case.solved()).exists]
    assert len(plans) > 5
    assert [fault for case, plan in plans for fault in case.kind.check(case.problem, plan)] == []

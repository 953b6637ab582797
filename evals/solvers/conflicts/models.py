"""Infeasible linear and whole-number models. SciPy decides their subsets from the numbers, not the text."""

import random
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp

from ontology.algebra import edits_for
from ontology.applying import with_edits
from ontology.instance import Instance

Problem = tuple[Instance, Callable[[Collection[str]], bool]]


@dataclass
class _Model:
    """Each row and upper limit goes by the name that its requirement will have."""

    variables: list[str]
    whole: bool = False
    lines: list[str] = field(default_factory=list)
    rows: dict[str, tuple[list[int], float, float]] = field(default_factory=dict)
    uppers: dict[str, int] = field(default_factory=dict)

    def declare(self) -> None:
        for name in self.variables:
            limit = f" <= {self.uppers[name]}" if name in self.uppers else ""
            self.lines.append(f"var {name}{' integer' * self.whole}{limit}")
        self.lines.append(f"minimise {' + '.join(self.variables)}")

    def rule(self, factors: list[int], sense: str, limit: int) -> None:
        name = f"r{len(self.rows) + 1}"
        terms = " + ".join(f"{a}*{x}" for a, x in zip(factors, self.variables, strict=True) if a)
        self.lines.append(f"{name}: {terms or 0} {sense} {limit}")
        self.rows[name] = (factors, -np.inf if sense == "<=" else limit, np.inf if sense == ">=" else limit)

    def possible(self, names: Collection[str]) -> bool:
        rows = [row for name, row in self.rows.items() if name in names]
        uppers = [self.uppers[name] if f"{name}.upper" in names else np.inf for name in self.variables]
        constraints = [LinearConstraint(*map(np.array, zip(*rows, strict=True)))] if rows else []
        costs, whole = np.zeros(len(uppers)), np.full(len(uppers), self.whole)
        status = milp(costs, integrality=whole, bounds=Bounds(0, uppers), constraints=constraints).status
        assert status in (0, 2), "SciPy could not decide the model"
        return bool(status == 0)

    def problem(self) -> Problem:
        empty = Instance(problem_class="general")
        return with_edits(empty, edits_for([(line, "") for line in self.lines], empty)), self.possible


def infeasible(seed: int) -> Problem:
    rng = random.Random(seed)
    while True:
        model = _transport(rng) if seed % 10 == 0 else _random(rng, whole=seed % 4 == 0)
        if not model.possible([*model.rows, *(f"{name}.upper" for name in model.uppers)]):
            return model.problem()


def large(size: int) -> Problem:
    """200 rules over 80 variables. One asks for more than `size` - 1 of the others allow together."""
    rng = random.Random(size)
    model = _Model([f"x{n}" for n in range(80)])
    model.declare()
    point = [rng.randint(5, 20) for _ in model.variables]
    rows = []
    for count in range(199):
        chosen = rng.sample(range(80), 12)
        factors = [rng.choice([-1, 1]) * rng.randint(1, 9) * (at in chosen) for at in range(80)]
        room = 0 if count < size - 1 else rng.randint(50, 300)
        rows.append((factors, "<=", int(np.dot(factors, point)) + room))
    planted = rows[: size - 1]
    rows.append((np.sum([row[0] for row in planted], axis=0).tolist(), ">=", sum(r[2] for r in planted) + 5))
    for row in rng.sample(rows, len(rows)):
        model.rule(*row)
    return model.problem()


def _random(rng: random.Random, whole: bool) -> _Model:
    """Rules around a point, a few of which miss it."""
    model = _Model([f"x{n}" for n in range(rng.randint(3, 8))], whole)
    point = [rng.randint(0, 12) for _ in model.variables]
    limited = [
        pair for pair in zip(model.variables, point, strict=True) if rng.random() < (0.9 if whole else 0.4)
    ]
    model.uppers = {name: value + rng.randint(1, 5) for name, value in limited}
    model.declare()
    for _ in range(rng.randint(5, 25)):
        factors = [rng.choice([0, 0, 1, 2, 3, 5] if whole else [0, 0, 0, 1, 2, 3, 5, -1, -2]) for _ in point]
        sense = rng.choice(["<=", ">="] * 4 + ["="])
        room = -rng.randint(1, 25) if rng.random() < 0.1 else 0 if sense == "=" else rng.randint(0, 15)
        if any(factors):
            model.rule(factors, sense, int(np.dot(factors, point)) + (room if sense == "<=" else -room))
    return model


def _transport(rng: random.Random) -> _Model:
    """Indexed rules: plants with a supply, shops with a demand, and a limit on each lane."""
    supply = {f"p{n}": rng.randint(20, 60) for n in range(rng.randint(2, 4))}
    demand = {f"s{n}": rng.randint(10, 50) for n in range(rng.randint(2, 5))}
    lanes, most = [(plant, shop) for plant in supply for shop in demand], rng.randint(12, 30)
    model = _Model([f"ship[{plant},{shop}]" for plant, shop in lanes])
    model.uppers = dict.fromkeys(model.variables, most)
    model.lines = [
        f"set plants = [{', '.join(supply)}]",
        f"set shops = [{', '.join(demand)}]",
        f"param has[plants] = {list(supply.values())}",
        f"param wants[shops] = {list(demand.values())}",
        f"var ship[plants, shops] <= {most}",
        "minimise sum(ship[p, s] for p in plants for s in shops)",
        "supply: sum(ship[p, s] for s in shops) <= has[p] for p in plants",
        "demand: sum(ship[p, s] for p in plants) >= wants[s] for s in shops",
    ]
    for name, amount in supply.items():
        model.rows[f"supply[{name}]"] = ([int(name in lane) for lane in lanes], -np.inf, amount)
    for name, amount in demand.items():
        model.rows[f"demand[{name}]"] = ([int(name in lane) for lane in lanes], amount, np.inf)
    return model

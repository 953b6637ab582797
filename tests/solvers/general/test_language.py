"""Each feature of the language, in a model whose optimum a comment derives."""

import itertools
import math
import random

import pytest

from ontology.errors import InputError
from ontology.instance import Config
from solvers.general import GENERAL

PLANTS = "Plant,Capacity (t)\nNorth,30\nSouth Side,25"
MARKETS = "Market,Need\na,20\nb,25"
# North ships a's 20 at 1 and 10 of b's 25 at 2. South Side ships the other 15 at 3: 85.
SHIPPING = """var ship[p in plants, m in markets];
    supply: sum(ship[p, m] for m in markets) <= plants.capacity_t[p] for p in plants;
    need: for m in markets: sum(ship[p][m] for p in plants) == markets.need[m];
    minimize sum(cost[p, m] * ship[p, m] for p in plants for m in markets)"""


def solved(problem):
    plan = GENERAL.solve(problem, Config())
    assert GENERAL.check(problem, plan) == []
    assert GENERAL.facts(problem, plan) and GENERAL.read_back(problem)
    return plan


def values(plan):
    return {row["name"]: row["value"] for row in plan.tables["variables"]}


@pytest.mark.parametrize(
    ("cost", "costs"),
    [
        ("costs", "From,a,b\nNorth,1,2\nSouth Side,4,3"),
        ("costs.price", "From,To,Price\nNorth,a,1\nNorth,b,2\nSouth Side,a,4\nSouth Side,b,3"),
        ("costs.price", "Id,To,From,Price\n1,a,North,1\n2,b,North,2\n3,a,South Side,4\n4,b,South Side,3"),
        ("[[1, 2], [4, 3]]", MARKETS),
        ("{North: {a: 1, b: 2}, 'South Side': [4, 3]}", MARKETS),
        ('{(North, a): 1, (North, b): 2, ("South Side", a): 4} default 3', MARKETS),
    ],
)
def test_data_comes_from_grids_long_tables_and_lists(written, cost, costs):
    lines = f"{SHIPPING}; param cost[plants, markets] = {cost}"
    plan = solved(written(lines, plants=PLANTS, markets=MARKETS, costs=costs))
    assert (plan.objective, plan.optimal, values(plan)["ship[South Side,b]"]) == (85, True, 15)


def test_duals_are_the_change_for_one_more_on_the_right(written):
    # A tonne more at North replaces one at 3 by one at 2. A tonne more for a costs 1, and 1 more for b.
    problem = written(
        f"{SHIPPING}; param cost[plants, markets] = [[1, 2], [4, 3]]", plants=PLANTS, markets=MARKETS
    )
    duals = {row["name"]: row["dual"] for row in solved(problem).tables["rules"]}
    assert duals == {"supply[North]": -1, "supply[South Side]": 0, "need[a]": 2, "need[b]": 3}
    small = solved(written("var x, y; 0.01x <= 2; 3 >= y; maximize 0.05x + 0.1y"))
    assert [row["dual"] for row in small.tables["rules"]] == [5, -0.1]


STOCK = (
    "var make[T] <= 6; var held[T]; minimize sum(2*make[t] + held[t] for t in T); param need[T] = [2, 4, 9]"
)


@pytest.mark.parametrize(
    ("lines", "best"),
    [
        # 14 are made. The last period lacks 3, of which the second can make 2 and the first 1.
        (f"{STOCK}; set T = 1..3; held[t] = (held[t-1] if t > 1 else 1) + make[t] - need[t] for t in T", 32),
        (
            f"{STOCK}; set T = [Jan, Feb, Apr]; held[Jan] = 1 + make[Jan] - need[Jan];"
            "held[t] = held[prev(t)] + make[t] - need[t] for t in T if t > Jan",
            32,
        ),
        # Shifts of two periods, round the clock: periods 0 and 2 share nobody.
        (
            "param n[range(4)] = [3, 1, 4, 1]; var s[range(4)] int; min sum(s);"
            "s[t] + s[(t-1) % 4] >= n[t] for t in range(4)",
            7,
        ),
        (
            "set D = {a, b, c}; var s[D] whole; min sum{d in D} s[d];"
            "s[d] + s[prev_cyclic(d)] >= 1 for d in D",
            2,
        ),
        # s sends 3 through a and 2 straight on.
        (
            "param cap = {(s, a): 4, (a, t): 3, (s, t): 2}; var f[(i, j) in cap] <= cap[i, j];"
            "sum(f[i, n] for (i, n) in cap) = sum(f[i, j] for i, j in cap if i == n) for n in [a];"
            "maximize sum(f[s, j] for j in [s, a, t])",
            5,
        ),
        ("var x, y; total = x + 2y; total <= 10; x <= 4; maximize total + x", 14),
        (
            "var x[i in 1..3] <= i; let s[i in 1..3] = x[i] + (s[i-1] if i > 1 else 0); s[2] <= 2; max: s[3]",
            5,
        ),
        ("var x free; var y >= -2, <= 5; x >= y - 1; minimize x", -3),
        ("var x in 1..9; x mod 4 == 3; x != 7; maximize x", 3),
        ("var x; x in {2, 5, 9}; x <= 8; maximize x", 5),
        ("var x, y; x + y <= 10; either x = 0 or x >= 7; y <= 6; maximize x + 2y", 13),
        # No bound on x is stated or implied. Opening costs 20 + 8, against 40.
        ("var x, y; var open binary; if x > 0 then open; x + y >= 8; minimize 20 open + x + 5y", 28),
        ("var x, y; x + y >= 8; minimize 20*(x > 0) + x + 5y", 28),
        ("var x; x <= 5 or x <= 9; maximize x", 9),
        ("var a, b, c binary; a => b; b xor c; a <=> not c; maximize 3a - b + c", 2),
        ("var x[1..4] <= 5; sum(x[i] > 0 for i in 1..4) <= 2; maximize sum(i * x[i] for i in 1..4)", 35),
        ("var x free; minimize abs(x - 1) + abs(x - 4) + abs(x - 9)", 8),
        ("var x <= 10; maximize abs(x - 7)", 7),
        ("var x, y; x + 2y <= 12; maximize min(x, y)", 4),
        ("var x, y whole; x + y = 6; abs(x - y) > 2; minimize max(x, y)", 5),
        ("var x, y; x + y <= 10; x / (x + y) <= 30%; maximize 2x + y", 13),
        ("var x, y; x / (x + y) >= 30%; minimize x + y", 0),
        # Only 2, 1, 3 and 1, 2, 3 beat 13, and the second is the best.
        ("var p[1..3] in 1..3; all_different(p); maximize sum(i * p[i] for i in 1..3)", 14),
        ("var x, y whole; alldiff(x, y, 0); minimize x + y", 3),
        # 100 at 9 and 150 at 5 cost 1650, against 1750 at a flat 7.
        ("var x, y; x + y >= 250; minimize tiered(x, [100], [9, 5]) + 7y", 1650),
        ("var x; maximize 6x - piecewise(x, [0, 10, 20], [0, 40, 120])", 20),
        # 100 at 8 cost less than 90 at 10.
        ("var x whole; x >= 90; minimize x * (10 if x < 100 else 8)", 800),
        ("var x; x >= 81; minimize 50 * ceil(x / 40) + x", 231),
        ("var x; var on binary; x <= 7; maximize on * x - 3 on", 4),
        ("var x <= 10; x <= 4 or x = 6 penalty 3; maximize x", 7),
        ("var w, h; 2w + h <= 100; maximize w * h", 1250),
        ("var x, y free; x + y = 1; minimize (x - 3)**2 + y^2", 2),
        ("var x, y whole; x * y >= 30; minimize 2x + 3y", 27),
        ("var x; minimize x + 16 / x", 8),
        ("var x, y; x + y <= 25; maximize 3 sqrt(x) + 4 sqrt(y)", 25),
        ("var x, y; x + y >= 2; x <= 3; y <= 1; maximize (x + 3y) / (x + y + 2)", 1),
    ],
)
def test_proved_optima(written, lines, best):
    plan = solved(written(lines))
    assert (plan.objective, plan.optimal) == (pytest.approx(best, rel=1e-8), True)


@pytest.mark.parametrize(
    ("lines", "best"),
    [
        ("var x, y; x + y <= 6; maximize log(x) + 2 ln(y)", math.log(32)),
        # The crests are at 1.57, 7.85 and 14.14, and the slope favours the last.
        ("var x <= 15; maximize sin(x) + x / 1000", 1 + 4.5 * math.pi / 1000),
        ("var x, y; 2x + y <= 10; maximize x^0.4 * y^0.6", 2**0.4 * 6**0.6),
        ("var n whole; minimize n + 100 * e^(-n / 3)", 11 + 100 * math.exp(-11 / 3)),
        ("var x; x <= 1 or x >= 5; minimize exp(x) - 7x", math.e - 7),
    ],
)
def test_a_smooth_model_gives_a_local_optimum_that_is_not_called_optimal(written, lines, best):
    plan = solved(written(lines))
    assert (plan.objective, plan.optimal) == (pytest.approx(best, rel=1e-6), False)
    assert "local optimum" in plan.notes[0]


def test_a_can_of_least_metal(written):
    # Its height is twice its radius.
    plan = solved(written("var r, h; pi * r^2 * h = 54 pi; minimize 2 pi * r^2 + 2 pi * r * h"))
    assert values(plan) == pytest.approx({"r": 3, "h": 6}, rel=1e-6)


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        ("var x; x <= 5 or x >= 9; maximize x", "unbounded"),
        ("var x <= 3; x >= 5 or x = 4; maximize x", "infeasible"),
        ("var x, y; x^2 + y^2 <= 1; x + y >= 2; maximize x", "infeasible"),
        ("var x <= 1; x >= 2; maximize exp(x)", "infeasible"),
        ("var x; exp(x) <= 0.5; maximize x", "not_found"),
        ("var x, y; x >= y; maximize x * y", "not_found"),
        ("var x; maximize x^3 - 10x", "not_found"),
    ],
)
def test_only_what_is_proved_is_claimed(written, lines, status):
    assert solved(written(lines)).status == status


def test_a_plan_that_rests_on_the_margin_is_not_called_optimal(written):
    plan = solved(written("var x <= 20; var fee binary; if x >= 10 then fee; maximize x - 50 fee"))
    assert (plan.objective, plan.optimal) == (pytest.approx(9.9999), False)
    assert "0.0001" in plan.notes[0]


def test_a_variable_that_needs_a_limit_is_named(written):
    with pytest.raises(InputError, match=r"cap\[\d+\] cannot be decided while x\[\d+\].* has no limit"):
        solved(written("var x[1..12]; cap: x[i] <= 1 or x[i] <= 2 for i in 1..12; maximize sum(x)"))


def test_a_tour_is_the_shortest(written):
    rng = random.Random(3)
    legs = [[rng.randint(1, 9) + 50 * (i // 3 != j // 3) for j in range(6)] for i in range(6)]
    best = min(
        sum(legs[a][b] for a, b in itertools.pairwise([0, *order, 0]))
        for order in itertools.permutations(range(1, 6))
    )
    problem = written(
        f"set N = range(6); param d[N, N] = {legs}; var x[i in N, j in N if i != j] binary; tour(x);"
        "minimize sum(d[i, j] * x[i, j] for i in N for j in N)"
    )
    plan = solved(problem)
    assert (plan.objective, plan.optimal) == (best, True)
    assert GENERAL.facts(problem, plan)[0].text.startswith("The round trip is 0 → ")
    loops = {"x[0,1]", "x[1,2]", "x[2,0]", "x[3,4]", "x[4,5]", "x[5,3]"}
    plan.tables["variables"] = [{"name": name, "value": int(name in loops)} for name in problem.variables]
    assert "round trip" in GENERAL.check(problem, plan)[0]


@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        ("x[i] <= 1 for i in 1..2", "“r” for 2 is broken: x[2] is 2, but must be at most 1."),
        ("if x[1] >= 1 then x[2] = 0", "it is not so that if x[1] is at least 1, then x[2] is exactly 0."),
        ("alldifferent(2 x[1], x[2])", "no two of 2 × x[1] and x[2] are equal"),
        ("max(x) / x[1] <= 1.9", "is 2, but must be at most 1.9"),
        ("x[1] / (x[2] - 2) <= 5", "but must be at most 5"),
        ("log(x[1] - 2) <= 5", "has no value"),
    ],
)
def test_the_checker_catches_a_broken_line(written, rule, fault):
    problem = written(f"var x[1..2]; r: {rule}; minimize x[1]")
    plan = solved(written("var x[i in 1..2] >= i; minimize sum(x)"))
    assert fault in GENERAL.check(problem, plan)[0]


def random_amount(rng, depth):
    """As a line, and as a function of the variables."""
    kind = rng.randrange(9 if depth else 2)
    if kind < 2:
        name, by, plus = rng.choice("xyb"), rng.randint(-3, 3), rng.randint(-3, 3)
        return f"({by}*{name} + {plus})", lambda v: by * v[name] + plus
    (a, f), (b, g), (c, holds) = (
        random_amount(rng, depth - 1),
        random_amount(rng, depth - 1),
        random_test(rng, depth - 1),
    )
    return [
        (f"abs({a})", lambda v: abs(f(v))),
        (f"max({a}, {b})", lambda v: max(f(v), g(v))),
        (f"min({a}, {b})", lambda v: min(f(v), g(v))),
        (f"({a} - {b})", lambda v: f(v) - g(v)),
        (f"({a} if {c} else {b})", lambda v: f(v) if holds(v) else g(v)),
        (f"({c} * {a})", lambda v: holds(v) * f(v)),
        (f"({a} // 3)", lambda v: f(v) // 3),
    ][kind - 2]


def random_test(rng, depth):
    kind = rng.randrange(9 if depth else 4)
    if kind < 4:
        (a, f), (b, g) = random_amount(rng, depth), random_amount(rng, 0)
        sense, signs = [("<=", (-1, 0)), (">", (1,)), ("=", (0,)), ("!=", (-1, 1))][kind]
        return f"({a} {sense} {b})", lambda v: (f(v) > g(v)) - (f(v) < g(v)) in signs
    (a, f), (b, g) = random_test(rng, depth - 1), random_test(rng, depth - 1)
    return [
        (f"({a} and {b})", lambda v: f(v) and g(v)),
        (f"({a} or {b})", lambda v: f(v) or g(v)),
        (f"(if {a} then {b})", lambda v: not f(v) or g(v)),
        (f"({a} iff {b})", lambda v: f(v) == g(v)),
        (f"(not {a})", lambda v: not f(v)),
    ][kind - 4]


@pytest.mark.parametrize("seed", range(60))
def test_conditions_against_brute_force(written, seed):
    rng = random.Random(seed)
    (goal, value), (rule, holds) = random_amount(rng, 3), random_test(rng, 2)
    points = [
        dict(zip("xyb", each, strict=True)) for each in itertools.product(range(-2, 4), range(5), range(2))
    ]
    best = min((value(point) for point in points if holds(point)), default=None)
    plan = solved(written(f"var x in -2..3; var y whole; y <= 4; var b binary; {rule}; minimize {goal}"))
    assert (plan.objective, plan.optimal) == (best, best is not None)

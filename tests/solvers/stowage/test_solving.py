import itertools
import random

import pytest

from ontology.classes.stowage.problem import Place
from ontology.edits import AddRule
from ontology.instance import Rule
from ontology.queries import Decision, Diagnose, Limits, WhatIf, Why
from solvers.explain.answering import answer_here
from solvers.stowage import STOWAGE
from solvers.stowage.ballast import lightened
from solvers.stowage.report import Stow, plan_of

HEAD = "Container,Size,Weight (t),POD\n"
BOXES = HEAD + "A,40,20,2\nB,40HC,10,1\nC,20,12,2\nD,20,12,2\nE,40RF,25,1"
STACKS = (
    "Bay,Row,Deck,Tiers,Plugs,Max weight (t),Max height (m),TCG (m),Base (m)\n"
    "1,1,hold,2,0,50,5.3,-1,1\n1,1,deck,2,1,40,6,-1,7\n2,1,deck,2,0,60,6,1,7"
)
HULL = {
    "bays": "Bay,LCG (m),Lightship (t),VCG (m),Max shear (t),Max bending\n"
    "1,10,100,3,60,900\n3,0,100,3,60,900\n2,-10,100,3,60,900",
    "hydrostatics": "Displacement (t),KM (m),LCB (m),MCT\n300,7,0,5\n600,5,0,8",
    "buoyancy": "Bay,Displacement (t),Buoyancy (t)\n"
    + "\n".join(f"{bay},{size},{size // 3}" for bay in "123" for size in (300, 600)),
    "tanks": "Tank,Capacity (t),LCG (m),TCG (m),VCG (m)\nFore,50,10,0,0.5\nAft,50,-10,0,0.5\nWing,40,0,-4,1",
}
SHIP = {"boxes": BOXES, "stacks": STACKS, **HULL}
GOOD = {"A": (0, 0, 0), "E": (1, 0, 0), "C": (2, 0, 0), "D": (2, 0, 1), "B": (2, 1, 0)}


def planned(case, ballast=None, **moved):
    places = {name: Place(*place) for name, place in (GOOD | moved).items() if place}
    return plan_of(case.problem, Stow(places, ballast or {}))


@pytest.mark.parametrize("seed", range(3))
def test_small_ships_match_brute_force(case_of, seed):
    draw = random.Random(seed)
    rows = [
        f"B{n},{draw.choice(['20', '40', '40HC', '40RF'])},{draw.randint(5, 28)},{draw.randint(1, 3)}"
        for n in range(3)
    ]
    aboard = HEAD.replace("\n", ",Bay,Row,Tier\n") + f"Z,40,15,{draw.randint(1, 3)},2,1,1"
    tables = {"boxes": HEAD + "\n".join(rows), "stacks": STACKS, "aboard": aboard}
    case = case_of(tables, max_tcg=(0.5, "m"), effort=0.3)
    problem, costs = case.problem, []
    cells = [(0, 0), (0, 1), (1, 0), (1, 1), (2, 1)]
    options = [
        [None, *(Place(*cell, half) for cell in cells for half in range(1 + (box.length == 20)))]
        for box in problem.to_load
    ]
    for places in itertools.product(*options):
        plan = plan_of(
            problem, Stow({b.name: p for b, p in zip(problem.to_load, places, strict=True) if p}, {})
        )
        costs += [] if STOWAGE.check(problem, plan) else [case.rank(plan)]
    found = case.solved()
    # The search leans slightly towards a level ship, and heavy boxes under light ones.
    assert case.rank(found) == pytest.approx(min(costs), abs=1) if costs else not found.exists


@pytest.mark.parametrize("seed", range(6))
def test_every_plan_of_a_random_ship_passes_the_checker(case_of, seed):
    draw, sizes = random.Random(seed), ["20", "20", "20HC", "20RF", "40", "40HC", "45R1"]
    rows = [
        f"B{n},{draw.choice(sizes)},{draw.uniform(3, 30):.1f},{draw.randint(1, 4)}"
        for n in range(draw.randint(4, 24))
    ]
    stacks = [
        f"{bay},{row},{deck},{draw.randint(1, 3)},{draw.randint(1, 4)},"
        f"{draw.randint(40, 90)},{draw.uniform(5, 9):.1f},{2 * row - 3},{base}"
        for bay in "123"
        for row in (1, 2)
        for deck, base in (("hold", 1), ("deck", 7))
    ]
    tables = SHIP | {"boxes": HEAD + "\n".join(rows), "stacks": "\n".join([STACKS.split("\n")[0], *stacks])}
    tables["aboard"] = (
        HEAD.replace("\n", ",Bay,Row,Tier,Deck\n") + "Y,20RF,9,2,1,1,1,deck\nZ,40,15,1,3,2,1,hold"
    )
    values = {"max_trim": (0.3, "m"), "max_list": 2, "min_gm": (draw.uniform(0.5, 2), "m")}
    values |= {"heavier_by": (3, "t"), "cranes": 2, "deck_tiers": 2} if seed % 2 else {}
    plan = case_of(tables, '"B1" not in "hold"', **values).solved()
    assert plan.verified and plan.figures["loaded"] > 0


def test_the_figures_of_a_plan_worked_by_hand(case_of):
    """The bays weigh 145, 100 and 134 t. Level, each floats 126.33 t, and trim moves 5.5 t forward."""
    case = case_of(SHIP)
    plan = planned(case)
    assert not STOWAGE.check(case.problem, plan)
    assert plan.figures["displacement_t"] == 379 and plan.figures["lcg_m"] == pytest.approx(
        110 / 379, abs=1e-5
    )
    moment = 900 + 20 * 2.2955 + 49 * 8.2955 + 10 * (7 + 2.591 + 1.448)
    assert plan.figures["gm"] == pytest.approx(7 - 2 * 79 / 300 - moment / 379, abs=1e-5)
    assert [(row["shear_t"], row["bending_tm"]) for row in plan.tables["strength"]] == [
        (13.2, 0),
        (-13.2, 132),
        (0, 0),
    ]
    worse = planned(case, A=(1, 1, 0), B=(0, 0, 0), E=(1, 0, 0))
    assert (worse.figures["overstows"], worse.figures["hatch_overstows"]) == (1, 1)


@pytest.mark.parametrize(
    ("moved", "values", "fault"),
    [
        ({"A": (0, 1, 0)}, {}, "in the air"),
        ({"D": (2, 0, 0)}, {}, "shares its slot"),
        ({"D": None}, {}, "B is in the air"),
        ({"D": (0, 1, 0), "B": None}, {}, "20 ft box on a 40 ft"),
        ({"E": (0, 1, 0)}, {}, "no plug"),
        ({"B": (0, 1, 0)}, {}, "height of bay 1"),
        ({"A": (1, 1, 0)}, {}, "weight of bay 1"),
        ({"B": (0, 0, 0), "A": (0, 1, 0)}, {"heavier_by": (5, "t")}, "too heavy"),
        ({}, {"deck_tiers": 1}, "highest tier"),
        ({}, {"min_gm": (3, "m")}, "metacentric height"),
        ({}, {"max_trim": (0.1, "m")}, "trim"),
        ({}, {"max_lcg": (0.1, "m")}, "LCG"),
        ({}, {"max_list": 0.1}, "list"),
        ({}, {"max_tcg": (0.01, "m")}, "centre line"),
        ({}, {"max_cargo": (70, "t")}, "cargo"),
        ({"ballast": {"Fore": 51}}, {}, "cannot hold"),
        ({"ballast": {"Fore": 9}}, {"max_ballast": (5, "t")}, "ballast"),
    ],
)
def test_the_checker_names_each_broken_rule(case_of, moved, values, fault):
    case = case_of(SHIP, **values)
    assert fault in " ".join(STOWAGE.check(case.problem, planned(case, **moved)))


def test_the_checker_names_strength_rules_and_false_reports(case_of):
    case = case_of(SHIP | {"bays": HULL["bays"].replace("60,900", "10,100")}, '"A" only in "deck"')
    faults = " ".join(STOWAGE.check(case.problem, planned(case)))
    assert "shear force at bay 1" in faults and "Bay 3 bends" in faults and "only on deck is broken" in faults
    case = case_of(SHIP)
    plan = planned(case)
    plan.figures["overstows"] += 1
    assert "gives overstows as 1" in STOWAGE.check(case.problem, plan)[0]
    plan.tables["positions"].pop(0)
    assert "misreports what stays ashore" in STOWAGE.check(case.problem, plan)[0]


@pytest.mark.parametrize("name", ["shear_percent", "bending_percent", "heavy_over_light"])
def test_the_checker_works_out_each_figure_for_itself(case_of, name):
    case = case_of(SHIP)
    plan = planned(case)
    plan.figures[name] += 1
    (fault,) = STOWAGE.check(case.problem, plan)
    assert f"gives {name.replace('_', ' ')} as" in fault


def test_ballast_is_taken_only_where_it_is_needed_and_runs_repeat(case_of):
    assert case_of(SHIP).solved().figures["ballast"] == 0
    case = case_of(SHIP | {"hydrostatics": "Displacement (t),KM (m)\n300,6\n600,6"}, min_gm=(2.6, "m"))
    plan = case.solved()
    assert plan.status == "solved" and plan.figures["ballast"] > 0 and plan == case.solved()


def test_a_ship_that_cannot_be_made_stable_gets_no_plan(case_of):
    plan = case_of(SHIP, min_gm=(6, "m")).solved()
    assert plan.status == "not_found" and not plan.tables and "where the least is 6" in plan.notes[0]
    assert case_of(SHIP, min_gm=(9, "m")).solved().status == "infeasible"


def test_follow_ups(case_of):
    case = case_of(SHIP)
    plan = case.solved()
    closed = case.after([AddRule(rule=Rule(name="shut", text='do not use "bay 2"'))])
    finding = answer_here(WhatIf(instance=closed.instance), case.instance, plan)
    assert finding.plan.status == "solved" or finding.figures["change.ashore"] > 0
    finding = answer_here(Why(decision=Decision(kind="hold", names=["E"])), case.instance, plan)
    assert "need 1 plug" in finding.text
    assert answer_here(Limits(), case.instance, plan).text


def test_a_rule_that_leaves_boxes_ashore_is_named_with_its_repair(case_of):
    case = case_of(SHIP, 'do not use "deck"')
    plan = case.solved()
    assert plan.status == "partial" and plan.figures["loaded"] == 3
    finding = answer_here(Diagnose(), case.instance, plan)
    assert "nothing is loaded on deck" in finding.text and finding.repairs[0].plan.status == "solved"


def test_ballast_that_no_limit_needs_is_pumped_out(case_of):
    tables = SHIP | {"hydrostatics": "Displacement (t),KM (m)\n300,6\n600,6"}
    places = {name: Place(*place) for name, place in GOOD.items()}
    least = planned(case_of(tables), {"Fore": 20, "Aft": 20}).figures["gm"]
    problem = case_of(tables, min_gm=(least, "m"), max_tcg=(1, "m"), max_lcg=(5, "m")).problem
    plan = plan_of(problem, lightened(problem, Stow(places, {"Fore": 50, "Aft": 50, "Wing": 40})))
    assert 35 < plan.figures["ballast"] < 42 and STOWAGE.check(problem, plan) == []

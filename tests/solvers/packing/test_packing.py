import itertools
import random

import pytest

from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddRule, AddSheet, SetValue, Start
from ontology.errors import InputError
from ontology.instance import Config, Instance, Parameter, Rule, Table
from ontology.queries import ByHand, Decision, Diagnose, Today, Why
from ontology.tables import split_message
from solvers.explain.answering import answer_here
from solvers.explain.case import Case
from solvers.packing import PACKING, exact, formats
from solvers.packing.formulation import formulate

CARGO = (
    "Item,Weight (kg),Volume (m3),Class\nAcid,400,2,chemical\nFlour,500,3,food\nRice,300,2,food\nFoam,50,7,"
)
FLEET = "Truck,Payload (t),Max volume (m3),Cost,Available\nBig,2,20,100,\nSmall,0.6,8,45,3"


def stated(tables, *rules, domain="loading", **values):
    sheets = [
        split_message(text)[1][0].model_copy(update={"origin": f"{name}.csv"})
        for name, text in tables.items()
    ]
    edits = [Start(domain=domain), *(AddSheet(sheet=sheet) for sheet in sheets)]
    edits += [AddRule(rule=Rule(name=text, text=text)) for text in rules]
    edits += [
        SetValue(name=name.replace("_", "."), to=Parameter(value=v, unit=unit))
        for name, (v, unit) in values.items()
    ]
    return Problem([Change(edits=edits)])


def solved(*arguments, **values):
    problem = stated(*arguments, **values)
    assert not problem.gaps
    case = Case(problem.review.instance)
    return case, case.solved()


def splits(things):
    if not things:
        yield []
        return
    for rest in splits(things[1:]):
        yield [[things[0]], *rest]
        yield from ([*rest[:at], [things[0], *each], *rest[at + 1 :]] for at, each in enumerate(rest))


@pytest.mark.parametrize("seed", range(25))
def test_small_problems_match_brute_force(seed):
    """Two measures, two types of bin with costs and counts, and two pairs that are kept apart."""
    draw, names = random.Random(seed), list("abcdef")
    sizes = {name: (draw.randint(1, 7), draw.randint(1, 7)) for name in names}
    types = [((10, 12), draw.randint(8, 12), 2), ((7, 7), draw.randint(4, 7), draw.randint(0, 4))]
    pairs = [draw.sample(names, 2) for _ in range(2)]
    items = {
        "name": names,
        "size.a": [e[0] for e in sizes.values()],
        "size.b": [e[1] for e in sizes.values()],
    }
    bins = {"name": ["big", "small"], "capacity.a": [10, 7], "capacity.b": [12, 7]}
    bins |= {"cost": [each[1] for each in types], "count": [each[2] for each in types]}
    rules = [Rule(name=str(at), text=f'"{a}" apart from "{b}"') for at, (a, b) in enumerate(pairs)]
    tables = {"items": Table(columns=items), "bins": Table(columns=bins)}
    case = Case(Instance(problem_class="packing", tables=tables, rules=rules, config=Config(effort=0.2)))
    costs = [
        sum(types[kind][1] for kind in kinds)
        for split in splits(names)
        if not any({*pair} <= {*each} for pair in pairs for each in split)
        for kinds in itertools.product((0, 1), repeat=len(split))
        if all(kinds.count(kind) <= types[kind][2] for kind in (0, 1))
        and all(
            sum(sizes[n][m] for n in e) <= types[k][0][m]
            for e, k in zip(split, kinds, strict=True)
            for m in (0, 1)
        )
    ]
    plan, sorts = case.solved(), formulate(case.problem)
    assert (plan.objective, plan.optimal) == (min(costs), True) if costs else plan.status == "partial"
    loads, proved = exact.cheaper(sorts, float("inf"), Config(), 1)
    assert proved and (loads and sorts.cost(loads)) == min(costs, default=None)


def test_triplets_that_fill_each_bin_exactly_are_found():
    draw, sizes = random.Random(1), []
    for _ in range(40):
        first = draw.randint(380, 490)
        second = draw.randint(250, (1000 - first) // 2)
        sizes += [first / 10, second / 10, (1000 - first - second) / 10]
    instance = Instance(
        problem_class="packing",
        parameters={"bins.capacity.units": Parameter(value=100)},
        tables={"items": Table(columns={"size.units": sizes})},
    )
    plan = Case(instance).solved()
    assert (plan.objective, plan.optimal) == (40, True)
    assert Case(instance).solved() == plan


@pytest.mark.parametrize(
    ("rules", "cost"),
    [
        ([], 100),
        (['"chemical" apart from "food"'], 145),
        (['keep apart "food"', 'keep together "Acid", "Rice"'], 145),
        (['"Foam" only in "Small"'], 145),
        (['do not use "Big"'], 180),
    ],
)
def test_rules_are_kept_by_the_solver_and_known_to_the_checker(rules, cost):
    tables = {"cargo": CARGO, "fleet": FLEET.replace(",3", ",4")}
    case, plan = solved(tables, *rules)
    assert plan.objective == cost
    assert bool(case.priced(solved(tables)[1].tables)[1]) == bool(rules)


@pytest.mark.parametrize(("kerf", "trim", "bars"), [(0, 0, 2), (3, 0, 2), (4, 0, 3), (3, 1, 3)])
def test_each_cut_between_two_pieces_takes_the_kerf(kerf, trim, bars):
    """Three pieces of 998 mm leave 6 mm of a bar, which is two cuts of 3 mm."""
    values = {"bins_capacity_length": (3, "m"), "kerf": (kerf, "mm"), "trim": (trim, "mm")}
    _, plan = solved({"list": "Length (mm),Qty\n998,6"}, domain="cutting-stock", **values)
    assert (plan.figures["bins"], plan.objective) == (bars, 3000 * bars)


def test_materials_keep_to_their_own_stock_and_the_least_is_used():
    tables = {
        "list": "Part,Material,Length (mm),Qty\nLeg,oak,900,2\nRail,ash,400,1",
        "rack": "Material,Stock length (mm),In stock\noak,3000,\noak,1000,1\noak,1900,1\nash,2000,",
    }
    _, plan = solved(tables, domain="cutting-stock")
    assert [row["type"] for row in plan.tables["bins"]] == ["oak 1,900 mm bar", "ash 2,000 mm bar"]


def test_too_few_bins_give_a_partial_plan_a_conflict_and_repairs():
    case, plan = solved({"cargo": CARGO}, bins_capacity_weight=(700, "kg"), bins_count=(1, "van"))
    finding = answer_here(Diagnose(), case.instance, plan)
    assert (plan.status, finding.conflict.minimal) == ("partial", True)
    assert [each.label for each in finding.repairs] == ["1 van more", "550 kg more in each van"]


def test_why_a_move_by_hand_and_the_loads_in_use():
    case, plan = solved({"cargo": CARGO, "fleet": FLEET})
    together = Decision(kind="together", names=["Acid", "Rice"])
    assert answer_here(Why(decision=together), case.instance, plan).figures["change"] == 45
    (sheet,) = split_message("Truck,Item\nA,Acid\nA,Flour\nB,Rice\nB,Foam")[1]
    assert answer_here(Today(sheet=sheet), case.instance, plan).figures["objective"] == 200
    case, plan = solved({"cargo": CARGO}, bins_capacity_weight=(700, "kg"))
    move = ByHand(decision=Decision(kind="together", names=["Acid", "Flour"]))
    assert "the most is 700 kg" in answer_here(move, case.instance, plan).broken[0]


@pytest.mark.parametrize(
    ("table", "cells", "fault"),
    [
        ("bins", {"type": "Small"}, "the most is 600 kg"),
        ("contents", {"quantity": 2}, "The plan packs 2 of"),
        ("contents", {"bin": "truck 9"}, "cannot go in truck 9"),
    ],
)
def test_the_checker_finds_a_broken_plan(table, cells, fault):
    case, plan = solved({"cargo": CARGO, "fleet": FLEET})
    plan.tables[table][0] |= cells
    assert any(fault in text for text in PACKING.check(case.problem, plan))


@pytest.mark.parametrize(
    ("cargo", "text"),
    [
        (CARGO + "\nAcid,1,1,", "Acid (cargo.csv, row 2 and cargo.csv, row 6)"),
        (CARGO + "\nPress,2500,1,", "No truck can take Press (cargo.csv, row 6)"),
        ("Item,Weight (kg),Volume (m3),Not with\nAcid,1,1,Flower\nFlour,1,1,", '"Flower" (cargo.csv, row 2)'),
        ("Item,Weight (kg)\nAcid,1\nFlour,1", "There is a limit on volume"),
    ],
)
def test_faults_in_the_tables_are_named_with_their_rows(cargo, text):
    assert text in stated({"cargo": cargo, "fleet": FLEET}).gaps[0].text


def test_both_standard_files_are_read(tmp_path):
    path = tmp_path / "some.txt"
    for text in ("2\n one\n 10 3 2\n6\n6\n4\n two\n 10 1 1\n5\n", "2\r\n10\r\n6 2\r\n4 1\r\n"):
        path.write_text(text)
        assert Case(formats.read_binpack(path)).solved().objective == 2
    path.write_text("1\n one\n 10 3 2\n6\nsix\n4\n")
    with pytest.raises(InputError, match="line 5"):
        formats.read_binpack(path)

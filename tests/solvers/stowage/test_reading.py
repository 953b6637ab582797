import pytest

from agent.attachments import compose
from agent.formulator.preparation import read_preparation
from agent.formulator.sayings import read_sayings
from agent.models.interface import Reply
from agent.problem import Problem
from evals.solvers import Benchmark
from evals.solvers import stowage as family
from ontology.classes.stowage.problem import Place
from ontology.draft import Change
from ontology.edits import AddSheet, Start
from ontology.errors import InputError
from solvers.explain.case import Case
from solvers.stowage import STOWAGE
from solvers.stowage.formats import read_stowage

HEAD = "Container,Size,Weight (t),POD\n"
BARGE = {"ship__bays": 2, "ship__rows": 2, "deck_tiers": 2}
CELLS = "Bay,Row,Tier,Reefer plug\n02,01,02,no\n02,01,04,no\n02,01,82,yes\n02,02,82,no"
BAY = """## Bay: index lcg minShear maxShear maxBending constWeight constWeighVcg
{} {} -90 90 900 100 3
### BuoyancyPoints: buojancy
50
200
### Stack: index tcg
0 0
#### AboveDeck: identifier maxHeight maxWeight20 maxWeight40 vcg
1 6 50 60 6
#### Cell: tier reefer
3 0
2 1
#### BelowDeck: identifier maxHeight maxWeight20 maxWeight40 vcg
2 3 50 60 1
#### Cell: tier reefer
0 0
"""
VESSEL = (
    "# Ship: bays stacks tiers tcgTollerance\n2 1 4 0.1\n## HydroPoints: displacement minLcg maxLcg "
    "metacenter\n"
    "100 -1 1 9\n400 -1 1 7\n## Tanks: cap(ton) lcg tcg vcg_empty vcg_full\n40 0 0 0 1\n"
    "### BayCoverage: bay_idx(zero based) coverage(ratio)\n0 0.5\n1 0.5\n"
    + BAY.format(0, 7)
    + BAY.format(1, -7)
)
LIST = """# Parameters: nPorts nContainers
3 3
# Transport type: id length=(20,40) weight type=(DC,RC,HC,HR)
0 20 9 DC
1 40 21 HR
# Container: startPort endPort typeId [bay stack tier slot]
0 2 0 1 0 0 2
0 1 1
0 2 0
"""


@pytest.fixture
def files(tmp_path):
    for name, text in (("vessel.txt", VESSEL), ("list.txt", LIST)):
        (tmp_path / name).write_text(text)
    return tmp_path / "vessel.txt", tmp_path / "list.txt"


def test_the_standard_files_are_read_in_any_order_and_in_a_conversation(files):
    problem = STOWAGE.schema(read_stowage(*files))
    assert problem == STOWAGE.schema(read_stowage(*files[::-1])) == STOWAGE.schema(read_stowage(files[1]))
    assert problem.boxes[0].aboard == Place(3, 0, 1) and problem.boxes[1].reefer and problem.boxes[1].high
    assert problem.stacks[0].plugs == (1, 0) and problem.stacks[0].hatch == problem.stacks[1].hatch
    assert not problem.hull.unchecked
    edits = [Start(domain="vessel-stowage"), *(AddSheet(sheet=each) for each in compose("", files).sheets)]
    review = Problem([Change(edits=edits)]).review
    assert not review.gaps and not review.unused
    asked = STOWAGE.schema(review.instance)
    assert (asked.boxes, asked.stacks, asked.hull, asked.costs) == (
        problem.boxes,
        problem.stacks,
        problem.hull,
        problem.costs,
    )


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("0 1 1\n", "", "says that it has 3"),
        ("0 1 1\n", "0 1 x\n", "line 8"),
        ("0 1 1\n", "0 1 7\n", "transport type"),
        ("1 0 0 2", "1 0 3 2", "nothing under it"),
        ("1 0 0 2", "1 5 0 2", "no such cell"),
        ("40 21", "40 210", "C2 .*weighs 210 t"),
    ],
)
def test_a_faulty_list_is_refused_with_its_place(files, old, new, fault):
    files[1].write_text(LIST.replace(old, new))
    with pytest.raises(InputError, match=fault):
        STOWAGE.schema(read_stowage(*files))


def test_a_list_needs_one_vessel(files):
    files[0].with_name("twin.txt").write_text(VESSEL)
    with pytest.raises(InputError, match=r"twin\.txt and vessel\.txt all fit"):
        read_stowage(files[1])
    with pytest.raises(InputError, match="no load list"):
        read_stowage(files[0])


@pytest.mark.parametrize(
    ("size", "meant"),
    [
        ("22G1", (20, False, False)),
        ("45G1", (40, True, False)),
        ("45R1", (40, True, True)),
        ("40' HC", (40, True, False)),
        ("20 ft reefer", (20, False, True)),
        ("40HR", (40, True, True)),
        ("40 dry", (40, False, False)),
        ("20FR", (20, False, False)),
    ],
)
def test_sizes_as_the_trade_writes_them(case_of, size, meant):
    (box,) = case_of({"list": f"{HEAD}A,{size},9,Riga"}, stacks__plugs=1, **BARGE).problem.boxes
    assert (box.length, box.high, box.reefer) == meant


def test_one_list_holds_boxes_aboard_at_iso_positions(case_of):
    boxes = HEAD.replace("\n", ",Position\n") + "A,20,9,1,030102\nB,20,9,1,010102\nC,40,9,1,\nD,40,9,1,020282"
    problem = case_of({"list": boxes, "cells": CELLS}).problem
    assert {b.name: b.aboard for b in problem.boxes} == {
        "A": (0, 0, 1),
        "B": (0, 0, 0),
        "C": None,
        "D": (2, 0, 0),
    }


def test_limits_without_data_are_said_to_be_unchecked(case_of, stated):
    tables = {
        "list": HEAD + "A,40,9,1\nB,20,9,2",
        "bays": "Bay,Rows,Tiers below,Tiers above\n1,2,1,1\n2,3,2,1",
    }
    case = case_of(tables)
    plan = case.solved()
    said = " ".join(fact.text for fact in STOWAGE.facts(case.problem, plan))
    assert len(case.problem.stacks) == 10 and "gm" not in plan.figures
    assert "unchecked: trim, list, metacentric height, shear, bending, stack weight" in said
    assert [gap.about for gap in stated(tables, min_gm=(1, "m")).gaps] == ["unchecked: metacentric height"]


@pytest.mark.parametrize(
    ("boxes", "about", "words"),
    [
        (HEAD + "A,40,9,Riga\nB,40,9,Oslo", "ports", "Riga and Oslo"),
        (HEAD + "A,45HC,9,1\nB,40,9,1", "boxes.size", "A (list.csv, row 2: it is 45 ft long)"),
        (HEAD + "A,40RF,9,1\nB,40,9,1", "boxes.size", "has a plug"),
        (HEAD + "A,40,,1\nB,40,9,1", "boxes.weight", "for A? list.csv, row 2 has none"),
        ("Container,Size,VGM,POD\nA,40,21000,1\nB,40,9000,1", "list.csv", "in kg?"),
    ],
)
def test_what_is_asked_before_any_search(stated, boxes, about, words):
    (gap,) = stated({"list": boxes}, **BARGE).gaps
    assert gap.about.startswith(about) and words in gap.text


def test_words_give_and_change_the_order_of_ports(case_of):
    rules = 'call at "Oslo", "Riga", "Kiel"', 'call at "Kiel", "Oslo"'
    problem = case_of({"list": HEAD + "A,40,9,Riga\nB,40,9,Oslo\nC,40,9,Kiel"}, *rules, **BARGE).problem
    assert problem.ports == ["Kiel", "Riga", "Oslo"]


class _FirstChoice:
    guided = True

    def fill(self, request):
        return Reply([[blank.choices[0]] for blank in request.form.blanks])


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("Oslo then Riga then Kiel", 'call at "Oslo", "Riga", "Kiel"'),
        ("we call at Kiel, Malmo, Oslo and finally Riga", 'call at "Kiel", "Oslo", "Riga"'),
        ("rotation: Riga - Kiel - Oslo", 'call at "Riga", "Kiel", "Oslo"'),
        ("Oslo comes after Kiel", 'call at "Kiel", "Oslo"'),
        ("we lose the reefer plugs in bay 2", '"reefers" not in "bay 2"'),
        ("the sockets of bay 1 are dead", '"reefers" not in "bay 1"'),
        ("bays 1 and 2 are closed", 'do not use "bay 1", "bay 2"'),
    ],
)
def test_sequences_and_lists_in_words(stated, words, rule):
    problem = stated({"list": HEAD + "A,40,9,Riga\nB,40,9,Oslo\nC,40,9,Kiel"}, **BARGE)
    change, rest = read_sayings(_FirstChoice(), words, problem, None)
    assert [edit.rule.text for edit in change.edits] == [rule] and not rest


@pytest.mark.parametrize("words", ["rotation Oslo, Riga, Kiel", "Oslo first, then Riga", "Oslo then Riga"])
def test_a_list_of_ports_is_no_filter(stated, words):
    sheets = list(stated({"list": HEAD + "A,40,9,Riga\nB,40,9,Oslo\nC,40,9,Kiel"}).draft.sheets.values())
    assert not read_preparation(None, words, sheets, Problem([]))


def test_a_tank_in_cubic_metres_holds_sea_water(case_of):
    tables = {"list": HEAD + "A,40,9,1", "water": "Tank,Capacity (m3),LCG (m)\nPeak,200,30"}
    case = case_of(tables, **BARGE)
    assert case.problem.hull.tanks[0].capacity == pytest.approx(205) and case.solved().figures["ballast"] == 0


def test_the_benchmark_compares_with_the_value_at_a_minute(files, monkeypatch):
    monkeypatch.setattr(family, "solved", lambda instance, seconds: Case(instance).solved())
    files[0].with_name("best.csv").write_text("instance,best,note\nlist,1,60/300/600 s=50/2/1")
    report = family.stowage(Benchmark(data=files[0].parent))
    assert (report.figures["verified_share"], report.figures["loaded_share"]) == (100, 100)
    assert report.figures["objective_ratio"] == pytest.approx(report.rows[0]["value"] / 50, abs=1e-3)


@pytest.mark.parametrize(
    "sheet",
    [
        "Item,Value,Unit\nVessel,Anna,\nLightship,900000,kg\nLightship VCG,3,m\nCall sign,PD12,",
        "Particular,Anna\nLightship (t),900\nLightship VCG,3 m",
        "Vessel,Anna\nLightship,900 t\nLightship VCG,3 m",
    ],
)
def test_particulars_may_be_a_list_of_items_and_values(case_of, sheet):
    hull = case_of({"list": HEAD + "A,40,9,1", "data": sheet}, **BARGE).problem.hull
    assert hull.weight == pytest.approx(900)


@pytest.mark.parametrize("words", ["Keep overstows down", "Reefers need plugs", "no box in the air"])
def test_what_every_plan_does_is_no_further_requirement(stated, words):
    problem = stated({"list": HEAD + "A,40,9,1"}, **BARGE)
    change, rest = read_sayings(_FirstChoice(), words, problem, None)
    assert [edit.kind for edit in change.edits] == ["assumed"] and not rest

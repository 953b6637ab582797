"""Gates, bays and jobs: against brute force, from users' tables, and under the Analyzer's questions."""

import random
from itertools import product

import pytest

from agent.kit.unaided import stated
from evals.solvers.assignment import airport
from ontology.draft import Change
from ontology.edits import SetCell, SetStart, SetValue
from ontology.errors import InputError
from ontology.instance import Config, Instance, Objective, Parameter, Rule, StartingPlan, Table
from ontology.queries import ByHand, Decision, Diagnose, Limits, Priorities, Today, Why
from ontology.tables import Sheet
from solvers import registry
from solvers.assignment.formats import read_gap
from solvers.explain.case import Case

FLIGHTS = """Flight,Aircraft,STA,STD,Pax
X1,A320,08:00,09:00,100
X2,B777,08:30,10:00,300
X3,B787-9,09:10,11:00,200
"""
GATES = """Stand,Max size,Walk (m),Adjacent
G1,E,100,G2
G2,E,200,
G3,E,400,
"""
RULES = [
    '"i0" on "p0", "p1"',
    '"i1" not with "i2"',
    '"i0" with "i3"',
    'use "p2"',
    '"p0" next to "p2"',
    '"places" at most 2',
]


def homes(plan):
    return {row["item"]: row["place"] for row in plan.tables["assignments"]}


def rows(**places):
    return {"assignments": [{"item": item, "place": place} for item, place in places.items()]}


def drawn(seed):
    draw, timed = random.Random(seed), seed % 2
    starts = [30.0 * draw.randrange(6) for _ in range(4)]
    items = {"name": [f"i{at}" for at in range(4)], "size": draw.choices("CE", k=4)}
    items |= {"start": starts, "end": [each + 50 for each in starts]} if timed else {}
    items |= {"current": draw.choices(["p0", "p1", None], k=4)} if seed % 5 == 0 else {}
    places = {
        "name": ["p0", "p1", "p2"],
        "size": ["E", *draw.choices("CE", k=2)],
        "spaces": [2, *draw.choices([1, 2], k=2)],
    }
    places |= {"neighbours": ["p1", None, None], "capacity": draw.choices([1, 2, 3], k=3)} if seed % 4 else {}
    places |= {"overflow": ["no", "no", "yes"]} if seed % 3 == 0 else {}
    costs = {
        "item": items["name"] * 3,
        "place": sorted(places["name"] * 4),
        "cost": [draw.randint(-20, 90) / 10 for _ in range(12)],
    }
    rules = [
        Rule(name=text, text=text, penalty=draw.choice([None, 1.5])) for text in draw.sample(RULES, seed % 3)
    ]
    return Instance(
        problem_class="assignment",
        parameters={"buffer": Parameter(value=15, unit="min")},
        tables={
            "items": Table(columns=items),
            "places": Table(columns=places),
            "costs": Table(columns=costs),
        },
        rules=rules,
        objective=Objective(text=draw.choice(["cost", "cost", "balance", "places"])),
    )


@pytest.mark.parametrize("seed", range(18))
def test_no_plan_that_the_checker_accepts_is_better(seed):
    case = Case(drawn(seed))
    choices = product(["p0", "p1", "p2", None], repeat=4)
    plans = [
        case.valid(rows(**{f"i{at}": each for at, each in enumerate(choice) if each})) for choice in choices
    ]
    plan, ranks = case.solved(), [case.rank(each) for each in plans if each]
    assert case.rank(plan) == pytest.approx(min(ranks)) if ranks else plan.status == "infeasible"


def test_wide_aircraft_keep_apart(posed):
    # X2 and X3 meet, so one of them takes G3: 300 x 100 + 200 x 400 + 100 x 200, over 600 passengers.
    plan = posed("airport-gates", flights=FLIGHTS, gates=GATES).plan
    assert homes(plan) == {"X1": "G2", "X2": "G1", "X3": "G3"}
    assert (plan.optimal, plan.objective) == (True, pytest.approx(130_000 / 600))


@pytest.mark.parametrize(
    ("places", "fault"),
    [
        ({"X1": "G3", "X2": "G1", "X3": "G2"}, "both wide"),
        ({"X1": "G3", "X2": "G1", "X3": "G3"}, "X1 and X3 are on G3 at 09:10, counting 15 min"),
        ({"X1": "G1", "X2": "G2", "X3": "G3"}, "its size is E and the most there is C"),
        ({"X1": "G9", "X2": "G1", "X3": "G3"}, "no such gate"),
    ],
)
def test_the_checker_names_what_is_broken(posed, places, fault):
    gates = GATES.replace("G2,E", "G2,C") if "size" in fault else GATES
    assert fault in posed("airport-gates", flights=FLIGHTS, gates=gates).broken(rows(**places))


def test_the_checker_refuses_a_wrong_figure(posed):
    gates = posed("airport-gates", flights=FLIGHTS, gates=GATES)
    assert (
        "objective"
        in gates.case.kind.check(gates.case.problem, gates.plan.model_copy(update={"objective": 1}))[0]
    )


def test_a_delay_changes_few_gates_and_what_has_begun_stays(posed):
    base = posed("airport-gates")
    late = SetCell(table="items", row="NV123", column="delay", to=Parameter(value=45, unit="min"))
    now = SetValue(name="now", to=Parameter(value=420, unit="clock"))
    after = base.after(late, now, SetStart(start=StartingPlan(tables=base.plan.tables))).plan
    moved = [row for row in after.tables["assignments"] if homes(base.plan)[row["item"]] != row["place"]]
    assert after.status == "solved"
    assert 0 < len(moved) == after.figures["changes"] <= 3
    assert all(row["start"] >= "07:00" for row in moved)


@pytest.mark.parametrize(
    ("said", "times"),
    [
        ({"start": 510}, ("08:30", "09:00")),
        ({"start": 570}, ("09:30", "10:30")),
        ({"delay": 40, "start": 510}, ("08:30", "09:40")),
        ({"start": 490, "delay": 10}, ("08:20", "09:10")),
        ({"delay": 10, "overstay": 30, "end": 600}, ("08:10", "10:00")),
    ],
)
def test_the_time_that_was_said_last_holds(tmp_path, said, times):
    """X1 is due from 08:00 to 09:00."""
    (path := tmp_path / "flights.csv").write_text(FLIGHTS)
    edits = [
        SetCell(
            table="items",
            row="X1",
            column=key,
            to=Parameter(value=value, unit="clock" if value > 60 else "min"),
        )
        for key, value in said.items()
    ]
    problem = stated(registry.domain("airport-gates"), [path], {"places.count": "3"}).after(
        Change(edits=edits)
    )
    row = Case(problem.review.instance).own_plan().tables["assignments"][0]
    assert (row["start"], row["end"]) == times


def test_a_driver_with_no_building_is_asked_about(posed):
    files = {
        "drivers": "Driver,Building\nAda,\n",
        "bays": "Bay\nP1\nP2\n",
        "walks": "Bay (m),Main,Labs\nP1,10,90\nP2,80,20\n",
    }
    assert homes(posed("parking", answers=["Labs"], **files).plan) == {"Ada": "P2"}


def test_distances_may_stand_beside_the_car_parks(posed):
    lots = "Lot,Spaces,Distance to HQ (m),Distance to Lab (m)\nNorth,2,50,300\nSouth,2,200,40\n"
    plan = posed("parking", drivers="Driver,Building\nAda,HQ\nBo,Lab\n", lots=lots).plan
    assert (homes(plan), plan.objective) == ({"Ada": "North", "Bo": "South"}, 45)


def test_skills_may_be_columns_of_ticks(drafted):
    team = "Name,Welding,Wiring,Drives,Hours\nAda,1,0,1,20\nBo,1,1,0,20\n"
    review = drafted("people-to-jobs", team=team, jobs="Job,Skill,Hours\nGate,Welding,5\nLamp,wiring,4\n")
    assert review.instance.tables["places"].columns["offers"] == ["Welding", "Welding; Wiring"]
    assert review.unused == ['team.csv: column "Drives"']


def test_gates_in_yes_and_no_and_an_unknown_aircraft(posed):
    flights = "Flight,Aircraft,STA,STD\nX1,Zephyr 9,08:00,09:00\nX2,A320,08:00,09:00\n"
    gates = "Gate,Widebody,Jet bridge\nG1,no,yes\nG2,yes,no\n"
    plan = posed("airport-gates", answers=["E"], flights=flights, gates=gates).plan
    assert (homes(plan), plan.figures["overflow"]) == ({"X1": "G2", "X2": "G1"}, 1)


def test_dates_and_overnight_stays(posed):
    flights = (
        "Flight,Arrival,Departure\nN1,2027-01-04 22:00,2027-01-05 "
        "06:00\nN2,5 Jan 2027 05:00,07:00\nN3,2027-01-04 05:00,07:00\n"
    )
    plan = posed("airport-gates", {"places.count": "1"}, flights=flights).plan
    assert plan.figures["left_out"] == 1
    assert {
        "item": "N3",
        "place": "gate 1",
        "start": "2027-01-04 05:00",
        "end": "2027-01-04 07:00",
    } in plan.tables["assignments"]


def test_a_shortage_is_proved_and_mended(posed):
    finding = (
        posed("airport-gates", flights=FLIGHTS, gates=GATES)
        .after('"G3" closed from 08:00 until 12:00')
        .ask(Diagnose())
    )
    assert finding.conflict.minimal
    assert "G3 cannot be used from 08:00 until 12:00" in finding.text
    assert "1 more remote stand" in [repair.label for repair in finding.repairs]


def test_why_by_hand_today_limits_and_priorities(posed):
    gates = posed("airport-gates", flights=FLIGHTS, gates=GATES)
    swap = Decision(kind="swap", names=["X2", "X3"])
    assert gates.ask(Why(decision=Decision(kind="on", names=["X3", "G1"]))).figures[
        "change"
    ] == pytest.approx(50)
    assert gates.ask(ByHand(decision=swap)).figures["change"] == pytest.approx(50)
    sheet = Sheet(
        origin="now.csv",
        headers=["Gate", "Flights"],
        rows=[["g1", "X1, X2"], ["G3", "X3"]],
        row_numbers=[2, 3],
    )
    assert "X1 and X2 are on G1" in gates.ask(Today(sheet=sheet)).broken[0]
    loose = gates.after(SetValue(name="buffer", to=Parameter(value=10, unit="min")))
    assert "tightest turn is 10 min" in loose.after('do not use "G2"').ask(Limits()).text
    goals = [Objective(text="places"), Objective(text="distance")]
    assert loose.ask(Priorities(objectives=goals)).figures["places"] == 2


def test_reserved_bays_and_permits(posed):
    parking = posed("parking")
    found = homes(parking.plan)
    assert parking.plan.optimal
    assert (found["Ines Duarte"], found["Dev Malhotra"], found["Chloe Tan"]) == ("F1", "E1", "F2")
    assert "kept for those who need it" in parking.broken(rows(**(found | {"Hugo Marsh": "E5"})))
    assert "takes only senior or staff" in parking.broken(rows(**(found | {"Hugo Marsh": "E3"})))


def test_car_parks_with_counted_spaces_are_shared_by_days(posed):
    drivers = "Name,Blue badge,Days\nAl,yes,Mon-Fri\nBo,,Mon; Tue\nCy,,Wed-Fri\nDi,,Tue\n"
    plan = posed(
        "parking", drivers=drivers, lots="Car park,Spaces,Accessible,Walk (m)\nNear,2,1,50\nFar,9,0,300\n"
    ).plan
    assert (homes(plan)["Al"], homes(plan)["Cy"], plan.objective) == ("Near accessible", "Near", 450 / 4)


@pytest.mark.parametrize(
    "grid", ["Person,Paint,Weld\nAna,4,1\nBen,2,x\n", "Job,Ana,Ben\nPaint,4,2\nWeld,1,\n"]
)
def test_a_grid_of_costs_is_enough(posed, grid):
    plan = posed("people-to-jobs", costs=grid).plan
    assert (homes(plan), plan.objective) == ({"Paint": "Ben", "Weld": "Ana"}, 3)


def test_a_job_for_two_goes_to_two_people_by_their_choices(posed):
    people = "Name,Choices,Max jobs\nAna,Bar; Door,2\nBen,Door; Bar,1\nCat,Door,1\n"
    plan = posed("people-to-jobs", jobs="Job,People needed\nBar,2\nDoor,1\n", people=people).plan
    assert {homes(plan)["Bar"], homes(plan)["Bar (2)"]} == {"Ana", "Ben"}
    assert plan.objective == 2 + 1 + 2


def test_faults_in_tables_are_asked_about_with_their_rows(drafted):
    review = drafted(
        "airport-gates", flights=FLIGHTS + "X1,A320,12:00,13:00,90\n", gates=GATES.replace(",G2\n", ",G7\n")
    )
    assert [
        "flights.csv, row 5" in review.gaps[0].text,
        '"G7" (gates.csv, row 2)' in review.gaps[1].text,
    ] == [True, True]
    (gap,) = drafted("airport-gates", flights=FLIGHTS.replace("A320", "Concorde"), gates=GATES).gaps
    assert 'size "Concorde" of X1 (flights.csv, row 2)' in gap.text


def test_a_gap_file(tmp_path):
    (path := tmp_path / "tiny.txt").write_text("2 3\n1 2 3\n5 4 9\n2 2 2\n1 1 1\n4 3\n")
    assert Case(read_gap(path)).solved().objective == 1 + 4 + 3
    path.write_text("2 3\n1 2 3\n")
    with pytest.raises(InputError, match="has 5 numbers"):
        read_gap(path)


def test_annealing_agrees_with_a_proof(tmp_path):
    draw = random.Random(1)
    numbers = [
        4,
        80,
        *(draw.randint(10, 50) for _ in range(320)),
        *(draw.randint(5, 25) for _ in range(320)),
        *[250] * 4,
    ]
    (path := tmp_path / "drawn.txt").write_text(" ".join(map(str, numbers)))
    case = Case(read_gap(path))
    from solvers.assignment import knapsacks, options, report
    from solvers.discrete.sat import Search

    found = report.named(
        case.problem, knapsacks.annealed(options.Options(case.problem), Search(Config(), 0.1), 1)
    )
    plan = case.solved()
    assert plan.optimal
    assert plan.objective <= case.valid(rows(**found)).objective <= 1.005 * plan.objective


def test_the_search_by_parts_repeats():
    instance = airport(0, flights=130, stands=32).model_copy(update={"config": Config(effort=0.02)})
    first, second = (Case(instance).solved() for _ in range(2))
    assert first.verified
    assert first == second

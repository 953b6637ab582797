"""A draft is read as the chat reads the same data, and its gaps say how to answer them."""

import io
import json
from datetime import time, timedelta

import numpy
import pandas
import pytest
import xlsxwriter

import optalk
from solvers import executors

FLEET = {"vehicles.count": 2, "vehicles.capacity": "800 kg"}
MODEL = ["var x, y integer", "wood: 2*x + y <= boards", "maximize 3*x + y"]


@pytest.fixture
def draft(stops):
    return {
        "domain": "delivery",
        "values": dict(FLEET),
        "tables": {"stops": stops.read_text()},
        "effort": 0.1,
    }


def changed(draft, old, new):
    return draft | {"tables": {"stops": draft["tables"]["stops"].replace(old, new)}}


def test_text_a_file_and_a_frame_give_the_chats_instance(draft, stops, model, ask, tmp_path):
    ask("2 vans of 800 kg", stops, "--out", tmp_path / "out")
    chats = json.loads((tmp_path / "out/instance.json").read_text())["instance"]["tables"]["stops"]["columns"]
    for table in (stops.read_text(), stops, pandas.read_csv(stops, dtype={"Stop": str})):
        solution = optalk.solve(draft | {"tables": {"stops": table}})
        assert solution.instance.tables["stops"].columns == chats
        assert "007" in {visit["stop"] for visit in solution.plan["visits"]}


def test_every_gap_is_listed_with_how_to_answer_it():
    checked = optalk.check({"domain": "delivery"})
    assert {gap.about: gap.how for gap in checked.gaps} == {
        "stops": 'In the draft, give tables["stops"].',
        "vehicles.count": 'In the draft, set values["vehicles.count"] (vehicle).',
    }
    with pytest.raises(optalk.NeedsInput, match="How many vehicles") as raised:
        optalk.solve({"domain": "delivery"})
    assert raised.value.checked == checked


def test_a_doubt_is_settled_by_an_answer_or_by_its_suggestion(draft):
    draft = changed(draft, "Weight (kg)", "Weight") | {"values": FLEET | {"vehicles.capacity": "2000 lb"}}
    (gap,) = optalk.check(draft).gaps
    assert gap.options == ["lb", "kg"] and json.dumps(gap.about) in gap.how
    answered = optalk.check(draft | {"answers": {gap.about: "KG", "nothing": "yes"}})
    assert answered.status == "ready" and "no question is open about nothing" in answered.unused[0]
    assert "Taken as: lb" in optalk.check(draft | {"accept_suggestions": True}).assumptions[-1]
    with pytest.raises(optalk.InputError, match=r'"stone" does not answer this.*"lb" or "kg"'):
        optalk.check(draft | {"answers": {gap.about: "stone"}})


def test_a_missing_capacity_points_to_its_values_before_its_waiver(draft):
    draft["values"] = {"vehicles.count": 2}
    (gap,) = optalk.check(draft).gaps
    assert gap.how.startswith('In the draft, set values["vehicles.capacity.weight"] (kg)')
    assert "2 vehicles of 800 kg each" in optalk.check(draft | {"answers": {gap.about: "800 kg"}}).reading


def test_suggestions_invent_no_data(draft):
    assert optalk.check(draft | {"values": {}, "accept_suggestions": True}).status == "needs_input"


def test_an_unknown_header_is_unused_until_it_is_bound(draft):
    draft = changed(draft, "Service (min)", "Warten")
    assert '"Warten"' in optalk.check(draft).unused[0]
    assert not optalk.check(draft | {"columns": {"stops": {"Warten": "service"}}}).unused
    assert not optalk.check(changed(changed(draft, "Warten", "service"), "Weight (kg)", "load.weight")).unused


def test_a_table_is_the_one_that_it_is_given_as(draft, tmp_path):
    names = ["Depot", "Mill Road", "Quay", "007", "Oak Farm"]
    pandas.DataFrame(10 - 10 * numpy.eye(5), index=names, columns=names).to_csv(tmp_path / "km.csv")
    draft["tables"]["durations"] = tmp_path / "km.csv"
    assert set(optalk.solve(draft).instance.tables) == {"stops", "durations"}


def test_a_workbook_of_several_sheets_needs_one_named(draft, stops, tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "week.xlsx") as book:
        for title, count in (("Mon", 6), ("Tue", 4)):
            sheet = book.add_worksheet(title)
            for index, line in enumerate(stops.read_text().splitlines()[:count]):
                sheet.write_row(index, 0, line.split(","))
    with pytest.raises(optalk.InputError, match="has the sheets Mon and Tue"):
        optalk.check(draft | {"tables": {"stops": path}})
    reading = optalk.check(draft | {"tables": {"stops": {"path": path, "sheet": "Tue"}}}).reading
    assert any("2 stops from week.xlsx, sheet Tue" in line for line in reading)


def test_values_may_be_of_pythons_and_numpys_types(draft):
    draft["values"] = {
        "vehicles.count": numpy.int64(2),
        "vehicles.capacity.weight": 800.125,
        "vehicles.start": time(7, 30),
        "vehicles.max_duration": timedelta(hours=7.5),
    }
    parameters = optalk.solve(draft).instance.parameters
    assert [parameters[key].value for key in draft["values"]] == [2, 800.125, 450, 450]


def test_numbers_reach_a_model_unchanged():
    values = {f"n{index}": each for index, each in enumerate([-1.125, 1e-7, 1e15, 1234.5678, 0, 2024])}
    solution = optalk.solve({"domain": "general", "values": values, "model": "var x <= 1\nmaximize x"})
    assert {name: each.value for name, each in solution.instance.parameters.items()} == values


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ({"domain": "bakery"}, '"bakery" is not a domain'),
        ({"value": {}}, "The draft, at value"),
        ({"values": {"vehicles.cuont": 2}}, 'Did you mean "vehicles.count"'),
        ({"values": {"vehicles.start": "soon"}}, "not a time of day"),
        ({"tables": {"stops": "stops.csv"}}, 'name a file as {"path"'),
        ({"columns": {"stops": {"Lat": "height"}}}, '"height" is not a column of stops'),
        ({"cells": {"stops": {"Quai": {"latest": "9am"}}}}, '"Quai" is not a row of stops'),
        ({"remove_rows": {"stop": ["Quay"]}}, 'Did you mean "stops"'),
        ({"goal": "cheapest"}, "is not a goal"),
        ({"model": MODEL}, "takes no algebra"),
    ],
)
def test_a_slip_is_named_and_never_passed_over(draft, part, message):
    with pytest.raises(optalk.InputError, match=message):
        optalk.check(draft | part)


def test_a_bad_cell_is_named_by_row_and_header(draft):
    rows = pandas.read_csv(io.StringIO(changed(draft, ",250,", ",heavy,")["tables"]["stops"]))
    with pytest.raises(optalk.InputError, match=r'stops, row 3, "Weight \(kg\)": "heavy"'):
        optalk.check(draft | {"tables": {"stops": rows}})


def test_a_what_if_changes_cells_rows_rules_and_tables_and_leaves_the_base(draft):
    solution = optalk.solve(draft)
    before = solution.instance

    def stops_of(answer):
        return {visit["stop"]: visit["vehicle"] for visit in answer.plan["visits"]}

    assert solution.what_if(cells={"stops": {"Quay": {"load.weight": "0.9 t"}}}).status == "partial"
    assert "Quay" not in stops_of(solution.what_if(remove_rows={"stops": ["Quay"]}))
    apart = stops_of(solution.what_if(rules={"apart": '"Quay" not with "Mill Road"'}))
    assert apart["Quay"] != apart["Mill Road"]
    assert "Pier" in stops_of(solution.what_if(tables=changed(draft, "Quay", "Pier")["tables"]))
    with pytest.raises(optalk.NeedsInput, match="cannot be -1"):
        solution.what_if(values={"vehicles.count": -1})
    assert solution.instance == before


def test_a_new_file_takes_the_old_ones_place_and_its_column_meanings(draft, tmp_path):
    for name, text in (("mon.csv", "Quay"), ("tue.csv", "Pier"), ("wed.csv", "Pier")):
        table = changed(changed(draft, "Service (min)", "Warten"), "Quay", text)["tables"]["stops"]
        (tmp_path / name).write_text(table.replace(",250,", ",heavy,") if name == "wed.csv" else table)
    draft |= {"tables": {"stops": tmp_path / "mon.csv"}, "columns": {"stops": {"Warten": "service"}}}
    solution = optalk.solve(draft)
    tuesday = solution.what_if(tables={"stops": tmp_path / "tue.csv"})
    assert not tuesday.unused and "Pier" in {visit["stop"] for visit in tuesday.plan["visits"]}
    with pytest.raises(optalk.InputError, match=r"wed\.csv, row 4"):
        solution.what_if(tables={"stops": tmp_path / "wed.csv"})


def test_lines_wait_for_a_doubt_about_their_table_and_a_value_overrules_a_line():
    lines = ["param k = 1", "var x <= k * t.most[a]", "maximize x"]
    draft = {"domain": "general", "tables": {"t": "item;most\na;1.250"}, "model": lines, "values": {"k": 2}}
    (gap,) = optalk.check(draft).gaps
    objectives = {optalk.solve(draft | {"answers": {gap.about: each}}).objective for each in gap.options}
    assert objectives == {2.5, 2500}


def test_a_what_if_of_a_model_takes_values_lines_and_goals():
    """x earns 3 for 2 boards and y earns 1 for 1, so 9 boards give 4 x and 1 y."""
    solution = optalk.solve({"domain": "general", "values": {"boards": 9}, "model": MODEL})
    assert solution.objective == 13
    assert solution.what_if(values={"boards": 10}).objective == 15
    assert solution.what_if(model=["x <= 1"]).objective == 10
    assert solution.what_if(goal="maximise y").objective == 9
    assert solution.what_if(rules={"wood": None}).status == "unbounded"
    with pytest.raises(optalk.InputError, match='Did you mean "boards"'):
        solution.what_if(values={"board": 10})


def test_an_export_is_solved_and_asked_about_again(draft, tmp_path):
    solution = optalk.solve(draft)
    solution.export(tmp_path / "out")
    with pytest.raises(optalk.InputError, match="already exist"):
        solution.export(tmp_path / "out")
    again = optalk.solve(tmp_path / "out/instance.json")
    assert again.plan == solution.plan
    assert again.what_if(values={"vehicles.capacity": "2 t"}).figures["vehicles_used"] == 1


def test_a_given_plan_is_checked_without_a_solve(draft):
    solution = optalk.solve(draft)
    own = optalk.verify(draft, solution.plan)
    assert "better" not in own.explanation
    assert own.verified and not own.broken and own.objective == pytest.approx(solution.objective)
    heavy = optalk.verify(draft, "van,stop\n1,Quay\n1,007\n1,Mill Road\n")
    assert not heavy.verified
    assert "950" in " ".join(heavy.broken) and "Oak Farm" in " ".join(heavy.broken)


def test_a_sweep_runs_on_the_workers_asked_for(draft, monkeypatch):
    chosen = []
    monkeypatch.setattr(executors, "Processes", lambda count: chosen.append(count) or executors.Serial())
    swept = optalk.solve(draft).sweep("vehicles.capacity", ["1.2 t", "600 kg"], workers=2)
    assert chosen == [2] and [row["vehicles_used"] for row in swept.tables["scenarios"]] == [2, 1]


def test_a_conversation_opens_no_file_that_its_text_only_names(model, stops, monkeypatch):
    monkeypatch.chdir(stops.parent)
    with optalk.Conversation(domain="delivery") as chat:
        reply = chat.send(f"Plan {stops.name} for 2 vans of 800 kg")
        assert [question.about for question in reply.questions] == ["stops"]
        assert chat.send(files=[stops]).verified
        fewer = chat.solution().what_if(tables={"stops": stops.read_text().rpartition("Oak")[0]})
        assert len(fewer.plan["visits"]) == 3
        assert chat.undo().status == "needs_input"

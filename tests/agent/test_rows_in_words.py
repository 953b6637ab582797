"""What users say of the rows of a domain that writes its own model."""

import random
from contextlib import suppress
from functools import cache
from types import SimpleNamespace

import pytest

from agent.formulator.own_model import read_rows
from agent.formulator.preparation import read_preparation
from agent.kit.unaided import stated
from agent.problem import with_suggestions
from ontology.draft import Change
from ontology.edits import AddRule, AddSheet, DropRule, Remark, RemoveRow, SetCell, SetObjective, SetValue
from ontology.errors import InputError
from solvers import registry


@cache
def example(name, tables=2):
    domain = registry.domain(name)
    return stated(domain, domain.worked_example()[1][:tables], {})


def after(problem, *messages):
    for text in messages:
        change, _ = read_rows(None, text, problem)
        problem = problem.after(change.model_copy(update={"words": text}))
    return problem


def shown(edit):
    match edit:
        case SetCell():
            return f"{edit.row} {edit.column} {edit.to.value:g}"
        case SetValue():
            return f"{edit.name} {edit.to.value:g} {edit.to.unit}"
        case AddSheet():
            return " ".join(
                f"{each:g}" if isinstance(each, float) else each or "-" for each in edit.sheet.rows[0]
            )
        case AddRule():
            return edit.rule.text.replace('"', "")
        case RemoveRow():
            return f"no {edit.row}"
        case SetObjective():
            return edit.objective.text
        case Remark():
            return edit.kind
    return ""


def read(problem, text):
    """A doubt shows as its suggested answer after a question mark, and the words left over in brackets."""
    change, rest = read_rows(None, text, problem)
    asked = [
        f"?{said}" for gap in change.doubts for edit in gap.edits_of(gap.suggested) if (said := shown(edit))
    ]
    return "; ".join(filter(None, [*map(shown, change.edits), *asked, f"[{rest}]" * bool(rest)]))


@pytest.mark.parametrize(
    ("text", "edits"),
    [
        ("the cutter has 3600 minutes", "Cutting available 60"),
        ("assembly loses 20 h, timber up 10%", "Assembly available 150; Timber available 2.64"),
        ("we only have 1500 kg", "Timber available 1.5"),
        ("cutting is down, so only 30 h", "Cutting available 30; unused"),
        ("finishing is broken", "?Finishing available 0"),
        ("2 assemblers are off sick", "unsupported"),
        ("overtime on assembly up to 20 h", "unsupported"),
        ("ignore the timber limit", "no Timber"),
        ("finishing has 100 h for job 55812", "Finishing available 100; [job 55812]"),
        ("chairs sell for 99 now and cost 47", "Chair price 99; Chair cost 47"),
        ("tables have gone up to 360", "Table price 360"),
        ("it costs $90 to set up for stools", "Stool setup 90"),
        ("the order for chairs went from 40 to 60", "Chair least 60"),
        ("chair demand is 140 not 160", "Chair most 140"),
        ("at least 20 stools and 10 benches", "Stool least 20; Bench least 10"),
        ("40 chairs and 12 tables on order", "Chair least 40; Table least 12"),
        ("prices:\nstool 50\nchair 100", "Stool price 50; Chair price 100"),
        ("tables 15 min", "Table least 15"),
        ("bookcases: min batch 25", "Bookcase run 25"),
        ("if we make benches at all, at least 15", "Bench run 15"),
        ("make 12 tables", "?Table least 12; ?Table most 12"),
        ("a chair takes 30 min of cutting", "Chair cutting_min 0.5"),
        ("we have 2 t of timber for the chairs", "Timber available 2"),
        ("at most 20 h of cutting on chairs", "unsupported"),
        ("chairs and stools together 200", "?made[Chair] + made[Stool] <= 200"),
        ("the table order is 14", "Table least 14"),
        ("chairs clear 60 profit", "unsupported"),
        ("we made 80 chairs last week", "unused"),
        ("chair max 100, at most 3 products", "Chair most 100; most_products 3 product"),
        ("the rack only fits 90 crates", "?most_units 90 unit"),
        ("no more than two different seats", "most_products 2 product"),
        ("only 2 fitters are in", "unused"),
        ("the bench jig broke, so that one is off", "no Bench; unused"),
        ("best turnover stools not needed chair price 99", "Chair price 99; no Stool; [best turnover]"),
        ("switch from profit to turnover", "revenue"),
        ("optimise for profit rather than revenue", "profit"),
        ("we have stopped doing stools and benches", "no Stool; no Bench"),
        ("only make chairs, tables and stools", "no Bench; no Bookcase"),
        ("don't drop the benches", "[don't drop the benches]"),
        ("drop the chair order", "Chair least 0"),
        ("at least 4 chairs for every table", "made[Chair] >= 4*made[Table]"),
        ("tables at most half the chairs", "made[Table] <= 0.5*made[Chair]"),
        ("chairs and stools together no more than 200", "made[Chair] + made[Stool] <= 200"),
        ("tables must be at least 10% of output", "made[Table] >= 10% * sum(made)"),
        ("if we make tables then at least 20 chairs", "if made[Table] > 0 then made[Chair] >= 20"),
        ("at least 5 of each", "made[i] >= 5 for i in products.name"),
    ],
)
def test_what_is_said_of_products_and_resources(text, edits):
    assert read(example("production"), text) == edits


@pytest.mark.parametrize(
    ("text", "edits"),
    [
        ("barley 205, soya meal 455, make 3 t", "Barley price 205; Soya meal price 455; batch 3 t"),
        ("barley has come down to about 180", "Barley price 180"),
        ("barley costs 21p a kilo", "Barley price 210"),
        ("only half a tonne of barley left and bran max 15", "Barley stock 500; Wheat bran max_share 15"),
        ("wheat can't be over half the batch", "Wheat max_share 50"),
        ("limestone fixed at 1.5%", "Limestone min_share 1.5; Limestone max_share 1.5"),
        ("at least 0.2 t of barley", "kg[Barley] >= 200"),
        ("use up the barley", "kg[Barley] >= ingredients.stock[Barley]"),
        ("wheat plus barley at most 60%", "kg[Wheat] + kg[Barley] <= 60% * sum(kg)"),
        ("wheat to barley ratio between 1 and 2", "1*kg[Barley] <= kg[Wheat] <= 2*kg[Barley]"),
        ("fibre can go up to 6", "Fibre maximum 6"),
        ("bump protein to 18", "?Protein minimum 18"),
        ("the barley tested at 10.2% protein", "Barley protein 10.2"),
        ("cheapest 2 t without any bran", "batch 2 t; no Wheat bran; [cheapest]"),
        ("the rapeseed is damp, can't use it", "no Rapeseed meal; unused"),
        ("300 kg for the barley trial", "batch 300 kg"),
        ("1500 kg in all. whatever goes in must be at least 70 kg", "batch 1500 kg; least_amount 70 kg"),
        ("leave out the bran, mill 2 was rebuilt in 2019", "unused; no Wheat bran"),
        ("500 kg of barley mix", "batch 500 kg"),
        ("barley comes in 25 kg bags", "unused"),
        ("the mixer holds 2 t. nothing under 10 kg", "batch 2 t; least_amount 10 kg"),
    ],
)
def test_what_is_said_of_ingredients_and_properties(text, edits):
    assert read(example("blending"), text) == edits


@pytest.mark.parametrize(
    ("domain", "text", "rows"),
    [
        ("production", "80 h of cutting and 2.4 t of timber", "Cutting 80 h; Timber 2.4 t"),
        ("production", "cutting 80h timber 900kg", "Cutting 80 h; Timber 900 kg"),
        ("production", "3 assemblers x 40 hrs, 2 finishers, 38 hours each", "Assembly 120 h; Finishing 76 h"),
        ("production", "cutting, 80 h\ntimber, 900", "Cutting 80 h; Timber 900 -"),
        ("blending", "protein 17.5% - 18.5%", "Protein 17.5 18.5 %"),
        ("blending", "protein 17 min 19 max fibre 5 max", "Protein 17 19 -; Fibre - 5 -"),
        ("blending", "at least 17% CP and 0.7% Ca", "Protein 17 - %; Calcium 0.7 - %"),
        ("blending", "protein 16-18%, fibre under 50 g/kg", "Protein 16 18 %; Fibre - 50 g/kg"),
    ],
)
def test_limits_are_given_in_words(domain, text, rows):
    assert read(example(domain, 1), text) == rows


def test_limits_in_words_are_completed_and_corrected():
    problem = after(example("production", 1), "80 h cutting, 170 h assembly, 120 h finishing")
    assert [gap.text for gap in problem.gaps] == ["What is the amount available for Timber?"]
    problem = after(problem, "2.4 t", "sorry, 2 t")
    assert problem.gaps == []
    assert problem.tables["resources"].columns["available"] == [80, 170, 120, 2]
    assert problem.tables["products"].columns["timber_kg"][0] == 0.004


def test_the_answers_to_two_doubts_both_hold():
    problem = with_suggestions(after(example("blending", 1), "17% protein. 0.8% calcium. fibre under 5%"))
    rows = problem.tables["specification"].rows()
    assert {row["name"]: row.get("minimum") for row in rows} == {"Protein": 17, "Calcium": 0.8, "Fibre": None}


def test_a_sheet_takes_over_from_the_words():
    problem = after(example("production", 1), "we have 5 h of cutting")
    sheet = [*example("production").draft.given.values()][1]
    problem = problem.after(Change(edits=[AddSheet(sheet=sheet)]))
    assert problem.tables["resources"].columns["available"] == [80, 170, 120, 2.4]
    assert problem.review.unused == ["your words: Cutting, as resources.csv has it"]
    assert after(problem, "cutting has 6 h").tables["resources"].columns["available"][0] == 6


def test_a_row_that_is_left_out_leaves_its_rules():
    problem = after(example("blending"), "at least 100 kg of wheat. wheat and barley together at least 30%")
    edits = read_rows(None, "no wheat", problem)[0].edits
    assert [type(edit) for edit in edits] == [RemoveRow, DropRule, AddRule]
    assert edits[2].rule.text == '0 + kg["Barley"] >= 30% * sum(kg)'


def test_a_limit_on_a_column_is_no_filter_of_its_rows():
    assert not read_preparation(None, "drop protein to 16", [], example("blending"))


@pytest.mark.parametrize("tables", [1, 2])
@pytest.mark.parametrize("domain", ["production", "blending"])
def test_any_jumble_of_words_leaves_a_problem_that_can_be_checked(domain, tables):
    problem, draw = example(domain, tables), random.Random(tables)
    words = """at least|max|min|no|not|of|and|,|:|if|then|per|each|x|from|to|twice as many|as|ratio|together
        |price|off|only|0|3|40|2.5|5-9|2 t|30 h|4/kg|it|chairs|cutting|timber|barley|wheat|protein|drop"""
    first = SimpleNamespace(
        fill=lambda request: SimpleNamespace(answers=[request.form.blanks[0].choices[:1]])
    )
    for _ in range(40):
        with suppress(InputError):
            text = " ".join(draw.choices(words.split("|"), k=draw.randint(2, 9)))
            changed = with_suggestions(problem.after(read_rows(first, text, problem)[0]))
            assert all(table.names() for table in changed.tables.values()), text


def test_more_cannot_be_taken_off_than_there_is():
    with pytest.raises(InputError, match="less than nothing"):
        read_rows(None, "knock 90 h off cutting", example("production"))

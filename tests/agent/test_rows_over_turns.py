"""Later messages about the rows of a domain that writes its own model."""

import pytest

from agent.formulator.own_model import read_rows
from agent.formulator.topic import choose_topic
from ontology.draft import Change
from ontology.edits import RemoveRow, RestoreRow
from tests.agent.test_rows_in_words import after, example, read


@pytest.mark.parametrize(
    ("domain", "earlier", "text", "edits"),
    [
        ("production", ["12 tables on order"], "plus 5 more", "Table least 17"),
        ("production", ["cutting has 60 h"], "plus 5 h", "Cutting available 65"),
        ("production", ["cutting has 60 h"], "we hired 2 more", "[we hired 2 more]"),
        ("production", ["at least 12 tables"], "raise that to 16", "Table least 16"),
        ("production", ["at least 12 tables"], "make it at least 16", "Table least 16"),
        ("production", ["we owe 12 tables"], "actually 16 tables", "Table least 16"),
        ("production", ["assembly loses 10 h"], "make it 15", "Assembly available 155"),
        (
            "production",
            ["cutting has 60 h", "we made 80 chairs last week"],
            "make it 65",
            "Cutting available 65",
        ),
        ("production", ["cutting has 60 h"], "cutting is back to normal", "Cutting available 80"),
        ("production", ["12 tables on order"], "the table order fell through", "Table least 0"),
        ("production", ["at least 30 stools"], "stools 45 not 30", "Stool least 45"),
        ("production", ["at least 30 stools"], "45, not 30", "Stool least 45"),
        ("production", ["at least 30 stools", "cutting 60 h"], "stools should be 35", "Stool least 35"),
        ("production", [], "at least 30 stools, make that 35", "Stool least 35"),
        ("production", [], "finishing +10 h, cutting -5 h", "Finishing available 130; Cutting available 75"),
        ("blending", [], "500 kg batch, make that 450", "batch 500 kg; batch 450 kg"),
        ("blending", ["no bran"], "bran is back but max 10%", "Wheat bran max_share 10"),
        ("blending", ["make 3 t"], "make that 2 t. only 900 kg of barley", "Barley stock 900; batch 2 t"),
        ("blending", ["make 3 t"], "make it 2800", "batch 2800 kg"),
        ("blending", ["at least 100 kg of wheat"], "make it 150", "kg[Wheat] >= 150"),
    ],
)
def test_a_figure_goes_back_to_the_last_one_given(domain, earlier, text, edits):
    assert read(after(example(domain), *earlier), text) == edits


@pytest.mark.parametrize(
    ("text", "back"),
    [
        ("benches are on again", True),
        ("we need 4 benches", True),
        ("benches won't be back for a while", False),
        ("are benches back?", False),
        ("include benches", True),
        ("add stools in place of the benches", False),
    ],
)
def test_a_row_that_was_left_out_can_come_back(text, back):
    change, _ = read_rows(None, text, after(example("production"), "no benches"))
    assert (RestoreRow(table="products", row="Bench") in change.edits) == back


def test_the_name_of_a_row_that_was_left_out_is_no_small_talk():
    problem = after(example("blending"), "no barley")
    assert choose_topic(None, "barley is fine", [], problem, None) == ("change", None)


def test_two_figures_for_one_cell_draw_a_question_that_any_figure_answers():
    problem = after(example("production"), "cutting has 60 h. we have 70 h of cutting")
    [gap] = problem.gaps
    assert (gap.kind, [option.label for option in gap.options]) == ("contradictory", ["60 h", "70 h"])
    for answered, hours in (
        (problem.after(Change(edits=gap.edits_of("60 h"))), 60),
        (after(problem, "65"), 65),
    ):
        assert (answered.gaps, answered.tables["resources"].columns["available"][0]) == ([], hours)
    assert after(example("production"), "cutting has 60 h, sorry, cutting has 70 h").gaps == []


@pytest.mark.parametrize(
    ("domain", "text", "edits"),
    [
        ("production", "no stools on Mondays", "unsupported"),
        ("production", "never run chairs and tables on the same shift", "unsupported"),
        ("production", "do the benches first", "unsupported"),
        ("production", "chairs ship in multiples of 6", "unsupported"),
        ("production", "finishing has 90 h each week", "Finishing available 90"),
        ("blending", "the bran ran out on Tuesday", "no Wheat bran"),
        ("blending", "there is no barley shortage", "unused"),
        ("blending", "stick to full 20 kg sacks", "unsupported"),
        ("blending", "barley comes in 25 kg bags and we can't open them", "unsupported"),
    ],
)
def test_a_ban_on_something_less_than_a_row_keeps_the_row(domain, text, edits):
    assert read(example(domain), text) == edits


def test_what_a_product_cannot_do_without_does_not_rule_it_out():
    change, _ = read_rows(None, "chairs can't be made without timber", example("production"))
    assert not any(isinstance(edit, RemoveRow) for edit in change.edits)

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from agent.models.form import Blank, Form

WORDS = st.text("ab [](){}.*+?|^$\\\"'é->", min_size=1, max_size=8)


@settings(derandomize=True)
@given(
    st.lists(st.tuples(WORDS, WORDS, st.sampled_from([None, (0, 2), (1, 2)]), st.integers(0, 2)), min_size=1)
)
def test_lines_and_json_carry_the_same_answers_and_the_grammar_allows_them(rows):
    form = Form(Blank(cue, [choice], count=count) for cue, choice, count, _ in rows)
    answers = [[choice] * (max(times, count[0]) if count else 1) for _, choice, count, times in rows]
    assert re.fullmatch(form.grammar(), form.to_lines(answers))
    assert form.from_lines(form.to_lines(answers)) == answers == form.from_json(form.to_json(answers))

import json

import pytest

from evals.accuracy.word_sets import read_problems
from ontology.errors import InputError


@pytest.mark.parametrize(
    ("entry", "name", "label"),
    [
        ({"id": "a", "request": "Q", "objective": None}, "a", None),
        ({"request": "Q", "objective": -9999}, "set-0", -9999),
        ({"en_question": "Q", "en_answer": "12.5"}, "set-0", 12.5),
        ({"en_question": "Q", "en_answer": "No Best Solution"}, "set-0", None),
        ({"en_question": "Q", "en_answer": "-99999.0"}, "set-0", None),
        ({"id": 4, "Question": "Q", "Answer": " 300 "}, "4", 300),
        ({"index": 9, "question": "Q", "results": {"chairs": "3", "profit": "80.0"}}, "9", 80),
    ],
)
def test_the_public_sets_are_read_in_their_own_field_names(tmp_path, entry, name, label):
    (lines := tmp_path / "set.jsonl").write_text(json.dumps(entry) + "\r\n\r\n", encoding="utf-8-sig")
    (whole := tmp_path / "set.json").write_text(json.dumps([entry], indent=2), encoding="utf-16")
    for (problem,) in (read_problems(lines), read_problems(whole)):
        assert (problem.id, problem.request, problem.label) == (name, "Q", label)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"request": "Q"}', 'line 2 has no "objective"'),
        ('{"request": "Q", "objective": "1,200"}', 'line 2: the objective "1,200" is not a number'),
        ('{"request": "Q", "objective": true}', "not a number"),
        ('{"request": "Q", "objective": NaN}', "not a number"),
        ('{"request": " ", "objective": 1}', "holds no text"),
        ('{"id": "a", "request": "Q", "objective": 1}', 'the id "a" is taken'),
        ('{"request": "Q"', "line 2 is not JSON"),
        ("7", "line 2 is not an object"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, message):
    (path := tmp_path / "set.jsonl").write_text('{"id": "a", "request": "Q", "objective": 1}\n' + line)
    with pytest.raises(InputError, match=message):
        read_problems(path)

"""Statements become edits, or one error that says what to mend in each line."""

import pytest

from ontology.algebra import FaultyLines, describe_tables, edits_for, numbers_stated, statements_of
from ontology.check import check
from ontology.classes.general.read_back import read_back
from ontology.classes.general.review import review
from ontology.classes.general.schema import schema
from ontology.draft import Change, replay
from ontology.edits import AddSheet, Start
from ontology.tables import split_message
from solvers import registry

FOODS = """Food,Cost ($),Protein (g),Limit,Code
Eggs,3,12,4,007
Brown rice,1,3,,012
Beans,2,9,lots,020
Kale,4,2,1,031"""


class Chat:
    def __init__(self, **tables):
        sheets = [
            split_message(text)[1][0].model_copy(update={"origin": name}) for name, text in tables.items()
        ]
        self.changes = [Change(edits=[Start(domain="general"), *(AddSheet(sheet=each) for each in sheets)])]

    @property
    def review(self):
        return check(replay(self.changes), registry.domain("general"), review)

    def say(self, lines):
        edits = edits_for([(line, "") for line in lines.split(";")], self.review.instance)
        self.changes.append(Change(edits=edits))
        return self.review.instance


def test_declarations_are_rows_and_a_number_is_a_parameter():
    instance = Chat().say(
        "cap: x[t] <= most for t in T penalty 2  # no more than 5; var x[t in T] int >= t;"
        "set T = 1..3; param most = 5; x[1] >= 1; min: sum(x)"
    )
    assert instance.tables["variables"].rows() == [
        {"name": "x", "over": "t in T", "kind": "whole", "lower": "t"}
    ]
    assert instance.tables["definitions"].rows() == [{"name": "T", "kind": "set", "value": "1..3"}]
    assert instance.parameters["most"].value == 5
    assert [(rule.name, rule.words, rule.penalty) for rule in instance.rules] == [
        ("cap", "no more than 5", 2),
        ("rule 1", "", None),
    ]
    assert statements_of(Chat().say(";".join(statements_of(instance)))) == statements_of(instance)


def test_a_later_statement_replaces_its_namesake_unless_that_breaks_another():
    chat = Chat()
    chat.say("param n = 2; var x[1..n]; top: x[2] <= 4; maximise x[2]")
    assert list(schema(chat.say("param n = 1 + 2; top: x[2] <= 9")).variables) == ["x[1]", "x[2]", "x[3]"]
    assert [rule.text for rule in chat.review.instance.rules] == ["x[2] <= 9"]
    with pytest.raises(FaultyLines, match=r'earlier line "x.2. <= 9" no longer works'):
        chat.say("param n = 1")


def test_every_faulty_line_is_listed_but_not_those_that_only_rest_on_one():
    with pytest.raises(FaultyLines) as error:
        Chat().say("set T = 1..2; param c[T] = [1]; var x[T]; y <= 3; x[1] <=; minimise c[1] * x[1]")
    assert sorted(error.value.faults) == [1, 3, 4]
    assert str(error.value).startswith('Line 2, "param c[T] = [1]": c lists 1 value for the 2 members')


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("var s[1..3]; s[t] >= s[t-1] for t in 1..3", "for t = 1, s[0] does not exist"),
        ("var s[foods]; s[f] >= s[prev(f)] for f in foods", "nothing comes before Eggs"),
        ("var s[foods]; s[f] >= s[f - 1] for f in foods", "use prev(t) or next(t)"),
        ("var s[foods]; s[eggs] >= 1", 'Did you mean "Eggs"?'),
        ("var s[foods]; s[f] = 0 for f in foods if f = 'beans'", 'Did you mean "Beans"?'),
        ("var s[foods]; sum(1 for f in foods if s[f] > 0) <= 2", "depends on a variable"),
        ("var s[foods] <= foods.limit", 'foods, row 3, "Limit" is empty'),
        ("var x <= foods.limit[Beans]", 'foods, row 4, "Limit": "lots" is not a number'),
        ("var x; x <= foods.cost['Tofu']", 'foods has no "Tofu" under "Food"'),
        ("var x; x <= foods.fat[Eggs]", 'no column "fat"'),
        ("set F = [Eggs, Kale]; param c[F] = foods.cost default 0", 'row 3, "Food": "Brown rice" is not in'),
        ("set F = [a, b]; param c[F] = {a: 1, d: 2}", "has a value for d, not in its set"),
        ("param w = [1, 2]; var x; x <= w[1]", "w has no index"),
        ("var x, y; x => y", '"x" is not binary'),
        ("var x; var y <= x", "make it a rule"),
        ("var x; x + e <= 3", '"e" is not a known name'),
        ("let a = b; let b = a", "defined by itself"),
        ("var x; var x", "declared twice"),
        ("var x[1..2000, 1..2000]", "over 1,000,000 entries"),
        ("var x[1..2000]; x[i] <= x[j] for i in 1..2000 for j in 1..2000", "the rule has over 1,000,000"),
        ("; ".join(f"var {name}[1..900, 1..900]" for name in "xyz"), "over 2,000,000 variables"),
        (
            "var a0; " + "; ".join(f"let a{n + 1} = a{n}*a{n}" for n in range(40)) + "; a40 <= 1",
            "2,000,000 operations",
        ),
        ("var x; x <= 9^9^9^9", "has no value"),
        ("var x; sum(x for i in 1..99999 for j in 1..99999) <= 1", "over 50,000,000 passes"),
    ],
)
def test_a_fault_names_its_place_and_remedy(lines, message):
    with pytest.raises(FaultyLines) as error:
        Chat(foods=FOODS).say(lines)
    assert message in str(error.value)


def test_a_repeated_key_is_an_error_but_the_rows_can_be_run_through():
    chat = Chat(log="Site,Qty\nA,3\nA,3\nB,4")
    [rule] = schema(chat.say("var x; x <= sum(log.qty[r] for r in log); maximise x")).rules
    assert rule.cases[0].right.constant == 10
    with pytest.raises(FaultyLines, match="log, row 3: A is also in log, row 2"):
        chat.say("x <= log.qty[A]")


def test_a_model_is_shown_headers_and_three_cells():
    text = describe_tables(Chat(**{"Food list.csv": FOODS}).review.instance)
    assert text.startswith("Table food_list (4 rows). Rows: for food in food_list.")
    assert 'protein_g (header "Protein (g)", in g): 12, 3, 9, …' in text
    assert '"007"' in text and "Kale" not in text


def test_what_no_line_reads_is_listed():
    chat = Chat(foods=FOODS, variables="Name,Age\nAl,3\nBo,4")
    chat.say("set F = [Eggs, Beans]; set G = [a]; var x[F]; minimise sum(foods.cost[f] * x[f] for f in F)")
    assert chat.review.unused == [
        "G appears in no rule and not in the objective.",
        'foods: columns "Protein (g)", "Limit" and "Code"',
        "foods: 2 rows (Brown rice and Kale)",
        "variables: none of its columns has a part in this problem",
    ]


def test_one_answer_settles_how_a_grid_writes_its_numbers():
    chat = Chat(costs="From\ta\tb\nx\t1,200\t3,400\ny\t5,600\t7,800")
    [gap] = [gap for gap in chat.review.gaps if gap.kind == "ambiguous"]
    chat.changes.append(Change(edits=gap.edits_of("1.2")))
    assert chat.review.instance.tables["costs"].columns["b"] == [3.4, 7.8]


def test_the_read_back_of_an_indexed_model_is_short():
    instance = Chat().say(
        "set T = 1..500; var x[T] <= 4; var on[T] binary; if x[t] > 0 then on[t] for t in T if t != 7;"
        "maximise sum(x[t] - on[t] for t in T)"
    )
    assert read_back(schema(instance)) == [
        "Choose x for each of T (500 values), with fractions allowed, at most 4",
        "Choose on for each of T (500 values), as yes (1) or no (0)",
        "Maximise the total of x[t] - on[t] over t in T",
        "For each t in T where t is not 7: if x[t] is more than 0, then on[t] is yes",
        "T: 1, 2, 3, 4, 5, 6 and 494 more",
    ]


def test_numbers_that_only_point_are_left_out():
    line = "for t in 2..6: 3*x[t-1]^2 <= 40% * y  # 99"
    assert numbers_stated(line) == [3, 0.4]
    assert numbers_stated(line, positions=True) == [2, 6, 3, 1, 2, 0.4]
    assert numbers_stated("param c[1..2] = {1: 7, 2: 8}") == [7, 8]

"""What people say beside a log, and of stock and chances, against the bundled domains."""

import random

import pytest

from agent.formulator import formulate
from agent.formulator.domain_choice import choose_domain
from agent.formulator.quoting import in_own_words
from agent.formulator.values import read_values
from agent.formulator.values.evidence import tidied
from agent.models.interface import Reply
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import Remark, Start
from ontology.gaps import Gap
from ontology.tables import read_file


def tanks():
    """The first column tells the runs apart, the last marks their ends, and only Step rings a bell."""
    draw, lines = random.Random(1), ["Vat,Step,Grime,Chore,Litres used,Clerk,Cost,Shut"]
    for row in range(240):
        grime, chore = draw.choice(["slight", "heavy"]), draw.choice(["rinse", "scour"])
        cost = draw.random() + 3 * (grime == "heavy") + 5 * (chore == "scour")
        shut = "yes" if row % 8 == 7 else "no"
        lines.append(f"V{row // 8},{row % 8},{grime},{chore},{row % 3},{draw.choice('PQ')},{cost:.2f},{shut}")
    return "\n".join(lines)


GLAZES = "Trial,Kiln temp (C),Frit,Gloss,Pinholes\n" + "\n".join(
    f"{at},{900 + 13 * at},{('borax', 'soda')[at % 2]},{50 + at},{at % 4}" for at in range(1, 9)
)
HARVEST = "Crop,wet,average,dry\noats,9,5,1\nmillet,3,4,6"
FILES = {"logged-policy": tanks(), "next-experiment": GLAZES, "uncertain-choices": HARVEST}


class First:
    guided = True

    def fill(self, request):
        return Reply([[blank.choices[0]] for blank in request.form.blanks])


@pytest.fixture
def told(tmp_path):
    def problem(domain, *turns, file=True):
        (path := tmp_path / "data.csv").write_text(FILES.get(domain, ""))
        now, sheets = Problem([]), read_file(path) if file and domain in FILES else []
        for text in turns:
            now, sheets = now.after(formulate(First(), text, sheets, now, domain).change), []
        return now

    return problem


def rules(problem):
    return [rule.text for rule in problem.draft.rules.values()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("grime = state, chore = action", ['state "Grime"', 'action "Chore"']),
        ("state grime, action chore", ['state "Grime"', 'action "Chore"']),
        ("every vat should be its own episode", ['episode "Vat"']),
        ("the state column is grime along with litres", ['state "Grime", "Litres used"']),
        ("the cost is litres used", ['cost "Litres used"']),
        ("the state is grime, not clerk", ['state "Grime"']),
        ("take no notice of clerk", ['ignore "Clerk"']),
        ("the action is chore. scouring is forbidden", ['action "Chore"', 'never "scour"']),
        ("the action is litres. never apply over 1", ['action "Litres used"', '"Litres used" at most 1']),
        ("cut litres into 3 bins at most", []),
        ("the columns are vat, step, grime, chore, cost", []),
    ],
)
def test_roles_are_given_in_any_words(told, text, expected):
    problem = told("logged-policy", text)
    assert (rules(problem), problem.draft.steps) == (expected, [])


def test_roles_are_guessed_from_the_cells(told):
    (gap,) = told("logged-policy", "learn a policy").gaps
    assert (gap.about, gap.suggested) == ("action", "Chore")
    assumed = told("logged-policy", "the state is grime, the action is chore").review.assumptions
    assert any("Vat as the episode" in each and "Shut as the mark" in each for each in assumed)


@pytest.mark.parametrize(
    ("domain", "turns", "expected"),
    [
        ("logged-policy", ["it is heavy today", "slight"], ['now "slight"']),
        ("logged-policy", ["action is clerk", "the action is chore"], ['action "Chore"']),
        ("logged-policy", ["never rinse", "never scour"], ['never "rinse"', 'never "scour"']),
        ("next-experiment", ["pinholes under 3", "pinholes 2 tops"], ['"Pinholes" at most 2']),
        ("next-experiment", ["pinholes under 3", "sorry, make that 2"], ['"Pinholes" at most 2']),
        ("next-experiment", ["kiln no warmer than 980"], ['"Kiln temp (C)" at most 980']),
        ("next-experiment", ["stick to soda"], ['only "soda"']),
        ("next-experiment", ["what now", "fewer pinholes"], ['minimise "Pinholes"']),
    ],
)
def test_later_words_replace_only_what_they_contradict(told, domain, turns, expected):
    problem = told(domain, *turns)
    assert (rules(problem), problem.draft.steps) == (expected, [])


def test_a_log_that_cannot_be_put_in_order_is_asked_about(told):
    wrong = "state is grime, action is chore, episode is clerk, time is litres"
    assert "which state followed which" in told("logged-policy", wrong).gaps[0].text
    assert not told("logged-policy", wrong, "the episode is vat, the time is step").gaps


@pytest.mark.parametrize(
    ("answer", "chances"),
    [
        ("all equally likely", [1 / 3] * 3),
        ("20/50/30", [0.2, 0.5, 0.3]),
        ("I reckon 10% dry, 60% wet and 30% average", [0.6, 0.3, 0.1]),
    ],
)
def test_chances_are_given_to_the_states_that_lack_them(told, answer, chances):
    problem = told("uncertain-choices", "which crop?", answer)
    typed = problem.problem_class.schema(problem.review.instance)
    found = [typed.chances["Outcome"].values[state,] for state in ("wet", "average", "dry")]
    assert found == pytest.approx(chances, abs=1e-5)


def test_hedges_and_lead_ins_do_not_hide_a_frame(told):
    text = (
        "Our agent puts the risk of a downturn at roughly 30%. Leasing would probably lose 80 in a downturn."
    )
    assert rules(told("uncertain-choices", text, file=False)) == [
        'chance of "downturn" is 30 %',
        '"Leasing" costs 80 if "downturn"',
    ]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("buy 2 sell 6.50", {"cost": 2, "price": 6.5}),
        ("whatever is left goes to the outlet at 3", {"salvage": 3}),
        ("storing one costs 2", {"holding": 2}),
        ("freight is 75 each time", {"fixed": 75}),
        ("we review once a month", {"review": 1}),
    ],
)
def test_a_buyers_words(told, text, values):
    assert {name: each.value for name, each in told("stock", text).draft.values.items()} == values


def test_a_lone_number_goes_to_what_was_asked(told):
    problem = told("stock", "EOQ, demand 900 a year, holding 2", "it costs us 31")
    assert problem.draft.values["fixed"].value == 31 and "cost" not in problem.draft.values


@pytest.mark.parametrize(
    ("text", "share"), [("validate on a fifth of the vats", 20), ("test on 3 in 10", 30)]
)
def test_a_share_in_words_is_a_percentage(told, text, share):
    assert told("logged-policy", text).draft.values["held_out"].value == share


def test_what_is_not_used_is_quoted_as_it_was_said():
    remark = Remark(kind="unused", text="“and he forgoes 2 weeks a year”")
    said = "Pies cost 2. Ask Al, and he loses a fortnight a year, thanks"
    assert in_own_words(remark, said).text == "“and he loses a fortnight a year”"


def test_a_limit_in_unknown_words_is_asked_about(told):
    problem = told("next-experiment", "Highest gloss. Pinholes must not creep to 3. Gloss peaked near noon")
    assert [gap.options[0].edits[0].rule.text for gap in problem.gaps] == ['"Pinholes" at most 3']


def test_the_ends_of_ranges_are_known_by_their_cells(told):
    sheet = "Factor,Left,Right\nSpeed,2,9\nFeed,1,3\n"
    settings = told("next-experiment", f"Maximise finish\n\n{sheet}", file=False).tables["settings"]
    assert (settings.columns["low"], settings.columns["high"]) == ([2, 1], [9, 3])


def test_a_row_of_percentages_leaves_the_payoffs_above_it_whole(told):
    sheet = "Crop,wet,dry\noats,900,-100\nmillet,300,400\nProbability,25%,75%\n"
    problem = told("uncertain-choices", f"Which is best?\n\n{sheet}", file=False)
    (payoffs,) = problem.problem_class.schema(problem.review.instance).payoffs
    assert sorted(payoffs.values.values()) == [-100, 300, 400, 900]


def test_a_changed_sum_replaces_the_one_of_its_size(told):
    values = told("stock", "cost $2, price $8", "I have put those at $9").draft.values
    assert (values["cost"].value, values["price"].value) == (2, 9)


def test_rows_under_a_few_names_are_a_log_of_decisions(tmp_path):
    rows = [f"{('Ash', 'Elm')[at // 60]},{at % 60},{at % 5},{at % 3},{at % 7},{at % 4}" for at in range(120)]
    (path := tmp_path / "yards.csv").write_text("\n".join(["Yard,Day,Stock,Order,Profit,Next stock", *rows]))
    assert choose_domain(First(), "Could we do better at Elm?", read_file(path)) == "logged-policy"


def test_a_trial_is_dropped_by_its_number(told):
    problem = told("next-experiment", "Highest gloss", "remove run 3")
    assert problem.tables["trials"].names() == ["1", "2", "4", "5", "6", "7", "8"]


def test_a_rate_keeps_its_own_unit_whatever_was_asked():
    problem = Problem([Change(edits=[Start(domain="truckload")])])
    asked = [Gap(about="cost.per_km", kind="missing", text="What does it cost to drive one km?")]
    problem.review.gaps.extend(asked)
    (edit,) = read_values(First(), "$2 a mile", problem, asked).edits
    assert edit.name == "cost.per_mile"


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        ("a one in five chance", "a 20% chance"),
        ("the risk of hail is 1 in 8", "the risk of hail is 12.5%"),
        ("a dollar forty five a mile", "$1.45 a mile"),
    ],
)
def test_odds_and_sums_as_they_are_spoken(said, plain):
    assert tidied(said) == plain

"""Problems that are jotted down. The first line of an entry is what the wording suggests."""

import pytest

from agent.formulator.algebra.notes.gate import are_notes, is_plainly_read, line_up, read_notes
from ontology.instance import Instance, Table

BOATS = "punt 30 profit, 2 h, 4 planks. skiff 45 profit, 3 h, 7 planks. 40 h, 90 planks. max profit"
WORKS = (
    "which do we fund? budget 9k. roof 4k saves 900, gate 2k saves 500, kiln 5k saves 1100. biggest saving"
)
PITS = "elm has 30 t, oak 25 t. ford needs 20 t, mill 28 t. elm £2/t to ford £5/t to mill. oak 4, 3. min cost"


def reading(*messages):
    return read_notes(messages, Instance(problem_class="general"))


def lines(*messages):
    return [entry.lines[0] for entry in reading(*messages).entries.values()]


def added(first, later):
    return [line for line in lines(first, later) if line not in lines(first)]


def test_options_may_go_by_their_size():
    assert lines("need 2 m3. 200L drum £30 (they have 4), 500L tote £80. cheapest") == [
        "200*drum_200l + 500*tote_500l >= 2*1000",
        "drum_200l <= 4",
        "minimize 30*drum_200l + 80*tote_500l",
    ]


def test_prices_are_brought_to_one_unit_and_a_percentage_is_of_the_mix():
    assert lines("3 t batch. rye 9% oil £200/t, flax 35% oil 70p a kg. min 12% oil. cheapest") == [
        "rye + flax = 3",
        "0.09*rye + 0.35*flax >= 0.12*(rye + flax)",
        "minimize 200*rye + 0.7*1000*flax",
    ]


@pytest.mark.parametrize(
    ("later", "line"),
    [
        ("take 5 hours off", "2*punt + 3*skiff <= 35"),
        ("80 not 90", "4*punt + 7*skiff <= 80"),
        ("planks are down 10%", "4*punt + 7*skiff <= 81"),
        ("skiff profit is 50 now", "maximize 30*punt + 50*skiff"),
        ("weve promised 3 skiffs", "skiff >= 3"),
        ("no punts after all", "punt = 0"),
        ("at most 2 punts per skiff", "punt <= 2*skiff"),
        ("cant do both punts and skiffs", "(punt > 0) + (skiff > 0) <= 1"),
    ],
)
def test_a_later_message_changes_one_line(later, line):
    assert added(BOATS, later) == [line]


@pytest.mark.parametrize(
    ("later", "line"),
    [
        ("roof or kiln, not both", "roof + kiln <= 1"),
        ("the gate only if we do the roof", "gate <= roof"),
        ("no kiln without the roof", "kiln <= roof"),
        ("at least 2 of roof, gate and kiln", "roof + gate + kiln >= 2"),
        ("the gate is compulsory", "gate >= 1"),
    ],
)
def test_choices_among_projects(later, line):
    assert set(reading(WORKS).unknowns.values()) == {"binary"}
    assert added(WORKS, later) == [line]


def test_sources_and_destinations():
    assert lines(PITS) == [
        "elm_to_ford + elm_to_mill <= 30",
        "oak_to_ford + oak_to_mill <= 25",
        "elm_to_ford + oak_to_ford >= 20",
        "elm_to_mill + oak_to_mill >= 28",
        "minimize 2*elm_to_ford + 5*elm_to_mill + 4*oak_to_ford + 3*oak_to_mill",
    ]


def test_what_has_no_line_is_not_dropped():
    found = reading(f"ticket 5512. {BOATS}. they must look handsome. at most 3 tonnes")
    assert (found.unused, found.unsupported) == (["ticket 5512"], ["they must look handsome"])
    assert found.loose == ["at most 3 tonnes"]


def test_a_word_problem_is_not_taken_for_notes():
    assert are_notes(BOATS)
    assert not are_notes("A punt takes 2 hours and a skiff takes 3. How many of each maximize profit?")


@pytest.fixture
def script(model):
    model.script = {"This is": "a new request: word problem about how many of each"}
    return model.script


def test_a_missing_price_is_never_assumed(ask, script):
    result = ask("need 900 L. 200L drum is £30, or theres a 500L tote. cheapest", "--yes")
    assert result["status"] == "needs_input"
    assert "tote 500l" in result["questions"][0]["text"]
    script["This is"] = "a change or an answer"
    # Two drums and a tote hold 900 L for 130; five drums cost 150, and two totes 140.
    assert ask("the big one is £70")["objective"] == 130


def test_two_figures_for_one_place_are_a_question(ask, script):
    (question,) = ask(f"{BOATS}. we only have 20 hours")["questions"]
    assert question["options"] == ["40 h", "we only have 20 hours"]
    script |= {"This is": "a change or an answer", "The reply chooses": "not answered"}
    # Either boat earns 15 an hour.
    assert ask("not 40, its 20")["objective"] == 300


def test_a_rule_that_was_set_by_hand_survives_a_later_note(ask, script):
    ask(BOATS)
    ask("/set rule 1=2*punt + 3*skiff <= 10")
    script["This is"] = "a change or an answer"
    assert ask("weve promised 2 skiffs")["objective"] == 150


@pytest.mark.parametrize(
    ("note", "line"),
    [
        (
            "need 90 kVA. they have 20kVA sets at 70 and 45kVA at 140, just 1 of the 45s. cheapest",
            "kva_45 <= 1",
        ),
        (
            "need 50 t. 4 m skip takes 6 t for $90, 6 m takes 9 t for $120. 7 skips max. cheapest",
            "skip_4m + size_6m <= 7",
        ),
        (BOATS + ". at least a quarter must be skiffs", "skiff >= 0.25*(punt + skiff)"),
        (BOATS + ". the shed fits 15 boats all up", "punt + skiff <= 15"),
        (
            "fans cost 9 and give 40 W, heaters cost 30 and give 150 W. budget 500. most power",
            "maximize 40*fans + 150*heaters",
        ),
        (
            "need 900 l. jet does 40 l an hour at $3/h, ram 70 l an hour at $6/h. "
            "how many hours for the minimal cost",
            "minimize 3*jet + 6*ram",
        ),
        (
            "a punt takes two hours and I clear thirty dollars a skiff takes three hours "
            "and I clear fifty dollars I've got forty hours how many make the most money",
            "2*punt + 3*skiff <= 40",
        ),
        (
            "blend 800 L. pool is 1.4/L at 90 octane, alky is 1.7/L at 98 octane. "
            "at least 93 octane. min cost",
            "90*pool + 98*alky >= 93*(pool + alky)",
        ),
        (BOATS.replace("max profit", "how many of each"), "maximize 30*punt + 45*skiff"),
        ("2 woods, 2 yards. " + PITS, "elm_to_ford + elm_to_mill <= 30"),
    ],
)
def test_looser_ways_of_jotting(note, line):
    assert line in lines(note)


def test_a_bare_later_figure_replaces_the_total_of_its_size():
    note = "posters cost $4 and reach 90, banners cost $15 and reach 410. budget $120. max reach"
    assert added(note, "it got cut, its $100 now") == ["4*posters + 15*banners <= 100"]


def test_a_formal_request_in_the_first_person_is_notes_only_if_nothing_stays_open():
    empty = Instance(problem_class="general")
    text = "A punt takes 2 h and earns $30. A skiff takes 3 h and earns $50. {} How many give maximum profit?"
    assert is_plainly_read(text.format("We have 40 h."), empty)
    assert not is_plainly_read(text.format("We are busy."), empty)
    assert not is_plainly_read(text.format("There are 40 h."), empty)


def test_notes_that_line_up_are_a_sign_of_a_word_problem():
    assert line_up(BOATS) and line_up(PITS)
    assert not line_up("3 vans of 800 kg, out at 8, 10 min a stop, least driving")


@pytest.mark.parametrize(("cap", "right"), [("90 (k$)", "90"), ("$90k", "90000/1000")])
def test_a_budget_counts_as_a_column_of_thousands_does(cap, right):
    columns = {"work": ["roof", "gate", "kiln"], "outlay": [40.0, 20.0, 50.0], "gain": [9.0, 5.0, 11.0]}
    headers = {"work": "Work", "outlay": "Outlay (k$)", "gain": "Gain (k$)"}
    works = Table(columns=columns, headers=headers, units={"outlay": "", "gain": ""})
    text = f"each is yes or no. outlay at most {cap}. largest gain"
    found = read_notes([text], Instance(problem_class="general", tables={"works": works}))
    assert [*found.unknowns.values()] == ["binary"]
    assert [each.lines for each in found.entries.values()] == [
        [f"total_outlay <= {right}"],
        ["maximize total_gain"],
    ]

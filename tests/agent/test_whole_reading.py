"""A model that passes the aptitude test writes the whole problem at once."""

import json

import pytest

REQUEST = (
    "Two pits can send 30 and 25 tonnes to three sites that need 10, 15 and 20. "
    "From the first pit a tonne costs 4, 6 and 9, and from the second 5, 3 and 8. How do I minimise the cost?"
)
STATEMENTS = [
    "set P = 1..2",
    "set S = 1..3",
    "param has[P] = [30, 25]",
    "param need[S] = [10, 15, 20]",
    "param cost[P, S] = [[4, 6, 9], [5, 3, 8]]",
    "var send[P, S] # tonnes sent",
    "supply: sum(send[p, s] for s in S) <= has[p] for p in P # can send 30 and 25 tonnes",
    "demand: sum(send[p, s] for p in P) >= need[s] for s in S # the sites are very thirsty",
    "minimize sum(cost[p, s]*send[p, s] for p in P for s in S) # minimise the cost",
]
# The second pit saves 3 a tonne at site 2 and 1 at site 3: 10*4 + 15*3 + 10*8 + 10*9.
COST = 255


@pytest.fixture(autouse=True)
def script(model):
    model.script = {
        "This is": "a new request: word problem about how many of each",
        "5% tin": ["0.04*a + 0.09*b + 0.01*c >= 0.05*(a + b + c)"],
        "12 hours": ["a/3 + 1.5*b + 0.75*c <= 12"],
        "every 3": ["a + b <= 3*c"],
        "plan": "A transport problem.",
        "statements": STATEMENTS,
    }
    return model.script


def test_an_indexed_model_is_solved_and_only_real_words_are_quoted(ask):
    result = ask(REQUEST)
    assert (result["objective"], result["optimal"], result["questions"]) == (COST, True, [])
    assert "can send 30 and 25 tonnes" in " ".join(result["reading"])
    assert "thirsty" not in result.out


def test_two_slips_in_the_aptitude_test_mean_clause_by_clause(ask, script, model):
    script["12 hours"] = ["20*a + 1.5*b + 45*c <= 12"]
    ask(REQUEST)
    assert "decide the number of" in model.everything_sent and "rules to drop" not in model.everything_sent


def test_a_number_that_the_user_never_gave_is_asked_about(ask, script):
    script["statements"] = [*STATEMENTS, "send[1, 1] <= 17"]
    assert ask(REQUEST)["questions"][0]["text"].startswith(
        "I wrote send[1, 1] <= 17, but you did not give 17"
    )


def test_a_number_is_used_set_aside_or_asked_about(ask, optalk, script):
    longer = f"{REQUEST} The haul road is 14 km."
    assert "14 km" in optalk("ask", longer, "--json")["questions"][0]["text"]
    script["not used"] = ["The haul road is 14 km"]
    result = ask(longer)
    assert (result["objective"], result["unused"]) == (COST, ["“The haul road is 14 km”"])


def test_a_requirement_beyond_the_algebra_stops_the_solve(ask, script):
    script["cannot be modelled"] = ["Keep the neighbours happy"]
    assert ask(f"{REQUEST} Keep the neighbours happy.", "--yes")["status"] == "unsupported"


def test_a_later_message_replaces_and_drops_by_name(ask, script):
    ask(REQUEST)
    script |= {
        "This is": "corrects the data",
        "This": "a change or an answer",
        "statements": ["param has[P] = [30, 35]"],
    }
    assert ask("Sorry, the second pit has 35")["objective"] == COST - 10
    script |= {"statements": [], "rules to drop": ["demand"]}
    assert ask("drop the demand")["objective"] == 0


def test_a_pasted_table_goes_to_the_solver_and_not_to_the_model(ask, script, model):
    rows = "".join(f"| crate {size} | {size} | {size * 111} |\n" for size in range(1, 7))
    script["statements"] = [
        "var take[pasted_table] binary",
        "sum(pasted_table.weight[c]*take[c] for c in pasted_table) <= 9",
        "maximize sum(pasted_table.value[c]*take[c] for c in pasted_table)",
    ]
    result = ask(
        f"Which crates maximise the value, within a weight of 9?\n| item | weight | value |\n|-|-|-|\n{rows}"
    )
    assert result["objective"] == 999
    assert "crate 6" in model.everything_sent and "666" not in model.everything_sent


def test_a_line_that_is_not_algebra_is_sent_back_and_never_run(ask, script, model, tmp_path):
    script["statements"] = [*STATEMENTS, f"__import__('os').mkdir('{tmp_path}/ran') <= 25"]
    result = ask(REQUEST)
    assert (result.code, result["status"]) == (1, "error")
    assert json.dumps(model.requests[-1]).count("cannot be used") == 2
    assert not (tmp_path / "ran").exists()

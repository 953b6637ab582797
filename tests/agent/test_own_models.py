"""Domains that write their own model, and tables that reach a general one, through the command line."""

import pytest

from agent.assignments import as_edit
from agent.kit.unaided import solved, stated
from ontology.check.own_model import line_faults
from ontology.domain import Line
from ontology.draft import Change
from ontology.errors import InputError
from solvers import registry

GRAINS = """Ingredient,Price (€/kg),Stock (t),Protein (%),Colour
Barley,0.2,5,10,pale
Soya,0.4,5,40,tan
Peas,0.9,5,20,green
"""
SPECIFICATION = "Nutrient,Min,Max\nProtein,16,\n"
PRODUCTS = "Product,Profit,Cutting (min/unit),Timber (kg)\nStool,10,30,2\nBench,30,60,10\n"
RESOURCES = "Resource,Available\nCutting,10 h\nTimber,60 kg\n"


@pytest.fixture
def files(tmp_path):
    def written(*texts):
        for number, text in enumerate(texts):
            (tmp_path / f"table{number}.csv").write_text(text, encoding="utf-8")
        return [tmp_path / f"table{number}.csv" for number in range(len(texts))]

    return written


@pytest.mark.parametrize("name", ["blending", "production"])
def test_the_example_is_solved_with_nothing_left_over(name):
    domain = registry.domain(name)
    problem = stated(domain, domain.worked_example()[1], domain.example.written_values())
    reply = solved(problem)
    assert (reply.optimal, reply.verified, problem.review.unused) == (True, True, [])
    assert not any("[" in line for line in reply.reading)


def test_a_blend_is_read_as_values_cells_and_typed_rules(ask, model, files, optalk, tmp_path):
    model.script = {
        "This is": "a change or an answer",
        "2 t": "size of the batch",
        "osts": "price of the ingredient",
        "19%": "minimum content",
    }
    assert ask("", *files(GRAINS, SPECIFICATION)).asked == ["batch"]
    # A fifth must be soya: 1600 kg at 0.2 and 400 kg at 0.4.
    first = ask("make 2 t of feed")
    assert (first["domain"], first["objective"], first["verified"]) == ("blending", 480, True)
    assert "The batch weighs 2 t" in first["reading"]
    assert first["unused"] == ['table0.csv: column "Colour"']
    assert ask("barley costs 0.25 now")["objective"] == 560
    assert ask("soya costs €500 per tonne")["objective"] == 600
    assert ask("protein at least 19%")["objective"] == 650
    assert ask("kg[Soya] >= 1000", "--out", "kept")["objective"] == 750
    assert "pale" not in model.everything_sent
    again = optalk(
        "solve", "kept/instance.json", "--set", "batch=4 t", "--set", "least_amount=1.5 t", "--json"
    )
    assert again["objective"] == 2500 * 0.25 + 1500 * 0.5
    assert optalk("solve", "kept/model.mps", "--json")["objective"] == 750


def test_each_resource_counts_in_its_own_unit(ask, model, files):
    model.script = {
        "This is": "a change or an answer",
        "timber": "amount available",
        "cutting": "amount available",
    }
    # Cutting and timber both bind at 13.3 stools and 3.3 benches. In whole units, 14 and 3.
    assert ask("", *files(PRODUCTS, RESOURCES))["objective"] == 230
    assert ask("we have 0.1 t of timber")["objective"] == 300
    assert ask("120 minutes less cutting")["objective"] == 240
    model.script["at least"] = "fewest to make"
    assert ask("stool: at least 15")["objective"] == 160


def test_set_takes_values_goals_and_rules(files):
    problem = stated(registry.domain("blending"), files(GRAINS, SPECIFICATION), {"batch": "1 t"})

    def objective(assignment):
        return solved(problem.after(Change(edits=[as_edit(assignment, problem)]))).objective

    assert objective("goal=fewest") == 1
    assert objective("minimum content=") == 200
    assert objective("peas=kg[Peas] >= batch") == 900
    with pytest.raises(InputError, match='Did you mean "batch"'):
        objective("bacth=2 t")


def test_what_a_table_lacks_is_asked_for(files):
    def asked(*texts):
        return stated(registry.domain("blending"), files(*texts), {"batch": "1 t"}).review.gaps

    assert [gap.about for gap in asked(GRAINS)] == ["specification"]
    [gap] = asked(GRAINS.replace("0.4", ""), SPECIFICATION)
    assert gap.text == "What is the price of the ingredient for Soya? table0.csv, row 3 has none."
    [gap] = asked(GRAINS.replace("Price (€/kg)", "Tariff"), SPECIFICATION)
    assert "Tariff" in [option.label for option in gap.options]
    with pytest.raises(InputError, match='"per bushel" cannot be turned into "per t"'):
        asked(GRAINS.replace("/kg", "/bushel"), SPECIFICATION)


def test_a_faulty_line_in_a_domain_is_placed():
    domain = registry.domain("blending")
    broken = domain.model_copy(update={"rules": {"r": Line(line="sum(kg) <=", says="", needs=["bach"])}})
    assert [place for place, _ in line_faults(broken)] == [("rules", "r", "line"), ("rules", "r", "needs")]


def test_a_file_reaches_a_general_model_without_passing_through_the_language_model(
    ask, model, files, tmp_path
):
    model.script = {"This is": "a new request: word problem about how many of each"}
    crates = files("Crate,Mass (kg),Worth\nA,5,10\nB,4,40\nC,6,30\nZinc,3,50\n")
    lines = [
        "param limit = 10",
        "var take[table0] binary",
        "sum(table0.mass[c] * take[c] for c in table0) <= limit",
        "maximise sum(table0.worth[c] * take[c] for c in table0)",
    ]
    result = ask("\n".join(lines), *crates, "--out", "kept")
    assert (result["domain"], result["objective"], result["verified"]) == ("general", 90, True)
    assert "take(Zinc)" in (tmp_path / "kept/model.lp").read_text()
    assert "Zinc" not in model.everything_sent.replace("take[Zinc]", "")

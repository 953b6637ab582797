"""Limits and their hosts, in the layouts that people keep them in."""

import pytest

from agent.formulator.claims import claims
from agent.problem import Problem, with_suggestions
from ontology.algebra.tables import TableView
from ontology.check.limits.likeness import paired
from ontology.draft import Change
from ontology.edits import AddSheet, SetObjective, Start
from ontology.errors import InputError
from ontology.instance import Objective
from ontology.tables import read_file

RANGE = "Product,Profit,Sawing (min),Oak (kg)\nStool,10,30,2\nBench,30,60,0\nShelf,8,15,1"
PRICES = "Product,Profit\nStool,10\nBench,30\nShelf,8"
SHOP = "Resource,Available,Unit\nSawing,10,h\nOak,60,kg"
GRAINS = "Ingredient,Price,Protein (%),Fibre (%)\nBarley,200,10,5\nSoya,400,40,4\nPeas,250,20,6"


@pytest.fixture
def given(tmp_path):
    def problem(domain, *texts):
        edits = [Start(domain=domain)]
        for number, text in enumerate(texts):
            (path := tmp_path / f"t{number}.csv").write_text(text, encoding="utf-8")
            edits += [AddSheet(sheet=sheet) for sheet in read_file(path)]
        return Problem([Change(edits=edits)])

    return problem


def uses(problem, host, limits):
    """By limit: its figures, and what each thing has of it."""
    view = TableView(host, problem.tables[host])
    return [
        (
            [row.get(name) for name in ("available", "minimum", "maximum")],
            view.cells[view.column_for(row["name"])],
        )
        for row in problem.tables[limits].rows()
    ]


@pytest.mark.parametrize(
    "texts",
    [
        (RANGE, SHOP),
        (RANGE.replace(",0\n", ",\n"), SHOP),
        (RANGE.replace("Sawing (min)", "Saw time (min/piece)").replace("Oak (kg)", "Kg of oak"), SHOP),
        (RANGE.replace("Sawing (min)", "Saw bench (min/board)"), SHOP),
        (RANGE + "\nHours available,,10,60",),
        (RANGE + "\nCapacity,,10 h,60 kg",),
        (RANGE, "Sawing (h),Oak (kg)\n10,60"),
        (RANGE, "Week 9,Sawing (h),Oak (kg)\nOurs,10,60"),
        (RANGE + "\nCapacity,,1 h,6 kg", SHOP),
        (
            "Resource,Stool,Bench,Shelf,Available\nSawing (h),0.5,1,0.25,10\nOak (kg),2,0,1,60\n"
            "Profit,10,30,8,",
        ),
        (",Stool,Bench,Shelf\nProfit ($),10,30,8\nSawing (min),30,60,15\nOak (kg),2,0,1", SHOP),
        (PRICES, "Resource,Unit,Stool,Bench,Shelf,Capacity\nSawing,h,0.5,1,0.25,10\nOak,kg,2,-,1,60"),
        (PRICES, "Product,Sawing (min),Oak (kg)\nShelf,15,1\nStool,30,2\nBench,60,0", SHOP),
        (
            PRICES,
            "Product,Step,Work centre,Amount,Unit\nStool,1,Sawing,20,min\nStool,2,Oak,2,kg\n"
            "Stool,3,Sawing,10,min\n"
            "Bench,1,Sawing,1,h\nShelf,1,Sawing,15,min\nShelf,2,Oak,1,kg",
            SHOP,
        ),
        (
            "Product,Profit,Resource,Per unit,Available\nStool,10,Sawing,0.5,10\nStool,10,Oak,2,60\n"
            "Bench,30,Sawing,1,10\nShelf,8,Sawing,0.25,10\nShelf,8,Oak,1,60",
        ),
    ],
)
def test_every_layout_of_products_and_resources_is_the_same_problem(given, texts):
    problem = given("production", *texts)
    held = claims(list(problem.draft.given.values()))
    assert held["production"].explains and not held["blending"].explains
    assert problem.review.gaps == []
    assert problem.tables["products"].columns["profit"] == [10, 30, 8]
    assert uses(problem, "products", "resources") == [
        ([10, None, None], [0.5, 1, 0.25]),
        ([60, None, None], [2, 0, 1]),
    ]


@pytest.mark.parametrize(
    "texts",
    [
        (GRAINS, "Nutrient,Min,Max\nCrude protein,16,18\nFiber,,5"),
        (GRAINS.replace("Protein (%)", "CP %"), "Nutrient,Spec\nProtein,16-18%\nFibre,max 5%"),
        (GRAINS, "Nutrient,Requirement (%)\nProtein,>= 16\nProtein,<=18\nFibre,5 max"),
        (GRAINS, "Nutrient,Type,Value\nProtein,min,16\nProtein,max,18\nFibre,max,5"),
        (GRAINS, "Limit,Protein (%),Fibre (%)\nMin,16,\nMax,18,5"),
        (GRAINS + "\nSpec min,,16,\nSpec max,,18,5",),
        ("Analysis,Barley,Soya,Peas,Min,Max\nPrice,200,400,250,,\nProtein,10,40,20,16,18\nFibre,5,4,6,,5",),
        (
            "Ingredient,Delivered €/t,Protein (g/kg),Fibre (%)\nBarley,200,100,5\n"
            "Soya,400,400,4\nPeas,250,200,6",
            "Nutrient,Min (%),Max (%)\nProtein,16,18\nFibre,,5",
        ),
    ],
)
def test_every_layout_of_a_specification_is_the_same_problem(given, texts):
    problem = given("blending", *texts)
    assert [gap.about for gap in problem.review.gaps] == ["batch"]
    assert problem.tables["ingredients"].columns["price"] == [200, 400, 250]
    assert uses(problem, "ingredients", "specification") == [
        ([None, 16, 18], [10, 40, 20]),
        ([None, None, 5], [5, 4, 6]),
    ]


def test_machines_count_with_the_hours_of_each(given):
    problem = given("production", RANGE, "Department,Machines,Hours per machine\nSawing,3,40")
    assert uses(problem, "products", "resources") == [([120, None, None], [0.5, 1, 0.25])]


@pytest.mark.parametrize(
    ("header", "column"),
    [
        ("Max weekly sales", "most"),
        ("Orders confirmed", "least"),
        ("Min. qty", "least"),
        ("Min per week", "least"),
        ("Committed (pallets)", "least"),
        ("Max cases", "most"),
        ("Max per pallet", None),
        ("Sales last month", None),
        ("Stock", None),
    ],
)
def test_a_header_in_a_column_s_own_words_is_that_column(given, header, column):
    table = given("production", f"Product,Profit,Sawing (h),{header}\nStool,10,1,7", SHOP).tables["products"]
    assert [name for name in ("least", "most", "run", "price") if any(table.columns[name])] == [
        column
    ] * bool(column)


def test_a_limit_with_no_column_is_asked_about(given):
    problem = given("production", RANGE.replace("Oak (kg)", "Timber (kg)"), SHOP)
    assert [gap.suggested for gap in problem.gaps] == ["Timber (kg)"]
    assert uses(with_suggestions(problem), "products", "resources")[1][1] == [2, 0, 1]
    problem = given("production", RANGE, SHOP + "\nPacking,5,h")
    [gap] = problem.gaps
    assert (gap.kind, gap.suggested) == ("unsupported", None)
    waived = problem.after(Change(edits=gap.options[0].edits))
    assert (waived.gaps, waived.review.unused) == ([], ["Packing: t0.csv has no column for it"])


def test_what_a_layout_leaves_over_is_listed(given):
    problem = given(
        "production", PRICES + "\nDesk,90", "Product,Sawing (h),Oak\nStool,1,1\nBench,1,1\nShelf,1,1", SHOP
    )
    assert problem.review.unused == ["t0.csv: Desk, which only one of t0.csv and t1.csv has"]
    with pytest.raises(InputError, match='row 3, under "Bench"'):
        given("production", "Item,Stool,Bench,Shelf\nSawing,1,2,3\nProfit,1,tbc,2\nOak,1,1,1", SHOP).review  # noqa: B018


def test_the_revenue_is_offered_where_the_profit_cannot_be_known(given):
    problem = given("production", RANGE.replace("Profit", "Price"), SHOP)
    problem = problem.after(Change(edits=[SetObjective(objective=Objective(text="profit"))]))
    assert problem.gaps[0].text.endswith("the profit on each unit. Shall I maximise the revenue instead?")
    assert with_suggestions(problem).review.instance.objective.says == "the revenue"


def test_names_that_differ_in_a_word_are_not_paired():
    assert paired(
        ["Press 1", "Carbon", "Lathe"], {"a": "Press 2", "b": "C %", "c": "Lathe A", "d": "Lathe B"}
    ) == {"Carbon": "b"}

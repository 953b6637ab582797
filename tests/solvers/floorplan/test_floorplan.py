import math
import random
from itertools import combinations, product

import pytest

from agent.attachments import compose
from agent.formulator.sayings import read_sayings
from agent.models.interface import Reply
from agent.problem import Problem
from evals.solvers import Benchmark, run_family
from ontology.applying import with_edits
from ontology.check import check as reviewed
from ontology.classes.shared.doubts import set_value
from ontology.draft import Change, replay
from ontology.edits import AddRule, AddSheet, Start
from ontology.errors import InputError
from ontology.instance import Config, Instance, Parameter, Rule, Table
from ontology.queries import Decision, WhatIf, Why
from ontology.tables import Sheet
from solvers import registry
from solvers.explain.alternatives import why
from solvers.explain.case import Case
from solvers.explain.diagnosis import diagnose
from solvers.explain.scenarios import what_if
from solvers.floorplan import FLOORPLAN
from solvers.floorplan.formats import read_bookshelf, write_pl


def table(header, *rows):
    return Table(columns={name: [row[at] for row in rows] for at, name in enumerate(header.split())})


def chip(blocks, nets, size, rules=(), effort=0.3, **more):
    """Further tables and values go by their names."""
    tables = {name: more.pop(name) for name in list(more) if isinstance(more[name], Table)}
    values = {"outline.width": size[0], "outline.height": size[1], "grid": 8} | more
    return Instance(
        problem_class="floorplan",
        tables={
            "blocks": blocks if isinstance(blocks, Table) else table("name width height", *blocks),
            "nets": nets if isinstance(nets, Table) else table("members", *([net] for net in nets)),
            **tables,
        },
        parameters={name: Parameter(value=value) for name, value in values.items()},
        rules=[Rule(name=text, text=text) for text in rules],
        config=Config(effort=effort),
    )


def solved(instance):
    return Case(instance).solved()


def spots(plan):
    return {row["block"]: (row["x"], row["y"], row["angle"]) for row in plan.tables["placement"]}


@pytest.mark.parametrize("seed", range(3))
def test_it_matches_brute_force(seed):
    """With even sizes every centre is whole, so some best placement has whole coordinates."""
    draw = random.Random(seed)
    sizes, pad = [(4, 2), (2, 4), (2, 2)], (0, draw.randrange(6))
    nets = [draw.sample("abcp", draw.choice([2, 3])) for _ in range(5)]
    places = [
        [(x, y, w, h) for w, h in {size, size[::-1]} for x in range(7 - w) for y in range(6 - h)]
        for size in sizes
    ]
    best = math.inf
    for boxes in product(*places):
        if all(
            any(a[i] + a[i + 2] <= b[i] or b[i] + b[i + 2] <= a[i] for i in (0, 1))
            for a, b in combinations(boxes, 2)
        ):
            at = {"p": pad} | {
                n: (x + w / 2, y + h / 2) for n, (x, y, w, h) in zip("abc", boxes, strict=True)
            }
            best = min(
                best, sum(max(v) - min(v) for net in nets for v in zip(*map(at.get, net), strict=True))
            )
    blocks = [(name, *size) for name, size in zip("abc", sizes, strict=True)]
    instance = chip(
        blocks, ["; ".join(net) for net in nets], (6, 5), effort=1, pads=table("name x y", ("p", *pad))
    )
    assert solved(instance).objective == pytest.approx(best)


@pytest.mark.parametrize("seed", range(12))
def test_every_plan_of_a_random_chip_passes_the_checker(seed):
    draw = random.Random(seed)
    digits, names = draw.choice([0, 2, 9]), [f"b{at}" for at in range(draw.randint(3, 9))]
    rows = [
        (n, *(round(draw.uniform(2, 9), digits) for _ in "wh"), draw.choice(["yes", "no"])) for n in names
    ]
    pins = [
        (f"n{net}", owner, *(draw.uniform(-1, 1) for _ in "xy"))
        for net in range(12)
        for owner in draw.sample([*names, "p", "q"], draw.choice([2, 2, 4]))
    ]
    rules = [
        '"b0" at 11.5 0.25',
        f'"b1" on the {draw.choice(["left", "right", "top"])} edge',
        '"b2" off the top edge',
    ]
    instance = chip(
        table("name width height rotate", *rows),
        table("name members dx dy", *pins),
        (round(draw.uniform(28, 32), digits), 30),
        draw.sample(rules, 2),
        effort=0.1,
        pads=table("name x y edge", ("p", -3, 7, None), ("q", None, None, "top")),
        keepouts=table("x y width height", (14, 14, draw.choice([0.2, 4]), 5), (-2, 25, 5, 9)),
        spacing=draw.choice([0, 0.5]),
        layers=draw.choice([2, 3, 4]),
        tracks=draw.choice([1, 2, 9]),
    )
    assert solved(instance).verified


def test_a_seed_repeats():
    instance = chip([(n, 3, 2) for n in "abcde"], ["a;b;c", "c;d", "d;e;a"], (8, 7))
    assert solved(instance) == solved(instance)


def test_an_outline_with_no_room_to_spare_is_filled():
    pinwheel = [*((name, 3, 2) for name in "abcd"), ("e", 1, 1)]
    assert spots(solved(chip(pinwheel, ["a;e"], (5, 5))))["e"] == (2, 2, 0)


def test_a_pin_turns_with_its_block():
    """Turned by 90°, the pin at the right end points up, and touches the pad."""
    nets = table("name members dx dy", ("n", "a", 2, 0), ("n", "p", None, None))
    plan = solved(chip([("a", 4, 2)], nets, (4, 4), effort=1, pads=table("name x y", ("p", 2, 4))))
    assert (plan.objective, spots(plan)) == (0, {"a": (1, 0, 90)})


def crossing(wires, **values):
    pads = table("name x y", ("p", 1.5, 3.5), ("q", 6.5, 3.5))
    return chip(
        [("a", 1, 1)], table("name members wires", ("bus", "p; q", wires)), (8, 8), pads=pads, **values
    )


def test_negotiation_spreads_a_bus_and_lists_what_has_no_room():
    """Four ways lead out of a cell, so one track each carries four wires and no more."""
    plan = solved(crossing(4, tracks=1))
    assert (plan.status, plan.figures["tracks"], plan.figures["uncoordinated_tracks"]) == ("solved", 1, 4)
    case = Case(crossing(5, tracks=1))
    assert (plan := case.solved()).status == "partial"
    assert [repair.label for repair in diagnose(case, plan).repairs] == ["1 more track"]
    assert solved(crossing(10)).figures["tracks"] == 8
    assert solved(crossing(10, layers=4)).figures["tracks"] == 4


@pytest.mark.parametrize(
    ("blocks", "rules", "said"),
    [
        ([("a", 11, 2), ("b", 1, 1)], [], "a (11 × 2) is larger than the outline"),
        ([("a", 8, 8), ("b", 8, 8)], [], "need 128% of the outline"),
        ([("a", 3, 3), ("b", 3, 3)], ['"a" at 0 0', '"b" at 2 2'], "a and b are fixed where they overlap"),
        ([("a", 3, 3), ("b", 3, 3)], ['"a" at 8 0'], "reaches outside"),
        ([("a", 6, 6), ("b", 6, 6)], [], "cannot all be fitted"),
    ],
)
def test_what_is_impossible_is_named(blocks, rules, said):
    plan = solved(chip(blocks, ["a;b"], (10, 10), rules))
    assert plan.status == "infeasible" and said in plan.notes[0] and not plan.tables


def test_a_repair_is_the_least_outline_that_will_do():
    case = Case(chip([("a", 6, 6), ("b", 6, 6)], ["a;b"], (10, 10)))
    assert [repair.label for repair in diagnose(case, case.solved()).repairs] == ["an outline of 12 × 12"]


def test_where_time_runs_out_there_is_no_plan():
    """Only 49 of these squares fit, though there is area for more."""
    instance = chip([(f"b{at}", 10, 10) for at in range(50)], ["b0;b1"], (79, 79))
    plan = solved(instance.model_copy(update={"config": Config(time_limit=0.05)}))
    assert (plan.status, plan.tables) == ("not_found", {}) and "time ran out" in plan.notes[0]


def test_what_if_and_why_are_priced():
    case = Case(
        chip([("a", 2, 2), ("b", 2, 2)], ["a;b", "a;p"], (10, 2), pads=table("name x y", ("p", 0, 1)))
    )
    plan, spaced = case.solved(), with_edits(case.instance, [set_value("spacing", 3)])
    assert what_if(WhatIf(instance=spaced), case, plan).figures["change"] == 3
    # With b on the right edge, the two nets together span from the pad to its centre.
    assert why(Why(decision=Decision(kind="edge", names=["b", "right"])), case, plan).figures["change"] == 6


def test_todays_floorplan_is_read_and_checked():
    case = Case(chip([("a", 2, 2), ("b", 2, 2)], ["a;b"], (10, 2)))
    sheet = Sheet(
        origin="now.csv",
        headers=["Macro", "X", "Y"],
        rows=[["a", "0", "0"], ["b", "1", "0"]],
        row_numbers=[2, 3],
    )
    assert case.priced(FLOORPLAN.hooks.plans.read(case.problem, sheet).tables)[1] == ["a and b overlap."]


@pytest.fixture(scope="module")
def checked():
    rules = ['"a" at 0 0', '"b" in the top right corner', '"b" not rotated']
    blocks, nets = [("a", 2, 2), ("b", 3, 2), ("c", 2, 2)], table("name members wires", ("n", "a; b", 2))
    case = Case(
        chip(
            blocks, nets, (8, 8), rules, spacing=1, tracks=1, keepouts=table("x y width height", (0, 6, 1, 1))
        )
    )
    return case.problem, case.solved()


def move(at, **cells):
    return lambda plan: plan.tables["placement"][at].update(cells)


def doubled(plan):
    plan.tables["wires"] += [row | {"net": "n[1]"} for row in plan.tables["wires"] if row["net"] == "n[0]"]


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (move(2, x=1, y=1), "a and c overlap"),
        (move(2, x=2.5, y=0), "under the spacing"),
        (move(2, x=0, y=5.5), "a keep-out"),
        (move(2, x=7, y=0), "past the right edge"),
        (move(2, width=1), "not of its own size"),
        (move(0, x=0.1), "is fixed at"),
        (move(1, x=4.9), "on the right edge"),
        (move(1, angle=180), "may not lie"),
        (lambda plan: plan.tables["placement"].pop(), "c has no place"),
        (lambda plan: plan.tables["wires"].pop(), "do not join"),
        (lambda plan: plan.tables["vias"].pop(), "do not join"),
        (lambda plan: plan.tables["wires"][0].update(layer=3), "off the grid"),
        (
            lambda plan: plan.tables["wires"][0].update(layer=3 - plan.tables["wires"][0]["layer"]),
            "direction",
        ),
        (doubled, "only 1 track"),
        (lambda plan: plan.figures.update(wirelength=1), "gives the wirelength"),
        (lambda plan: plan.figures.update(tracks=0), "gives tracks"),
        (lambda plan: plan.figures.update(uncoordinated_tracks=0), "shortest paths need 1 to 2"),
        (lambda plan: plan.figures.update(uncoordinated_tracks=3), "shortest paths need 1 to 2"),
        (lambda plan: plan.figures.update(utilisation_percent=50), "gives utilisation"),
    ],
)
def test_the_checker_finds_a_plan_broken_on_purpose(checked, damage, said):
    problem, plan = checked[0], checked[1].model_copy(deep=True)
    damage(plan)
    assert said in " ".join(FLOORPLAN.check(problem, plan))


def test_both_pictures_are_drawn(checked):
    placed, routed = FLOORPLAN.picture(*checked)
    assert {"a", "b", "c"} <= {box.label for box in placed.boxes}
    assert {line.name for line in routed.lines} == {"layer 1", "layer 2"}


BOOKSHELF = {
    "blocks": "UCSC blocks 1.0\n# two blocks\nNumHardRectilinearBlocks : 2\nNumTerminals : 1\n"
    "a hardrectilinear 4 (0, 0) (0, 20) (40, 20) (40, 0)\nb hardrectilinear 4 (0,0) (0,40) (20,40) "
    "(20,0)\np terminal\n",
    "nets": "UCLA nets 1.0\nNumNets : 2\nNetDegree : 2\na B\t: %50.0 %-25.0\np B\nNetDegree : 2 own\na "
    "B\nb B\n",
    "pl": "UCLA pl 1.0\na 0 0 : W /FIXED\nb 9 9\np 100 50\n",
}


def circuit(folder, name="c", **changed):
    for ending, text in (BOOKSHELF | changed).items():
        (folder / f"{name}.{ending}").write_text(text, newline="\r\n")
    return [folder / f"{name}.{ending}" for ending in BOOKSHELF]


def test_bookshelf_files_come_in_any_order_or_alone(tmp_path):
    paths = circuit(tmp_path)
    instance = read_bookshelf(*paths)
    assert instance == read_bookshelf(*paths[::-1]) == read_bookshelf(paths[1])
    problem = FLOORPLAN.schema(instance)
    assert problem.width == problem.height == pytest.approx(math.sqrt(1.15 * 1600), rel=1e-4)
    assert problem.pads == {"p": (problem.width, problem.height)}
    assert FLOORPLAN.schema(with_edits(instance, [set_value("pads", "given")])).pads == {"p": (100, 50)}
    assert [(net.name, net.pins[0].dx, net.pins[0].dy) for net in problem.nets] == [
        ("net1", 20, -5),
        ("own", 0, 0),
    ]
    assert "a\t0\t0\t: W /FIXED" in write_pl(problem, solved(instance))


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({"blocks": "a softrectangular 40 0.5 2\n"}, "c.blocks, line 1.*soft"),
        ({"blocks": "a hardrectilinear 4 (0, 0) (0, x)\n"}, "line 1.*cannot be read"),
        ({"nets": "NetDegree : 2\na B\n"}, "followed by 1 pins"),
        ({"nets": "NumNets : 3\nNetDegree : 2\na B\nb B\n"}, "cut short"),
        ({"nets": "NetDegree : 2\na B\nz B\n"}, "c.nets, line 3.*names no block"),
        ({"nets": ""}, "has no nets"),
        ({"pl": "a 0 0\n"}, "pad p of c.blocks has no position"),
    ],
)
def test_a_bad_bookshelf_file_is_named(tmp_path, changed, said):
    with pytest.raises(InputError, match=said):
        read_bookshelf(*circuit(tmp_path, **changed))


def test_the_benchmark_reports_its_figures(tmp_path, monkeypatch):
    monkeypatch.setattr("evals.solvers.floorplan.solved", lambda instance, seconds: solved(instance))
    circuit(tmp_path, "n2", nets="NetDegree : 2\na B\nb B\n" * 5)
    (tmp_path / "best.csv").write_text("instance,best\nn2,50\n")
    figures = run_family("floorplan", Benchmark(data=tmp_path)).figures
    assert (figures["verified_share"], figures["routed_share"], figures["wirelength_ratio_n2"]) == (
        100,
        100,
        2,
    )


def review_of(paths, *edits):
    draft = replay([Change(edits=[*(AddSheet(sheet=sheet) for sheet in compose("", paths).sheets), *edits])])
    return reviewed(draft, registry.domain("chip-layout"), FLOORPLAN.review)


def test_a_conversation_takes_bookshelf_files_and_asks_for_the_outline(tmp_path):
    paths = circuit(tmp_path)
    (gap,) = review_of(paths).gaps
    review = review_of(paths, *gap.edits_of(gap.suggested))
    problem, direct = FLOORPLAN.schema(review.instance), FLOORPLAN.schema(read_bookshelf(*paths))
    assert (gap.about, problem.blocks, problem.nets, problem.pads) == (
        "outline",
        direct.blocks,
        direct.nets,
        direct.pads,
    )
    (gap,) = review_of(
        paths, set_value("outline.width", 30, "um"), set_value("outline.height", 30, "um")
    ).gaps
    assert "larger than the outline" in gap.text


def test_a_block_that_is_fixed_anew_drops_its_earlier_place(tmp_path):
    rules = [AddRule(rule=Rule(name=text, text=text)) for text in ('"b" at 21 0', '"b" at 22 0')]
    review = review_of(circuit(tmp_path), set_value("outline.free", 15, "%"), *rules)
    assert review.instance.rules == [rules[1].rule] and "a later one replaces it" in review.unused[-1]


def test_sheets_are_read_as_engineers_keep_them(tmp_path):
    files = {
        "a.csv": "Module,W (mm),H (mm)\nCPU,2,1\nRAM,1,1\n",
        "b.csv": 'Signal,Driver,Sinks,Width\nd,CPU.d,"RAM.d, IN",2\n',
        "c.csv": "Pad,Side\nIN,West\n",
        "blockages.csv": "Name,X,Y,Width,Height\nlogo,0,0,0.5,0.5\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    sides = [set_value("outline.width", 3000, "um"), set_value("outline.height", 2, "mm")]
    review = review_of([tmp_path / name for name in files], set_value("outline.free", 5, "%"), *sides)
    problem = FLOORPLAN.schema(review.instance)
    assert (review.gaps, problem.width, problem.pads, problem.keepouts[0].width) == (
        [],
        3,
        {"IN": (0, 1)},
        0.5,
    )
    assert [[pin.owner for pin in net.pins] for net in problem.nets] == [["CPU", "RAM", "IN"]] * 2


def edits_of(said):
    class First:
        guided = True

        def fill(self, request):
            return Reply([[blank.choices[0]] for blank in request.form.blanks])

    sheet = Sheet(
        origin="b.csv", headers=["Block", "W (mm)", "H (mm)"], rows=[["pll", "1", "1"]], row_numbers=[2]
    )
    problem = Problem([Change(edits=[Start(domain="chip-layout"), AddSheet(sheet=sheet)])])
    return read_sayings(First(), said, problem, None)[0].edits


@pytest.mark.parametrize(("said", "unit"), [("the die is 2.5 x 2 cm", "cm"), ("2.5x2", "mm")])
def test_a_bare_side_is_in_the_unit_of_the_other_or_of_the_blocks(said, unit):
    assert [(edit.to.value, edit.to.unit) for edit in edits_of(said)[:2]] == [(2.5, unit), (2, unit)]


@pytest.mark.parametrize(
    ("said", "at"),
    [
        ("10 micron halo, pll fixed at (0,0)", "0 0"),
        ("fix pll at 1,2", "1000 2000"),
        ("fix pll at (100,200)", "100000 200000"),
        ("fix pll at 1,200 um, 300 um", "1200 300"),
    ],
)
def test_a_position_needs_no_space_after_its_comma(said, at):
    assert edits_of(said)[0].rule.text == f'"pll" at {at}'


@pytest.mark.parametrize("said", ["place them without overlap", "no track over its capacity"])
def test_what_every_plan_keeps_is_no_further_requirement(said):
    assert [edit.kind for edit in edits_of(said)] == ["assumed"]

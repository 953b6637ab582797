"""What is missing, in doubt or unused in a partial floorplan."""

from ontology.classes.floorplan.misfits import oversized
from ontology.classes.floorplan.nets import Ends, rows_by_net
from ontology.classes.floorplan.problem import MEMBERS, USUAL_FREE
from ontology.classes.floorplan.schema import GIVEN, SCALED, schema
from ontology.classes.floorplan.wording import clause
from ontology.classes.shared import doubts
from ontology.classes.shared.doubts import ask, set_value
from ontology.classes.shared.names import flags, labels
from ontology.classes.shared.values import amount, column
from ontology.gaps import Gap, Option, Review, settle
from ontology.instance import Parameter, Table
from ontology.phrasing import listed, number

MAY_MOVE, ALL_FIXED = "they may move", "they are all fixed"
_SIDES, _SHARES = ("outline.width", "outline.height"), ("outline.free", "outline.utilisation")


def review(review: Review) -> None:
    lacking = any(gap.about.partition(".")[0] in ("blocks", "nets", "pads") for gap in review.gaps)
    if not review.instance.tables.get("blocks") or lacking:
        return
    if not doubts.in_turn(review, _rows, _positions, _outline, _fit, asking=doubts.lacking_data):
        return
    doubts.unreadable_rules(review, schema)
    if review.instance.rules and not review.gaps:
        _superseded(review)


def _rows(review: Review) -> None:
    tables = review.instance.tables
    places = [f"{table}.{name}" for table in tables for name in ("x", "y", "dx", "dy", "right", "top")]
    doubts.negative_cells(review, places)
    for table, noun in (("blocks", "block"), ("pads", "pad"), ("keepouts", "keep-out")):
        doubts.duplicates(review, table, review.instance.nouns.get(noun, noun))
    for name in (name for name in MEMBERS if name in tables.get("nets", Table()).columns):
        doubts.references(review, "nets", name, Ends.among(review.instance))


def _positions(review: Review) -> None:
    """A position for every block is more likely today's floorplan than a requirement."""
    table, about = review.instance.tables["blocks"], "blocks.fixed"
    placed = [bool(x and y) for x, y in zip(labels(table, "x"), labels(table, "y"), strict=True)]
    if "fixed" not in table.columns and all(placed):
        text = (
            f"Every row of {table.origin or 'the table'} has a position. May they move, or are they all "
            f"fixed?"
        )
        ask(review, about, "ambiguous", text, [settle(about, MAY_MOVE), settle(about, ALL_FIXED)], True)
        if review.settled.get(about) == MAY_MOVE:
            table.columns["fixed"] = ["no"] * len(table)
    if "fixed" in table.columns:
        rows = [row for row, fixed in enumerate(flags(table, "fixed")) if placed[row] and not fixed]
        review.unused += [f"the positions of {doubts.named(table, rows)}: they are not fixed"] * bool(rows)


def _outline(review: Review) -> None:
    """Of a size and a share of free space, the one that was given last holds."""
    given = review.instance.parameters
    sides, shares = ([name for name in given if name in names] for names in (_SIDES, _SHARES))
    for name in shares[:-1]:
        doubts.set_aside(review, name, "the earlier share of free space")
    if len(sides) == 2 and shares:
        if list(given).index(shares[-1]) > list(given).index(sides[-1]):
            for name in sides:
                doubts.set_aside(
                    review, name, f"the outline's {name.partition('.')[2]}: the free space sets it"
                )
            return
        doubts.set_aside(review, shares[-1], "the share of free space: the outline has a size")
        given.setdefault("pads", Parameter(value=SCALED))
    if len(sides) == 2:
        doubts.set_aside(review, "outline.aspect", "the aspect ratio: the outline has a size")
    elif sides and not shares:
        (other,), side = set(_SIDES) - {*sides}, given[sides[0]]
        square = Option(label="it is square", edits=[set_value(other, side.value, side.unit)])
        ask(review, other, "missing", f"What is the outline's {other.partition('.')[2]}?", [square])
    elif not shares:
        text = "How large is the outline? Give its width and height, or how much free space to leave."
        free = Option(label=f"{USUAL_FREE}% free space", edits=[set_value("outline.free", USUAL_FREE, "%")])
        ask(review, "outline", "missing", text, [free, *_pad_frame(review)], suggest_first=True)


def _pad_frame(review: Review) -> list[Option]:
    tables = review.instance.tables
    unit, pads = tables["blocks"].units.get("width", ""), tables.get("pads", Table())
    width, height = (max(filter(None, column(pads, name, unit, signed=True)), default=0) for name in "xy")
    edits = [set_value(_SIDES[0], width, unit), set_value(_SIDES[1], height, unit), set_value("pads", GIVEN)]
    label = f"up to the pads, {number(width)} × {amount(height, unit)}"
    return [Option(label=label, edits=[*edits])] if min(width, height) > 0 else []


def _superseded(review: Review) -> None:
    """A block that is fixed anew, or set free, is no longer where an earlier rule had it."""
    problem = schema(review.instance)
    for at, rule in enumerate(problem.rules):
        later = [each.names[0] for each in problem.rules[at + 1 :] if each.form in ("at", "free")]
        if rule.form == "at" and any(rule.names[0][0] in names for names in later):
            review.instance.rules.remove(rule.rule)
            review.unused.append(f"the rule that {clause(problem, rule)}: a later one replaces it")


def _fit(review: Review) -> None:
    instance = review.instance
    problem = schema(instance.model_copy(update={"rules": []}))
    for text in oversized(problem):
        question = f"{text} Is a size or a unit wrong? If not, give a larger outline."
        review.gaps.append(Gap(about="outline", kind="contradictory", text=question))
    table = instance.tables.get("nets", Table())
    kept = {name for net in problem.nets for name in (net.name, net.name.rpartition("[")[0])}
    if idle := [name for name in rows_by_net(table) if name not in kept]:
        review.unused.append(f"nets that join nothing to anything else: {listed(idle)}")

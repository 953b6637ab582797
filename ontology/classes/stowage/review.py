"""What is missing, in doubt or unused in a partial stowage problem."""

import re
import statistics

from ontology.check.rows import remove_rows
from ontology.classes.shared import doubts
from ontology.classes.shared.doubts import ask
from ontology.classes.shared.names import labels
from ontology.classes.stowage import cargo
from ontology.classes.stowage.given import particulars
from ontology.classes.stowage.hull import SUBJECTS
from ontology.classes.stowage.layout import NO_SHIP
from ontology.classes.stowage.problem import LEAST_GM, SEA_WATER, WEIGHTS, StowageProblem
from ontology.classes.stowage.schema import NO_BOXES, Misfits, schema
from ontology.errors import InputError
from ontology.gaps import Gap, Review, settle
from ontology.instance import Table

WITHOUT, UNCHECKED = "plan without them", "leave it unchecked"
_NEEDED = {
    "weight": (("weight",), "What does each container weigh?"),
    "size": (("size", "length", "kind"), "Which containers are 20 ft and which 40 ft?"),
    "port": (("port",), "Where is each container discharged?"),
}
_COUNTS = {"ship.bays": "How many bays has the ship?", "ship.rows": "How many rows across is each bay?"}
_SURELY_KG = 1000
"""No container weighs so many tonnes, and no stack bears them."""


def review(review: Review) -> None:
    if any(gap.about.endswith(".weight") and gap.kind == "missing" for gap in review.gaps):
        _tables(review)
    elif doubts.in_turn(review, _tables, _kilograms, _whole):
        doubts.unreadable_rules(review, schema)


def _tables(review: Review) -> None:
    tables, values = review.instance.tables, review.instance.parameters
    if not any(tables.get(name) for name in cargo.TABLES):
        ask(review, "boxes", "missing", NO_BOXES)
    for name in (name for name in cargo.TABLES if tables.get(name)):
        for about, (columns, text) in _NEEDED.items():
            if tables[name].columns.keys().isdisjoint(columns):
                remedy = f"Give {tables[name].origin or 'the table'} a column for it."
                ask(review, f"{name}.{about}", "missing", f"{text} {remedy}")
        if "name" in tables[name].columns:
            doubts.duplicates(review, name, "container")
    bays = tables.get("bays", Table())
    if tables.get("stacks") or "rows" in bays.columns:
        for name in _COUNTS:
            doubts.set_aside(review, name, f"the number of {name[5:]}: the ship's tables give its cells")
    elif values.keys().isdisjoint(_COUNTS):
        ask(review, "stacks", "missing", NO_SHIP)
    else:
        for name in (name for name in _COUNTS if name not in values and not (bays and name == "ship.bays")):
            ask(review, name, "missing", _COUNTS[name])
        if not any(name.endswith("tiers") for name in (*values, *bays.columns)):
            ask(
                review, "deck_tiers", "missing", "How many tiers high is each stack, on deck and in the hold?"
            )


def _kilograms(review: Review) -> None:
    """Bare weights are taken as tonnes, and lists of containers often hold kilograms."""
    for name in (*cargo.TABLES, "stacks"):
        table = review.instance.tables.get(name, Table())
        cells = [cell for column in ("weight", *WEIGHTS) for cell in doubts.numbers(table, column) if cell]
        if not cells or (usual := statistics.median(cells)) < _SURELY_KG:
            continue
        for line in review.assumptions:
            if bare := re.fullmatch(
                rf"Numbers without a unit in ({re.escape(table.origin)}, .*) are in t", line
            ):
                about, text = (
                    f"{bare[1]}: unit",
                    f"{bare[1]} has weights such as {usual:,.0f}. Are they in kg?",
                )
                ask(review, about, "ambiguous", text, [settle(about, "kg"), settle(about, "t")], True)


def _whole(review: Review) -> None:
    instance = review.instance
    calls = [rule for rule in instance.rules if rule.text.startswith("call at")]
    try:
        problem = schema(instance.model_copy(update={"rules": calls}))
    except Misfits as error:
        _misfits(review, error)
    except cargo.NoRotation as error:
        ask(review, "ports", "missing", str(error))
    except InputError as error:
        ask(review, "tables", "missing", str(error))
    else:
        _limits(review, problem)


def _misfits(review: Review, error: Misfits) -> None:
    if review.settled.get(about := f"boxes.size: {error.named}") != WITHOUT:
        options = [settle(about, WITHOUT)] * all(line.box.aboard is None for line in error.lines)
        text = (
            f"No cell of the ship can take {error.named}. Is something wrong in the list or the ship's data?"
        )
        review.gaps.append(Gap(about=about, kind="contradictory", text=text, options=options))
        return
    review.unused.append(f"{error.named}: no cell can take {'them' if error.lines[1:] else 'it'}")
    for name in {line.table for line in error.lines}:
        table, rows = review.instance.tables[name], {line.row for line in error.lines if line.table == name}
        table.removed = [*table.removed, *(e for row, e in enumerate(labels(table, "name")) if row in rows)]
        remove_rows(table, rows)
    _whole(review)


def _limits(review: Review, problem: StowageProblem) -> None:
    """A limit that the user has stated is not left unchecked without their word."""
    hull, values = problem.hull, particulars(review.instance)
    for subject in dict.fromkeys(
        SUBJECTS[name] for name in values if name in SUBJECTS and name not in hull.limits
    ):
        about = f"unchecked: {subject}"
        text = f"To check the {subject} I need {hull.unchecked[subject]}. Can you give me that?"
        ask(review, about, "missing", text, [settle(about, UNCHECKED)])
    if "min_gm" in hull.limits and "min_gm" not in values:
        review.assumptions.append(f"The metacentric height is at least {LEAST_GM} m, the IMO's least")
    if "volume" in review.instance.tables.get("tanks", Table()).columns:
        review.assumptions.append(f"Ballast is sea water, of {SEA_WATER} t a cubic metre")
    if not hull.tanks:
        doubts.set_aside(review, "max_ballast", "the limit on ballast: no tanks are given")
    if review.instance.tables.get("buoyancy") and not hull.stations:
        review.unused.append("the buoyancy: it needs a hydrostatic table, and the LCG and weight of each bay")

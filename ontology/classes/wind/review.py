"""What is missing, in doubt or unused in a partial wind farm."""

import math

from ontology.check.rows import remove_rows
from ontology.classes.shared import doubts
from ontology.classes.shared.doubts import ask, numbers, set_aside, set_value
from ontology.classes.shared.names import labels
from ontology.classes.wind.given import Unsettled, lacking, latest, specified, table
from ontology.classes.wind.problem import GROWTHS, PLACE, SITES, SPACINGS, SPEEDS, USUAL_SPACING
from ontology.classes.wind.schema import schema
from ontology.classes.wind.shapes import hull
from ontology.classes.wind.site import AREA, POINT, frame_of, spots
from ontology.edits import SetValue
from ontology.errors import InputError
from ontology.gaps import Gap, Option, Review, settle
from ontology.instance import Cell, Parameter, Table
from ontology.phrasing import counted, number

AROUND, EVEN = "within the outline of the present turbines", "equally from every direction"
AS_IT_STANDS = "just evaluate the present layout"
SCALED, CALM = "scale them to a whole year", "the rest is calm"
CORNERS, POINTS = "the corners of one area", "separate points"
_SUMS = ("all", "all sectors", "total", "sum", "overall", "omni", "mean", "average")


def review(review: Review) -> None:
    _optional_rose(review)
    if any(gap.kind == "missing" and gap.about.partition(".")[0] in ("rose", "curve") for gap in review.gaps):
        return
    if doubts.in_turn(review, _superseded, _missing, _tables, _whole, asking=_question):
        doubts.unreadable_rules(review, schema)


def _question(error: InputError) -> Gap:
    return doubts.lacking_data(error, error.about if isinstance(error, Unsettled) else "tables")


def _optional_rose(review: Review) -> None:
    """Words may stand in for it. Beside measurements, a sheet with no known header is not taken for it."""
    tables, withdrawn = review.instance.tables, {"rose"}
    if "measured" in tables and [*table(review.instance, "rose").columns] == ["name"]:
        del tables["rose"]
        withdrawn.add("rose.direction")
    review.gaps[:] = [gap for gap in review.gaps if gap.about not in withdrawn]


def _superseded(review: Review) -> None:
    instance = review.instance
    said = instance.parameters
    for names in (SPACINGS, SPEEDS, GROWTHS, SITES):
        last = latest(instance, names)
        for name in (name for name in names if name != last and not {name, last} <= {*SITES[2:]}):
            set_aside(review, name, f"the earlier {name}: {last} replaces it")
    reasons = {
        "boundary": "the site has a size" * bool(latest(instance, SITES)),
        "measured": "the wake's constants are given" * bool(latest(instance, (*GROWTHS, "wake.width"))),
    }
    for name in (name for name, reason in reasons.items() if reason and name in instance.tables):
        review.unused.append(f"{instance.tables.pop(name).origin}: {reasons[name]}")
    if "rose" in instance.tables:
        set_aside(review, "wind.direction", "the wind's direction: the rose gives it")
    if "power" in table(instance, "curve").columns:
        for name in ("rated_power", "rated_speed", "cut_in"):
            set_aside(review, name, f"the {name.replace('_', ' ')}: the power curve gives it")
    for name, needed in (("buffer", table(instance, "zones")), ("wind.shear", "wind.height" in said)):
        if not needed:
            set_aside(review, name, f"the {name.removeprefix('wind.')}: there is nothing that it applies to")
    if "turbines.count" in said and not table(instance, "turbines"):
        set_aside(review, "keep", "keeping the layout: none is given, so the turbines are placed")
    if not table(instance, "measured"):
        set_aside(review, "measured.speed", "the speed of the measurements: there are none")


def _missing(review: Review) -> None:
    """A farm that stands already suggests its own outline, and its measurements a wind to plan for."""
    instance = review.instance
    layout, measured = table(instance, "turbines"), table(instance, "measured")
    if review.settled.get("boundary") == AROUND and "boundary" in dict(lacking(instance)) and layout:
        points = spots(layout, frame_of(instance))
        rows = [points.index(corner) for corner in hull(points)]
        columns = {
            name: [cells[row] for row in rows] for name, cells in layout.columns.items() if name in PLACE
        }
        units = {name: unit for name, unit in layout.units.items() if name in PLACE}
        instance.tables["boundary"] = Table(columns=columns, units=units)
    if review.settled.get("rose") == EVEN and "rose" in dict(lacking(instance)):
        speeds = [speed for speed in numbers(measured, "speed") if speed]
        even: dict[str, list[Cell]] = {"direction": [30.0 * at for at in range(12)], "share": [1 / 12] * 12}
        even |= {"speed": [sum(speeds) / len(speeds)] * 12} if speeds else {}
        instance.tables["rose"] = Table(columns=even, units={"speed": measured.units.get("speed", "")})
    offers = {"boundary": [AROUND] * (len(layout) > 2), "rose": [EVEN]}
    for about, text in lacking(instance):
        options = [settle(about, label) for label in offers.get(about, [])]
        suggested = options[0].label if options and (about == "boundary" or measured) else None
        if about == "boundary" and layout:
            options.append(
                Option(label=AS_IT_STANDS, edits=[SetValue(name="keep", to=Parameter(value="yes"))])
            )
        review.gaps.append(Gap(about=about, kind="missing", text=text, options=options, suggested=suggested))


def _tables(review: Review) -> None:
    doubts.duplicates(review, "turbines", "turbine")
    _rows_of_wind(review)
    _shares(review)
    _power_unit(review)
    _bare_points(review)


def _rows_of_wind(review: Review) -> None:
    """A line of totals is no sector, and a log may have holes."""
    for name in ("rose", "measured"):
        rows = table(review.instance, name)
        log = name == "measured" or ("share" not in rows.columns and len(rows) > 72)
        speeds = [numbers(rows, each) for each in ("speed", "mean_speed") if each in rows.columns]
        idle = {
            row
            for row, text in enumerate(labels(rows, "direction"))
            if text.lower() in _SUMS or (log and (not text or any(each[row] is None for each in speeds)))
        }
        if idle:
            review.unused.append(
                f"{counted(len(idle), 'row')} of totals or with holes, from {rows.place(min(idle))}"
            )
            remove_rows(rows, idle)


def _shares(review: Review) -> None:
    """Counts of hours or of samples are scaled without a question."""
    rose = table(review.instance, "rose")
    total = sum(filter(None, numbers(rose, "share")))
    whole = 1 if total < 2 else 100
    if not total or abs(total / whole - 1) < 0.015 or (total > 150 and rose.units.get("share") != "%"):
        return
    about = f"rose.share: {number(total)}"
    text = (
        f"The frequencies in {rose.origin or 'the rose'} add up to {number(100 * total / whole, 1)}%. What "
        f"holds?"
    )
    options = [settle(about, label) for label in [SCALED] + [CALM] * (total < whole)]
    ask(review, about, "contradictory", text, options, suggest_first=True)
    if review.settled.get(about) == CALM:
        calm: dict[str, Cell] = {"direction": "calm", "share": whole - total}
        rose.columns = {name: [*cells, calm.get(name)] for name, cells in rose.columns.items()}
        rose.row_numbers = [*rose.row_numbers, None]


def _power_unit(review: Review) -> None:
    """A rotor gives a few hundred watts for each square metre, which shows up a curve in W or MW."""
    curve, diameter = table(review.instance, "curve"), specified(review.instance, "rotor_diameter", "m")
    peak = max(filter(None, numbers(curve, "power")), default=0)
    if not (peak and diameter) or curve.units.get("power", "kw") != "kw":
        return
    if 20 < (density := 1000 * peak / (math.pi * diameter**2 / 4)) < 5000:
        return
    label, times = ("the power is in MW", 1000) if density < 20 else ("the power is in W", 0.001)
    about = f"curve.power: {number(peak)} kW for {number(diameter)} m"
    text = f"{number(peak)} kW is out of all proportion to a rotor of {number(diameter)} m. Is a unit wrong?"
    options = [settle(about, label), settle(about, "both are right")]
    ask(review, about, "implausible", text, options, suggest_first=50 < density * times < 1500)
    if review.settled.get(about) == label:
        curve.columns["power"] = [cell and cell * times for cell in numbers(curve, "power")]


def _bare_points(review: Review) -> None:
    zones, about = table(review.instance, "zones"), "zones.kind"
    radii, names = numbers(zones, "radius"), labels(zones, "name")
    bare = [row for row in range(len(zones)) if not radii[row]]
    if len(bare) > 2 and not any(names) and not {"kind", "corner"} & {*zones.columns}:
        text = f"Are the rows of {zones.origin or 'the zones'} the corners of one area, or separate points?"
        ask(review, about, "ambiguous", text, [settle(about, CORNERS), settle(about, POINTS)], True)
        kind = POINT if review.settled.get(about) == POINTS else AREA
        zones.columns["kind"] = [POINT if radius else kind for radius in radii]


def _whole(review: Review) -> None:
    instance = review.instance
    said = instance.parameters.get("spacing")
    if said and isinstance(said.value, float) and said.unit == "m" and 1 <= said.value <= 15:
        about, label = f"spacing = {number(said.value)} m", counted(said.value, "rotor diameter")
        if said.value < (specified(instance, "rotor_diameter", "m") or 0):
            option = Option(label=label, edits=[set_value("spacing_diameters", said.value, "diameter")])
            ask(review, about, "ambiguous", f"Is the spacing {label}?", [option], suggest_first=True)
            return
    problem = schema(instance.model_copy(update={"rules": []}))
    unsaid = not latest(instance, SPACINGS) and specified(instance, "spacing", "m") is None
    if unsaid and len(problem.fixed) < len(problem.names):
        review.assumptions.append(f"Turbines are at least {USUAL_SPACING} rotor diameters apart")

"""Skills, pins, priorities, costs, breaks and reloading: what is unclear, and what plays no part."""

from ontology.classes.routing import fleet, forms, names
from ontology.classes.routing.doubts.asking import given
from ontology.classes.routing.stops import priority_number, skills
from ontology.classes.shared.doubts import ask, is_default, named, references, remove_column, set_aside
from ontology.classes.shared.names import Index, after, labels
from ontology.edits import AddRule
from ontology.gaps import Option, Review, settle
from ontology.instance import Rule, Table
from ontology.phrasing import DAY, number, plural
from ontology.rule_forms import Filled

_MOST_OPTIONS = 5
_LEAST_FOR_A_BREAK, _FOR_A_BREAK = 60, 120
_ANY, _NONE = "any of them can do it", "none has it"
_LOW_FIRST, _HIGH_FIRST = "the lowest number", "the highest number"


def skills_that_none_has(review: Review) -> None:
    instance, stops = review.instance, review.instance.tables["stops"]
    needs, vehicles = skills(stops, "needs"), fleet.things(instance).get("vehicles", [])
    had = {skill for row in skills(instance.tables.get("vehicles", Table()), "skills") for skill in row}
    said = [f.names[1] for _, f in forms.of_the_fleet(instance) if f.form == "skills"]
    had.update(skill for texts in said for text in texts for skill in names.tags(text))
    for skill in dict.fromkeys(skill for row in needs for skill in row if skill not in had and vehicles):
        about, rows = f"stops.needs.{skill}", [row for row, own in enumerate(needs) if skill in own]
        if review.settled.get(about) == _ANY or _is_ruled(review, skill):
            _waive(stops, skill, needs)
            review.unused += [f"“{skill}” in the stops' needs: {_ANY}"] * (about in review.settled)
            continue
        options = [
            Option(label=name, edits=[AddRule(rule=_has(name, skill))]) for name in vehicles[:_MOST_OPTIONS]
        ]
        nouns = plural(fleet.noun(instance))
        text = f"“{skill}” is needed for {named(stops, rows)}. Which of the {nouns} have it?"
        ask(review, about, "missing", text, [*options, settle(about, _ANY), settle(about, _NONE)])


def _has(vehicle: str, skill: str) -> Rule:
    return Rule(
        name=f"{vehicle} has {skill}", text=forms.rewritten(Filled("skills", [[vehicle], [skill]], []))
    )


def _is_ruled(review: Review, skill: str) -> bool:
    """Whether a rule already puts such stops on some vehicles."""
    return any(rule.text.casefold().startswith(f'"{skill}" on ') for rule in review.instance.rules)


def _waive(stops: Table, skill: str, needs: list[list[str]]) -> None:
    """The word stays as a kind of goods, which rules may name."""
    goods = skills(stops, "goods")
    for each in after("needs.", list(stops.columns)):
        remove_column(stops, f"needs.{each}")
    for row, own in enumerate(needs):
        if skill in own:
            own.remove(skill)
            goods[row].append(skill)
    stops.columns["needs"] = ["; ".join(own) or None for own in needs]
    stops.columns["goods"] = ["; ".join(own) or None for own in goods]


def pins(review: Review) -> None:
    stops, vehicles = review.instance.tables["stops"], fleet.things(review.instance).get("vehicles")
    for column in ("vehicle", "not_vehicle"):
        if vehicles and column in stops.columns:
            stops.columns[column] = [name or None for name in names.names_in(stops, column)]
            references(review, "stops", column, Index(vehicles, fleet.noun(review.instance)))


def priorities(review: Review) -> None:
    stops, about = review.instance.tables["stops"], "stops.priority"
    figures = [priority_number(text) for text in labels(stops, "priority")]
    if len(known := {figure for figure in figures if figure is not None}) < 2:
        return
    least, most = min(known), max(known)
    if review.settled.get(about) == _HIGH_FIRST:
        cells = zip(stops.columns["priority"], figures, strict=True)
        stops.columns["priority"] = [cell if n is None else most + 1 - n for cell, n in cells]
        review.assumptions.append(f"Priority {number(most)} comes first")
    elif about in review.settled or (least >= 1 and most <= 5):
        review.assumptions.append(f"Priority {number(least)} comes first")
    else:
        options = [settle(about, _LOW_FIRST), settle(about, _HIGH_FIRST)]
        text = f"The priorities run from {number(least)} to {number(most)}. Which comes first?"
        ask(review, about, "ambiguous", text, options[::-1] if most >= 10 else options, suggest_first=True)


def costs(review: Review) -> None:
    instance, table = review.instance, review.instance.tables.get("vehicles", Table())
    costed = any(name.startswith("vehicles.") and "cost" in name for name in instance.parameters)
    costed |= any(any(table.columns.get(name, [])) for name in names.COSTS)
    if instance.objective and instance.objective.text == "cost" and not costed:
        instance.objective = None
        review.assumptions.append("No costs are given, so the cheapest routes are taken to be the shortest")
    elif costed and instance.objective and instance.objective.text != "cost":
        review.assumptions.append("The costs are reported, but the goal is not cost")


def breaks(review: Review) -> None:
    instance, table = review.instance, review.instance.tables.get("vehicles", Table())
    taken = "break.length" in instance.parameters or any(table.columns.get("break.length", []))
    for name in ("break.earliest", "break.latest"):
        cells = table.columns.get(name, [None])
        if not taken or "break.after" in instance.parameters or None not in cells:
            set_aside(review, name, f"the {name.removeprefix('break.')} time for a break: it plays no part")
    _widen_break(review)
    if taken and "break.after" in instance.parameters:
        review.assumptions.append(
            "A route has one break, and the hours before it count from the shift's start"
        )
    elif "break.after" in instance.parameters:
        ask(review, "break.length", "missing", "How long is the break?")


def _widen_break(review: Review) -> None:
    """An assumed end of the time for a break gives way to an end that the user gave."""
    opens, closes = (given(review, name) for name in ("break.earliest", "break.latest"))
    if opens is None or closes is None or opens + _LEAST_FOR_A_BREAK <= closes:
        return
    for name, time in (("break.latest", opens + _FOR_A_BREAK), ("break.earliest", closes - _FOR_A_BREAK)):
        if is_default(review, name):
            review.instance.parameters[name].value = time % DAY


def reloading(review: Review) -> None:
    instance, table = review.instance, review.instance.tables.get("vehicles", Table())
    wanted = instance.parameters.keys() & {"vehicles.max_trips", "now"} or "max_trips" in table.columns
    own = None not in table.columns.get("reload_time", [None])
    if is_default(review, "vehicles.reload_time") and (
        own or not (wanted and names.capacity_measures(instance))
    ):
        del instance.parameters["vehicles.reload_time"]

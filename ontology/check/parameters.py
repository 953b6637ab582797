"""Single values: defaults, impossible and implausible ones, and those that are missing."""

from ontology import units
from ontology.domain import Domain, ParameterSpec, spoken
from ontology.draft import Draft
from ontology.gaps import Gap, Review, settle
from ontology.instance import Instance, Parameter, Source
from ontology.phrasing import CLOCK, DAY, number


def add_parameters(review: Review, draft: Draft, domain: Domain) -> None:
    for name, spec in domain.parameters.items():
        if spec.default is not None:
            source = Source(kind="default", text=f"the {domain.name} domain")
            review.instance.parameters[name] = Parameter(value=spec.default, unit=spec.unit, source=source)
    for name, given in draft.values.items():
        gap = _question(name, given, domain.parameters[name]) if name in domain.parameters else None
        if gap and gap.about not in draft.settled:
            review.gaps.append(gap)
        if not gap or gap.suggested:
            review.instance.parameters[name] = given


def ask_for_missing(review: Review, domain: Domain, *, tables: bool) -> None:
    instance = review.instance
    for name, table in domain.tables.items():
        if tables and table.question and name not in instance.tables:
            review.gaps.append(Gap(about=name, kind="missing", text=table.question))
    for name, spec in domain.parameters.items():
        if spec.question and name not in instance.parameters and spec.unless not in instance.tables:
            review.gaps.append(Gap(about=name, kind="missing", text=spec.question))


def defaults_taken(instance: Instance, domain: Domain) -> list[str]:
    return [
        (spec.assumption or f"The {spec.label} is {{}}").replace("{}", spoken(given))
        for name, spec in domain.parameters.items()
        if (given := instance.parameters.get(name)) and given.source and given.source.kind == "default"
    ]


def _question(name: str, given: Parameter, spec: ParameterSpec) -> Gap | None:
    if isinstance(given.value, str):
        return None
    converts = units.measure(spec.unit) not in (None, "money")
    value = units.convert(given.value, given.unit, spec.unit) if converts else given.value
    least, most = spec.possible or (0, DAY if spec.unit == CLOCK else float("inf"))
    if not least <= value <= most or (spec.whole and not float(value).is_integer()):
        span = f"from {number(least)} to {number(most)}" if spec.possible else "that is not negative"
        remedy = "a time of day" if spec.unit == CLOCK else f"a {'whole ' * spec.whole}number {span}"
        text = f"The {spec.label} cannot be {spoken(given)}. What is it? Give {remedy}."
        return Gap(about=name, kind="implausible", text=text)
    # Any time of day may be meant. Its plausible range only settles whether "6" is morning or evening.
    if spec.plausible and spec.unit != CLOCK and not spec.plausible[0] <= value <= spec.plausible[1]:
        about = f"{name} = {spoken(given)}"
        size = "low" if value < spec.plausible[0] else "high"
        text = f"{spoken(given)} is unusually {size} for the {spec.label}. Is it right? If not, what is?"
        keep = settle(about, "yes, keep it")
        return Gap(about=about, kind="implausible", text=text, options=[keep], suggested=keep.label)
    return None

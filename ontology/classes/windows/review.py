"""What must be asked before a log can give a window."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from ontology import rule_forms
from ontology.classes.shared import doubts
from ontology.classes.shared.doubts import rule_option
from ontology.classes.windows.log import numbers
from ontology.classes.windows.problem import BOTTOM_UP, FORMS, RECORDS, TOP_DOWN, WindowsProblem
from ontology.classes.windows.roles import Roles
from ontology.classes.windows.schema import contradiction, log_of, schema
from ontology.classes.windows.wording import MOST_NAMED, exact, spoken
from ontology.errors import InputError
from ontology.gaps import Gap, Option, Review
from ontology.instance import Instance
from ontology.phrasing import counted, listed

MOST_OPTIONS = 8
_GOOD = {"pass", "passed", "ok", "good", "in spec", "on spec", "accept", "accepted", "conforming", "prime"}


def review(review: Review) -> None:
    if RECORDS not in review.instance.tables:
        return
    log = log_of(review.instance)

    def read(instance: Instance) -> Roles:
        return Roles(instance, log)

    try:
        roles = read(review.instance)
    except InputError:
        doubts.unreadable_rules(review, read)
        if review.gaps:
            return
        raise
    steps = (_quality, _specs, _limited, _held, _stages, _settable, _series)
    if doubts.in_turn(review, *(partial(step, roles=roles) for step in steps)):
        _notes(review, roles, schema(review.instance))


def _option(label: str, form: str, *values: str | Sequence[str] | float) -> Option:
    return rule_option(label, rule_forms.written(FORMS[form], *values))


def _ask(review: Review, about: str, text: str, options: Sequence[Option] = (), sure: bool = False) -> None:
    """With `sure`, the first option is suggested."""
    kind, suggested = ("ambiguous", options[0].label) if sure else ("missing", None)
    options = options[:MOST_OPTIONS]
    review.gaps.append(
        Gap.model_validate(
            {"about": about, "kind": kind, "text": text, "options": options, "suggested": suggested}
        )
    )


def _quality(review: Review, roles: Roles) -> None:
    if roles.measures:
        return
    log = roles.log
    verdicts = [each for each in roles.free if _GOOD & {word.casefold() for word in log.words(each)}]
    likely = verdicts or [each for each in roles.free if log.sounds_measured(each)]
    options = [_option(each, "quality", each) for each in dict.fromkeys([*likely, *reversed(roles.free)])]
    text = "Which columns measure the quality?"
    if not roles.waiting:
        text = (
            f"Which columns measure the quality, and what is in spec? Say it as "
            f"“{options[0].label if options else 'yield'} at least …”, “… at most …” or “… between … and …”."
        )
    _ask(review, "quality", text, options, len(likely) == 1 and bool(verdicts or roles.waiting))


def _specs(review: Review, roles: Roles) -> None:
    for header in roles.limits:
        if fault := contradiction(roles, header):
            review.gaps.append(Gap(about=f"limits: {header}", kind="contradictory", text=fault))
    for header in [each for each in roles.measures if each not in roles.limits][-1:]:
        if not (values := sorted(numbers(roles.log.cells(header)))):
            words = sorted(roles.log.words(header), key=lambda word: word.casefold() not in _GOOD)
            options = [_option(word, "one_of", header, word) for word in words]
            _ask(
                review,
                "spec",
                f"Which {header} is in spec?",
                options,
                bool(words) and words[0].casefold() in _GOOD,
            )
            return
        low, high = (float(f"{values[len(values) * at // 3]:.4g}") for at in (1, 2))
        options = [
            _option(f"at least {exact(high)}, as the highest third is", "at_least", header, high),
            _option(f"at most {exact(low)}, as the lowest third is", "at_most", header, low),
        ]
        text = (
            f"What is the spec for {header}? It runs from {exact(values[0])} to {exact(values[-1])} in the "
            f"records."
        )
        _ask(
            review,
            "spec",
            text,
            options[:: -1 if roles.leanings.get(header) == "low" else 1],
            header in roles.leanings,
        )


def _limited(review: Review, roles: Roles) -> None:
    """Beside a spec, "cement at most 350" may limit a setting. Results tend to be the last columns."""
    readings = [each for each in roles.log.keys if each not in roles.log.labels]
    sure = {
        *takewhile(roles.measures.__contains__, reversed(readings)),
        *filter(roles.log.sounds_measured, roles.measures),
    }
    for header in roles.measures if sure else ():
        if header not in sure and header not in roles.role:
            options = [_option("I set it", "set", header), _option("it is a result", "quality", header)]
            text = f"{header} is to be {spoken(roles.limits[header])}. Do you set it, or is it a result?"
            _ask(review, f"role: {header}", text, options, sure=True)


def _held(review: Review, roles: Roles) -> None:
    for header in (each for each in roles.having("fixed") if each not in roles.limits):
        cells = [cell for cell in roles.log.cells(header) if cell is not None]
        common, values = Counter(cells).most_common(4), sorted(numbers(cells))
        if values and 20 * common[0][1] < len(values):
            common = [(values[len(values) // 2], 0)]
        options = [
            _option(cell, "one_of", header, cell)
            if isinstance(cell, str)
            else _option(exact(cell), "fixed_at", header, cell)
            for cell, _ in common
        ]
        _ask(review, f"held: {header}", f"At what value is {header} held?", options, bool(options))


def _stages(review: Review, roles: Roles) -> None:
    if not roles.stages[1:] and ("method" in review.instance.parameters or roles.having("link")):
        text = (
            "Which units are there, from the first to the last, and what does each set? "
            "Say it as “the reactor sets A and B, the dryer sets C, and D connects them”."
        )
        _ask(review, "units", text)


def _settable(review: Review, roles: Roles) -> None:
    said = [each for each in roles.having("set") if each not in {*roles.limits, *roles.wanted}]
    if roles.settings and (said or roles.rest or roles.stages or not roles.free):
        return
    if not roles.free:
        _ask(review, "settable", "No column is left that could be set. Which variables can you set?")
        return
    text = (
        f"Which of these can you set: {listed(roles.free, MOST_NAMED)}? Name them, or those that you cannot."
    )
    options = [_option("all of them", "set_rest")]
    if (results := [*filter(roles.log.sounds_measured, roles.free)]) and results != roles.free:
        options.insert(0, _option(f"all but {listed(results)}", "set_but", results))
    _ask(review, "settable", text, options, sure=True)


def _series(review: Review, roles: Roles) -> None:
    if not roles.stages[1:]:
        return
    for header in (each for each in roles.settings if each not in roles.stage):
        options = [_option(stage, "stage", stage, header) for stage in roles.stages]
        _ask(review, f"unit: {header}", f"Which unit sets {header}?", options)
    method = review.instance.parameters.get("method")
    if method and method.value == BOTTOM_UP and not roles.having("link"):
        options = [_option(each, "link", each) for each in roles.free if each not in roles.settings][:5]
        options.append(Option(label="none, so work top-down", edits=[doubts.set_value("method", TOP_DOWN)]))
        _ask(
            review,
            "links",
            "Which variables connect the units, as the result of one and the feed of the next?",
            options,
        )


def _notes(review: Review, roles: Roles, problem: WindowsProblem) -> None:
    review.assumptions += problem.assumptions
    review.unused += problem.unused
    review.unused += [
        f"a limit of {exact(amounts[0])}: no column was named for it" for _, amounts in roles.waiting
    ]
    review.unused += [
        f"the control of {each.name}, which is a result" for each in problem.measures if each.stated
    ]
    if not any(each.narrowest and not each.stated for each in problem.settings):
        doubts.set_aside(review, "narrowest", "the narrowest share: no setting is left for it")
    if problem.stages and "method" not in review.instance.parameters:
        review.assumptions.append(f"The units are worked out {problem.method}")
    if gappy := [each for each in [*problem.settings, *problem.links] if None in each.cells]:
        count = sum(each.cells.count(None) for each in gappy)
        review.assumptions.append(
            f"With {counted(count, 'missing reading')} in {listed([each.name for each in gappy], 4)}, a "
            f"record counts as inside a range only where it has the reading"
        )

"""What must be asked before a trial can be chosen, what was guessed, and what plays no part."""

from itertools import pairwise

from ontology import rule_forms
from ontology.classes.experiments.logs import has_failed, text_of
from ontology.classes.experiments.problem import GOALS, NAME, ExperimentsProblem
from ontology.classes.experiments.roles import IGNORED, SET, WANTED_LOW, Roles, looks_measured
from ontology.classes.experiments.schema import problem_of, roles_of
from ontology.classes.experiments.settings import Unsettled, number_in
from ontology.classes.shared.doubts import set_aside
from ontology.edits import AddRule, DropRule, Edit, Remark
from ontology.errors import InputError
from ontology.gaps import Gap, Option, Review
from ontology.instance import Rule, Table
from ontology.phrasing import listed

_WORDS = {"maximise": "highest", "minimise": "lowest"}
_START = (
    'What can you set, and between which values? Say it as "temperature from 60 to 120, catalyst A, B or C", '
    "or give me a file of the trials so far, or one of the settings with their least and most."
)


def review(review: Review) -> None:
    if review.gaps and any(gap.kind == "ambiguous" for gap in review.gaps):
        return
    _ends(review)
    roles = roles_of(review.instance)
    if _asks_about_rules(review, roles):
        return
    if len(roles.goals) != 1:
        review.gaps.append(_one_goal(roles) if roles.goals else _goal(review, roles))
    if SET not in roles.of.values():
        text = f"Which of {listed(roles.headers, 30)} can you set?" if roles.file.headers else _START
        review.gaps.append(Gap(about="settings", kind="missing", text=text))
    if len(roles.goals) != 1 or SET not in roles.of.values():
        return
    try:
        problem = problem_of(review.instance, roles)
    except Unsettled as fault:
        drops = [_dropping(each.rule) for each in fault.rules]
        kind = "contradictory" if drops else "missing"
        review.gaps.append(Gap(about=f"range: {fault.header}", kind=kind, text=str(fault), options=drops))  # type: ignore[arg-type]
        return
    review.assumptions += roles.notes
    _list_unused(review, roles, problem)


def _ends(review: Review) -> None:
    """Under unknown headers, the ends of the ranges are two columns of which the first is never higher."""
    table = review.instance.tables.get("settings", Table())
    if {"low", "high"} <= table.columns.keys():
        return
    for pair in pairwise(key for key in ("low", *table.headers, "high") if key in table.columns):
        rows = [
            cells
            for cells in zip(*(table.columns[key] for key in pair), strict=True)
            if cells != (None, None)
        ]
        if rows and all(isinstance(a, float) and isinstance(b, float) and a <= b for a, b in rows):
            for key, end in zip(pair, ("low", "high"), strict=True):
                if header := table.headers.pop(key, ""):
                    table.columns[end], table.units[end] = table.columns.pop(key), table.units.pop(key, "")
                    review.assumptions.append(f'In {table.origin}, "{header}" is the {end} end of each range')
            return


def _dropping(rule: Rule) -> Option:
    return Option(label=f"drop “{rule.words or rule.text}”", edits=[DropRule(name=rule.name)])


def _asks_about_rules(review: Review, roles: Roles) -> bool:
    """One may name a column that the latest file lacks."""
    try:
        return roles.rules is None
    except InputError as error:
        rules = [
            each for each in review.instance.rules if str(error).split('"')[1] in (each.text + each.name)
        ]
        text = f"{error} Or shall I drop the rule?"
        review.gaps.append(
            Gap(about="rules", kind="contradictory", text=text, options=[*map(_dropping, rules)])
        )
        return True


def _goal(review: Review, roles: Roles) -> Gap:
    """The likeliest outcome is the first whose header sounds like one, or else the last column."""
    usable = [each for each in roles.headers if roles.of[each] != IGNORED and not roles.is_text(each)]
    usable = [each for each in usable if each not in roles.stated or roles.of[each] != SET]
    free = [each for each in usable if not roles.about(each)] or [e for e in usable if roles.of[e] != SET]
    likely = list(dict.fromkeys([*filter(looks_measured, free), *reversed(free)]))[:3] or ["result"] * (
        not roles.file.headers
    )
    said = review.instance.parameters.get("direction")
    senses = [str(said.value)] if said and said.value in _WORDS else list(_WORDS)
    options = [
        Option(
            label=f"{_WORDS[sense]} {header}",
            edits=[AddRule(rule=Rule(name="goal", text=rule_forms.written(GOALS[sense], header)))],
        )
        for header in likely
        for sense in (senses[::-1] if WANTED_LOW.search(header.casefold()) else senses)
    ]
    text = "Which result do you want to improve, and should it be high or low?"
    suggested = options[0].label if options and roles.headers else None
    return Gap(about="goal", kind="ambiguous", text=text, options=options, suggested=suggested)


def _one_goal(roles: Roles) -> Gap:
    options = []
    for header in roles.goals:
        edits: list[Edit] = []
        for each in (rule for rule in roles.rules if rule.form in GOALS and rule.names[0][0] != header):
            note = (
                f"“{each.rule.words or each.rule.text}”: there is one goal. Give this outcome a limit instead"
            )
            edits += [DropRule(name=each.name), Remark(kind="unused", text=note)]
        options += [Option(label=header, edits=edits)] * bool(edits)
    text = (
        f"I improve one result, and keep others within limits. Which comes first: "
        f"{listed([*roles.goals], word='or')}?"
    )
    suggested = options[0].label if options else None
    return Gap(about="goal", kind="ambiguous", text=text, options=options, suggested=suggested)


def _list_unused(review: Review, roles: Roles, problem: ExperimentsProblem) -> None:
    used, log = {*problem.outcomes, *(each.name for each in problem.settings)}, problem.log
    if spare := [f'"{each}"' for each in roles.headers if each not in used]:
        review.unused.append(f"{log.origin or 'The trials'}: {listed(spare, 30)}, neither set nor aimed at")
    stated = review.instance.tables.get("settings")
    if stated and (spare := [f'"{each}"' for each in stated.headers.values()]):
        review.unused.append(f"{stated.origin}: {listed(spare, 30)}")
    if spare := [f'"{each}"' for each in roles.readings.headers if each not in problem.measurements]:
        whole = f"{roles.readings.origin}: the trials come from {log.origin}, and no input is uncertain"
        review.unused.append(f"{roles.readings.origin}: {listed(spare, 30)}" if problem.uncertain else whole)
    names = {each.name for each in problem.trials}
    if lacking := [str(row[NAME]) for row in log.rows if row[NAME] not in names]:
        review.unused.append(f"Trial {listed(lacking)}: a setting is empty, or is not a number")
    for table, headers in ((log, problem.outcomes), (problem.measured, list(problem.measurements))):
        for header in headers:
            cells = [row.get(header) for row in table.rows]
            words = [
                text_of(each) for each in cells if each and number_in(each) is None and not has_failed(each)
            ]
            if words:
                said = listed([f'"{each[:30]}"' for each in dict.fromkeys(words)], 3)
                review.unused.append(f"{said} under {header}: not a number, so it counts as empty")
    if running := [each.name for each in problem.running]:
        review.assumptions.append(f"Trial {listed(running)}: no result yet, so taken as still running")
    if problem.uncertain and problem.batch > 1:
        review.unused.append(
            f"{problem.batch} at a time: with uncertain inputs, each step depends on the last"
        )
    if not problem.uncertain:
        set_aside(review, "measurement_cost", "the cost of a measurement: no input is uncertain")

"""What is missing, assumed or unused in a partial general model."""

import re
from collections.abc import Mapping

from ontology.algebra import Scope, names_in, scope_of
from ontology.algebra.declarations import Variable, read_variables
from ontology.algebra.indexed import shown
from ontology.algebra.tables import TableView
from ontology.classes.general.schema import GeneralProblem, ParsedRule, schema
from ontology.classes.general.wording import SENSES, cited, given, labelled
from ontology.errors import InputError
from ontology.gaps import Gap, Review, settle
from ontology.phrasing import counted, listed

MOST_QUESTIONS = 5
_PERCENTAGE = re.compile(r"\d%(?!\s*[\d(])")


def review(review: Review) -> None:
    """A row or a line that cannot be read is passed over here: `schema` reports it."""
    _ask_for_missing(review)
    problem: GeneralProblem | None
    try:
        problem = schema(review.instance)
        variables, scope = problem.variables, problem.scope
    except InputError:
        try:
            problem, scope = None, scope_of(review.instance)
            variables = read_variables(review.instance, scope)
        except InputError:
            return
    _ask_about_crossed_limits(review, variables)
    _announce_kinds(review, variables, scope)
    # Until there is an objective, and every line reads, nothing can be said to appear nowhere.
    if problem:
        for rule in problem.rules:
            _announce_loose_reading(review, rule, variables)
        _ask_about_percentages(review, problem)
        _list_unused(review, problem)


def _ask_for_missing(review: Review) -> None:
    if not review.instance.tables.get("variables"):
        text = "Which quantities do you want to decide, such as how many of each product to make?"
        review.gaps.append(Gap(about="variables", kind="missing", text=text))
    if review.instance.objective is None:
        text = "What should be as large or as small as possible, such as profit or cost?"
        review.gaps.append(Gap(about="objective", kind="missing", text=text))


def _ask_about_crossed_limits(review: Review, variables: Mapping[str, Variable]) -> None:
    gaps = []
    for name, variable in variables.items():
        lower, upper, about = variable.lower, variable.upper, f"variables.{name}"
        if lower is not None and upper is not None and lower > upper and about not in review.settled:
            text = f"{name} must be at least {given(lower)} but at most {given(upper)}. Which limit is wrong?"
            gaps.append(Gap(about=about, kind="contradictory", text=text))
    review.gaps += gaps[:MOST_QUESTIONS]


def _ask_about_percentages(review: Review, problem: GeneralProblem) -> None:
    """Under the header "Yield (%)" a cell 8 is 8, while a line's 8% is 0.08."""
    columns = {
        f"{view.name}.{name}": f'{view.origin}, "{view.header(name)}"'
        for view in problem.scope.tables.values()
        for name in sorted(view.read_columns)
        if view.table.units.get(name) == "%"
    }
    for rule in review.instance.rules:
        about = f"rules.{rule.name}: percent"
        if rule.says or about in review.settled or not _PERCENTAGE.search(rule.text):
            continue
        column = next((each for each in columns if f"{each}[" in rule.text), None)
        if column and not re.search(r"\b(100|0\.01)\b(?!%)", rule.text):
            text = (
                f"In {columns[column]}, 30 stands for 30%, but in “{rule.name}” 30% is 0.3. "
                f"Write the rule again with {column} divided by 100, or is it right as it stands?"
            )
            options = [settle(about, "it is right as it stands")]
            review.gaps.append(Gap(about=about, kind="contradictory", text=text, options=options))


def _announce_kinds(review: Review, variables: Mapping[str, Variable], scope: Scope) -> None:
    def declared(names: list[str]) -> list[str]:
        return list(dict.fromkeys(n if n in scope.variables else n.partition("[")[0] for n in names))

    def announce(kind: str, of_one: str, of_several: str) -> None:
        if names := declared([name for name, variable in variables.items() if variable.kind == kind]):
            review.assumptions.append(f"{listed(names)} {of_one if len(names) == 1 else of_several}.")

    if review.instance.objective and review.instance.objective.says:
        return  # a domain has declared them, and says what it assumes in its own words
    announce("whole", "is a whole number", "are whole numbers")
    announce("continuous", "may be a fraction", "may be fractions")
    announce("binary", "is a yes-or-no choice", "are yes-or-no choices")
    signed = [name for name, variable in variables.items() if variable.lower is None or variable.lower < 0]
    if len(signed) < len(variables):
        exception = f", except {listed(declared(signed))}" if signed else ""
        review.assumptions.append(f"No quantity is negative{exception}.")


def _announce_loose_reading(review: Review, rule: ParsedRule, variables: Mapping[str, Variable]) -> None:
    notes = []
    for case in rule.cases:
        if case.sense not in ("<", ">"):
            continue
        if not all(variables[name].whole for name in case.difference.variables()):
            reason = "with fractions allowed there is no nearest value"
        elif rule.penalty is not None:
            reason = "a breach is counted from the limit itself"
        else:
            continue
        loose = SENSES["<=" if case.sense == "<" else ">="]
        notes.append(f"In {cited(rule)}, “{SENSES[case.sense]}” is read as “{loose}”: {reason}.")
    review.assumptions += dict.fromkeys(notes)


def _list_unused(review: Review, problem: GeneralProblem) -> None:
    scope = problem.scope
    used = _names_used(problem)
    idle = [labelled(problem.variables[name]) for name in scope.variables if name not in used]
    idle += [name for name in scope.declared if name not in used and not problem.objective.says]
    idle += [
        f"{name} ({given(value)})"
        for name, value in problem.parameters.items()
        if name not in used
        and not ((source := review.instance.parameters[name].source) and source.kind == "default")
    ]
    if idle:
        verb = "appears" if len(idle) == 1 else "appear"
        review.unused.append(f"{listed(idle, 12)} {verb} in no rule and not in the objective.")
    review.unused += [
        f"{cited(rule)} applies to nothing: its sets and filters leave no case."
        for rule in problem.rules
        if not rule.cases and not rule.says
    ]
    review.unused += [
        note for view in scope.tables.values() for note in _unread(view, bool(problem.objective.says))
    ]


def _names_used(problem: GeneralProblem) -> set[str]:
    """In the rules and the objective, or in what those rest on."""
    scope, used = problem.scope, set[str]()
    waiting = [name for rule in problem.rules for name in names_in(rule.tree)]
    waiting += [*names_in(problem.objective.tree), *scope.limiting]
    while waiting:
        if (name := waiting.pop()) not in used:
            used.add(name)
            waiting.append(name.partition("[")[0])
            if definition := scope.declared.get(name):
                parts = [*definition.loops, *filter(None, [definition.body, definition.default])]
                waiting += [each for part in parts for each in scope.mentioned(part)]
    return used


def _unread(view: TableView, declared: bool) -> list[str]:
    """Of a table that a domain declares, the columns that it knows have had their part."""
    if not view.read_columns:
        return [f"{view.origin}: none of its columns has a part in this problem"]
    notes = []
    columns = view.table.headers if declared else view.cells
    if spare := [f'"{view.header(name)}"' for name in columns if name not in view.read_columns]:
        notes.append(f"{view.origin}: column{'s' * (len(spare) > 1)} {listed(spare, 30)}")
    if view.read_rows and (rows := [row for row in range(len(view.table)) if row not in view.read_rows]):
        keys = [view.cells[name] for name in view.key or view.leading(1)]
        names = [" ".join(shown(cells[row]) for cells in keys) for row in rows]
        notes.append(f"{view.origin}: {counted(len(rows), 'row')} ({listed(names, 4)})")
    return notes

"""What is missing, assumed or unused in a partial general model."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from ontology.algebra import Comparison, Tree, names_in, parse_expression, parse_rule
from ontology.classes.general.schema import Variable, read_parameters, read_variables
from ontology.classes.general.wording import SENSES, cited, given, labelled
from ontology.errors import InputError
from ontology.gaps import Gap, Review
from ontology.instance import Rule
from ontology.phrasing import listed

Parsed = TypeVar("Parsed", bound=Tree)


def review(review: Review) -> None:
    """A row or a line that cannot be read is passed over here: `schema` reports it."""
    instance = review.instance
    _ask_for_missing(review)
    try:
        variables = read_variables(instance)
    except InputError:
        return
    _ask_about_crossed_limits(review, variables)
    _announce_kinds(review, variables)
    trees: list[Tree | None] = []
    for rule in instance.rules:
        trees.append(tree := _parsed(parse_rule, rule.text))
        if tree:
            _announce_loose_reading(review, rule, tree, variables)
    # Until there is an objective, and every line reads, nothing can be said to appear nowhere.
    trees.append(_parsed(parse_expression, instance.objective.text) if instance.objective else None)
    if all(trees):
        _list_unused(review, variables, {name for tree in trees if tree for name in names_in(tree)})


def _parsed(parse: Callable[[str], Parsed], text: str) -> Parsed | None:
    try:
        return parse(text)
    except InputError:
        return None


def _ask_for_missing(review: Review) -> None:
    if not review.instance.tables.get("variables"):
        text = "Which quantities do you want to decide, such as how many of each product to make?"
        review.gaps.append(Gap(about="variables", kind="missing", text=text))
    if review.instance.objective is None:
        text = "What should be as large or as small as possible, such as profit or cost?"
        review.gaps.append(Gap(about="objective", kind="missing", text=text))


def _ask_about_crossed_limits(review: Review, variables: Mapping[str, Variable]) -> None:
    for name, variable in variables.items():
        lower, upper, about = variable.lower, variable.upper, f"variables.{name}"
        if lower is not None and upper is not None and lower > upper and about not in review.settled:
            text = f"{name} must be at least {given(lower)} but at most {given(upper)}. Which limit is wrong?"
            review.gaps.append(Gap(about=about, kind="contradictory", text=text))


def _announce_kinds(review: Review, variables: Mapping[str, Variable]) -> None:
    def announce(names: list[str], of_one: str, of_several: str) -> None:
        if names:
            review.assumptions.append(f"{listed(names)} {of_one if len(names) == 1 else of_several}.")

    def of_kind(kind: str) -> list[str]:
        return [name for name, variable in variables.items() if variable.kind == kind]

    announce(of_kind("whole"), "is a whole number", "are whole numbers")
    announce(of_kind("continuous"), "may be a fraction", "may be fractions")
    announce(of_kind("binary"), "is a yes-or-no choice", "are yes-or-no choices")
    signed = [name for name, variable in variables.items() if variable.lower is None or variable.lower < 0]
    if len(signed) < len(variables):
        review.assumptions.append(f"No quantity is negative{', except ' + listed(signed) if signed else ''}.")


def _announce_loose_reading(
    review: Review, rule: Rule, tree: Comparison, variables: Mapping[str, Variable]
) -> None:
    for left, sense, right in tree.links():
        if sense not in ("<", ">"):
            continue
        if any(name in variables and not variables[name].whole for name in names_in(left) + names_in(right)):
            reason = "with fractions allowed there is no nearest value"
        elif rule.penalty is not None:
            reason = "a breach is counted from the limit itself"
        else:
            continue
        loose = SENSES["<=" if sense == "<" else ">="]
        review.assumptions.append(f"In {cited(rule)}, “{SENSES[sense]}” is read as “{loose}”: {reason}.")


def _list_unused(review: Review, variables: Mapping[str, Variable], used: set[str]) -> None:
    idle = [labelled(variable) for name, variable in variables.items() if name not in used]
    parameters = read_parameters(review.instance)
    idle += [f"{name} ({given(value)})" for name, value in parameters.items() if name not in used]
    if idle:
        verb = "appears" if len(idle) == 1 else "appear"
        review.unused.append(f"{listed(idle, 12)} {verb} in no rule and not in the objective.")

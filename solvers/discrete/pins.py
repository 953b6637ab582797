"""A decision is forced or forbidden by a rule that is named after what it says."""

from collections.abc import Callable, Mapping, Sequence

from ontology.classes.shared.rules import Condition
from ontology.edits import AddRule
from ontology.instance import Rule
from solvers.discrete.limits import text_of
from solvers.hooks import Change


def by_rule(clause: str, text: str) -> Change:
    return Change(clause, [AddRule(rule=Rule(name=clause, text=text))])


def by_shape(
    shapes: Mapping[str, str],
    clause: Callable[[Condition], str],
    form: str,
    names: Sequence[list[str]],
    numbers: Sequence[float] = (),
) -> Change:
    """`clause` says a rule of one of the class's shapes in words."""
    rule = Condition(Rule(name=form, text=""), form, list(names), list(numbers))
    return by_rule(clause(rule), text_of(rule, shapes))

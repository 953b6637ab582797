"""The rules of `PLACINGS` in a CP-SAT model."""

from collections.abc import Mapping, Sequence
from typing import Any

from ontology.classes.shared.rules import Condition


def enforce(
    model: Any, rule: Condition, chosen: Mapping[str, Mapping[str, Any]], when: Sequence[Any]
) -> None:
    """`chosen` has, by item, a literal for each place that it may take. The rule holds if all `when` do."""
    options = [chosen[item] for item in rule.items]

    def any_of(literals: Sequence[Any]) -> None:
        model.add_bool_or(literals).only_enforce_if(when)

    match rule.form:
        case "on" | "place":
            for each in options:
                any_of([each[place] for place in rule.places or each if place in each])
        case "not_on" | "do_not_use":
            taken = [each[p] for each in options or chosen.values() for p in rule.places if p in each]
            model.add_bool_and([~literal for literal in taken]).only_enforce_if(when)
        case "use":
            for place in rule.places:
                any_of([each[place] for each in chosen.values() if place in each])
        case "with":
            any_of(list(options[0].values()))
            for place, literal in options[0].items():
                any_of([~literal, *([options[1][place]] if place in options[1] else [])])
        case "not_with":
            for place in (place for place in options[0] if place in options[1]):
                any_of([~options[0][place], ~options[1][place]])

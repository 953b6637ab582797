"""The shapes of scheduling's rules. WHEN is a day in double quotes, a time of day, or both."""

import json
import re

from ontology import rule_forms
from ontology.classes.shared.names import repeats
from ontology.classes.shared.rules import CAPS
from ontology.classes.shared.rules import Condition as Said
from ontology.errors import InputError
from ontology.instance import Instance, Rule

FORMS = {
    "release": "NAMES starts from WHEN",
    "due": "NAMES due by WHEN",
    "deadline": "NAMES done by WHEN",
    "deadline all": "all done by WHEN",
    "pin": "NAME starts at WHEN",
    "on": "NAMES on NAMES",
    "not_on": "NAMES not on NAMES",
    "before": "NAMES before NAMES",
    "before lag": "NAMES before NAMES with NUMBER min between",
    "takes": "NAMES takes NUMBER min",
    "takes longer": "NAMES takes NUMBER min longer",
    "skip": "skip NAMES",
    "weighs": "NAMES weighs NUMBER",
    "unbroken": "NAMES cannot pause",
    "pauses": "NAMES may pause",
    "has": "NAME has NUMBER",
    "down": "NAMES down",
    "down from": "NAMES down from WHEN",
    "down until": "NAMES down until WHEN",
    "down from until": "NAMES down from WHEN until WHEN",
    "down for": "NAMES down for NUMBER min",
    "down from for": "NAMES down from WHEN for NUMBER min",
    "down on": "NAMES down on NAMES",
    "away until": "NUMBER of NAME away until WHEN",
    "away from until": "NUMBER of NAME away from WHEN until WHEN",
    "away for": "NUMBER of NAME away for NUMBER min",
    "away on": "NUMBER of NAME away on NAMES",
    "closed on": "closed on NAMES",
    "waive": "waive NAMES",
    "cap": CAPS["at_most"],
}
"""The first word of a key is the rule's kind."""
TIMED = ("release", "due", "deadline", "pin", "down", "away", "closed")
_SHAPES = {form: shape.replace("WHEN", "NAME") for form, shape in FORMS.items()}
_TIME = r"\d{1,2}:\d\d"
_WHEN = re.compile(
    rf"{rule_forms.QUOTED}|\b(from|until|by|at)\s+(?:({rule_forms.QUOTED})(?:\s+({_TIME}))?|({_TIME}|\d+))"
)


def read(instance: Instance) -> list[Said]:
    """Each WHEN comes back as one name: "Tuesday 14:00"."""
    for rows in repeats([rule.name for rule in instance.rules]):
        raise InputError(f'Two rules are named "{instance.rules[rows[0]].name}". Rename one of them.')
    found = []
    for rule in instance.rules:
        if rule.penalty is not None:
            raise InputError(
                f'Rule "{rule.name}" has a penalty, and the rules of a schedule are all hard. '
                'For a date that may be missed, write: "NAME" due by "2027-01-04" 14:00.'
            )
        try:
            filled = rule_forms.read(rule.model_copy(update={"text": _WHEN.sub(_joined, rule.text)}), _SHAPES)
        except InputError:
            raise InputError(
                f'Rule "{rule.name}" cannot be read: {rule.text[:80]}. Write it, with each name in double '
                f'quotes and WHEN as "2027-01-04" 14:00, as one of: {"; ".join(FORMS.values())}.'
            ) from None
        found.append(Said(rule, filled.form, filled.names, filled.numbers))
    return found


def of_kind(rules: list[Said], *kinds: str) -> list[Said]:
    return [rule for rule in rules if kind(rule) in kinds]


def kind(rule: Said) -> str:
    return rule.form.partition(" ")[0]


def place(rule: Said) -> str:
    return f'Rule "{rule.name}"'


def written(form: str, *values: str | list[str] | float) -> str:
    return rule_forms.written(_SHAPES[form], *values)


def waiver(name: str) -> Rule:
    """It lifts the requirement of this name, which a cell may hold."""
    return Rule(name=f"without {name}", text=written("waive", name))


def _joined(match: re.Match[str]) -> str:
    if not match[1]:
        return match[0]
    parts = [match[2] and json.loads(match[2]), match[3], match[4]]
    return f"{match[1]} {json.dumps(' '.join(filter(None, parts)))}"

"""A goal that is asked for with no "most" or "least", as in "go for turnover instead"."""

import re

from agent.formulator.algebra.notes.cues import NEGATION
from agent.formulator.own_model.clauses import Clause
from agent.formulator.values.evidence import PAST, cued
from ontology.domain import Domain
from ontology.edits import SetObjective
from ontology.instance import Objective

_AIMING = re.compile(
    r"\b(go(ing)? (for|by|on|back to)|instead$|switch\w*|aim\w*|optimi[sz]\w+|focus\w*|chas\w+|target|goal"
    r"|objective|plan (it )?(for|on|by)|rather than)\b"
)
_UNWANTED = re.compile(rf"\b(instead of|rather than|{NEGATION}|never mind|forget|regardless of|from)\b")


def goal_in(clause: Clause, domain: Domain) -> SetObjective | None:
    """By a cue, or by the thing that it measures. Goals that share a label are one."""
    if clause.things or not _AIMING.search(clause.plain) or PAST.search(clause.text.replace("next", "")):
        return None
    wanted = _UNWANTED.split(re.sub(r"\bfrom .* to\b", "", clause.text.lower()))[0]
    found = {
        goal.label: name
        for name, goal in reversed(domain.goals.items())
        if cued(wanted, [*goal.cues, goal.label.rpartition(" ")[2]])
    }
    names = list(found.values())
    return SetObjective(objective=Objective(text=names[0], words=clause.text)) if len(names) == 1 else None

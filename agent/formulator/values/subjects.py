"""Whether a clause with a number in it is about the problem at all."""

import re

from agent.formulator.values.evidence import cued
from agent.formulator.values.parts import Part
from agent.problem import Problem
from ontology.quantities import quantities

_SUBJECT = re.compile(
    r"\W*(?:(?:and|but|also|so|btw|oh|fyi) )*+((?:[a-z'’-]+ ){1,4}?)"
    r"(?:is|are|was|were|ha(?:s|ve)|can|cant|cannot"
    r"|must|should|will|wont|gets?|takes?|weighs?|needs?|costs?|lifts?|holds?|starts?|kicks?|lasts?)\b"
)
_OURS = re.compile(
    r"\b(i|we|you|they|he|she|it|its|that|this|these|those|there|them|each|every\w*|all|both|any\w*|no\w*|one"
    r"|rounds?|days?|jobs?|work|things?|lads?|guys?|boys|girls|team|staff|people|men|boss|ours|mine|max\w*|min\w*|limit|total|usual\w*|average)\b"
)
_SPEAKER = re.compile(
    r"\b(meeting|office (hours|opens|closes|shuts)|the (match|game|football)"
    r"|i(['’]?m| am) (in the office|at my desk|here|around|reachable)"
    r"|brb|^(i )?(gotta|have to|need to) (go|run|dash)(?! out| from)"
    r"|my (dentist|doctor|train|flight|kids?)"
    r"|took me|(call|ring|text|e?mail|phone|reach|get back to) me|i['’]?(ve| have) been"
    r"|(need|want|send( me)?) (the|an?|your|this) (plan|answer|result|reply|run ?sheet)s? (by|before|for))\b"
)
_AWAY = re.compile(
    r"(?i)\b(brb|i(['’]?m| am|['’]?ll be) (just )?(off|going|popping|nipping|stepping|heading|out|away|at|in)"
    r"( out| off)?( for| to)?( an?| the| my)? (lunch|meeting|dentist|doctor|coffee|gym|bed|school run))"
)
_WALL_CLOCK = re.compile(
    r"(?i)\bit(['’]?s| is) ((already|nearly|almost|(just )?gone) \d"
    r"|\S+( ?[ap]m)? (here|already|over here|where i am|my time)\b)"
)
_ASIDE = re.compile(
    r"(?i)\b(unrelated|off.topic|nothing to do with|remind me|what time (is|does)"
    r"|my \w+['’]s \w+ (starts|is))\b"
)


def is_personal(part: Part) -> bool:
    """As "I need the plan by 5" is: it is about the user's own day."""
    # In "I'm off to lunch, back at 2" it is the speaker who comes back.
    returns = re.fullmatch(r"\W*((and|i|ll|will|be|back|at|by|around|about|till?|until)\W+)+", part.before)
    away = returns and _AWAY.search(part.sentence.partition(part.text)[0])
    since = part.before == "since " and re.search(r"(?i)\bbeen\b", part.lead)
    told = part.is_time and (
        away
        or since
        or _ASIDE.search(part.sentence.partition(part.text)[0] + part.before)
        or _WALL_CLOCK.search(part.text)
    )
    return bool(told or _SPEAKER.search(part.before))


def has_other_subject(part: Part, problem: Problem) -> bool:
    """As "the forklift lifts 2 t" has: it is none of the domain's words, and was not counted either."""
    subject = _SUBJECT.match(part.before) if part.clause.startswith(part.text) and not part.rows else None
    if not subject or _OURS.search(subject[1]):
        return False
    domain = problem.domain
    known = [word for spec in domain.parameters.values() for word in (*spec.hints, *spec.cues, *spec.nouns)]
    known += [word for spec in domain.parameters.values() for word in spec.label.split() if len(word) > 3]
    known += [
        each.noun.rstrip("s") for said in (*problem.draft.words, part.message) for each in quantities(said)
    ]
    return not cued(subject[1], [word for word in [*known, *domain.tables] if len(word) > 2])

"""Words that say what a number counts, though a row has that name too: shifts are called Days and Nights."""

import re

from agent.formulator.names import Named
from ontology import units
from ontology.domain import Domain
from ontology.phrasing import plural
from ontology.quantities import quantities

_CLAUSE = re.compile(r"(?:(?! and | but )[^,;])+")


def counted_in(text: str, domain: Domain) -> list[Named]:
    """A unit of time after its number, and the noun of a value that has a number and a cue in the clause."""
    found, timed = [], [each for each in domain.parameters.values() if units.measure(each.unit) == "time"]
    hints = tuple(hint for spec in timed for hint in spec.hints if len(hint) > 3)
    for clause in _CLAUSE.finditer(text):
        if not (numbers := quantities(words := clause[0].lower())):
            continue
        spans = [
            (each.end - len(unit[0]), each.end)
            for each in numbers
            if units.measure(each.unit) == "time" and (unit := re.search(r"[a-z]+$", each.text))
            if unit[0].endswith("s") or words[each.end :].lstrip().startswith(hints)
        ]
        for spec in domain.parameters.values():
            if spec.nouns and any(re.search(rf"\b{re.escape(cue)}", words) for cue in spec.cues):
                nouns = "|".join(re.escape(each) for noun in spec.nouns for each in (plural(noun), noun))
                spans += [each.span() for each in re.finditer(rf"\b(?:{nouns})\b(?! ?#?\d)", words)]
        found += [Named(words[a:b], clause.start() + a, clause.start() + b) for a, b in spans]
    return found

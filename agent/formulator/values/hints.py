"""The parameters that the words around a number hint at, and whether they turn from the row at hand."""

import re
from collections.abc import Mapping

from agent.formulator.options import best
from agent.formulator.values.evidence import cued, cues_in
from agent.formulator.values.parts import EACH, Part, counted_noun
from agent.problem import Problem
from ontology import units
from ontology.domain import ParameterSpec

REASONS = ("because", "since", "as ")
_LEADING = {"by", "to", "from", "before", "-", "–"}
_EACH = {"each", "per", "a"}


def hinted_at(part: Part, specs: Mapping[str, ParameterSpec]) -> list[str]:
    """A word of the label outweighs another hint, and any hint outweighs a mere "to" or "by"."""
    measured = part.quantity and part.quantity.unit and not part.is_time

    counted = {noun for spec in specs.values() if spec.question for noun in spec.nouns}

    def weight(cue: str, spec: ParameterSpec) -> int:
        if cue in _LEADING:
            return bool(re.search(rf"{cue} ?(about |around |.* at )?$", part.before))
        if (cue in _EACH or (cue in counted and not measured)) and units.measure(spec.unit) in (
            "time",
            "length",
        ):
            return bool(measured)
        if cue.endswith("til") and re.search(r"\b(not|cannot|nobody)\b|n['’]?t ", part.before):
            return 0  # "we won't get away until 7"
        if cue == "each" and "at each" in part.text:
            return 0  # it is said of a place
        own = cue not in _EACH and f" {cue}" in f" {spec.label}"
        return 2 + (not measured and (own or cue.endswith("til")))

    def heaviest(text: str) -> list[str]:
        return best(
            {
                name: max((weight(cue, spec) for cue in cues_in(text, spec.hints + spec.cues)), default=0)
                for name, spec in specs.items()
            }
        )

    # In "they leave from 52.20, 0.12 at 6" the verb is some way back.
    lead = part.sentence.partition(part.text)[0] * (part.before.strip() == "at")
    own, other = heaviest(part.text), heaviest(part.leans_on)
    if other and not (measured and own):
        return [name for name in other if name in own] or other
    return own or heaviest(" ".join(lead.split()[-8:]))


def stays_with_rows(part: Part, problem: Problem) -> bool:
    """Whether "400 kg", after a clause that names a row, has nothing that makes it everybody's."""
    if not part.quantity or not part.rows or EACH.search(part.clause):
        return False
    if part.clause.startswith(REASONS):
        return False
    if part.is_time and re.search(r"\b(back|home|in) (from|after) $", part.before):
        return True  # whoever is "back from 11" can be visited then, and a finish would be "by 11"
    columns = (
        problem.domain.tables[table].columns if (table := part.rows[0][0]) in problem.domain.tables else {}
    )
    shared = {*_LEADING, *(cue for spec in columns.values() for cue in spec.cues)}
    shared |= {
        hint
        for name in columns
        if (twin := problem.domain.parameters.get(f"{table}.{name}"))
        for hint in twin.hints
    }
    hints = {
        hint
        for spec in problem.domain.parameters.values()
        if not (spec.row_of or spec.signed)
        and units.measure(part.quantity.unit) in (None, units.measure(spec.unit))
        for hint in spec.hints
    }
    loads = [noun for spec in problem.domain.parameters.values() if not spec.question for noun in spec.nouns]
    plain = part.quantity.unit or part.is_time or counted_noun(part, loads) or len(part.clause.split()) <= 4
    return bool(plain) and not cued(part.text, list(hints - shared))

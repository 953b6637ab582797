"""Of the figures that one message gives for one value, the one that stands, or else a question."""

import re
from collections.abc import Sequence

from agent.formulator.values.evidence import CORRECTION, PAST, takes_back, withdrawn
from agent.formulator.values.parts import Part
from agent.formulator.values.subjects import has_other_subject
from agent.problem import Problem
from ontology.domain import spoken
from ontology.draft import Change
from ontology.edits import Settle, SetValue
from ontology.gaps import Gap, Option
from ontology.instance import Parameter
from ontology.phrasing import listed

Said = tuple[Part, Parameter]

_OWN_LIMIT = re.compile(r"(?i)\b(payload|net|actual\w*|usable|legal\w*|carr[yi]\w*)\b")
_NOT_THE_LIMIT = re.compile(r"(?i)\b(gross|gv[wm]|empty|unladen|tare|weighs?|top speed|loading)\b")
_OVERRULES = re.compile(r"(?i)^but\b|\b(though|realistic\w*|in practice)\b")
_RETRACTS = re.compile(r"(?i)\W*(actually|sorry|correction|oops|no wait)\b")


def settled(name: str, said: Sequence[Said], steps: Sequence[Part], text: str, problem: Problem) -> Change:
    """`steps` are the parts that raise or lower a value."""
    places = [at for at, (part, _) in enumerate(said) if part in steps]
    if places and places[0] > 1:  # "4 vans, sorry 3, one is off the road" gives the reason for the 3
        said, places = said[: places[0]], []
    kept = _standing(said[max(places, default=0) :]) or said
    change = Change(
        edits=[each[0].unused for each in said if each not in kept and PAST.search(each[0].clause)]
    )
    counts = problem.domain.parameters[name].nouns  # 3 engineers are 3 vans
    unique = {each.value if counts else spoken(each): each for _, each in kept}
    if len(unique) == 1 or _corrects(kept[0][0], kept[-1][0], text):
        change.edits.append(SetValue(name=name, to=kept[-1][1]))
    else:
        change.doubts.append(_contradiction(name, list(unique.values()), kept, problem))
    return change


def _standing(said: Sequence[Said]) -> list[Said]:
    """Without what was taken back, and what is about another day."""
    kept = [(part, value) for part, value in said if not (withdrawn(part) or PAST.search(part.clause))]
    if len(kept) < 2:
        return kept
    # "3.5 t vans with a payload of 1,200 kg": the first only says what kind they are.
    first = kept[0][0]
    kind = re.match(r"( \w+)? (\w+s|gv[wm])\b", first.after) and not _OWN_LIMIT.search(first.text)
    return kept[1:] if kind and _OWN_LIMIT.search(kept[1][0].text) else kept


def _corrects(first: Part, last: Part, text: str) -> bool:
    between = text.partition(first.text)[2].partition(last.text)[0] + last.before
    return bool(
        (first.sentence == last.sentence and takes_back(first.after + between))
        or _RETRACTS.match(last.sentence.partition(first.text)[2] or last.sentence)
        or CORRECTION.search(" ".join(between.split()[-4:]))
        or (re.search(r"\bto\W*$", last.before) and not (last.is_time and last.end_of_range))
    )


def _contradiction(name: str, values: Sequence[Parameter], said: Sequence[Said], problem: Problem) -> Gap:
    """One is suggested only where the others are said of something else, or are overruled by the last."""
    last, table = said[-1][0], name.partition(".")[0]
    foreign = [
        (part, value)
        for part, value in said
        if (part is not last and _OVERRULES.search(last.clause))
        or _NOT_THE_LIMIT.search(part.text)
        or has_other_subject(part, problem)
    ]
    options = [
        Option(
            label=spoken(value),
            edits=[SetValue(name=name, to=value), *(part.unused for part, each in foreign if each != value)],
        )
        for value in values
    ]
    text = (
        f"You gave {listed(list(map(spoken, values)))} as the {problem.domain.label(name)}. Which is right?"
    )
    if table in problem.domain.tables:
        text += f" If the {table} differ, give me a table with a row for each."
        options.append(Option(label="as in the table", edits=[Settle(about=name, answer="table")]))
    own = [spoken(value) for value in values if value not in [each for _, each in foreign]]
    suggested = own[0] if len(own) == 1 else None
    return Gap(about=name, kind="contradictory", text=text, options=options, suggested=suggested)

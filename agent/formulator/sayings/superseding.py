"""Later words about a log's columns: a new rule ends an old one, or a bare number corrects one."""

import json
import re
from collections.abc import Sequence

from agent.formulator.sayings.fitting import speaks_of_columns, takes_columns
from agent.formulator.sayings.mentions import AMOUNT, NUMBER, Mention
from agent.problem import Problem
from ontology.edits import AddRule, Edit, SetValue
from ontology.rule_forms import QUOTED, blank
from ontology.saying import Saying, kind_of

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_ONE_NUMBER = re.compile(rf"((?:{QUOTED}|[^\d\"-])*)({_NUMBER.pattern})([^\d\"]*)")
_CORRECTS = re.compile(
    r"(?i)(?:\b(?:no|nope|sorry|oops|actually|wait|correction|typo|i|meant?|make|change|scrap|scratch|it|its"
    r"|that|s|to|should|be|have|been|say|said|call|my|bad|the|limit|is|instead|rather|please|pls|now|_+)\b|\W)+"
)


def superseded(text: str, saying: Saying, problem: Problem) -> list[str]:
    """Their names. A column has one amount of each kind, so "at most 4" ends its "at most 5"."""
    amounts = takes_columns(saying) and not {AMOUNT, NUMBER}.isdisjoint(map(kind_of, saying.blanks.values()))
    if not (saying.replaces or (amounts and '"it"' not in text)):
        return []
    return [
        name
        for name, rule in problem.draft.rules.items()
        if rule.text != text and _form(rule.text) == _form(text)
        if _subject(rule.text, problem) == _subject(text, problem)
    ]


def corrected(sentence: str, mentions: Sequence[Mention], problem: Problem) -> list[Edit]:
    """ "Make that 2.5" is about a rule of the last message, if no value in it is nearer to that number."""
    said = [change.edits for change in problem.changes if change.words]
    if not (said and len(mentions) == 1 and (new := mentions[0].quantity)) or new.value <= 0:
        return []
    rest = f"{sentence[: new.start]} {sentence[new.end :]}"
    if not (speaks_of_columns(problem.domain) and _CORRECTS.fullmatch(rest) and re.search(r"\w", rest)):
        return []
    found: list[tuple[float, list[Edit]]] = []
    for edit in said[-1]:
        if isinstance(edit, SetValue) and edit.to and isinstance(edit.to.value, float):
            found.append((edit.to.value, []))
        elif isinstance(edit, AddRule) and (parts := _ONE_NUMBER.fullmatch(edit.rule.text)):
            text = parts[1] + blank("NUMBER", new.value) + parts[3]
            rule = edit.rule.model_copy(update={"text": text, "words": f"{edit.rule.words}; {sentence}"})
            same_unit = new.text.removeprefix(blank("NUMBER", new.value)).strip() in edit.rule.words
            found.append((float(parts[2]), [AddRule(rule=rule)] * same_unit))
    return min(found, key=lambda each: abs(each[0] - new.value), default=(0, []))[1]


def _form(text: str) -> list[str]:
    return [word for word in re.findall("[a-z]+", re.sub(QUOTED, "", text)) if word != "is"]


def _subject(text: str, problem: Problem) -> set[str]:
    """The columns to which it gives a number or a word. A rule that only gives columns a role has none."""
    names = {json.loads(each) for each in re.findall(QUOTED, text)}
    if _NUMBER.search(re.sub(QUOTED, "", text)):
        return names
    columns = [
        (header, table.columns[key])
        for table in problem.tables.values()
        for key, header in table.headers.items()
    ]
    words = names - {header for header, _ in columns}
    return {header for header, cells in columns if any(word in cells for word in words)}

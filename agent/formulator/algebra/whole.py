"""Has a capable model write a whole problem at once, in the full algebra."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process

import prompts
from agent.formulator.algebra.markup import plain
from agent.formulator.algebra.written import Line, Written
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, ModelError, Request
from ontology.algebra import FaultyLines, describe_tables, edits_for, statements_of
from ontology.algebra.describe import SAMPLES
from ontology.algebra.indexed import shown
from ontology.algebra.statements import declared_name, uncommented
from ontology.instance import Instance
from ontology.phrasing import CLOCK
from ontology.quantities import quantities, sentences

REPAIRS, MOST_ROW_NAMES = 2, 30
_LABELLING = re.compile(r"(?<=.)\b[A-Z][a-z]+ $|^(?!There|Only|About)[A-Z][a-z]+ $|^\W*$|\($")
"""What comes before a small number that is a name, as in "Site 3" and "(2)"."""
_LISTS = ("statements", "rules to drop", "assumptions", "not used", "cannot be modelled")
FORM = Form([Blank("plan"), *(Blank(cue, count=(0, 2000)) for cue in _LISTS)])


def write_whole(model: Model, text: str, instance: Instance) -> Written:
    """Faulty statements go back to the model, with what is wrong."""
    message = prompts.render(
        "whole_message", tables=_tables(instance), statements=statements_of(instance), text=text
    )
    said, earlier = sentences(plain(text)), list[Exchange]()
    for _ in range(1 + REPAIRS):
        answers = model.fill(Request(prompts.render("whole"), [], message, FORM, earlier)).answers
        _, statements, dropped, assumed, unused, unsupported = answers
        lines = [_line(statement, said) for statement in statements]
        try:
            edits_for([(line.text, line.words) for line in lines], instance)
        except FaultyLines as error:
            earlier, faults = [*earlier, Exchange(message, FORM, answers)], str(error)
            message = prompts.render("algebra_repair", faults=faults)
            continue
        unused = [_quoted(words, said) for words in unused]
        return Written(
            lines,
            dropped=[rule.name for rule in instance.rules if rule.name in dropped],
            numbers=_numbers(said, [*unused, *unsupported]),
            assumed=assumed,
            unused=[words for words in unused if words],
            unsupported=[_quoted(words, said) or words for words in unsupported],
        )
    raise ModelError(
        f"The model could not write this as algebra. {faults.splitlines()[0]} Put that part in other words."
    )


def _tables(instance: Instance) -> str:
    """The names down the side of a pasted table are headers too, and a line may need any of them."""
    sides = [
        f"Rows of {name}: {', '.join(map(shown, filter(None, next(iter(table.columns.values())))))}"
        for name, table in instance.tables.items()
        if table.origin.startswith("pasted") and SAMPLES < len(table) <= MOST_ROW_NAMES
    ]
    return "\n".join([describe_tables(instance), *sides]).strip()


def _line(statement: str, said: Sequence[str]) -> Line:
    text, comment = uncommented(statement)
    return Line(statement) if declared_name(text) else Line(text, _quoted(comment, said))


def _quoted(words: str, said: Sequence[str]) -> str:
    """What is shown as the user's words must be the user's words."""
    words = plain(words).strip(' ."“”')
    if any(words.casefold() in sentence.casefold() for sentence in said):
        return words
    near = process.extractOne(words, said, scorer=fuzz.token_set_ratio, score_cutoff=70)
    return near[0] if near else ""


def _numbers(said: Sequence[str], set_aside: Sequence[str]) -> list[tuple[float, str]]:
    """Each value once, since one statement may serve for every time that it was said."""
    aside = {each.plain for words in set_aside for each in quantities(words)}
    found = {
        each.plain: " ".join([each.text, *sentence[each.end :].split()[:3]])
        for sentence in reversed(said)
        for each in quantities(sentence)
        if each.unit != CLOCK
        and not each.text.isalpha()
        and each.plain not in aside
        and not (
            each.text.isdigit() and each.value <= MOST_ROW_NAMES and _LABELLING.search(sentence[: each.start])
        )
    }
    return list(found.items())[::-1]

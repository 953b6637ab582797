"""The filters that a clause could mean."""

import re
from itertools import islice, product

from agent.formulator.preparation.conditions import Term, terms_of
from agent.formulator.preparation.lexicon import Clause, Lexicon
from ontology.errors import InputError
from ontology.preparation.bench import Bench, Waiting
from ontology.preparation.filtering import meets
from ontology.preparation.steps import Filter, Step

MOST_READINGS, MOST_FOREIGN = 4, 2
LEAVE = (
    r"(?:do not|don['’]?t|no need to) (?:include|plan|deliver|do|visit|use|count|want"
    r"|bother with|route|need|go out)"
    r"|skip|ignore|exclud(?:e|ing)|omit|remove|delete|drop|discard|forget(?: about)?|get rid of"
    r"|(?:leave|filter|take|throw|cut|strip|leaving) out|(?:leave|filter|take)(?=.* out\b)"
)
_BARE_LEAVE = r"(?:all|everything) (?:but|except)|except|without|nothing|none of|no(?! (?:\w+ than|need))"
KEEP = (
    r"only(?! (?:ha(?:s|ve)|got|holds?|takes?|needs?|costs?|works?|runs?)\b)|just|solely|(?:restrict|limit"
    r"|narrow|filter)(?: it| this)?(?: down)? (?:to|on|by"
    r"|for)|filter|select|stick to"
)
_GENTLE = (
    r"keep|plan|route|schedule|do|use|take|deliver|run|include|consider|look at|make (?:it"
    r"|that)|switch to|add"
)
_ROWS = (
    "row one those anything everything nothing entry line record item order job stop drop delivery customer "
    "shipment stuff site"
)
_ABOUT_ROWS = (
    "make buy sell cost doing going due visit weigh weighing heavy equal equals plan "
    "planning route deliver use "
    "do keep include only about well"
)


def filters(text: str, lexicon: Lexicon, earlier: list[Step], typed: bool, eager: bool) -> list[Step]:
    """`eager` allows a clause with no word of selection, such as "plan Tuesday's orders".

    Then, and in a `typed` line, every word must be accounted for.
    """
    clause = Clause(text)
    if re.search(rf"(?i)(n['’]t|\bnot) ({LEAVE}|{KEEP})\b", text):
        return []
    leaves = bool(clause.take(LEAVE))
    keeps = not leaves and bool(clause.take(KEEP))
    leaves = leaves or (not keeps and bool(clause.take(_BARE_LEAVE)))
    gentle = not (leaves or keeps) and bool(clause.take(_GENTLE))
    if leaves:
        clause.take("out")
    if (
        clause.take(LEAVE)
        or not (leaves or keeps or eager or typed)
        or not (terms := terms_of(clause, lexicon))
    ):
        return []
    foreign = clause.foreign(_ROWS, _ABOUT_ROWS, lexicon.title)
    if len(foreign) > (MOST_FOREIGN if (leaves or keeps) and not typed else 0):
        return []
    if not typed and not all(_selects(term, clause, lexicon, leaves, keeps, foreign) for term in terms):
        return []
    if not typed and len(terms) > 1 and any(_stands_apart(term, text, lexicon, foreign) for term in terms):
        return []
    either = bool(re.search(r"(?i)\bor\b", clause.rest[terms[0].end : terms[-1].start]))
    # "skip the cancelled and the frozen ones" means both lots, and "that are cancelled and frozen" one.
    either |= bool(
        re.search(r"(?i)\band (the|all|any\w*|those)\b", clause.rest[terms[0].end : terms[-1].start])
    )
    found = [
        Filter(origin=lexicon.sheet.origin, keep=keep, conditions=list(conditions), either=either)
        for conditions in islice(product(*(term.conditions() for term in terms)), MOST_READINGS)
        for keep in ([False] if leaves else [True] if keeps or gentle else [True, False])
    ]
    if not (leaves or keeps or typed):
        found = [each for each in found if _divides(each, lexicon)]
    if re.search(r"(?i)\b(too|also|as well|add)\b", text):
        return [_widened(each, earlier) for each in found]
    return list(found)


def _selects(
    term: Term, clause: Clause, lexicon: Lexicon, leaves: bool, keeps: bool, foreign: list[str]
) -> bool:
    """Tells a choice of rows from a limit ("just under 800 kg") and from words about one named row."""
    if term.kind == "text" and re.search(r"(?i)(?<!the )\bone $", clause.text[: term.start]):
        return False  # "one welder" counts them
    if term.kind in ("number", "clock") and term.test != "is":
        of_rows = set(Clause(clause.text).foreign()) - set(Clause(clause.text).foreign(_ROWS, lexicon.title))
        relative = re.search(r"(?i)\b(where|whose|with|that|those|which)\b", clause.text)
        return (leaves or keeps or clause.text.lower().startswith("keep ")) and bool(of_rows or relative)
    if term.kind == "text" and not term.headed and all(map(lexicon.names_rows, term.columns)):
        return keeps and not foreign
    if (
        term.kind == "text"
        and term.columns == lexicon.sheet.headers[:1]
        and lexicon.names_rows(term.columns[0])
    ):
        return (keeps and not foreign) or bool(re.search(r"(?i)\b(where|whose)\b", clause.text))
    return leaves or keeps or term.kind != "clock"


def _stands_apart(term: Term, text: str, lexicon: Lexicon, foreign: list[str]) -> bool:
    """In "only Tuesday's orders, back by 5pm" the time is no second condition."""
    if term.kind in ("number", "clock"):
        return bool(foreign) or (not term.headed and bool(re.search(r"[,;] ", text[: term.start])))
    return term.kind == "text" and not term.headed and all(map(lexicon.names_rows, term.columns))


def _divides(step: Filter, lexicon: Lexicon) -> bool:
    """Whether some rows meet it and some do not. If none do, "today" is only a manner of speaking."""
    try:
        return all(
            {True, False} <= set(meets(Bench(), lexicon.sheet, each)) or _a_mark(each.column, lexicon)
            for each in step.conditions
        )
    except (InputError, Waiting):
        return all(each.days_ahead is None for each in step.conditions)


def _a_mark(column: str, lexicon: Lexicon) -> bool:
    """A column that is blank in most rows, such as one of notes."""
    return 2 * len(lexicon.filled(column)) < len(lexicon.sheet.rows) and lexicon.kinds[column] == "text"


def _widened(step: Filter, earlier: list[Step]) -> Filter:
    """Adds to the values that are kept, as "Wednesday too" does."""
    for old in earlier:
        if (
            isinstance(old, Filter)
            and old.keep
            and step.keep
            and len(old.conditions) == len(step.conditions) == 1
        ):
            (was,), (now,) = old.conditions, step.conditions
            if (was.column, was.kind, was.test) == (now.column, now.kind, "is"):
                both = list(dict.fromkeys([*was.values, *now.values]))
                wider = now.model_copy(update={"values": both, "days_ahead": None})
                return step.model_copy(update={"conditions": [wider]})
    return step

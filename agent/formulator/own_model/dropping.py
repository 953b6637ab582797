"""What a clause with no figure does to the rows that it names: leaves them out, or lifts their limits."""

import re
from collections.abc import Sequence
from typing import Literal

from agent.formulator.algebra.notes.cues import NEGATION
from agent.formulator.algebra.notes.leftovers import NO_LIMIT, REQUIREMENT
from agent.formulator.own_model import columns
from agent.formulator.own_model.clauses import Clause
from agent.formulator.own_model.placer import Placer, doubt
from agent.formulator.own_model.things import Thing
from agent.formulator.values.evidence import cued
from ontology.edits import AddRule, Edit, Remark, RemoveRow
from ontology.instance import Rule

_IT = r"(?:the |any |all |our |of )*@(?: (?:,|and|or|/) (?:the )?@)*"
_PRONOUN = re.compile(r"\b(th(at|is) ones?|its?|them|theyre|they|those|em|that$)\b")
_NO = rf"(?:{NEGATION}|shouldnt|arent|isnt|havent|hasnt|didnt|no longer)"
_USE = (
    r"(?:us|mak|build|do|runn?|sell|gett?|buy|hav|want|need|includ|produc|offer|putt?|add|bak|touch)"
    r"(?:e|ing)?"
)
_GIVING_UP = (
    r"no|no more|none of|without|minus|drop\w*|skip\w*|scrap|scratch|forget(?: about)?|remov\w+|exclud\w+"
    r"|cancel\w*|omit|delete|delist\w*|discontinu\w+|axe\w*|kill|bin|pull\w*|ditch\w*|avoid|ban|banned|lose"
    rf"|ignore|out of|hold off on|(?:leave|take|cut|rule|took|taken) (?:out|off)|stop\w*(?: {_USE})?"
    rf"|{_NO} (?:to |be |going to |allowed to )?{_USE}|{_NO} (?:bother with|any|get (?:to|at|hold of))"
)
_GONE = (
    r"discontinued|delisted|cancelled|unavailable|quarantined|rejected|condemned|banned|withdrawn|obsolete"
    r"|(?:dropped|gone|finished|out|off)(?: (?:today|now|this \w+|for now))?$|all gone|empty|used up"
    rf"|r[au]n out|out of stock|on hold|off the \w+|{_NO} (?:available|allowed|in stock|permitted|wanted"
    r"|needed|required|be (?:used|made|built|baked|produced|sold|had)|an option|coming|arrived?|turn up"
    r"|delivered)|end of li[fn]e|phased out|recalled|contaminated|spoil(?:t|ed)|expired|out of date"
)
_LEFT_OUT = re.compile(
    rf"\b(?:{_GIVING_UP}) {_IT}(?! (?:limit|cap|max|min|order|price|cost|spec|rule|change|is|are)\w*\b)"
    rf"|\b(?:leave|take|cut|keep|rule|count|knock) {_IT} (?:out|off)\b|@ free\b|@ (?:\w+ ){{0,3}}(?:{_GONE})"
)
_KEPT = re.compile(
    rf"\b{_NO} (?:\w+ )?(?:drop|skip|remove|leave|exclude|without|cancel)"
    r"|\b(?:if|unless|before|after|than)\b(?! all)"
)
_INDISPENSABLE = re.compile(r"(?i)\b(can['’]?t|can ?not|won['’]?t|never) (be )?\w+( it| them)? without\b")
_CIRCUMSTANCE = re.compile(
    r"\b(on (a |the )?(\w+days?|weekends?|nights?)|at (night|weekends?)|overnight|(next|close) to"
    r"|alongside|same (day|shift|line|machine|oven|bin|silo|place)|back to back|in a row|near (the )?@"
    r"|(before|after|ahead of|followed by) (the |any )?@|in the (morning|afternoon|evening)s?)(?!\w)"
    r"|\bwant (the )?@ to \w+"
)
"""When, where or in what order. A ban with one of these is on something less than the row."""
_NEWS = re.compile(r"\b(r[au]n out|didnt|(?<!be )\b\w+ed on|was|were|until|till)")
"""In "the oats ran out on Monday", the day is no part of the ban."""
_IN_ORDER = re.compile(
    r"@ (goes |go |going )?(in )?(first|last)$|@ (\w+ ){0,3}(before|after|ahead of) (the )?@"
)
_NO_WORRY = re.compile(r"\bno @ (problem|issue|shortage|worr)|@ \w+ (no|not an?) (problem|issue)")
_ORDER_GONE = re.compile(
    r"@ (order|contract|commitment|min)|\b(order|contract|commitment)s? (for|on) (the )?@"
)
_CALLED_OFF = re.compile(r"\b(cancel\w*|fell through|fallen through|pulled|withdr\w+|gone|off$|lost|dropped)")
_AS_BEFORE = re.compile(r"\bback to (what|how|as|normal|usual|(the|its) (original|old|usual|normal|sheet))")
_LIFTED = re.compile(
    r"\b(drop|remove|forget|ignore|scrap|scratch|lift|waive|relax|no|without|never mind|take off)\b.*\b(limit"
    r"|cap|max|maximum|ceiling|(min|minimum|floor|orders?)|spec|constraint|requirement|restriction)s?\b"
    r"|\b(dont care|doesnt matter|not (a )?(constraint|limit\w*|bottleneck))\b"
)
_PASSED_OVER = re.compile(r"^(ignore|forget)( about)?( the)? @$")
_DOWN = re.compile(
    r"@ (is |are |has |will be )?(\w+ )?(down|broken|out of (action|service|order|stock)|offline|shut|closed"
    r"|r[au]n out|unavailable)\b(?! to| by)|\b(out of|no) (the )?@( left| at all| this \w+)?$"
)
_ALONE = re.compile(rf"\b(?:only|just) (?:to )?{_USE} {_IT}$|\b{_USE} (?:only|just|nothing but) {_IT}$")
_USED_UP = re.compile(
    r"\b(use up|use all|get rid of|clear out|finish off|empty the)\b|\ball (of )?the @ (must|has to) "
)


def read_clause(clause: Clause, subject: Sequence[Thing], placer: Placer, valued: set[Thing]) -> bool:
    """`valued` are those that the message gives a figure. False if it does neither."""
    plain = clause.plain if clause.things else _PRONOUN.sub("@", clause.plain)
    things = clause.things or list(subject) * ("@" in plain)
    if not things:
        return False
    limits, edits = [each for each in things if each.pair and each.listed], placer.change.edits
    rows = [each for each in things if not each.pair]
    if _INDISPENSABLE.search(clause.sentence.text):
        return _remark(clause, "unused", placer)
    if rows and _NO_WORRY.search(plain):
        return _remark(clause, "unused", placer)
    if _AS_BEFORE.search(plain) and _as_at_first(clause, things, placer):
        return True
    if len(rows) == 1 and _ORDER_GONE.search(plain) and _CALLED_OFF.search(plain) and not _KEPT.search(plain):
        specs = columns.settable(placer.cells.problem.domain.tables[rows[0].table])
        least = [name for name in columns.bounding(specs, "least") if placer.cells.row(rows[0]).get(name)]
        if least and rows[0] not in valued:
            placer.cells.put(rows[0], least[0], 0, "", clause.text)
            return True
    if lifted := _LIFTED.search(plain) or (
        NO_LIMIT.search(plain) or _PASSED_OVER.search(plain) if limits else None
    ):
        if len(things) == 1 and things[0] not in valued and _lift(clause, things[0], lifted, placer):
            return True
    elif rows and _USED_UP.search(plain) and (whole := _all_of(clause, rows, placer)):
        edits += whole
        return True
    elif rows[1:] and _ALONE.search(plain):
        every = [Thing(rows[0].table, name) for name in placer.cells.things.tables[rows[0].table].names()]
        _leave_out([each for each in every if each not in rows], placer)
        return True
    elif rows and valued.isdisjoint(rows) and _LEFT_OUT.search(plain) and not _KEPT.search(plain):
        _leave_out(rows, placer)
        valued.update(rows)
        return True
    elif (
        len(limits) == 1
        and limits[0] not in valued
        and _DOWN.search(plain)
        and _ask_if_none(clause, limits[0], placer)
    ):
        return True
    return bool(lifted) and _remark(clause, "unsupported", placer)


def is_circumstantial(clause: Clause) -> bool:
    """A ban or a demand that holds only at some time or place, or that puts rows in an order."""
    plain = clause.plain
    if "#" in plain or all(each.pair for each in clause.things) or _NEWS.search(plain):
        return False
    demanded = re.search(rf"\b{_NO}\b", plain) or REQUIREMENT.search(plain) or leaves_out(clause)
    ordered = _IN_ORDER.search(plain) and not (_USED_UP.search(plain) or clause.sentence.text.endswith("?"))
    return bool(ordered or (demanded and _CIRCUMSTANCE.search(plain)))


def leaves_out(clause: Clause, *, by_pronoun: bool = False) -> bool:
    plain = _PRONOUN.sub("@", clause.plain) if by_pronoun else clause.plain
    return bool(_LEFT_OUT.search(plain) and not _KEPT.search(plain))


def set_aside(clause: Clause, placer: Placer, valued: set[Thing]) -> bool:
    """The values reader does not see what was placed here, so it would take a reason for an order."""
    domain, things = placer.cells.problem.domain, clause.things
    cues = [
        cue
        for each in [*domain.beyond.values(), *(goal.cues for goal in domain.goals.values())]
        for cue in each
    ]
    if (
        not things
        or cued(clause.text, cues)
        or not (any(each.pair for each in things) or valued.issuperset(things))
    ):
        return False
    if REQUIREMENT.search(clause.plain) and not re.match(r"wh|how", clause.plain):
        return _remark(clause, "unsupported", placer)
    named = clause.plain == "@" and valued.issuperset(things)  # as in "cutting, 80 h"
    return named or clause.sentence.text.endswith("?") or _remark(clause, "unused", placer)


def _remark(clause: Clause, kind: Literal["unused", "unsupported"], placer: Placer) -> bool:
    placer.change.edits.append(Remark(kind=kind, text=f"“{clause.text}”"))
    return True


def _leave_out(rows: Sequence[Thing], placer: Placer) -> None:
    for each in rows:
        placer.change.edits += [RemoveRow(table=each.table, row=each.name), *placer.amounts.without(each)]


def _lift(clause: Clause, thing: Thing, said: re.Match[str], placer: Placer) -> bool:
    specs, row = columns.settable(placer.cells.problem.domain.tables[thing.table]), placer.cells.row(thing)
    held = {name: spec for name, spec in specs.items() if row.get(name)}
    least, most = columns.bounding(held, "least"), columns.bounding(held, "most")
    lower = said.re is _LIFTED and bool(said[3])
    upper = said.re is _LIFTED and said[2] in ("max", "maximum", "cap", "ceiling")
    if lower and least and (most or not thing.pair):
        placer.cells.put(thing, least[0], 0, "", clause.text)
    elif thing.pair and not (upper and least):
        placer.change.edits.append(RemoveRow(table=thing.table, row=thing.name))
    elif shares := [
        name
        for name, spec in specs.items()
        if row.get(name) and "most" in spec.cues and (thing.unit or spec.unit) == "%"
    ]:
        placer.cells.put(thing, shares[0], 100, "%", clause.text)
    else:
        return False
    return True


def _as_at_first(clause: Clause, things: Sequence[Thing], placer: Placer) -> bool:
    """The cell of each that was changed last gets its sheet's figure again."""
    replaced, before = placer.cells.problem.review.replaced, len(placer.cells.said)
    for thing in things:
        own = [(key[2], cell) for key, cell in replaced.items() if key[:2] == (thing.table, thing.name)]
        for column, cell in own[-1:]:
            if isinstance(cell, float):
                unit = placer.cells.things.tables[thing.table].units.get(column, "")
                placer.cells.put(thing, column, cell, unit, clause.text)
    return len(placer.cells.said) > before


def _all_of(clause: Clause, rows: Sequence[Thing], placer: Placer) -> list[Edit]:
    """As much as there is, by the column of mosts that counts as the amounts do."""
    edits: list[Edit] = []
    for thing in filter(placer.amounts.has, rows):
        specs = columns.settable(placer.cells.problem.domain.tables[thing.table])
        alike = {name: spec for name, spec in specs.items() if spec.unit == placer.amounts.unit(thing)}
        for column in (name for name in columns.bounding(alike, "most") if placer.cells.row(thing).get(name)):
            amount = placer.amounts.of(thing)
            text = f"{amount} >= {thing.table}.{column}[{amount.partition('[')[2]}"
            edits.append(AddRule(rule=Rule(name=f"{thing.name} at least", text=text, words=clause.text)))
    return edits


def _ask_if_none(clause: Clause, thing: Thing, placer: Placer) -> bool:
    if not thing.pair or len(thing.pair.columns) > 1:
        return False
    own = placer.cells.blank()
    own.put(thing, thing.pair.columns[0], 0, thing.unit, clause.text)
    aside = Remark(kind="unused", text=f"“{clause.text}”")
    question = f"Does “{clause.text}” mean that there is no {thing.name} at all?"
    placer.change.doubts.append(doubt(clause.text, question, {"yes": list(own.edits()), "no": [aside]}))
    return True

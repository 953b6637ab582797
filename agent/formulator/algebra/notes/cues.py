"""Which way a figure of a note points, by the words on either side of it."""

import re
from typing import NamedTuple

NEGATION = r"(?:no|not|never|cant|dont|doesnt|wont|mustnt|shouldnt|nothing)"
_LEADING = {
    "<=": rf"at most|max|maximum|(?<!gone )(?<!went )(?<!going )up "
    r"to|only|just|limit\w*|cap|capped|budget|capacity|within|available|stock"
    rf"|(?:room|space) for|can (?:\w+ )?(?:sell|get|spend|afford|shift|spare|store)"
    rf"|(?<!gone )(?<!went )(?<!come )down to|(?:less|fewer) than"
    rf"|under|below|{NEGATION}\b.*\b(?:(?:more|higher|greater)(?: \w+)? than|over|above|exceed\w*|beyond"
    rf"|past)",
    ">=": rf"at least|min|minimum|promised|committed|owe|contracted|guaranteed?|more than|over|above"
    rf"|{NEGATION}\b.*\b(?:(?:less|fewer|lower) than|under|below)",
    "=": "exactly|precisely",
}
_LEADS = re.compile("|".join(rf"\b({words})\b" for words in _LEADING.values()))
_TRAILS = re.compile(
    r"\b(available|left|in stock|stock|on hand|tops|free|spare|budget|to spend"
    r"|or (?:less|fewer|under|below|lower)"
    r"|(?:max|maximum|at most|limit|cap|only)$)\b"
    r"|\b(or (?:more|over|above|better|higher)|promised|committed|owed"
    r"|(?:min|minimum|at least)$)\b|\b(exactly)$"
)
_HAS = re.compile(
    r"\b(ha(?:s|ve)(?! to| gone| come| risen| dropped| changed)|got(?! to)|theres|there (?:is|are)|weve"
    r"|ive|theyve|own|fits)\b"
)
_NEEDS = re.compile(r"\b(needs?|needed|must|requir\w+|wants?|(?:ha(?:s|ve)|got) to|target|cover)\b")
CORRECTION = re.compile(
    r"\b(sorry|oops|actually|i meant?|make (that|it)|no wait|wait no|correction|scratch that)\b"
)


TOGETHER = re.compile(r"\b(total|altogether|combined|overall|in all|all up|all told|between them|together)\b")


class Cue(NamedTuple):
    sense: str = ""
    firm: bool = False
    """Said outright, as by "at least". "Has" and "needs" may as well give an amount per unit."""


def cue_of(before: str, after: str) -> Cue:
    before = before.replace("more then", "more than")
    leads, trail = list(_LEADS.finditer(before)), _TRAILS.search(after)
    # In "only need 40" the verb decides, and in "max profit on 40 hours" the "max" is the goal's.
    lead = leads[-1] if leads else None
    if lead and (rest := before[lead.end() :]):
        passed = (lead[0] in ("only", "just") and _NEEDS.search(rest)) or re.match(
            r" (profit|margin|cost)", rest
        )
        lead = None if passed else lead
    if found := (trail if trail and (not lead or lead[0] in ("only", "just")) else lead):
        return Cue(list(_LEADING)[(found.lastindex or 1) - 1], firm=True)
    if _NEEDS.search(before) or re.search(r"\b(needed|required|wanted)\b", after):
        return Cue(">=")
    return Cue("<=" if _HAS.search(before) else "")

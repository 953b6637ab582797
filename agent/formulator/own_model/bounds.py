"""Whether a figure is a least, a most, or a step from what there was."""

import re
from typing import Literal

from agent.formulator.algebra.notes.cues import NEGATION
from agent.formulator.amounts import Way, ways
from agent.formulator.own_model.statements import Statement
from ontology.quantities import Quantity

Bound = Literal["least", "most", "exactly", ""]
_NO = rf"\b(?:{NEGATION}|shouldnt|nobody|without)\b"
_FIRM: dict[str, Bound] = {
    rf"{_NO}.*\b(?:(?:less|fewer|lower|smaller)(?: \S+)? th[ae]n|under|below)": "least",
    rf"{_NO}.*\b(?:(?:more|higher|greater)(?: \S+)? th[ae]n|over|above|exceed\w*|beyond|past)": "most",
    r"at least|min|minimum|floor|lower (?:limit|bound|spec)|more th[ae]n|over|above|upwards of": "least",
    r"at most|max|maximum|(?<!lower )limit\w*|caps?|capped|ceiling|upper|restrict\w*|tops? out|under|below"
    r"|(?:less|fewer) than|within|^up to|(?<=^@ )up to(?!.* now)"
    r"|(?:use|allow|make|sell|take|do|get|have|with|is|can go)(?: @)? up to": "most",
    r"exactly|precisely|fixed|fix|lock\w*|pin\w*|always|dead on|bang on": "exactly",
}
_LEADS = re.compile("|".join(rf"\b({words})\b" for words in _FIRM))
_TRAILS: dict[str, Bound] = {
    r"min|minimum|at least|or (more|over|above|better|higher)|and (up|over|above)|plus$|floor": "least",
    r"max|maximum|at most|at the most|tops|or (less|fewer|under|below|lower)|limit|cap|ceiling": "most",
    r"exactly|fixed|dead": "exactly",
}
_IMPLIED: dict[str, Bound] = {
    r"\b(needs?|needed|must|requir\w+|wants?|ha(s|ve) to|got to|include|put in|use up"
    r"|guarantee\w*|hit|reach|whatever happens|no matter|regardless|come what may"
    r"|without fail|make sure|ensure)\b": "least",
    r"\b(only|just|keep|hold|cut|allow\w*|down to|reduc\w+|room for|tighten\w*)\b": "most",
}
_TAKEN_OFF = re.compile(r"\b(knock|take|shave|chop)\w*\b.*\boff\b|\bminus\b|\bshort\b|\b(off|out) for #")
_OLD = re.compile(r"\b(not|instead of|rather than|was|were|used to be|(up|down) from)( the| about)?$")
_RAISED = re.compile(r"\b(bump|rais|increas|up|lift|boost|push|higher)")


def stated(at: Statement) -> Bound:
    """Said outright. The "max" of "max profit" is the goal's."""
    lead = re.sub(r"\b(max|maximum|min|minimum) (?=profit|margin|cost|revenue|contribution)", "", at.lead)
    trail = re.sub(
        r"^((of|the|@|is|are|as|a|our|and|plus|together|combined|in total|each|units?) )*", "", at.trail
    )
    if found := next((bound for words, bound in _TRAILS.items() if re.match(rf"({words})\b", trail)), None):
        return found
    if at.noun and re.search(r"^(\w+ ){1,3}(at (the )?most|max|maximum|tops)$", at.trail):
        return "most"
    leads = list(_LEADS.finditer(re.sub(r"^([,;:(-]|and|but|so) ", "", lead)))
    return list(_FIRM.values())[(leads[-1].lastindex or 1) - 1] if leads else ""


def implied(at: Statement) -> Bound:
    """By its verb, which a column's own word outweighs."""
    found = [bound for words, bound in _IMPLIED.items() if re.search(words, at.plain)]
    return found[-1] if found else ""


def is_old(at: Statement) -> bool:
    """As the 60 of "90, not 60" is."""
    return bool(_OLD.search(at.lead))


def is_raised(at: Statement) -> bool:
    return bool(_RAISED.search(at.lead))


def plain_step(at: Statement) -> Way:
    """For a figure that cannot multiply: a rise or a fall only where the words leave no doubt."""
    ways = steps(at)
    return ways[0] if ways in (["goes up by"], ["goes down by"]) else "becomes"


def steps(at: Statement) -> list[Way]:
    """More than one where the words leave the direction open."""
    if (stated(at) and not at.lead.endswith("by")) or at.figure.low is not None or at.was is not None:
        return ["becomes"]
    if re.search(r"\b(up|down|dropped|risen|cut|gone) to \w+$", at.lead):
        return ["becomes"]  # "down to about 40"
    if _TAKEN_OFF.search(at.plain) and not re.search(r"\b(to|only|just|at)$", at.lead):
        return ["goes down by"]
    if (at.lead.endswith("plus") and not at.counts and "#" not in at.lead) or "on top" in at.trail:
        return ["goes up by"]
    if re.search(r" [+-]\d", at.clause.sentence.text[max(at.token.start - 2, 0) : at.token.start + 2]):
        return ["goes up by"]  # a fall has its own sign
    lead = at.around[0] and f"{at.around[0]} "
    start, noun = len(lead) + at.token.start - at.tokens[0].start, at.after[0].word if at.after else ""
    return ways(lead + at.masked, Quantity(at.figure.said, start, at.figure.value, at.figure.unit, noun))

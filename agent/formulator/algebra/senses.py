"""Which way a limit points: the words that say so, and the numbers that they are said of."""

import re
from collections.abc import Iterator, Sequence

from agent.formulator.algebra.mentions import Mention, parallel
from agent.formulator.algebra.unknowns import Unknowns

_FLIPPED = {">": "<=", "<": ">="}
_ABOVE = (
    r"(?:more|greater|larger|higher|bigger)(?: [\w-]+){0,4}? than|exceed(?:s|ing)?|surpass\w*|outnumber\w*"
    r"|go (?:beyond|over|above)|>"
)
_BELOW = (
    r"(?:less|fewer|smaller|lower)(?: [\w-]+){0,4}? than|(?:fall|drop|go|be) (?:below|under|short of)\b|<"
)
_AT_LEAST = (
    r"at ?(?:the )?least(?: equal to)?|minimum|(?<!\d )(?<!\d)min(?=\W*$)|promised|≥|>=|(?:greater"
    r"|more) than or equal"
    r"|equal (?:to )?or (?:more"
    r"|greater) than"
)
_AT_MOST = (
    r"at (?:the )?most|maximum|max\b|up to|≤|<=|less than or equal|equal (?:to )?or less than|limit(?:ed"
    r"|s)?\b|capped|restricted to"
    r"|within|(?<!minimum )budget (?:of|is)|(?<!minimum )capacity (?:of|is)|available|only (?:has|have)"
    r"|(?:has|have|is"
    r"|are) only|can only|only(?=\W*$)|upper bounds?|(?<![\d,.])(?:0|zero)(?: \(\w+\))?(?: to\b| and\b"
    r"| ?[-–])"
)
CUE = re.compile(
    rf"(?:(?<![a-z])|(?=[<>≤≥=]))(?:(?P<least>{_AT_LEAST})|(?P<most>{_AT_MOST})|(?P<above>{_ABOVE})"
    rf"|(?P<below>{_BELOW})|(?P<equal>exactly(?: equal(?: to)?)?|equal(?:s| to)?\b|=))",
    re.IGNORECASE,
)
_TRAILING = re.compile(
    r"^[^,;]{0,45}?\b(?:(?P<least>or more|at least$)|(?P<most>or less|or fewer|available|left|in stock"
    r"|tops|max$|at most$))"
)
_NEGATION = re.compile(
    r"\b(?:no|not|never|cannot|cant|dont|wont|mustnt|without|neither)\b|n['’]t\b", re.IGNORECASE
)
_FAR = re.compile(r"(?:\b(?:is|are|be|at|to|of|than|by|reach|being)|[:(])\W*$")
_LISTED = re.compile(
    r"(?:,|\band|\bwhile)\s*(?:(?:that )?(?:for|of|in|on) [\w ]{1,25}?,? (?:it is|it['’]s|is|at)"
    r"|(?:an? )?total of)?\W*$"
    r"|^ (?:\w+ )+?of \w+ $"
)
_RANGE = re.compile(r"(?i)(?:\bbetween\W*#(?: \w+)? and|\bfrom\W*#(?: \w+)?(?: up)? to\b.{0,20}|\[#[-,])\W*$")


def sense_of(cue: re.Match[str], text: str) -> str:
    sense = {"least": ">=", "most": "<=", "above": ">", "below": "<", "equal": "="}[cue.lastgroup or ""]
    # In "cannot exceed twice Y by more than 10" the denial reaches the second cue.
    negated = _NEGATION.search(
        re.split("[,;:]|\\b(?:and|but) (?=must|should)", text[: cue.start()])[-1][-90:]
    )
    return _FLIPPED.get(sense, sense) if negated else sense


def stated(own: Sequence[Mention], unknowns: Unknowns) -> Iterator[tuple[Mention, str]]:
    """Those of one sentence's numbers that are said outright to be limits."""
    previous, listed = None, {each for run in parallel(own, unknowns) for each in list(run)[1:]}
    for index, mention in enumerate(own):
        sense = _cued(mention, unknowns)
        if not sense and not mention.factor:
            lists_on = all(_LISTED.search(later.before) for later in own[index + 1 :])
            if trailing := _TRAILING.search(mention.after) or (lists_on and _TRAILING.search(own[-1].after)):
                sense = sense_of(trailing, mention.sentence[mention.quantity.end :])
            elif previous and (mention in listed or _LISTED.search(mention.before)):
                sense = previous
            elif re.match(r"( \w+)? (more|less|fewer)( \w+)? than\b", mention.after):
                sense = "="
        if re.match(r" ?(<=|≤) ?\w+ ?(<=|≤)", mention.after):
            sense = ">="
        around = f"{mention.before}#{mention.after}"
        if index + 1 < len(own) and _RANGE.search(around) and not mention.factor:
            sense, previous = ">=", "<="
            listed.add(own[index + 1])
        else:
            previous = None if mention.factor else sense
        if sense:
            yield mention, sense


def implied(mention: Mention) -> str | None:
    """A stock is a most, and a need is a least."""
    if mention.factor:
        return None
    lead = re.split(r",|\bbut\b|\band (?=(?:they|it|s?he|we|I|there)\b)", mention.lead)[-1]
    if cues := list(CUE.finditer(lead)):
        return sense_of(cues[-1], lead)
    needed = r"(?:(?! and )[^,]){0,40}?\b(?:needs? to|must|ha(?:s|ve) to|(?:is|are) (?:needed|required))\b"
    if re.match(needed, mention.after):
        return ">="
    words = re.findall(
        r"(\b(?:(?:needs?|wants?) to have|must have|needs?|must|requir\w+|wants?|demand|ha(?:s"
        r"|ve) to|target|minimum)\b)"
        r"|\b(?:has|have|hav|got|budget|stock|only|limit\w*|capacity|maximum|there (?:is|are))\b",
        mention.lead.lower(),
    )
    return (">=" if words[-1] else "<=") if words else None


def _cued(mention: Mention, unknowns: Unknowns) -> str | None:
    cues = list(CUE.finditer(mention.sentence, mention.since, mention.start))
    if not cues or _per_unit(mention, unknowns):
        return None
    between = mention.sentence[cues[-1].end() : mention.start]
    near = len(between.split()) <= (1 if mention.factor else 3) and "," not in between
    far = not mention.factor and _FAR.search(between) and not re.search(r";|\bper\b|\bcost", between)
    return sense_of(cues[-1], mention.sentence) if near or far else None


def _per_unit(mention: Mention, unknowns: Unknowns) -> bool:
    """ "Each van takes up to 5 crates" describes a van. It does not limit the plan."""
    lead = re.split(r"[,;]|\b(?:and|while|whereas|but)\b", mention.lead)[-1]
    subject = re.match(
        r"\W*(?:if )?(?:each|every|an?|one)((?: [\w-]+){1,3}) (?:can|has|holds|carries|takes)\b",
        lead,
        re.IGNORECASE,
    )
    return bool(subject and len(unknowns.named_in(subject[1])) == 1 and not unknowns.named_in(mention.phrase))

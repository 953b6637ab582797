"""Columns that no sheet has yet, and the words that they take: "time 5 to 30 min, catalyst A, B or C"."""

import re
from collections.abc import Collection, Iterator
from decimal import Decimal

from agent.formulator.names import Named, masked, named_in
from ontology.quantities import sentences

_PLAIN = (
    r"a|an|the|my|our|its|their|this|that|these|those|it|i|we|you|me|us|i['’]\w+|we['’]\w+|and|or|but|nor|of"
    r"|to|in|on|at|by|for|from|with|within|without|while|whilst|over|under|above|below|between|than|as|so|if"
    r"|then|also|too|only|just|is|are|was|were|be|been|has|have|had|do|does|can|cannot|could|may|might|must"
    r"|should|shall|will|would|not|no|never|\w+n['’]t|what|which|how|where|when|why|more|less|most|least"
    r"|high|low|up|down|next|first|yet|now|please|either|one|about|around|any\w*|all|both|each|want|needs?"
    r"|like|help|find|get|go|goes|keep|keeping|kept|stay\w*|remains?|set|try|use|using|test|vary|varying"
    r"|varies|change|changing|adjust\w*|tune|tuning|choose|choosing|pick|rang\w+|m(?:ax|in)(?:imi[sz]\w+"
    r"|imum)?|optimi[sz]\w+|possible|subject|actually|sorry|instead|make|give|suggest|exceed\w*|trials?"
    r"|runs?|experiments?|tests|simulations?|budget|noise|settings?|factors?|variables?|parameters?|knobs?"
    r"|whole|integers?|continuous|uncertain|unknown|steps?|together|add|adds|sum|hit|close|near"
    r"|better|worse|higher|lower|greater|fewer|longer|shorter|best|highest|lowest|goal|aim|looking"
)
_WORD = rf"(?!(?:{_PLAIN})(?![\w'’]))[^\W\d][\w-]*"
_TERM = rf"(?<![\w'’-])(?P<term>(?:number of )?{_WORD}(?: {_WORD}){{0,2}}?)"
_LINK = (
    r"(?:\s*[:=(\[]|\s*\b(?:can|could|may|must|should|has|have|needs?|to|be|is|are|go|goes|rang\w+|var\w+"
    r"|stays?|kept|of|in|anywhere|either|one|not|never|no|(?-i:an?)|whole|numbers?|integers?|only|continuous"
    r"|uncertain)\b,?)*\s*"
)
_NUMBER = r"[-−$€£]?\d*\.?\d+"
_UNIT = rf"(?:\s?(?P<unit>%|min|°\w?|{_WORD}(?:/\w+)?)(?=[,;.)]|$| and | in steps| on a ))?"
_OWN_UNIT = r"(?: ?\((?!int|whole)(?P<own>[^\d()][^(),]{0,9})\))?"
_ITEM = rf"(?:{_NUMBER}(?![^\W\d])|(?-i:A)\b|(?:low|high|yes|no|on|none)\b|(?!(?:{_PLAIN})\b)\w[\w+-]*)"
_LIST = rf"(?P<items>{_ITEM}(?:(?:, ?{_ITEM})*,? or {_ITEM}(?: or {_ITEM})*|(?: ?/ ?{_ITEM})+(?<!\d)))"
_SPAN = rf"(?:from |between )?{_NUMBER}[^\d\s,]{{0,4}}(?: \w+)?? ?(?:to|-|–|\.\.|(?<=\d )and) ?{_NUMBER}"
_BOUND = (
    r"(?:at (?:most|least)|below|under|above|over|(?:more|less|higher|lower|greater) than|exceed\w*|up to"
    rf"|(?:as )?(?:close|near)(?: as possible)?(?: to)?|[<>≤≥]=?) ?{_NUMBER}"
)
_PATTERNS = [
    rf"{_TERM}{_OWN_UNIT}(?<![\w-](?=[\w-])){_LINK}(?:{_SPAN}|{_BOUND}){_UNIT}",
    rf"{_TERM}{_OWN_UNIT}(?=[\s:=(\[]){_LINK}{_LIST}",
    r"\b(?:m(?:ax|in)(?:imi[sz]\w+|imum)?|optimi[sz](?:e|ing)(?: [\w ]{1,30}? for)?"
    r"|highest|lowest|best|improve|increase|boost|reduce)(?: (?:the|our|my|a|an))? "
    rf"(?P<term>{_WORD}(?: {_WORD}){{0,2}}){_OWN_UNIT}",
    rf"{_TERM} as (?:high|low|large|small) as",
    rf"\b(?:get|bring|push|drive)(?: the| our| my)? {_TERM} (?:up|down)\b(?! to)",
]
_CHOICES = re.compile(rf"(?i){_LINK}{_LIST}")


def terms(message: str, known: Collection[str]) -> list[str]:
    """As headers, with their units. `known` is what the columns that there are may be called."""
    found: dict[str, str] = {}
    for sentence in sentences(message):
        taken = named_in(sentence, known, whole=True)
        for match in (
            each for pattern in _PATTERNS for each in re.finditer(pattern, sentence, re.IGNORECASE)
        ):
            start, end = match.span("term")
            if not any(start < each.end and each.start < end for each in taken):
                unit = match.groupdict().get("own") or match.groupdict().get("unit")
                found.setdefault(match["term"].casefold(), match["term"] + f" ({unit})" * bool(unit))
                taken.append(Named("", start, match.end()))
    return list(found.values())


def words_in(sentence: str, columns: Collection[Named], known: Collection[str]) -> list[Named]:
    """Those listed after a column, and the `known` ones. A word such as "high" must follow a column."""
    left = masked(sentence, list(columns))
    found = [each for column in columns for each in _listed(left, column.end)]
    for each in named_in(masked(left, found), known, whole=True):
        follows = any(
            re.fullmatch(rf"(?i){_LINK}(at )?", left[c.end : each.start])
            for c in columns
            if c.end < each.start
        )
        if follows or each.name == "A" or not re.fullmatch(rf"(?i){_PLAIN}|yes|off|none", each.name):
            found.append(each)
    return found


def _listed(sentence: str, at: int) -> Iterator[Named]:
    if (match := _CHOICES.match(sentence, at)) and "__" not in match["items"]:
        for item in re.finditer(r"(?i)(?!or\b)(?<![^\s,/])[^\s,/]+", match["items"]):
            yield Named(item[0], match.start("items") + item.start(), match.start("items") + item.end())


def as_measured(text: str) -> str:
    """Beside a log, 1e-3 is one number, and the K of "300 K" is no thousand."""
    text = re.sub(r"(?<=\d) ?K\b", " kelvin", text)
    return re.sub(r"(?i)(?<![\w.])\d+(?:\.\d+)?e[-+]?\d\d?\b", lambda match: f"{Decimal(match[0]):f}", text)

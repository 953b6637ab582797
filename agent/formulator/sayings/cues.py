"""Where a sentence has a saying's cues. Beside a log, a few common cues stand for all that means the same."""

import re
from collections.abc import Iterator
from functools import cache

from agent.formulator.sayings.mentions import Mention
from ontology.saying import BLANK

SMALL_WORDS = frozenset(
    "at on in to of by for from til till until with and is has the between before after -".split()  # noqa: SIM905
)
_UP = "more|(?:high|great|long|hott|warm|bigg|larg|heavi|thick|strong|deep|wid|bett|wett|fast|rough|coars)er"
_DOWN = "less|(?:few|low|small|short|cold|cool|light|thinn|weak|cheap|dri|slow|soft|fin)er"
_SET = "set|adjust|control|vary|change|choose|pick|tune|tweak|move|turn|alter|dial|play with|manipulate"
_FIELDS = {
    "at most": r"at (?:the )?(?:very )?most|max(?:imum|ed|es)?|cap(?:ped|s)?|ceiling|tops? out|usl"
    r"|upper (?:limit|bound|spec)|(?<!lower )limit(?:ed|s)?|restrict\w*|at or (?:below|under)|<=|=<|≤",
    "or less": rf"(?:or|and) (?:{_DOWN}|below|under)(?! than| \W?\d)|at (?:the )?(?:very )?most|tops"
    r"|max(?:imum)?|(?:is|as) (?:the|our|a) (?:most|limit|cap|ceiling)",
    "at least": r"at ?(?:the )?(?:very )?least|minimum|(?<!\d )(?<!\d)(?<!/)(?<!a )(?<!per )min|floor|lsl"
    r"|lower (?:limit|bound|spec)|at or (?:above|over)|>=|≥",
    "or more": rf"(?:or|and) (?:{_UP}|above|over|up(?:wards)?)(?! than| to| \W?\d)|at (?:the )?least|minimum"
    r"|(?:is|as) (?:the|our|a) (?:least|floor)",
    "more than": rf"(?:{_UP}) than|above|over|exceed\w*|past|beyond|north of|in excess of|top(?= \d)|>(?!=)",
    "less than": rf"(?:{_DOWN}) than|below|under(?:neath)?|beneath|south of|<(?!=)",
    "ignore": r"ignor\w+|disregard\w*"
    r"|(?:leave|left|take|throw)(?=(?: the)?(?: _+| it| that| them)?(?: col\w*)? out)"
    r"|exclud\w+|omit\w*"
    r"|forget(?= about| the| _)|never ?mind|no (?:attention|notice|bearing)|irrelevant|unreliable"
    r"|junk|rubbish|garbage|useless|meaningless"
    r"|not (?:relevant|important|needed)|n['’]?t (?:matter|relevant|important)"
    r"|(?:do not|don['’]?t) (?:use|include|trust|look at|bother|worry about|care about)"
    r"|(?:skip|drop)(?= (?:the )?_+(?: col\w*)?(?:[,.;]| and |$))",
    "can set": r"(?:can|could|may|able to|free to|get to|ours to|allowed to)(?: \w+ly| also| be)? "
    rf"(?:{_SET})\w*"
    rf"|(?:we|i|they|operators?|crew) (?:{_SET})s?|settable|adjustable|controllable|manipulated"
    r"|(?:knob|lever|dial)s?|up to (?:us|me)|(?:under|in) (?:our|my) (?:control|hands)",
}
_LINK = (
    r"(?:['’]s|\s?[=:]|\s?-+>|\s?\b(?:(?:should|will|would|must|can) )?(?:is|are|was|were|as|be|being|means?"
    r"|holds?|gives?|shows?|identif\w+|represents?|records?|marks?|defines?|makes? up|forms?|describes?)\b)"
)
_COLUMN = r"(?: (?:col|column|field|variable|header)s?\b)?"
_THE = (
    r"(?:(?:the|an?|our|my|your|its|their|own|one|each|really|just|basically|separate|different|single"
    r"|main|only) ){0,3}"
)


def found(cue: str, text: str, beside_a_log: bool) -> Iterator[tuple[int, int]]:
    """Both are in lower case, and the text has "_" for each character of a name."""
    words = BLANK.sub("", cue).strip() if "{" in cue else cue
    if loose := beside_a_log and _loosened(cue, words):
        yield from (match.span() for match in loose.finditer(text))
    elif words in text:
        yield from (match.span() for match in re.finditer(_pattern(words), text))


@cache
def _loosened(cue: str, words: str) -> re.Pattern[str] | None:
    """In "{a} is the state" and "state is {a}" any link serves for "is", and in the second so does none."""
    if words in _FIELDS:
        return re.compile(rf"(?:(?<![a-z])|(?![a-z]))(?:{_FIELDS[words]})(?:(?![a-z])|(?<![a-z]))")
    if role := re.fullmatch(r"\{\w+\} is the (.+)", cue):
        return re.compile(rf"{_LINK} ?{_THE}{re.escape(role[1])}\w*")
    if role := re.fullmatch(r"(.+) is \{\w+\}", cue):
        return re.compile(rf"\b{re.escape(role[1])}s?{_COLUMN}(?:{_LINK}|(?: in)?(?= _))")
    return None


def _pattern(cue: str) -> str:
    if cue == "x":  # as in 900x800
        return r"(?<![a-z])x(?![a-z])"
    if cue[-1] in "<>=≤≥±+:" or cue == "+-":
        return rf"(?<![<>]){re.escape(cue)}(?![=/]|(?<=\+)-)"
    return (
        r"\b" * cue[0].isalnum()
        + re.escape(cue)
        + (r"\b" if len(cue) < 3 or cue in (*SMALL_WORDS, "off") else r"\w*")
    )


def points_aright(cue: str, end: int, filled: dict[str, list[Mention]]) -> bool:
    """A cue such as "only {origin}" says which blank the next mention fills.

    One such as "{origin} only" follows the last mention, and says which blank that fills.
    """
    if before := BLANK.match(cue):
        start, name = max((each.start, name) for name, held in filled.items() for each in held)
        return start < end and name.lower() == before[1]
    if not (blank := cue.partition(" {")[2].removesuffix("}")):
        return True
    later = [(each.start, name) for name, held in filled.items() for each in held if each.start >= end]
    return bool(later) and min(later)[1].lower() == blank

"""What a note says of options against each other: not both, only if, two of these, so many per."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agent.formulator.algebra.notes.cues import NEGATION, cue_of
from agent.formulator.algebra.notes.figures import Figure
from agent.formulator.algebra.notes.options import Spots
from agent.formulator.algebra.notes.pieces import Piece, Token

_GAP, _NEAR = r"[^@#]{0,45}?", r"[^@#,;]{0,30}?"
_LIST = r"@(?: (?:,|and|or|/) @)+"
_NO = rf"\b{NEGATION}\b"
_OPENING = r"(?:^|(?<=[,;] )|(?<=and )|(?<=so ))(?:\w+ ){0,2}?"
_CLOSING = r"(?= (?:after all|this|today|now|from|at all|any|then|please|pls|available|left|[,;(-])|$)"
_GIVING_UP = (
    r"no(?: more)?|drop|skip|scrap|scratch|forget(?: about)?|leave out|take out|remove|exclude|cancel|out of"
    r"|stop \w+|(?:cant|dont|wont|not) (?:get|make|do|use|sell|build|making|doing|using|want)(?: any)?"
)
_GONE = "out|off|cancelled|unavailable|discontinued|not available|sold out|gone"
_DUE = r"must|(?:have|has|got|need) to|definitely|promised|committed to"
_FORMS = {
    "some of": [
        rf"{_NEAR}# (?:of|out of|from|among|between) {_NEAR}{_LIST}",
        rf"{_LIST}{_GAP}# of (?:them|those|these)\b",
    ],
    "together": [rf"{_LIST}{_GAP}(?:both or (?:neither|none)|(?<!nt )(?<!not )(?:go|come) together|as pair)"],
    "not both": [
        rf"{_NO}{_NEAR}(?:both{_NEAR}@ and @|@ (?:and|with|as well as|alongside) @)",
        rf"{_LIST}{_GAP}(?:not both|exclusive|clash|one or other|either or|only one\b)",
        rf"{_LIST}{_GAP}{_NO} (?:\w+ ){{0,3}}(?:both|together|at once)",
        rf"\bif{_NEAR}@{_GAP}(?:{_NO}|skip|drop){_NEAR}@",
        rf"@(?: rules out| excludes|{_NEAR}{_NO}{_NEAR}\b(?:with|if|alongside|as)\b{_NEAR}) @",
    ],
    "only if": [
        rf"@{_NEAR}\b(?:only\b{_NEAR}\b(?:if|with|after|when)|needs?|requires?|depends on|means)\b{_NEAR}@",
        rf"(?:{_NO}{_NEAR}@|@{_NEAR}(?:{_NO}|pointless|useless)){_NEAR}\b(?:without|unless){_NEAR}@",
        rf"\bonly{_NEAR}@ if{_NEAR}@",
        rf"\bif{_NEAR}@{_GAP}@",
    ],
    "ratio": [
        rf"{_NEAR}(?:ratio of @ (?:to|and|:|/) @|@ (?:to|:|/) @ ratio){_NEAR}"
        r"#(?: (?:to|:) #)?(?: max\b| min\b)?",
        rf"{_NEAR}# (?:to|:) # (?:ratio )?(?:of )?@ (?:to|:) @",
    ],
    "per": [rf"{_NEAR}# @{_NEAR}(?:per|for every|for each|to every|/) (?:# )?@(?! #)(?: max\b| min\b)?"],
    "for every": [rf"\b(?:for every|for each|every|each) (?:# )?@{_GAP}# @"],
    "against": [
        rf"{_NEAR}(?:(?:# (?:times |x )?)?as (?:many|much) @ as|(?:more|fewer|less) @ than) @",
        rf"@{_NEAR}(?:outnumber|exceed|# (?:times|x)(?: number of)?) @",
        rf"@ (?:(?:must|should|can|is|are|to|be) )*(?:{_NO}|must|should) (?:be )?(?:more|less|fewer) than @",
    ],
    "part of": [r"@ (?:\w+ ){0,5}# (?:of )?(?:(?:amount|weight|quantity|number) of )?@"],
    "ruled out": [
        rf"{_OPENING}(?:{_GIVING_UP}) @(?: (?:and|or) @)*{_CLOSING}",
        r"(?:take|leave) @ (?:out|off)",
        rf"@ (?:(?:\w+ )?(?:is|are|been|got|was) (?:{_GONE})\b(?! #)|cancelled|fell through)",
        r"@ (?:isnt|arent|is not|are not|not|no longer) (?:available|in stock|an option|option|happening)",
    ],
    "required": [
        rf"\b(?:{_DUE})(?: do| include| take| have| keep)? @(?: and @)*(?! \w* ?#)",
        rf"@(?: and @)* (?:\w+ )?(?:is |are )?(?:{_DUE}|mandatory|compulsory|already \w+ed)\b(?!{_NEAR}#)",
    ],
}
"""Over a sentence's skeleton, in the order in which they are tried."""
_PATTERNS = {form: re.compile("|".join(wordings)) for form, wordings in _FORMS.items()}
_RATIOS = ("ratio", "per", "for every", "against", "part of")
_FACTOR = re.compile(r"(?i)half|twice|double|triple|third|quarter")


@dataclass(frozen=True)
class Relation:
    key: tuple[str, ...]
    words: str
    lines: list[str]
    tokens: Sequence[Token]


def relations(sentence: Sequence[Piece], spots: Spots, once: bool) -> Iterator[Relation]:
    """`once` says that each option is a yes or a no."""
    shown, places = _skeleton(sentence, spots)
    for form, pattern in _PATTERNS.items() if "@" in shown else ():
        for match in pattern.finditer(shown):
            tokens = [token for at, token in places.items() if match.start() <= at < match.end()]
            names = [spots[token].name for token in tokens if token in spots]
            numbers = [token.figure.spelled() for token in tokens if token.figure and token not in spots]
            figures = [token.figure for token in tokens if token.figure and token not in spots]
            if len(set(names)) < len(names) or not all(_suits(form, each, match[0]) for each in figures):
                continue
            if form == "ratio" and (low := figures[0].low) is not None:
                lines = [f"{low:g}*{names[1]} <= {names[0]} <= {numbers[0]}*{names[1]}"]
            elif form in _RATIOS:
                lines = _ratio(form, match[0], names, numbers)
            else:
                lines = _logic(form, match[0], names, numbers, once)
            if lines:
                shown = shown[: match.start()] + ";" * len(match[0]) + shown[match.end() :]
                pieces = [piece for piece in sentence if any(token in piece.tokens for token in tokens)]
                words = pieces[0].sentence[tokens[0].start : pieces[-1].tokens[-1].end]
                words = pieces[0].text if len(pieces) == 1 else words
                yield Relation((form, *names), words, lines, tokens)


def _suits(form: str, figure: Figure, said: str) -> bool:
    """ "Gates at most half the panels" sets one against the other, and "gates 9 panels" does not."""
    if form == "part of":
        return (figure.unit == "%" and "# of" in said) or (
            not figure.unit and bool(_FACTOR.search(figure.said))
        )
    return not figure.unit


def _skeleton(sentence: Sequence[Piece], spots: Spots) -> tuple[str, dict[int, Token]]:
    """With @ for each option and # for each figure, and without articles. Each token is at its place."""
    shown, places, last = "", {}, None
    for token in (token for piece in sentence for token in piece.tokens):
        option = spots.get(token)
        if (option and option == last) or (not option and token.word in ("the", "a", "an")):
            continue
        places[len(shown)], last = token, option
        shown += f"{'@' if option else token.word} "
    return shown.rstrip(), places


def _logic(form: str, said: str, names: list[str], numbers: list[str], once: bool) -> list[str]:
    total = " + ".join(names)
    if form == "ruled out":
        return [f"{total} = 0"]
    if form == "required":
        return [f"{total} >= {len(names)}"] * once
    if form == "some of":
        sense = cue_of(said.partition("#")[0], "").sense
        return [f"{total} {each} {numbers[0]}" for each in ([sense] if sense else ["<=", "=", ">="])]
    if form == "not both":
        return [f"{total} <= 1" if once else f"{' + '.join(f'({name} > 0)' for name in names)} <= 1"]
    if form == "together":
        return [" = ".join(names)] * once
    return [f"{names[0]} <= {names[1]}"] * once


def _ratio(form: str, said: str, names: list[str], numbers: list[str]) -> list[str]:
    if form == "for every":
        names, numbers = names[::-1], numbers[::-1]
    so_many, base = [*numbers, "1", "1"][:2]
    left, right = f"{base}*{names[0]}".removeprefix("1*"), f"{so_many}*{names[1]}".removeprefix("1*")
    if form == "against" and (way := re.search(r"more|outnumber|exceed|(fewer|less)", said)) and not numbers:
        denied = bool(re.search(rf"\b{NEGATION}\b", said))
        return [f"{left} {('>=' if denied else '<') if way[1] else ('<=' if denied else '>')} {right}"]
    lead = said.rpartition("#")[0] if form == "for every" else re.split(r"#|as m", said)[0]
    sense = cue_of(lead.strip(), re.split("[@#]", said)[-1].strip()).sense
    return [f"{left} {each} {right}" for each in ([sense] if sense else [">=", "<=", "="])]

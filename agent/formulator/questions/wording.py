"""The frame of a follow-up: whether it asks or supposes, and the change that is left without that frame."""

import re

from ontology.quantities import quantities, sentences

WH = r"wh(?:at|ich|o|om|ose|en|ere|y)(?:s|ever)?"
"""Not every word that starts so asks: Whitby is a place."""
_TELLS = (
    r"what (i|we|they|he|she|it) |(which|who) (must|only|has to|means|wants)\b"
    r"|(will|would) (take|need|be|have|want|weigh)\b|(is|are|was) (\d|at |now |only |closed)"
)
"""Starts like a question, and is none: "what they carry is 900 kg", "..., will take 20 min"."""
_QUESTION = re.compile(
    r"(?i)\?|(^|[.!,;] )\W*((and|so|but|ok|okay|now|then|please)\W+)*"
    rf"(?!{_TELLS})({WH}|how|is|are|was|does|do (we|i|you|they)|did|will|would|any reason"
    r"|show|tell|explain|describe|predict|list|give me)\b"
)
_REQUEST = re.compile(
    r"(?i)\b((can|could|would|will) you(?! (explain|describe|predict|imagine))"
    r"|please|let['’]?s(?! say| suppose| imagine| try))\b"
    r"|^\W*(no|sorry|actually|make it|change|use|add|skip)\b"
)
_SUPPOSING = (
    r"what\W+if|what (would happen|happens)|(what|how) about|suppos|imagin|hypothetic|let['’]?s say"
    r"|^say (?!\W?\d)|scenario (where|in which|with)"
    r"|^(try|test)\b(?! to| again| on| it on)|compar\w+ (it |that )?(with|to)"
)
MAY_SUPPOSE = (
    rf"{_SUPPOSING}|if\b(?! poss| at all| (?:you|we) can\W*$)|assum|say\b|try\b(?! to (?:keep|avoid|give))"
    r"|would(?! you| like| rather| prefer)|could we|can we|were to|[ae]ffect|impact|consequence"
)
_STATED = re.compile(
    r"(?i)\bI meant\b(?![^.]*\?)|^[^?]*\b(cancell?ed|rang|phoned|called in)\b[^?.]*\."
    r"|\b(can|could|would|will) you (please )?(make sure|avoid|add|remove|skip|drop|leave out|redo|change)\b"
)
_LEAD = re.compile(
    r"(?i)\b(?:if|(?:what|how) about|suppos(?:e|ing)|imagine|assum(?:e|ing)|^say|let['’]?s say|try"
    r"|scenario (?:where|in which|with)|happens? (?:with|when)"
    r"|compare (?:it |that )?(?:with|to))\b(?: that\b)?[\s,:]*"
)
_BREAK = re.compile(r"(?<=[.?!;,])\s+(?!which (?:\w+ )?now\b|which in turn)|\s+[-–—]\s+")
_ASIDE = re.compile(rf"(?i)\W*((and|so|then)\W+)?({WH}|how|would|could|can|does|do|is|are|will|then)\b")
_CALLED = re.compile(r"""(?i)[\s,;.(]*\b(?:and )?(?:call|name) (?:it|this|that) ["'“]?([\w -]{1,30}?)\W*$""")


def asks(text: str) -> bool:
    return bool(_QUESTION.search(text))


def requests(text: str) -> bool:
    """Whether it is an order, however politely it is put."""
    return bool(_REQUEST.search(text)) or not asks(text)


def states_a_change(text: str) -> bool:
    """Whether it corrects, reports or orders something, though it has a question mark too."""
    return bool(_STATED.search(text)) and not (supposes(text) or re.search(r"(?i)\bif\b", text))


def supposes(text: str) -> bool:
    """Whether it is beyond doubt hypothetical."""
    return bool(re.search(rf"(?i)\b(?:{_SUPPOSING})", text))


def adds_up(text: str) -> bool:
    return bool(
        re.search(r"(?i)\b(total|in all|altogether|sum|combined|overall|adds? up|average|mean)\b", text)
    )


def called(text: str) -> tuple[str, str | None]:
    """The words without a closing "call it winter", and that name."""
    match = _CALLED.search(text)
    return (text[: match.start()], match[1].strip()) if match else (text, None)


def supposition(text: str) -> str:
    """ "What would it cost if oil rose 5%?" gives "oil rose 5%"."""
    leads = [lead for lead in _LEAD.finditer(text) if not quantities(text[: lead.start()])]
    if leads and (rest := text[leads[-1].end() :]).strip(" ?."):
        text = rest
    pieces = _BREAK.split(text)
    closing = pieces[-1] if len(sentences(text)) > 1 and text.endswith("?") else None
    kept = [piece for piece in pieces if quantities(piece) or not (_ASIDE.match(piece) or piece is closing)]
    whole = not leads and len(" ".join(kept).split()) <= 3
    return " ".join(pieces if whole or not kept else kept).strip(" ?.,;")

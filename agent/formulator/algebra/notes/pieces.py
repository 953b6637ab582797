"""Cuts a note into pieces, at its punctuation, and those into words and figures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from agent.formulator.algebra.markup import plain
from agent.formulator.algebra.notes.figures import Figure
from agent.formulator.algebra.notes.vocabulary import MONEY, VERBS, is_own, respelled, same_as, stem
from ontology import units
from ontology.quantities import quantities, sentences

FIGURE, REFERENCE = "#", "№"
_WORD = re.compile(r"[^\W\d_][\w'’]*|<=|>=|->|[,;:()/@&×=<>≤≥→|]|(?<!\w)[-–—]|(?<![^\W\d])[-–](?![^\W\d])")
_CUTS = {",", ";", "(", ")", "-", "|", "and", "but", "or", "while", "whereas", "so"}
_CODE = re.compile(r"\b([A-Z]{1,3})-(?=\d{1,3}\b)")
_HOURS_THEN_MORE = re.compile(
    r"(?i)(\d ?h(?:rs?|ours?)?) (?=and \d\d ?m\b|(?:and )?\d\d ?"
    r"(?!(?:mins?|minutes?|m|on|of|and|each|at|for)\b)[a-z%])"
)
"""In "3 hrs 12 kg" the 12 is no minutes."""
_AS_A_NOUN = re.compile(r"(?i)(?:^|[.\n] ?(?:- )?)([a-z]+):|\b(?:an?|one|per) ([a-z]*[a-rt-z])\b")
_MORE = ("more", "extra", "fewer", "less", "additional")
_OPEN_ENDS = ("more", "less", "fewer", "over", "under", "above", "below", "better", "higher", "lower")
_REFERRING = re.compile(
    r"(?i)(\b(site|job|order|po|wo|batch|contract|unit|bay|ext|extension|ticket|ref|reference|nr|number"
    r"|week|wk"
    r"|room|building|block|plot|invoice|code|project|lot|rev|line|shed|centre|center|account|rfq|since|phase)"
    r"\.?( is| no\.?)?:? ?#?|#|\bno\. ?|[A-Z]-)$"
)
_LETTERED = re.compile(
    r"(?i)\b(type|product|model|grade|job|project|site|line|plant|option|supplier|part|mix) $"
)


@dataclass(frozen=True, eq=False)
class Token:
    word: str
    start: int
    end: int
    stem: str = ""
    """Only of a word that may be a name of the user's."""
    figure: Figure | None = None


@dataclass(frozen=True, eq=False)
class Piece:
    """Its first token is the mark that it was cut at, if any."""

    tokens: Sequence[Token]
    sentence: str
    opens: bool

    @cached_property
    def plain(self) -> str:
        return joined(self.tokens[self.tokens[0].word in _CUTS :])

    @cached_property
    def text(self) -> str:
        first = self.tokens[self.tokens[0].word in _CUTS and len(self.tokens) > 1]
        return self.sentence[first.start : self.tokens[-1].end]

    @cached_property
    def figures(self) -> list[Token]:
        return [token for token in self.tokens if token.figure]


def joined(tokens: Sequence[Token]) -> str:
    return " ".join(token.word for token in tokens)


def by_sentence(pieces: Sequence[Piece]) -> list[list[Piece]]:
    groups: list[list[Piece]] = []
    for piece in pieces:
        groups += [[]] * (piece.opens or not groups)
        groups[-1].append(piece)
    return groups


class Cutter:
    """Keeps the names that it has met, so that a later slip in one is still that name."""

    def __init__(self) -> None:
        self._stems: list[str] = []
        self._numbered: set[str] = set()
        self._nouns: set[str] = set()
        """Such as "cover" and "lift", which are verbs elsewhere."""

    def pieces(self, message: str) -> list[Piece]:
        message = plain(message)
        nouns = {"".join(found).lower() for found in _AS_A_NOUN.findall(message)}
        self._nouns |= {stem(noun) for noun in nouns & VERBS if noun not in ("need", "use")}
        firsts, seconds = ({*re.findall(rf"([a-z]+) {n}\b(?![.,]\d)", message.lower())} for n in "12")
        self._numbered |= {
            word for word in firsts & seconds if is_own(word) and _numbers_things(word, message)
        }
        return [piece for sentence in sentences(message) for piece in self.cut(sentence)]

    def cut(self, sentence: str) -> list[Piece]:
        runs = _cut(_with_ranges(_with_bases(self._tokens(sentence))))
        return [Piece(tokens, sentence, not index) for index, tokens in enumerate(runs)]

    def stems(self, name: str) -> list[str]:
        """Of a row or a header."""
        words = [respelled(word) for word in re.findall(r"\w+", _CODE.sub(r"\1_", name.replace("_", " ")))]
        own = [word for word in words if word not in ("the", "of", "and", "for", "in")]
        if len(words) == 2 and words[1].isdigit():
            self._numbered.add(words[0])
            own = ["".join(words)]
        return [self._stem(word) for word in own]

    def _stem(self, word: str) -> str:
        if (found := stem(word)) not in self._stems:
            self._stems.append(found := same_as(found, self._stems))
        return found

    def _tokens(self, sentence: str) -> list[Token]:
        tokens, since = list[Token](), 0
        sentence = _CODE.sub(r"\1_", sentence)
        for each in quantities(_HOURS_THEN_MORE.sub("\\1\t", sentence)):
            tokens += self._words(sentence, since, each.start)
            since, lead, bare = each.end, sentence[: each.start], each.text.isdigit()
            if each.text.isdigit() and tokens and tokens[-1].word in self._numbered:
                name = (last := tokens.pop()).word + each.text
                tokens.append(Token(name, last.start, since, self._stem(name)))
            elif bare and _REFERRING.search(lead) and not (is_own(each.noun) and each.noun.endswith("s")):
                tokens.append(Token(REFERENCE, tokens[-1].start if tokens else each.start, since))
            elif each.text.lower() in ("one", "one day") and not _one_counts(lead, sentence[since:]):
                tokens.append(Token("one", each.start, since))
            else:
                figure = Figure.of(each)
                since += len(each.noun.partition("/")[0]) * (
                    figure.unit != each.unit and sentence[since] != " "
                )
                tokens.append(Token(FIGURE, each.start, since, figure=figure))
        return tokens + list(self._words(sentence, since, len(sentence)))

    def _words(self, sentence: str, start: int, end: int) -> Iterator[Token]:
        for match in _WORD.finditer(sentence, start, end):
            word = (
                "|"
                if sentence.startswith(" / ", match.start() - 1) and "," in sentence
                else respelled(match[0])
            )
            named = is_own(word) or _is_letter(match[0], sentence[: match.start()], sentence[match.end() :])
            if re.search(r"\d{4}", word):
                yield Token(REFERENCE, *match.span())
            else:
                yield Token(
                    word, *match.span(), self._stem(word) if named or stem(word) in self._nouns else ""
                )


def _numbers_things(word: str, message: str) -> bool:
    """ "Line 1 makes 40" numbers a line. "Test 1 h" does not."""
    found = [each for each in quantities(message) if message[: each.start].lower().endswith(f"{word} ")]
    return all(each.text.isdigit() for each in found) and found[0].value == 1


def _is_letter(said: str, before: str, after: str) -> bool:
    if len(said) != 1 or not said.isalpha() or said in "Ii":
        return False
    following = re.match(r" ([a-z]+)", after)
    verb = not following or (following[1].endswith("s") and following[1] in {*VERBS, *MONEY, "is", "has"})
    if said in "aA":
        inside = said == "A" and before.strip() and not before.rstrip().endswith(":")
        return bool(_LETTERED.search(before) or inside or (verb and (following or said == "A")))
    return said.isupper() or bool(_LETTERED.search(before))


def _one_counts(before: str, after: str) -> bool:
    """Most often "one" is an article or a pronoun."""
    limit = re.search(r"(?i)\b(least|most|than|max|min|only|exactly|just|has|have|got|up to) $", before)
    return bool(limit or re.match(r" \w+( \w+)? (per|for every|for each)\b", after))


def _with_bases(tokens: list[Token]) -> list[Token]:
    """ "£4 a tonne" and "30 g protein per kg" are each one figure."""
    result: list[Token] = []
    for token in tokens:
        figure, linked = token.figure, bool(result) and result[-1].word in ("/", "per", "a", "an", "each")
        linked |= joined(result[-2:]) == "# the" and token.word in ("hour", "day", "tonne", "ton", "kilo")
        article = figure and re.match(r"(?i)an? (hour|ton)", figure.said)
        unit = figure.unit if figure else units.spelled(token.word)
        near = range(len(result) - 1 - linked, max(len(result) - 4 - linked, -1), -1)
        at = next((at for at in near if not (result[at].stem or result[at].word in {*MONEY, *VERBS})), None)
        basis = unit and unit != "%" and (article or (linked and (not figure or result[-1].word == "per")))
        if unit and basis and at is not None and (rate := result[at].figure) and not rate.per:
            scale = f"/{figure.value:g}" if figure and figure.value != 1 else ""
            del result[len(result) - linked :]
            end = token.end if at == len(result) - 1 else result[at].end
            result[at] = replace(result[at], end=end, figure=replace(rate, per=unit, scale=scale))
        else:
            # "2 oven hours" are hours.
            bare = result[-2].figure if len(result) > 1 and not figure else None
            if (
                bare
                and unit
                and not bare.unit
                and ((result[-1].stem and unit == "h") or result[-1].word in _MORE)
            ):
                result[-2] = replace(result[-2], figure=replace(bare, unit=unit))
            result.append(token)
    return result


def _with_ranges(tokens: list[Token]) -> list[Token]:
    """ "16-18%" and "between 5 and 9" are each one figure."""
    result: list[Token] = []
    for token in tokens:
        words = f" {joined(result[-3:])}"
        low, top = result[-2].figure if len(result) > 1 else None, token.figure
        tight = words.endswith("# -") and token.start - result[-2].end == 1
        spanning = tight or re.search(r"between # and$|(?<! from) # to$", words)
        if low and top and spanning and low.value < top.value and low.unit in ("", top.unit):
            result[-2:] = [replace(token, start=result[-2].start, figure=replace(top, low=low.value))]
        else:
            result.append(token)
    return result


def _begins_anew(tokens: Sequence[Token], at: int) -> bool:
    """Dictation has no commas, but "a stool takes 5" and "I've got 80" each have a subject of their own."""
    words, last = [each.word for each in tokens[at : at + 5]], tokens[at - 1]
    if not (last.figure or last.stem or last.word in MONEY):
        return False
    named = len(list(takewhile(lambda each: each.stem, tokens[at + 1 : at + 3])))
    verb = "".join(words[named + 1 : named + 2])
    described = words[0] in ("a", "an") and named and verb in VERBS and verb.endswith("s")
    return bool(described) or words[:2] in (["ive", "got"], ["weve", "got"], ["how", "many"])


def _cut(tokens: Sequence[Token]) -> list[list[Token]]:
    pieces: list[list[Token]] = []
    for at, (token, following) in enumerate(zip(tokens, [*tokens[1:], None], strict=False)):
        loose = token.word == "or" and following and following.word in _OPEN_ENDS
        fresh = pieces and all(each.word in _CUTS for each in pieces[-1])
        if fresh and token.word in _CUTS:
            pieces[-1] = []
        elif not pieces or (token.word in _CUTS and not loose) or (not fresh and _begins_anew(tokens, at)):
            pieces.append([])
        pieces[-1].append(token)
    return pieces

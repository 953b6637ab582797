"""Finds the mentions in a sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from agent.formulator.counted import counted_in
from agent.formulator.names import Named, masked, named_in
from agent.formulator.sayings.days import days_in
from agent.formulator.sayings.headers import inflected
from agent.formulator.sayings.known import columns_of, introducers, of_class, things_of
from agent.formulator.sayings.mentions import ANY_COLUMN, ANY_WORD, DAY, NEW, Mention
from agent.formulator.sayings.terms import words_in
from agent.problem import Problem
from ontology.quantities import quantities
from ontology.saying import kind_of
from ontology.spots import spots

_CAPITALISED = r"[A-Z][\w'’&-]*(?: (?:[A-Z][\w'’&-]*|of|&)(?<! of$))*"
_NEW = re.compile(
    rf"""["“]([^"”]+)["”]|(?<=\S )(?!I\b)({_CAPITALISED})|\b([a-z]+-?\d\w*)"""
    r"|\b(?:called|named|for|order:?|stop:?|customer:?) (?!(?:for|came|come|has"
    r"|just)\b)((?:[a-z']+ ){0,2}?[a-z']+)(?=,| at "
    r"| with |$)"
)
_LEADING_ID = re.compile(r"[A-Z]+-?\d\w*|[A-Z](?= (?:goes|starts|moves|drives|is|from)\b|:)")
_ANOTHER = re.compile(r"(?:, ?|,? and | & )(\d+)\b(?! (?!is\b|was\b)[a-z]+s\b)")
_OF_CODES = re.compile(
    r"(?i)(?<!from )\b([a-z]+)(\d{1,3})(?:[-–]|(?: to | through )(?=\w+ are\b))\1?(\d{1,3})\b"
)
_SEVERAL = re.compile(r"(?i)[a-z]+[a-rt-z]s \d+")
_SPAN = re.compile(
    r"(?i)\b(?:from|between) (\d\d?) ?(?:-|to|till?|until|and) ?(\d\d?)(?=[,.;]?(?: on | and |$)|, )"
)
_NOT_OF_A_NAME = (
    "a|an|the|to|at|in|on|for|from|with|by|and|but|or|as|is|are|was|has|have|had|will|must|should|can|that"
    "|which|who|it|about|around|after|before|until|between|near|please|pls|too|also|now|just|back|again|today"
    "|tomorrow|asap|due|here|this|next|only|instead|lat|one|two|three|four|five|half|urgent|high|low|came"
    r"|(?:need|tak|want|start|arriv|leav|weigh|requir|work|join|com|depart|land|get|park)(?:e?s|ing|ed)|\w+ly"
)
_IN_LOWER_CASE = rf"(?: (?!(?:{_NOT_OF_A_NAME})\b)[a-z]+\b)"
_POSITION = re.compile(
    r"(?:(?<=\()|(?<=\bat )|(?<=\bto )|(?<=\bof )|(?<=\bfrom )|(?<=\baround ))(-?\d+(?:\.\d+)?),"
    r"(?=-?\d+(?:\.\d+)?(?:\)|$|[.;?!](?!\d)|, [^\d-]| (?:and|with|of|to|please)\b))"
)
"""The x of "(100,200)" or "at 0,0", which is no single number where things have positions."""
_CONTRAST = re.compile(r"(?i),? (?:and )?(?:not|rather than) (?:in |at |the )?")
_ENDS = re.compile(r"\W*$|[,;]")
_MONEY = re.compile(
    r"(?i)\b(cost|pa(y|id)\b|rates?\b|price|charg|fee|wage|hire|penalt|fine|quid|bucks)|[$€£]"
)


class Finder:
    def __init__(self, message: str, problem: Problem) -> None:
        self._domain = domain = problem.domain
        self.kinds = {
            kind_of(blank) for saying in domain.sayings.values() for blank in saying.blanks.values()
        }
        self._nouns = [spec.nouns for spec in domain.parameters.values() if spec.nouns]
        self._nouns += [[table.removesuffix("s")] for table in domain.tables]
        self._nouns += [[word] for each in domain.tables.values() if each.on_grid for word in each.called]
        self._adding = [
            re.escape(cue)
            for saying in domain.sayings.values()
            for cue in saying.cues
            if NEW in map(kind_of, saying.blanks.values())
        ]
        self._on_grid = frozenset(name for name, table in domain.tables.items() if table.on_grid)
        self._placing = any({"x", "y"} <= saying.blanks.keys() for saying in domain.sayings.values())
        self._things: dict[str, set[str]] = {}
        for kind in self.kinds:
            for name in (names := things_of(kind, message, problem)):
                self._things.setdefault(name, set()).add(kind)
            if names and all(map(str.isdigit, names)):
                self._nouns += introducers(kind, problem)
        self._columns = columns_of(self.kinds, message, problem)
        for calling, column in self._columns.items():  # a class may sort the columns into narrower kinds
            narrower = set.intersection(*(self._things.get(header, set()) for header in column.names))
            self._columns[calling] = replace(column, kinds=column.kinds | narrower)
        rows = {name for table in problem.tables.values() for name in table.names()}
        self._bent = inflected(self._things.keys() - rows, message)
        self._idioms = [
            re.escape(cue)
            for saying in domain.sayings.values()
            for cue in saying.cues
            if " " in cue and not any(ANY_COLUMN in blank for blank in saying.blanks.values())
        ]
        self._word_kinds = frozenset(kind for kind in self.kinds if kind.endswith(ANY_WORD))
        self._words = [word for kind in self._word_kinds for word in of_class(problem).get(kind, ())]

    def mentions(self, sentence: str) -> list[Mention]:
        found: list[Mention] = []

        def left() -> str:
            return masked(sentence, [Named("", each.start, each.end) for each in found])

        found += [
            _with_count(replace(self._columns[each.name], start=each.start, end=each.end), sentence)
            for each in named_in(self._without_idioms(sentence), self._columns, whole=True)
            if sentence[each.start : each.end].lower() != "not"  # which has the stem of "Notes"
        ]
        if self._word_kinds:
            words = words_in(sentence, [Named("", each.start, each.end) for each in found], self._words)
            found += [Mention(each.start, each.end, self._word_kinds, (each.name,)) for each in words]
        found += [Mention(e.start, e.end, self._on_grid, (e.name,)) for e in spots(left()) if self._on_grid]
        if DAY in self.kinds:
            found += [Mention(start, end, frozenset([DAY]), days) for start, end, days in days_in(left())]
        found += self._phrases(left()) if self._adding else []
        counted = {(each.start, each.end) for each in counted_in(sentence, self._domain)}
        found += [
            Mention(each.start, each.end, frozenset(self._things[each.name]), (each.name,))
            for each in named_in(left(), self._things, self._nouns)
            if (each.start, each.end) not in counted
        ]
        found += [
            Mention(each.start, each.end, frozenset(self._things[name]), (name,))
            for each in named_in(left(), self._bent, whole=True)
            for name in [self._bent[each.name]]
        ]
        found = self._with_spans(found, sentence)
        leads = [
            each
            for each in found
            if each.kinds & self._on_grid or _SEVERAL.fullmatch(sentence, each.start, each.end)
        ]
        found += [more for each in leads for more in self._more(each, left())]
        priced = bool(_MONEY.search(sentence))
        ends = {match.start(at) for match in _SPAN.finditer(sentence) for at in (1, 2)}
        found += [
            Mention(each.start, each.end, quantity=each, priced=priced, timed=each.start in ends)
            for each in quantities(_POSITION.sub(r"\1;", left()) if self._placing else left())
        ]
        for match in _NEW.finditer(left()) if NEW in self.kinds else ():
            at = match.lastindex or 0
            found.append(Mention(*match.span(at), frozenset([NEW]), (sentence[slice(*match.span(at))],)))
        if self._on_grid and NEW in self.kinds and (leading := _LEADING_ID.match(left())):
            found.append(Mention(*leading.span(), frozenset([NEW]), (leading[0],)))
        return _without_contrasts(sorted(found, key=lambda each: each.start), sentence)

    def _with_spans(self, found: Sequence[Mention], sentence: str) -> list[Mention]:
        """ "P3 to P6 are shut" names those in between too, and "from P3 to P6" does not."""
        for span in _OF_CODES.finditer(sentence):
            ends = [each for each in found if each.is_thing and span.start() <= each.start < span.end()]
            codes = [
                f"{span[1]}{at:0{len(span[2])}}".casefold() for at in range(int(span[2]), int(span[3]) + 1)
            ]
            names = tuple(name for name in self._things if name.casefold() in codes)
            if ends and len(names) == len(codes) > 2:
                found = [*(e for e in found if e not in ends), Mention(*span.span(), ends[0].kinds, names)]
        return list(found)

    def _without_idioms(self, sentence: str) -> str:
        """The "time" of a cue such as "at a time" is no column."""
        found = re.finditer(rf"(?i)\b(?:{'|'.join(self._idioms)})", sentence) if self._columns else ()
        return masked(sentence, [Named("", *each.span()) for each in found])

    def _more(self, first: Mention, sentence: str) -> Iterator[Mention]:
        """The 3 and the 5 of "aisles 2, 3 and 5"."""
        noun, at = first.names[0].rpartition(" ")[0], first.end
        while match := _ANOTHER.match(sentence, at):
            name, at = f"{noun} {match[1]}", match.end()
            if name in self._things or noun in ("row", "column"):
                yield Mention(*match.span(1), first.kinds, (name,))

    def _phrases(self, sentence: str) -> Iterator[Mention]:
        """New names of which only the first word has a capital, as in "new job Fix gate"."""
        name = rf"[A-Z][a-z]+{_IN_LOWER_CASE}{{1,3}}(?!{_IN_LOWER_CASE})"
        old = [each.casefold() + " " for each in self._things]
        for match in re.finditer(
            rf"\b(?i:{'|'.join(self._adding)})[:,]? (?:called |named )?({name})", sentence
        ):
            if not any(f"{match[1].casefold()} ".startswith(each) for each in old):
                yield Mention(*match.span(1), frozenset([NEW]), (match[1],))


def _without_contrasts(mentions: Sequence[Mention], sentence: str) -> list[Mention]:
    """In "she is in York, not Leeds" the second name only says what was wrong."""
    kept = list(mentions[:1])
    for each in mentions[1:]:
        last = kept[-1]
        alike = each.is_thing and each.kinds & last.kinds
        if alike and _CONTRAST.fullmatch(sentence, last.end, each.start) and _ENDS.match(sentence, each.end):
            kept[-1] = replace(last, end=each.end)
        else:
            kept.append(each)
    return kept


def _with_count(columns: Mention, sentence: str) -> Mention:
    """The 2 of "the 2 heaters" is part of their name, and no amount."""
    before = quantities(sentence[: columns.start])[-1:] if len(columns.names) > 1 else []
    counts = [each for each in before if each.value == len(columns.names) and each.end + 1 == columns.start]
    return replace(columns, start=counts[0].start) if counts and not counts[0].unit else columns

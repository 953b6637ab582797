"""What a sentence holds that could fill a blank: named things, days, quantities and new names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from agent.formulator.counted import counted_in
from agent.formulator.names import Named, masked, named_in
from agent.formulator.sayings.days import days_in
from agent.formulator.sayings.headers import callings, inflected
from agent.formulator.sayings.terms import terms, words_in
from agent.formulator.values.evidence import bare_clock, tidied
from agent.problem import Problem
from ontology import units
from ontology.domain import Domain
from ontology.phrasing import CLOCK, plural
from ontology.quantities import Quantity, quantities
from ontology.saying import kind_of
from ontology.spots import spots
from ontology.tables import split_header

AMOUNT, DAY, DEGREES, NEW, NUMBER = "amount", "day", "degrees", "new", "number"
ANY_COLUMN, ANY_WORD = ".*", ".*.*"

_NARROW = 2
"""A sheet of so few columns may be a list of readings, and not yet the whole table."""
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
_PRONOUN = re.compile(r"(?i)one|both|(?<=the )two")
_COUNTED = re.compile(r"(?i)(?!bucks|onwards|unless|works|suits|please|pls|thanks|tops)[a-z]{2,}(?<![aisu])s")
_MONEY = re.compile(
    r"(?i)\b(cost|pa(y|id)\b|rates?\b|price|charg|fee|wage|hire|penalt|fine|quid|bucks)|[$€£]"
)


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    kinds: frozenset[str] = frozenset()
    names: tuple[str, ...] = ()
    quantity: Quantity | None = None
    priced: bool = False
    """Whether its sentence speaks of money, so that a bare number may be a sum."""
    timed: bool = False
    """Whether it is a bare number that ends or begins a span, as in "from 9 till 11"."""
    unit: str = ""
    """Of the column that it names."""

    @property
    def is_thing(self) -> bool:
        return bool(self.kinds - {DAY, NEW})

    @property
    def is_column(self) -> bool:
        return any(kind.partition(".")[2] == "*" for kind in self.kinds)

    @property
    def may_be_idle(self) -> bool:
        """Whether it is often there for another reason, as "today" and the "one" of "on one van" are."""
        if self.quantity:
            return bool(_PRONOUN.fullmatch(self.quantity.text))
        return self.kinds == {NEW} or self.names[0] in ("today", "tomorrow")

    def fills(self, kind: str) -> bool:
        if not (quantity := self.quantity) or kind == DAY:
            return kind in self.kinds
        if kind == AMOUNT:
            return quantity.unit != CLOCK
        if not quantity.unit and kind != NUMBER and (self.may_be_idle or _COUNTED.fullmatch(quantity.noun)):
            return False
        if kind == CLOCK:
            return quantity.unit == CLOCK or bare_clock(quantity) is not None
        if self.timed and kind != NUMBER:
            return False
        if kind == DEGREES:
            return not quantity.unit and bool(re.search(r"\.\d\d", quantity.text))
        if quantity.unit:
            return quantity.unit != CLOCK and units.measure(quantity.unit) == units.measure(kind) is not None
        return kind == NUMBER or (
            self.priced if units.measure(kind) == "money" else bool(units.measure(kind))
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
            for name in (names := _things(kind, message, problem)):
                self._things.setdefault(name, set()).add(kind)
            if names and all(map(str.isdigit, names)):
                self._nouns += _introducers(kind, problem)
        self._columns = _columns(self.kinds, message, problem)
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


def _things(kind: str, message: str, problem: Problem) -> list[str]:
    table, _, column = kind.partition(".")
    if table not in problem.domain.tables:
        return []
    given = problem.tables.get(table)
    if column and not kind.endswith(ANY_COLUMN):
        cells = given.columns.get(column, []) if given else []
        return [word for cell in dict.fromkeys(cells) if isinstance(cell, str) for word in _listed(cell)]
    if column:
        return [] if problem.domain.tables[table].open_ended else list(of_class(problem).get(kind, ()))
    rows = of_class(problem).get(table) or (given.names() if given else [])
    return [name for name in rows if name] or _numbered(table, message, problem)


def _introducers(kind: str, problem: Problem) -> list[list[str]]:
    """Where a column holds bare numbers, its headers say that one is meant: "shop 2"."""
    table, _, column = kind.partition(".")
    spec = problem.domain.tables[table].columns.get(column)
    return [[word for word in spec.synonyms if len(word) > 2 and word != "from"]] if spec else []


def of_class(problem: Problem) -> Mapping[str, Sequence[str]]:
    return problem.problem_class.things(problem.readable.instance) if problem.readable else {}


def _columns(kinds: set[str], message: str, problem: Problem) -> dict[str, Mention]:
    """By what they may be called, the columns that keep the user's own headers."""
    cues = {cue for saying in problem.domain.sayings.values() for cue in saying.cues}
    common = {word for saying in problem.domain.sayings.values() for word in saying.also}
    units_of: dict[str, str] = {}
    kinds_of: dict[str, set[str]] = {}
    for kind in sorted(kinds):
        if kind.endswith(ANY_COLUMN) and (table := problem.tables.get(kind.removesuffix(ANY_COLUMN))):
            for key, header in table.headers.items():
                units_of[header] = table.units.get(key, "")
                kinds_of.setdefault(header, set()).add(kind)
        if (spec := problem.domain.tables.get(name := kind.removesuffix(ANY_COLUMN))) and spec.open_ended:
            headers = list(of_class(problem).get(kind, ()))
            if name not in problem.tables or len(problem.tables[name].headers) <= _NARROW:
                headers += terms(tidied(message), callings(headers, message, cues))
            for header in headers:
                units_of.setdefault(header, split_header(header)[1])
                kinds_of.setdefault(header, set()).add(kind)
    return {
        calling: Mention(0, 0, frozenset(kinds_of[headers[0]]), headers, unit=units_of[headers[0]])
        for calling, headers in callings(units_of, message, cues, common).items()
        if calling in units_of or not _means_a_value(calling, len(headers), problem.domain)
    }


def _means_a_value(calling: str, count: int, domain: Domain) -> bool:
    """Where a value holds for all the columns of a kind, "the heaters" and "the temperature" ask for that."""
    specs = [spec for spec in domain.parameters.values() if spec.possible and spec.possible[0] < 0]
    if count > 1:
        return any(calling in spec.cues for spec in specs)
    return len(calling) > 3 and any(spec.label.split()[-1].startswith(calling) for spec in specs)


def _listed(cell: str) -> list[str]:
    return [word for word in re.split(r"\s*[;,|/]\s*", cell.strip()) if word]


def _numbered(table: str, message: str, problem: Problem) -> list[str]:
    """ "Van 2" of a fleet whose size this same message gives."""
    if not (spec := problem.domain.parameters.get(f"{table}.count")) or not spec.nouns:
        return []
    said = re.findall(rf"(?i)\b({'|'.join(spec.nouns)}) (?:no\.? ?|#)?(\d+)\b", message)
    counted = [noun for each in quantities(message) for noun in spec.nouns if each.noun == plural(noun)]
    return [f"{counted[0] if counted else noun.lower()} {number}" for noun, number in said]

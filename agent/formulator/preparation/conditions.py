"""The conditions that a clause states: its dates, weekdays, cell values and numbers, each with a test."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from agent.formulator.preparation.lexicon import Clause, Lexicon, Mention
from ontology import units
from ontology.phrasing import CLOCK
from ontology.preparation.moments import MONTHS, WEEKDAYS, called, day_after
from ontology.preparation.steps import Condition, Test, ValueKind
from ontology.quantities import quantities
from ontology.tables.dates import parse_date

_MONTH = rf"(?:{'|'.join(name[:3] for name in MONTHS)})[a-z]*"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = (
    rf"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]* )?(?P<date>\d{{4}}-\d\d-\d\d|\d\d?/\d\d?(?:/\d{{2,4}})?"
    rf"|\d\d?[.-]\d\d?[.-]\d{{2,4}}|(?:{_DAY} (?:of )?{_MONTH}|{_MONTH} {_DAY})(?:,? \d{{4}})?)"
)
_NEAR_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
_PARTS_OF_WEEK = {"weekend": WEEKDAYS[5:], "weekday": WEEKDAYS[:5]}
_BEFORE: dict[Test, str] = {
    "at least": (
        r"at least|>=|≥|not? (?:less|fewer|lower|earlier) than|on or after|since"
        r"|min(?:imum)?(?: of)?"
    ),
    "at most": (
        r"at most|<=|≤|not? (?:more|greater|higher|later) than|on or before|up to|until|by"
        r"|max(?:imum)?(?: of)?"
    ),
    "over": (
        r"over|above|>|(?:more|greater|higher|bigger|larger|heavier|longer|later) than|exceed(?:s"
        r"|ing)?|after"
    ),
    "under": r"under|below|<|(?:less|fewer|lower|smaller|lighter|shorter|earlier) than|before",
    "contains": r"contain(?:s|ing)?|mention(?:s|ing)?",
}
_AFTER: dict[Test, str] = {
    "at least": r"\s*(?:\+|(?:or|and) (?:more|over|above|up|later|heavier|higher)\b|onwards?\b)",
    "at most": r"\s*(?:or|and) (?:less|fewer|under|below|earlier|lighter|lower)\b",
}
_NEGATION = r"(?<!\w)(?:not|non|isn['’]?t|aren['’]?t|except|other than|apart from|but)\b|!=|≠|<>"
_YES, _NO = {"yes", "y", "true", "x", "1"}, {"no", "n", "false", "0"}


@dataclass
class Term:
    """One condition, and the columns that it could be about."""

    start: int
    end: int
    kind: ValueKind
    values: list[float | str]
    columns: list[str]
    unit: str = ""
    test: Test = "is"
    negated: bool = False
    days_ahead: int | None = None
    headed: bool = False
    """Whether the clause names its column."""
    spellings: dict[str, list[float | str]] = field(default_factory=dict)
    """For text: the values as each column writes them."""
    if_named: list[str] = field(default_factory=list)
    """Columns that nothing but their name could point to."""

    def conditions(self) -> list[Condition]:
        shared = {key: getattr(self, key) for key in ("kind", "test", "unit", "negated", "days_ahead")}
        return [
            Condition(column=column, values=self.spellings.get(column, self.values), **shared)
            for column in self.columns
        ]


def terms_of(clause: Clause, lexicon: Lexicon) -> list[Term] | None:
    """None if the clause holds a number or a date that no column could take."""
    terms = [*_dates(clause, lexicon), *_calendar(clause, lexicon)]
    mentions = clause.take_mentions(lexicon, values=True)
    headers = [each for each in mentions if each.header]
    terms += [*_texts(mentions), *_numbers(clause, lexicon)]
    terms += _of_lone_headers(clause, lexicon, headers, terms)
    # "today" is said in passing unless it is all there is to go by.
    terms = [term for term in terms if term.days_ahead is None] or terms
    terms.sort(key=lambda term: term.start)
    merged: list[Term] = []
    for index, term in enumerate(terms):
        start = terms[index - 1].end if index else 0
        end = terms[index + 1].start if index + 1 < len(terms) else len(clause.text)
        if not (merged and _continued(merged[-1], term, clause, start)):
            merged.append(term)
            _qualify(term, clause, start)
        _locate(merged[-1], [each for each in headers if start <= each.start < end], term, clause)
        _close(merged[-1], clause, term.end)
    used = {*lexicon.sheet.headers[:1], *(column for term in merged for column in term.columns)}
    for each in headers:
        if each.header not in used:  # "ignore the weight of urgent orders" leaves no order out
            clause.restore(each.start, each.end)
    return merged if all(_whole(term) for term in merged) else None


def _dates(clause: Clause, lexicon: Lexicon) -> Iterator[Term]:
    if columns := lexicon.of_kind("date"):
        for match in list(re.finditer(rf"(?i)(?<![\w/.])(?:{_DATE})(?!\w)", clause.rest)):
            if parse_date(match["date"]):
                clause.blank(*match.span())
                yield Term(*match.span(), "date", [match["date"]], columns)
    for match in clause.take_all("|".join(_NEAR_DAYS)):
        ahead = _NEAR_DAYS[match[0].lower()]
        if columns:
            yield Term(*match.span(), "date", [day_after(ahead)], columns, days_ahead=ahead)


def _calendar(clause: Clause, lexicon: Lexicon) -> Iterator[Term]:
    kinds: list[tuple[ValueKind, list[str]]] = [("weekday", WEEKDAYS), ("month", MONTHS)]
    for kind, names in kinds:
        if not (columns := lexicon.of_kind(kind) or lexicon.of_kind("date")):
            continue
        for word in list(re.finditer(r"[^\W\d_]+", clause.rest)):
            found = [name] if (name := called(word[0], names)) else []
            if kind == "weekday" and not lexicon.mentions(word[0], values=False):
                found = found or _PARTS_OF_WEEK.get(word[0].lower().rstrip("s"), [])
            if found and (
                word[0] != "may" or re.search(r"(in|for|is|only|=) $", clause.text[: word.start()])
            ):
                clause.blank(*word.span())
                yield Term(*word.span(), kind, list(found), columns)


def _texts(mentions: list[Mention]) -> Iterator[Term]:
    for each in mentions:
        if each.cells:
            spellings: dict[str, list[float | str]] = {header: [cell] for header, cell in each.cells}
            yield Term(each.start, each.end, "text", [], list(spellings), spellings=spellings)


def _numbers(clause: Clause, lexicon: Lexicon) -> Iterator[Term]:
    for each in quantities(clause.rest):
        if each.text.lower() == "one":
            continue
        clause.blank(each.start, each.end)
        if each.unit == CLOCK:
            yield Term(each.start, each.end, "clock", [each.value], lexicon.of_kind("time"))
            continue
        measure, columns = units.measure(each.unit), lexicon.of_kind("number")
        alike = [column for column in columns if units.measure(lexicon.unit(column)) == measure]
        bare = [column for column in columns if not lexicon.unit(column)]
        alike += [column for column in bare if measure == "money" and each.unit in column]  # a price per t
        offered, if_named = (alike, bare) if measure else ([], columns)
        yield Term(each.start, each.end, "number", [each.value], offered, each.unit, if_named=if_named)


def _of_lone_headers(
    clause: Clause, lexicon: Lexicon, headers: list[Mention], terms: list[Term]
) -> list[Term]:
    """For "with no weight", "the urgent ones", and a value that today's file happens not to hold."""
    found = []
    for each in headers:
        before, after = clause.rest[: each.start], clause.rest[each.end :]
        held = {cell.casefold(): cell for cell in lexicon.filled(each.header)}
        followed = any(term.start >= each.end for term in terms)
        lead = re.search(
            r"(?i)\b(with no|without( an?)?|(has|have) no|missing( an?)?|blank|empty)\s*$", before
        )
        tail = re.match(r"(?i)\s*(?:is|are|=)?\s*(not )?(?:blank|empty|missing)\b", after)
        said = re.fullmatch(
            r"(?i)\s*(?:is not|isn['’]t|is|==?|!=|equals"
            r"|contains)\s*['\"“]?(?P<value>[^'\"”]{1,40}?)['\"”]?\s*",
            after,
        )
        if lead or tail:
            start, end = (
                (lead.start(), each.end) if lead else (each.start, each.end + len(tail[0]) if tail else 0)
            )
            clause.blank(start, end)
            found.append(
                Term(start, end, "blank", [], [each.header], negated=bool(tail and tail[1]), headed=True)
            )
        elif said and not followed and lexicon.kinds[each.header] in ("text", "blank"):
            start, end = each.end + said.start("value"), each.end + said.end("value")
            clause.blank(start, end)
            found.append(Term(start, end, "text", list(re.split(r",? or |, ", said["value"])), [each.header]))
        elif (
            held and set(held) <= _YES | _NO and not re.match(r"\s*(is\b|[=<>!]|\d)", clause.text[each.end :])
        ):
            marks: list[float | str] = [cell for key, cell in held.items() if key in _YES] or ["yes"]
            found.append(Term(each.start, each.end, "text", marks, [each.header], headed=True))
    return found


def _continued(first: Term, term: Term, clause: Clause, start: int) -> bool:
    """Joins "north or south" and "between 5 and 9 kg" into one condition."""
    link, lead = clause.text[start : term.start].lower(), clause.text[: first.start].lower()
    link = re.sub(r"^['’]s|\bthe\b", "", link).strip()
    shared = [column for column in first.columns if column in term.columns]
    ranged = link in ("to", "-", "–", "through", "until") or (
        link == "and" and re.search(r"between\W*$", lead)
    )
    if first.kind != term.kind or first.test != "is":
        return False
    if ranged and first.kind in ("weekday", "month"):
        names = (WEEKDAYS if first.kind == "weekday" else MONTHS) * 2
        at = names.index(str(first.values[-1]))
        first.values += names[at + 1 : names.index(str(term.values[0]), at) + 1]
    elif ranged and first.kind in ("number", "date", "clock") and first.unit in ("", term.unit):
        first.values, first.test, first.unit = [*first.values, *term.values], "between", term.unit
        first.columns = first.columns or term.columns
    elif re.fullmatch(r",?\s*(and|or|&|/)?", link) and (
        shared or (first.kind == "number" and first.unit == term.unit)
    ):
        first.values, first.columns = [*first.values, *term.values], shared or first.columns
        if first.kind == "text":
            first.spellings = {
                column: [*first.spellings.get(column, first.values), *term.spellings.get(column, term.values)]
                for column in shared
            }
    else:
        return False
    clause.blank(start, term.start)
    clause.take("between")
    return True


def _qualify(term: Term, clause: Clause, start: int) -> None:
    """Reads the test and any negation from the words that lead up to a value."""
    for test, pattern in _BEFORE.items():
        if match := re.compile(rf"(?i)(?<![a-z])(?:{pattern})(?![a-z=>])").search(
            clause.rest, start, term.start
        ):
            clause.blank(*match.span())
            term.test = test
            break
    if match := re.compile(f"(?i){_NEGATION}").search(clause.rest, start, term.start):
        clause.blank(*match.span())
        term.negated = True


def _close(term: Term, clause: Clause, end: int) -> None:
    for test, pattern in _AFTER.items():
        if match := re.compile(f"(?i){pattern}").match(clause.rest, end):
            clause.blank(*match.span())
            term.test = test


def _locate(term: Term, headers: list[Mention], said: Term, clause: Clause) -> None:
    """A header straight after a value ("5 boxes") is its column, and else the nearest before it."""
    behind = [
        each for each in headers if each.start >= said.end and not clause.text[said.end : each.start].strip()
    ]
    behind = behind or [
        each for each in headers if re.fullmatch(r" or \w+ ", clause.text[said.end : each.start])
    ]
    ahead = [each for each in reversed(headers) if each.end <= said.start]
    fitting = [each for each in (*behind, *ahead) if each.header in (*term.columns, *term.if_named)]
    if fitting and not term.headed:
        term.columns, term.headed = [fitting[0].header], fitting[0] in ahead or term.kind != "number"


def _whole(term: Term) -> bool:
    ordered = term.kind in ("number", "clock", "date")
    if term.test not in ("is", "contains") and not ordered:
        return False
    # "only 3 pallets" is a limit, and "only zone 3" picks rows.
    return bool(term.columns) and (term.test != "is" or term.headed or term.kind not in ("number", "clock"))

"""The changes of shape that a clause could mean: unpivot, resample and lag."""

import re
from typing import Literal, cast

from agent.formulator.preparation.lexicon import Clause, Lexicon
from ontology.preparation.bench import cells_of
from ontology.preparation.moments import MONTHS, WEEKDAYS, called
from ontology.preparation.steps import Lag, Period, Resample, Step, Unpivot
from ontology.quantities import quantities
from ontology.tables import split_header
from ontology.tables.dates import parse_date

_PERIOD = r"(?P<period>hour|day|week|month)"
_NAME = r"(?!(?:the|an?|and|one|each|all) )[^\W\d]\w*(?: \([^)]+\))?"
_WIDE = (
    r"un-?pivot|melt|stack|(?:run |go )?(?:across|along) the top|long (?:form|format|table)"
    r"|(?:into|as|to) rows"
    r"|(?:one|a) row (?:per|for each)|(?:one|a) column (?:per|for each)|columns are|(?:are"
    r"|is) (?:in )?(?:the )?columns"
)
_ASKING = "turn make grid give need put convert change reshape run through get laid out"
_HOW: dict[Literal["sum", "mean"], str] = {
    "sum": r"sum(?:s|med)?|total(?:s|led)?|add(?:ed)?(?=.* up\b)",
    "mean": r"averag(?:e|es|ed)|mean|avg",
}


def unpivots(text: str, lexicon: Lexicon) -> list[Step]:
    clause = Clause(text)
    if not list(clause.take_all(_WIDE)) or _lists_headers(text, lexicon):
        return []
    pair = clause.take(rf"(?:into|as|of) (?P<name>{_NAME})(?:,| and) (?P<value>{_NAME})$")
    cells = clause.take(
        rf"(?:cells?|values?|numbers?|figures?) (?:are|is|holds?|gives?|shows?) (?:the )?(?P<value>{_NAME})"
    )
    across = _across(clause, lexicon)
    kept = [header for header in lexicon.sheet.headers if header not in across]
    spoken = [
        word for word in re.findall(r"[^\W\d]{3,}", clause.rest.lower()) if Clause(word).foreign(_ASKING)
    ]
    if len(across) < 2 or not kept or len(spoken) > 3 or re.search(r"\d", clause.rest):
        return []
    name = pair["name"] if pair else _series_name(across) or ["column", *spoken][-1].removesuffix("s")
    others = [word for word in spoken if word.removesuffix("s") != name]
    said = pair or cells
    value = said["value"] if said else others[0] if len(others) == 1 else "value"
    if len({name.casefold(), value.casefold(), *map(str.casefold, kept)}) < len(kept) + 2:
        return []
    return [Unpivot(origin=lexicon.sheet.origin, kept=kept, name=name, value=value)]


def _lists_headers(text: str, lexicon: Lexicon) -> bool:
    """ "The columns are plot, soil and margin" only describes a sheet, since it begins with the first."""
    said = re.search(r"(?i)\bcolumns are:? (.*)", text)
    named = Clause(said[1]).take_mentions(lexicon) if said else []
    return any(each.header == lexicon.sheet.headers[0] for each in named)


def _across(clause: Clause, lexicon: Lexicon) -> list[str]:
    """The columns that are named, one by one or as a range, or else the numbers at the right."""
    headers, numeric = lexicon.sheet.headers, lexicon.of_kind("number", "blank")
    named = [each for each in clause.take_mentions(lexicon) if each.header in numeric]
    if len(named) == 2 and re.fullmatch(
        r" ?(to|-|–|through|\.\.) ?", clause.text[named[0].end : named[1].start]
    ):
        return headers[headers.index(named[0].header) : headers.index(named[1].header) + 1]
    if len(named) > 1:
        return [each.header for each in named]
    last_text = max((index for index, header in enumerate(headers) if header not in numeric), default=0)
    right = [header for header in headers[last_text + 1 :] if not named or header != named[0].header]
    return [header for header in right if _series_name([header])] or right


def resamples(text: str, lexicon: Lexicon) -> list[Step]:
    clause = Clause(text)
    often = clause.take(
        rf"(?:by|per|each|every|to|into|one row (?:per|an?)) (?:the )?{_PERIOD}s?|(?P<ly>hour|dai"
        r"|week|month)ly"
    )
    hows = [how for how, pattern in _HOW.items() if clause.take(pattern)]
    if not often or not (clause.take(r"resample|aggregate|roll|group|bucket|make|turn|convert") or hows):
        return []
    period = cast(Period, (often["period"] or often["ly"]).lower().replace("dai", "day"))
    named = [each.header for each in clause.take_mentions(lexicon)]
    if len(
        clause.foreign("up take taking use using give figures readings per", lexicon.title)
    ) > 1 or quantities(clause.rest):
        return []
    times = lexicon.of_kind("date", *["time"] * (period == "hour"))
    times = lexicon.of_kind("time") if period == "hour" and lexicon.of_kind("time") else times
    columns = _narrowed(lexicon.of_kind("number"), named)
    return [
        Resample(
            origin=lexicon.sheet.origin,
            when=when,
            period=period,
            how=how,
            columns=columns,
            groups=[each for each in named if lexicon.kinds[each] == "text"] or _series_of(lexicon, when),
        )
        for when in _narrowed(times, named)[:2]
        for how in hows or list(_HOW)
        if columns
    ]


def lags(text: str, lexicon: Lexicon) -> list[Step]:
    clause = Clause(text)
    unit = clause.take(rf"(?:{_PERIOD}|rows?|steps?|periods?)s?(?!\w)|(?P<yesterday>yesterday)")
    cued = list(
        clause.take_all(r"lag(?:s|ged)?|shift(?:ed)?|previous|prior|earlier|ago|before|last|preceding")
    )
    if not (cued and (unit or re.search(r"(?i)\b(lag|previous)", text))) and not (unit and unit["yesterday"]):
        return []
    named = [each.header for each in clause.take_mentions(lexicon)]
    numbers = quantities(clause.rest)
    for each in numbers:
        clause.blank(each.start, each.end)
    counts = [each.value for each in numbers] or [1.0]
    columns = [each for each in named if lexicon.kinds[each] == "number"]
    if len(columns) != 1 or len(counts) != 1 or not (counts[0].is_integer() and 0 < counts[0] < 10_000):
        return []
    if clause.foreign(
        "add make give include create new need back down per within feature same", lexicon.title
    ):
        return []
    when = next(iter(_narrowed(lexicon.of_kind("date") or lexicon.of_kind("time"), named)), None)
    period = (unit["period"] or ("day" if unit["yesterday"] else "")).lower() if unit and when else ""
    groups = [each for each in named if lexicon.kinds[each] == "text"] or _series_of(lexicon, when)
    return [
        Lag(
            origin=lexicon.sheet.origin,
            column=columns[0],
            by=int(counts[0]),
            period=cast(Period, period) or None,
            when=when,
            groups=groups,
        )
    ]


def _narrowed(headers: list[str], named: list[str]) -> list[str]:
    return [header for header in headers if header in named] or headers


def _series_of(lexicon: Lexicon, when: str | None) -> list[str]:
    """The column that tells apart rows of the same time, as a product does. Mixing them would be wrong."""
    when = when or next(iter(lexicon.of_kind("month", "weekday")), None)
    times = cells_of(lexicon.sheet, when) if when else []
    if len(set(times)) == len(times):
        return []
    return [
        header
        for header in lexicon.of_kind("text")
        if not lexicon.names_rows(header)
        and len(set(zip(times, cells_of(lexicon.sheet, header), strict=True))) == len(times)
    ][:1]


def _series_name(headers: list[str]) -> str:
    """What the headers are, where they show it: "month" for Jan and Feb, "week" for Week 1 and Week 2."""
    words = {split_header(header)[0].partition(" ")[0] for header in headers}
    for name, names in (("month", MONTHS), ("day", WEEKDAYS)):
        if all(called(word, names) for word in words):
            return name
    if all(re.fullmatch(r"(19|20)\d\d", header) for header in headers):
        return "year"
    if all(parse_date(header) for header in headers):
        return "date"
    numbered = {
        match[1].lower() if (match := re.fullmatch(r"([^\W\d]{3,})[ _]?\d+", each)) else ""
        for each in headers
    }
    return numbered.pop() if len(numbered) == 1 else ""

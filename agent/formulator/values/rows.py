"""Finds the rows that a sentence names, exactly or roughly."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from rapidfuzz import distance, fuzz, process

from ontology.quantities import quantities
from ontology.tables import Sheet

Row = tuple[str, str]
"""A table, and the name of one of its rows."""

_TOKEN = re.compile(r"[\w'’&]+(?:[-./][\w]+)*")
_JOB = re.compile(r"(?i) (runs?|rounds?|routes?|deliveries|drops|orders|list|sheet|vans?|trucks?)\b")
_POINTS = re.compile(r"(?i)(?<!\bon )(?<!\bout of )(?<!(?<!take )(?<!leave )\bout )\bthe $")
"""Not as in "out the gate" and "on the road"."""
_NAME = re.compile(r"[A-Z][\w'’-]{3,}( [A-Z][\w'’-]+){0,2}")
_COMMON = {
    "the",
    "and",
    "all",
    "one",
    "two",
    "new",
    "old",
    "day",
    "for",
    "out",
    "end",
    "our",
    "of",
    "in",
    "on",
    "at",
}
_LONGEST_NAME, _MOST_FUZZY, _ALIKE = 6, 5000, 84


def rows_in(sentence: str, rows: Mapping[str, Row], nouns: set[str]) -> list[tuple[int, int, Row]]:
    """Where each starts and ends. `rows` is by case-folded name, and none of the `nouns` names one."""
    exact = list(_named_rows(sentence, rows))
    exact += [each for each in _numbered(sentence, rows) if not any(a <= each[0] < b for a, b, _ in exact)]
    return sorted([*exact, *_roughly_named(sentence, rows, exact, nouns)])


def spellings(rows: Iterable[Row]) -> dict[str, Row]:
    return {name.casefold(): (table, name) for table, name in rows}


def other_names(sheets: Iterable[Sheet], rows: Mapping[str, Row]) -> dict[str, Row]:
    """A ticket or a suburb also names a row, where its column has a different one in every row."""
    found: dict[str, Row] = {}
    for sheet in (sheet for sheet in sheets if len(sheet.rows) <= _MOST_FUZZY):
        columns = [[str(cell or "").strip() for cell in cells] for cells in zip(*sheet.rows, strict=False)]
        names = max(columns, key=lambda cells: sum(cell.casefold() in rows for cell in cells), default=[])
        for cells in columns:
            pairs = [
                (cell, rows[name.casefold()])
                for cell, name in zip(cells, names, strict=True)
                if cell and name.casefold() in rows
            ]
            if len(dict(pairs)) == len(pairs) > max(3, len(names) - 3) and all(
                _NAME.fullmatch(cell) for cell, _ in pairs
            ):
                found |= {cell.casefold(): row for cell, row in pairs}
    return found


def _numbered(sentence: str, rows: Mapping[str, Row]) -> Iterator[tuple[int, int, Row]]:
    """By the digits of an id such as SO-4105, unless a unit follows them."""
    for each in quantities(sentence):
        if each.text.isdigit() and len(each.text) > 3:
            holders = [row for name, row in rows.items() if re.fullmatch(rf"[a-z]+\W?{each.text}", name)]
            yield from [(each.start, each.end, row) for row in holders if len(holders) == 1]


def _named_rows(sentence: str, rows: Mapping[str, Row]) -> Iterator[tuple[int, int, Row]]:
    tokens, index = list(_TOKEN.finditer(sentence)), 0
    while index < len(tokens):
        for last in reversed(tokens[index : index + _LONGEST_NAME]):
            start = tokens[index].start()
            text = re.sub(r"['’]s$", "", sentence[start : last.end()])
            row = rows.get(text.casefold()) or rows.get(sentence[start : last.end()].casefold())
            # "12" and "a" name a row only after a word such as "stop", or in the row's own capitals.
            introduced = re.search(
                r"(?i)(?:\b(?:stop|order|customer|site|id|row|no\.?)|#) ?$", sentence[:start]
            )
            if row and (
                introduced
                or (len(text) > 2 and not text.isdigit())
                or (text == row[1] and not text.isdigit() and (start or text not in "AI"))
            ):
                yield start, last.end(), row
                index = tokens.index(last)
                break
        index += 1


def _roughly_named(
    sentence: str, rows: Mapping[str, Row], exact: list[tuple[int, int, Row]], nouns: set[str]
) -> Iterator[tuple[int, int, Row]]:
    """By a misspelt name, or by a word of it that no other row has. Only where one row alone fits."""
    names = [name for name in rows if len(name) > 4 and not any(map(str.isdigit, name))][:_MOST_FUZZY]
    tokens = [
        each for each in _TOKEN.finditer(sentence) if not any(a <= each.start() < b for a, b, _ in exact)
    ]
    plain, index = {name: _plain(name) for name in islice(rows, _MOST_FUZZY)}, 0
    while plain and index < len(tokens):
        start = tokens[index].start()
        for last in reversed(tokens[index : index + 3]):
            text = re.sub(r"['’]s$", "", sentence[start : last.end()])
            alike = _misspelt(text.casefold(), names) or _by_some_words(text, plain)
            if (
                not alike
                and last is tokens[index]
                and len(text) > 2
                and text.lower().rstrip("s") not in nouns
            ):
                pointed = (text[0].isupper() and start > 0) or bool(_POINTS.search(sentence[:start]))
                # The word that opens a clause is its subject, except in "bakery run".
                opens = re.search(
                    r"(?i)(^|[,.;:] |\b(and|but|also|oh|ok|skip|drop|cancel) )$", sentence[:start]
                )
                pointed = (pointed or bool(opens)) and not _JOB.match(sentence, last.end())
                alike = _by_one_word(text.casefold(), names, pointed)
            if len(alike) == 1 and not re.search(r"(?i)\b(per|each|every|an?) $", sentence[:start]):
                yield start, last.end(), rows[alike[0]]
                index = tokens.index(last)
                break
        index += 1


def _misspelt(text: str, names: list[str]) -> list[str]:
    near = process.extract(text, names, scorer=fuzz.ratio, score_cutoff=_ALIKE)
    return [name for name, *_ in near if name.count(" ") >= text.count(" ")]


def _plain(name: str) -> str:
    return " {} ".format(
        " ".join(re.findall(r"\w+", re.sub(r"['’]", "", name.casefold().replace("&", "and"))))
    )


def _by_some_words(text: str, plain: Mapping[str, str]) -> list[str]:
    """ "st lukes" is St Luke's Hospital. Two of the words must be more than "the" and "and"."""
    telling = [word for word in text.lower().split() if word.isalpha() and word not in _COMMON]
    words = _plain(text)
    return [name for name, spelt in plain.items() if words in spelt] if len(telling) > 1 else []


def _by_one_word(word: str, names: list[str], pointed: bool) -> list[str]:
    """People call a place by its first word. Another counts only where it is `pointed` to as a name."""
    holders = [
        name
        for name in names
        if word in (*re.sub(r"['’]s\b", "", name).split(), *re.sub("['’]", "", name).split())
        and word not in _COMMON
    ]
    if holders:
        return (
            holders if pointed or (re.sub("['’]", "", holders[0]).startswith(word) and len(word) > 3) else []
        )
    if (
        pointed
        and len(word) > 6
        and (
            akin := [
                name
                for name in names
                if any(each.startswith(word[:-3]) and len(each) < len(word) + 2 for each in name.split()[1:])
            ]
        )
    ):
        return akin  # "the dentist", for Bayside Dental
    return [name for name in names if len(word) > 5 and distance.OSA.distance(word, name.split()[0]) == 1]

"""The words that a sheet gives meaning to, and where a clause uses them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from rapidfuzz import fuzz, process

from ontology.preparation.bench import SAMPLE, bare_name, shape_of
from ontology.preparation.moments import MONTHS, WEEKDAYS, called, holds_dates
from ontology.tables import Sheet, column_unit
from ontology.tables.cells import as_text, has_value

_WORD = re.compile(r"(?<![^\W_])(?!(?<=\w['’])(?:s|re|t|ll|d|ve|m)\b)[^\W_]+")
_LONGEST_NAME, _MOST_VALUES = 6, 5_000
FILLERS = frozenset(
    re.findall(
        r"\w+",
        """a an the this that these those their its our my me us we i you it they them there here is are was
        were be been has have had of in on at to for from by with as and or but so then now please just also
        too all any each every where whose which who when if do let lets can could would like want ok okay
        actually sorry instead file table sheet list data column row value marked says set no not yes s""",
    )
)


def stem(word: str) -> str:
    """Enough to bring "box" and "Boxes" together. It need not be a word."""
    word = re.sub(r"(?<=\w\w)(ies|y)$", "y", word.casefold())
    return re.sub(r"(?<=\w{3})(es|e|(?<=t|h)ern|(?<!s)s)$", "", word)


def phrase(text: str) -> str:
    return " ".join(stem(word) for word in _WORD.findall(text))


_NOUNS = set(phrase("table sheet column file list set").split())
_FILLER_STEMS = {stem(word) for word in FILLERS}


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    header: str = ""
    cells: tuple[tuple[str, str], ...] = ()
    """For a value: each header that it stands under, with its spelling there."""


@dataclass
class Lexicon:
    sheet: Sheet
    _filled: dict[str, list[str]] = field(default_factory=dict)

    @cached_property
    def kinds(self) -> dict[str, str]:
        """By header: "number", "date", "time", "weekday", "month", "text" or "blank"."""
        return {header: self._kind(index) for index, header in enumerate(self.sheet.headers)}

    def of_kind(self, *kinds: str) -> list[str]:
        return [header for header, kind in self.kinds.items() if kind in kinds]

    def unit(self, header: str) -> str:
        top = self.sheet.model_copy(update={"rows": self.sheet.rows[:SAMPLE]})
        return column_unit(top, self.sheet.headers.index(header))

    def filled(self, header: str) -> list[str]:
        if header not in self._filled:
            index = self.sheet.headers.index(header)
            self._filled[header] = [as_text(row[index]) for row in self.sheet.rows if has_value(row[index])]
        return self._filled[header]

    def names_rows(self, header: str) -> bool:
        """Whether each row has its own value there."""
        return len(set(self.filled(header))) == len(self.sheet.rows)

    @property
    def title(self) -> str:
        """As people call it: "orders" for orders.csv, and "monday" for that sheet of a workbook."""
        file, _, tab = self.sheet.origin.partition(", sheet ")
        return phrase(tab or file.rpartition("/")[2].rpartition(".")[0] or file)

    def mentions(self, text: str, values: bool = True) -> list[Mention]:
        """The longest names first, and none inside another."""
        words, found, at = list(_WORD.finditer(text)), [], 0
        while at < len(words):
            for last in range(min(at + _LONGEST_NAME, len(words)), at, -1):
                if mention := self._mention(text, words[at].start(), words[last - 1].end(), values):
                    found.append(mention)
                    at = last - 1
                    break
            at += 1
        return found

    def _mention(self, text: str, start: int, end: int, values: bool) -> Mention | None:
        key = phrase(text[start:end])
        common = key in _FILLER_STEMS
        if key in self._headers and not (common and text[start:end] != self._headers[key]):
            closing = re.match(r"[)\]]", text[end:]) and re.search(r"[(\[]", text[start:end])
            return Mention(start, end + bool(closing), header=self._headers[key])
        if not values or key.replace(" ", "").isdigit():
            return None
        if key not in self._values and len(key) > 5 and " " not in key:
            near = process.extractOne(key, self._slips, scorer=fuzz.ratio, score_cutoff=86)
            key = near[0] if near else key
        cells = self._values.get(key, {})
        if common or len(key) < 2:
            cells = {
                header: cell for header, cell in cells.items() if _is_meant(header, cell, text, start, end)
            }
        return Mention(start, end, cells=tuple(cells.items())) if cells else None

    @cached_property
    def _headers(self) -> dict[str, str]:
        short = [(phrase(bare_name(header)), header) for header in self.sheet.headers]
        names = [name for name, _ in short]
        found = {name: header for name, header in short if names.count(name) == 1}
        return found | {phrase(header): header for header in self.sheet.headers}

    @cached_property
    def _values(self) -> dict[str, dict[str, str]]:
        found: dict[str, dict[str, str]] = {}
        for header in self.of_kind("text"):
            if len(distinct := dict.fromkeys(self.filled(header))) <= _MOST_VALUES:
                for cell in distinct:
                    found.setdefault(phrase(cell), {}).setdefault(header, cell)
        return found

    @cached_property
    def _slips(self) -> list[str]:
        """The values that may be misspelt. An id with one digit wrong is another id."""
        return [key for key in self._values if key.isalpha()]

    def _kind(self, index: int) -> str:
        if holds_dates(self.sheet, index):
            return "date"
        cells = [as_text(row[index]) for row in self.sheet.rows[:SAMPLE] if has_value(row[index])]
        for kind, names in (("weekday", WEEKDAYS), ("month", MONTHS)):
            if 2 * sum(_only_names(cell, names) for cell in cells) > len(cells):
                return kind
        return shape_of(self.sheet, index).replace("date", "text")


def _is_meant(header: str, cell: str, text: str, start: int, end: int) -> bool:
    """An everyday word, such as "no", "A" or "table", is a cell after its header or where it stands out."""
    before, word = text[:start], text[start:end]
    if phrase(re.sub(r"(?i)\b(is|not|are|equals)\b", "", before)).endswith(phrase(header)):
        return True
    capital = word == cell != word.lower() and word != "I" and bool(start)
    return capital or (phrase(word) in _NOUNS and not re.search(r"(?i)\b(the|this) $", before))


def _only_names(cell: str, names: list[str]) -> bool:
    words = [word for word in re.findall(r"[^\W\d_]+", cell) if word not in ("and", "to")]
    return bool(words) and all(called(word, names) for word in words)


@dataclass
class Clause:
    """A builder takes the words that it has a use for. If many are left, the clause is "
    "about something else."""

    text: str
    rest: str = field(init=False)
    """The text with blanks in place of what was taken."""

    def __post_init__(self) -> None:
        self.rest = self.text

    def blank(self, start: int, end: int) -> None:
        self.rest = self.rest[:start] + " " * (end - start) + self.rest[end:]

    def restore(self, start: int, end: int) -> None:
        self.rest = self.rest[:start] + self.text[start:end] + self.rest[end:]

    def take(self, pattern: str) -> re.Match[str] | None:
        return next(self.take_all(pattern), None)

    def take_all(self, pattern: str) -> Iterator[re.Match[str]]:
        for match in re.finditer(rf"(?<!\w)(?:{pattern})(?!\w)", self.rest, re.IGNORECASE):
            self.blank(*match.span())
            yield match

    def take_mentions(self, lexicon: Lexicon, values: bool = False) -> list[Mention]:
        found = lexicon.mentions(self.rest, values)
        for mention in found:
            self.blank(mention.start, mention.end)
        return found

    def foreign(self, *known: str) -> list[str]:
        familiar = _FILLER_STEMS | set(phrase(" ".join(known)).split())
        return [word for word in phrase(self.rest).split() if word not in familiar]

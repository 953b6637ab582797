"""The names of rows, and the words that a cell holds."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import normalize

from ontology.errors import InputError
from ontology.instance import Cell, Instance, Table
from ontology.naming import remedy
from ontology.tables.cells import has_value
from ontology.vocabulary import Vocabulary, is_among

_BETWEEN = re.compile(r"\s*(?:[;,|\n]|\s[/+&]\s|\sand\s|(?<=[^\W\d]{2})/(?=[^\W\d]{2}))\s*")
_YES = {"yes", "y", "true", "t", "1", "x", "✓", "✔", "ok", "ja", "j", "oui", "si", "sí"}
_NO = {"no", "n", "false", "f", "0", "nein", "non"}


def refuse_unknown(instance: Instance, known: Vocabulary) -> None:
    """A name that the class would pass over in silence is an error."""
    _refuse(instance.parameters, known.parameters, "parameter", instance.problem_class)
    _refuse(instance.tables, list(known.tables), "table", instance.problem_class)
    for name, table in instance.tables.items():
        _refuse(table.columns, known.tables[name], "column", f"the {name} table")


def _refuse(names: Iterable[str], known: Sequence[str], kind: str, owner: str) -> None:
    for name in names:
        if not is_among(name, known):
            raise InputError(f'"{name}" is not a {kind} of {owner}. Its {kind}s are: {", ".join(known)}.')


def after(prefix: str, names: Iterable[str]) -> list[str]:
    """The rest of each name that has this prefix."""
    return [name.removeprefix(prefix) for name in names if name.startswith(prefix)]


def label(cell: Cell) -> str:
    """A cell as a name. A workbook hands over the id 7 as 7.0."""
    return "" if cell is None else cell.strip() if isinstance(cell, str) else f"{cell:.15g}"


def labels(table: Table, column: str) -> list[str]:
    return [label(cell) for cell in table.columns.get(column, [None] * len(table))]


def row_names(table: Table) -> list[str]:
    """Each row's name, or its row number where it has none."""
    return [
        name or "row " + table.place(row).rpartition(" ")[2] for row, name in enumerate(labels(table, "name"))
    ]


def unique_names(table: Table) -> list[str]:
    """The rows' names. One that stands twice is an InputError."""
    names = row_names(table)
    for rows in repeats(names):
        places = " and ".join(map(table.place, rows[:2]))
        raise InputError(f'"{names[rows[0]]}" names two rows: {places}. Rename or remove one.')
    return names


def repeats(names: Sequence[str]) -> list[list[int]]:
    """For each name that stands more than once, where."""
    rows: dict[str, list[int]] = {}
    for row, name in enumerate(names):
        rows.setdefault(name, []).append(row)
    return [found for found in rows.values() if len(found) > 1]


def told_apart(names: Sequence[str]) -> list[str]:
    """A, B, A gives A, B, A (2)."""
    taken = set(names)
    copies: dict[str, int] = {}
    unique = []
    for name in names:
        result = name
        while name in copies and result in taken:
            copies[name] += 1
            result = f"{name} ({copies[name]})"
        copies.setdefault(name, 1)
        taken.add(result)
        unique.append(result)
    return unique


def key(name: str) -> str:
    """What two spellings of a name share. A spreadsheet may write 7 as 7.0, and a person a last dot."""
    return re.sub(r"(?<=\d)\.0+$|(?<=\w)\.$", "", "".join(normalize("NFKC", name).casefold().split()))


def as_first_spelt(names: Sequence[str]) -> list[str]:
    """North, south, NORTH gives North, south, North."""
    first: dict[str, str] = {}
    spelt = {name: first.setdefault(key(name), name) for name in dict.fromkeys(names)}
    return [spelt[name] for name in names]


class Index:
    """Where names stand. Letter case and spaces count only where they tell two names apart."""

    def __init__(self, names: Sequence[str], noun: str, removed: Iterable[str] = ()) -> None:
        self.names, self.noun, self._removed = list(names), noun, set(map(key, removed))
        rows = list(enumerate(names))[::-1]
        self._exact, self._alike = {name: at for at, name in rows}, {key(name): at for at, name in rows}

    @classmethod
    def of(cls, table: Table, noun: str) -> "Index":
        return cls(row_names(table), noun, table.removed)

    def find(self, name: str) -> int | None:
        """ "gate 7" is also the gate named 7."""
        if name in self._exact:
            return self._exact[name]
        return self._alike.get(key(name), self._alike.get(key(name).removeprefix(key(self.noun))))

    def at(self, name: str, place: str) -> int:
        """Raises InputError, which names the place."""
        if (found := self.find(name)) is None:
            raise InputError(f'{place}: there is no {self.noun} "{name}". {remedy(name, self.names)}')
        return found

    def parts(self, cell: Cell) -> list[str]:
        """The names in a cell, but for those of rows that were left out.

        "Smith, J" stays whole if it is a name, and "A1 A2" is two if they are.
        """
        if (text := label(cell)) in self._exact:
            return [text]
        found: list[str] = []
        for piece in [text] if self._knows(text) else text.split(";"):
            for part in [piece.strip()] if self._knows(piece) else words(piece):
                pieces = re.split(r"[\s/+&]+", part)
                found += pieces if not self._knows(part) and all(map(self._knows, pieces)) else [part]
        return [part for part in found if self.find(part) is not None or key(part) not in self._removed]

    def _knows(self, name: str) -> bool:
        return self.find(name) is not None or key(name) in self._removed

    def column(self, table: Table, column: str) -> list[list[int]]:
        """For each row, where the names in its cell stand. Raises InputError."""
        return [
            list(dict.fromkeys(self.at(name, f'{table.place(row)}, "{column}"') for name in self.parts(text)))
            for row, text in enumerate(labels(table, column))
        ]


def words(cell: Cell) -> list[str]:
    """ "forklift; first aid" gives both, and "-" or "none" gives nothing."""
    return [part for part in _BETWEEN.split(label(cell)) if has_value(part)] if has_value(cell) else []


def lists(table: Table, column: str) -> list[list[str]]:
    """The words of each cell, in lower case, since a skill or a kind is the same in any case."""
    return [list(dict.fromkeys(map(plain, words(cell)))) for cell in labels(table, column)]


def plain(word: str) -> str:
    return " ".join(normalize("NFKC", word).casefold().split())


def flag(cell: Cell) -> bool | None:
    """None for anything but a yes or a no."""
    text = key(label(cell))
    return True if text in _YES else False if text in _NO else None


def flags(table: Table, column: str, default: bool = False) -> list[bool]:
    """A column of yes and no. Raises InputError."""
    found = []
    for row, text in enumerate(labels(table, column)):
        if has_value(text) and flag(text) is None:
            raise InputError(f'{table.place(row)}, "{column}": "{text}" is neither yes nor no. Write one.')
        found.append(bool(flag(text)) if has_value(text) else default)
    return found


def called(name: str, noun: str) -> str:
    """In a sentence, where a bare number would read as an amount."""
    return f"{noun} {name}" if name.isdigit() else name


def article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"

"""The rows that a message can speak of, and where it names them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from agent.formulator.algebra.notes.vocabulary import is_own
from agent.problem import Problem
from ontology import units
from ontology.algebra.tables import TableView
from ontology.check.limits import Pair, akin, column_unit, open_columns, plain_name, stem, stems
from ontology.instance import Table

_WORD = re.compile(r"(?<![\w'’.])[^\W_]+(?:\.\d+[^\W_]*)?")
_AS_A_VERB = re.compile(
    r"(?i) (the|it|them|our|by|to|back|down|off|up|for|a|an|at|no|only|more)\b|\s*[$€£\d]"
)
MOST_ROWS = 2000


@dataclass(frozen=True)
class Thing:
    table: str
    name: str
    pair: Pair | None = field(default=None, compare=False)
    """Only of a limit, such as a resource."""
    column: str = ""
    """A limit's column in its host."""
    unit: str = ""
    listed: bool = True
    """Whether it is a row. A host's column that nothing limits yet is none."""


@dataclass(frozen=True)
class Mention:
    thing: Thing
    start: int
    end: int
    exact: bool
    """Whether all its words are the name's own, and not ones like them."""


@dataclass(frozen=True)
class _Alias:
    thing: Thing
    words: tuple[str, ...]
    stems: tuple[str, ...]


class Things:
    def __init__(self, problem: Problem) -> None:
        self.tables, self._aliases = problem.tables, list[_Alias]()
        pairs = [pair for pair in Pair.all_of(problem.domain) if pair.host in self.tables]
        for name, table in self.tables.items():
            if name in problem.domain.tables and all(name != pair.limits for pair in pairs):
                for row, called in enumerate(_names(table)):
                    self._add(Thing(name, called[0]), called if row < MOST_ROWS else ())
        self.limits = [thing for pair in pairs for thing in self._limits(pair)]
        for thing in self.limits:
            self._add(thing, [thing.name])
        self._by_start: dict[str, list[_Alias]] = {}
        for alias in self._aliases:
            for start in {word[0] for word in (*alias.words, *alias.stems)}:
                self._by_start.setdefault(start, []).append(alias)

    def row(self, thing: Thing) -> dict[str, float | str | None]:
        table = self.tables.get(thing.table, Table())
        at = table.names().index(thing.name) if thing.name in table.names() else None
        return {name: cells[at] for name, cells in table.columns.items()} if at is not None else {}

    def named_in(self, text: str) -> list[Mention]:
        """The longest run of words that fits one thing better than any other."""
        tokens, found, at = list(_WORD.finditer(text)), list[Mention](), 0
        while at < len(tokens):
            among = {each for word in _forms(tokens[at][0]) for each in self._by_start.get(word[0], ())}
            fits = {(alias.thing, fit) for alias in among if (fit := _fit(alias, tokens[at:], text))}
            best = max((fit for _, fit in fits), default=(1, False, False))
            named = [thing for thing, fit in fits if fit == best]
            # Salt may be an ingredient and a property. What is said of it is then said of the property.
            named = named if len({thing.name.casefold() for thing in named}) > 1 else _limits_first(named)[:1]
            if len(named) == 1:
                found.append(Mention(named[0], tokens[at].start(), tokens[at + best[0] - 1].end(), best[2]))
            at += best[0]
        return found

    def _add(self, thing: Thing, names: Sequence[str]) -> None:
        for name in names:
            if words := tuple(word.lower() for word in _WORD.findall(name)):
                self._aliases.append(
                    _Alias(thing, words, stems(name) if thing.pair else tuple(map(stem, words)))
                )

    def _limits(self, pair: Pair) -> Iterator[Thing]:
        host = self.tables[pair.host]
        view, free = TableView(pair.host, host), open_columns(host)
        for name in self.tables.get(pair.limits, Table()).names():
            column = view.column_for(name) or ""
            free.pop(column, None)
            yield Thing(pair.limits, name, pair, column, column_unit(host, column))
        for column, header in free.items():
            yield Thing(
                pair.limits, plain_name(header), pair, column, column_unit(host, column), listed=False
            )


def _limits_first(things: list[Thing]) -> list[Thing]:
    return sorted(things, key=lambda thing: not (thing.pair and thing.listed))


def _names(table: Table) -> list[list[str]]:
    """Each row's name, and its cells in the columns that tell all rows apart, as a description does."""
    others = [
        [str(cell) for cell in cells]
        for column, cells in table.columns.items()
        if column in table.headers and column not in table.units and len({*cells} - {None}) == len(cells)
        if re.search(r"(?i)name|desc|code|sku|\b(id|no|ref|item|product|part)\b", table.headers[column])
    ]
    return [list(each) for each in zip(table.names(), *others, strict=True)]


def _forms(word: str) -> set[str]:
    return {word.lower(), *stems(word)}


def _fit(alias: _Alias, tokens: Sequence[re.Match[str]], text: str) -> tuple[int, bool, bool] | None:
    """How many words in a row are the alias's, whether that is all of it, and whether they are exact."""
    own, like = list[str](), list[str]()
    for token, before in zip(tokens, [None, *tokens], strict=False):
        word = token[0].lower()
        if before and not re.fullmatch(r"[ &/-]*", text[before.end() : token.start()]):
            break
        same = next((each for each in alias.words if word in _numbers_of(each) and each not in own), None)
        near = [each for each in alias.stems if any(akin(form, each) for form in (stem(word), *stems(word)))]
        if same:
            own.append(same)
        elif near and (is_own(word) or token[0].isupper()) and stem(near[0]) not in map(stem, [*own, *like]):
            like.append(near[0])
        else:
            break
    said = [token[0] for token in tokens[: len(own) + len(like)]]
    whole = len(said) >= len(alias.stems) and (
        bool(like) or len(own) == len(alias.words) or any(map(_tells, own))
    )
    if not said or not (whole or any(_tells(word.lower()) and len(word) > 2 for word in said)):
        return None
    if len(said) == 1 and not _stands_alone(said[0], alias, bool(own), text, tokens[0]):
        return None
    return len(said), whole, not like


def _numbers_of(word: str) -> set[str]:
    """Its singular and its plural."""
    if len(word) < 3 or word.isdigit():
        return {word}
    return {
        word,
        word + "s",
        word + "es",
        word[:-1] + "ies",
        word[:-1] + "ves",
        re.sub("e?s$", "", word),
        word.removesuffix("s"),
    }


def _tells(word: str) -> bool:
    return is_own(word) and word != "time"


def _stands_alone(said: str, alias: _Alias, own: bool, text: str, token: re.Match[str]) -> bool:
    """The "a" of a sentence, the "cut" of "cut the hours" and the "mg" of a dose name nothing."""
    if said.isdigit():
        return len(said) > 3 and not said.endswith("0")
    if units.spelled(said) and said.islower() and re.search(r"\d ?$", text[: token.start()]):
        return False
    if said.lower() in ("a", "i"):
        return said.isupper() and not re.match(
            r" (?!is|has|max|min|at|and|can|now)[a-z]+[^s\W]\b", text[token.end() :]
        )
    inflected = (
        not own and alias.words[0].endswith(("ing", "er")) and alias.words[0].startswith(said.lower()[:3])
    )
    led = re.search(r"(?i)\b(we|to|i|can|must|should|and|pls|please) $", text[: token.start()])
    verb = text.startswith(" the", token.end()) or (led and _AS_A_VERB.match(text, token.end()))
    return not (inflected and verb and not said.endswith(("s", "ing", "er")))

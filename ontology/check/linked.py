"""What each sheet of a network is, by where its names stand: those at which lanes only end are the demand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ontology.check.headers import matches, tables_for
from ontology.check.links import Link, headed, links_among, name_columns
from ontology.check.wide import lengthened, wide_tables
from ontology.classes.shared.names import key, label
from ontology.domain import Domain
from ontology.tables import Sheet, split_header


@dataclass(frozen=True)
class Linked:
    table: str
    sheet: Sheet
    """Under headers that the table knows."""
    rows: frozenset[str | tuple[str, str]]
    note: str = ""
    """What was assumed, where the headers did not say it."""

    def is_a_part(self, among: Sequence["Linked"]) -> bool:
        """Whether others hold its table too, and none of them lists what it does."""
        others = [each for each in among if each is not self and each.table == self.table]
        return bool(others) and all(self.rows.isdisjoint(each.rows) for each in others)


def linked(sheets: Sequence[Sheet], domain: Domain) -> list[Linked]:
    """The sheets that join others, and the lists that those name."""
    name = next((name for name, table in domain.tables.items() if table.links), None)
    if name is None or len(sheets) < 2:
        return []
    links, lists = links_among([sheet for sheet in sheets if sheet.rows], name, domain)
    chain = _Chain(name, domain, lists)
    forward = [replace(each, ends=each.ends[::-1]) if chain.runs_back(each) else each for each in links]
    pairs = [each.pairs for each in forward]
    starts, ends = ({pair[at] for own in pairs for pair in own} for at in (0, 1))
    # The class turns a whole table round by itself, and edits go by the names as they were written.
    kept = forward if links[1:] else links
    found = [chain.joining(each, own, each not in links) for each, own in zip(kept, pairs, strict=True)]
    lists = _by_role(lists[0], starts, ends) if len(lists) == 1 else lists
    return found + [each for sheet in lists if (each := chain.placed(sheet, starts, ends))]


def _by_role(sheet: Sheet, starts: set[str], ends: set[str]) -> list[Sheet]:
    """One list of all the places, parted into those that send, pass on and receive, each with its columns."""
    at = min(name_columns(sheet), default=0)
    roles = [(name in starts, name in ends) for name in (key(label(row[at])) for row in sheet.rows)]
    if not {(True, False), (False, True)} <= {*roles} or (False, False) in roles:
        return [sheet]
    parts = []
    for role in dict.fromkeys(roles):
        own = [row for row, each in enumerate(roles) if each == role]
        rows, numbers = [sheet.rows[row] for row in own], [sheet.row_numbers[row] for row in own]
        filled = [
            at for at in range(len(sheet.headers)) if any(row[at] not in (None, "0", 0) for row in rows)
        ]
        parts.append(sheet.model_copy(update={"rows": rows, "row_numbers": numbers}).only(filled))
    return parts


class _Chain:
    def __init__(self, name: str, domain: Domain, lists: Sequence[Sheet]) -> None:
        self._name, self._domain, self._table = name, domain, domain.tables[name]
        self._first, self._last = self._table.links.values()
        self._tables = list(dict.fromkeys([*self._first, *self._last]))
        self._columns = {sheet.origin: name_columns(sheet) for sheet in lists}
        self._stages = {sheet.origin: self._stage(sheet) for sheet in lists}

    def _stage(self, sheet: Sheet) -> int:
        """By its headers: -1 for a list of sources, 1 for one of last stops, and otherwise 0."""
        said = next(iter([*self._layouts(sheet), *tables_for(sheet, self._domain)]), "")
        named = [each for each in self._tables if self._is_named(sheet, each, 0)]
        if said == self._first[0] or named[:1] == self._first[:1]:
            return -1
        return int(said == self._last[0] or named == self._last[:1])

    def _layouts(self, sheet: Sheet) -> list[str]:
        return [each for each in wide_tables(sheet, self._domain) if each in self._tables]

    def _is_named(self, sheet: Sheet, table: str, at: int) -> bool:
        return split_header(sheet.headers[at])[0] in self._domain.tables[table].columns["name"].synonyms

    def runs_back(self, link: Link) -> bool:
        """As a grid does that has the customers down its side."""

        def stage(names: set[str]) -> int:
            return sum(
                self._stages[origin]
                for origin, columns in self._columns.items()
                if any(2 * len(names & each) > len(names) for each in columns.values())
            )

        pairs = link.pairs
        return stage({first for first, _ in pairs}) > stage({last for _, last in pairs})

    def joining(self, link: Link, pairs: set[tuple[str, str]], turned: bool) -> Linked:
        sheet = link.sheet
        if link.told and not turned:
            return Linked(self._name, sheet, frozenset(pairs))
        first, last = (sheet.headers[at] for at in link.ends)
        own = [self._table.columns[end].synonyms[0] for end in self._table.links]
        note = f'In {sheet.origin}, "{first}" and "{last}" are the two ends of the {self._name}'
        return Linked(
            self._name, headed(sheet, dict(zip(link.ends, own, strict=True))), frozenset(pairs), note
        )

    def placed(self, sheet: Sheet, starts: set[str], ends: set[str]) -> Linked | None:
        """As one of the tables that can stand where its names do."""
        columns, joined = name_columns(sheet), starts | ends
        at = max(columns, key=lambda at: len(columns[at] & joined), default=0)
        if not columns or 2 * len(names := columns[at] & joined) < len(columns[at]):
            return None
        sends, receives = (2 * len(names & each) > len(names) for each in (starts, ends))
        said = next(iter([*self._layouts(sheet), *tables_for(sheet, self._domain)]), "")
        table = self._table_for(sheet, at, said, sends, receives)
        spec = self._domain.tables[table]
        bound = next((each.index for each in matches(sheet, table, spec) if each.column == "name"), None)
        held = sheet if bound == at else headed(sheet, {at: spec.columns["name"].synonyms[0]})
        held = lengthened(held, spec, wide) if (wide := wide_tables(held, self._domain).get(table)) else held
        note = (
            f'{sheet.origin} holds the {table}, by where its "{sheet.headers[at]}" stands in the {self._name}'
        )
        return Linked(table, held, frozenset(columns[at]), note * (table != said or bound != at))

    def _table_for(self, sheet: Sheet, at: int, said: str, sends: bool, receives: bool) -> str:
        """The headers are believed where they can be. A customer may pass goods on, and a plant be fed."""
        source, sink = self._first[0], self._last[0]
        others = [stage for origin, stage in self._stages.items() if origin != sheet.origin]
        if receives and (said == sink or not (sends or 1 in others)):
            return sink
        if said == source and sends and self._is_named(sheet, source, at):
            return source
        able = [
            e for e in self._tables if (e in self._first or not sends) and (e in self._last or not receives)
        ]
        return said if said in able else sink if not sends else able[0]

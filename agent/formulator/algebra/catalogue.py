"""A table with a row for each thing to decide and a column for each amount per unit, for a small model."""

import re
from collections.abc import Iterable

from agent.formulator.algebra.rates import Rates
from agent.formulator.algebra.words import kind_of, topic
from agent.formulator.algebra.written import Line
from ontology.algebra.declarations import COLUMNS
from ontology.algebra.indexed import shown
from ontology.algebra.tables import TableView, safe_name
from ontology.instance import Instance

AMOUNT = "amount"
MOST_NAMED = 200
"""Rows past this many cannot be spoken of by name."""
_BOUND = re.compile(
    r"(?i)\b(max|^min|minimum|demand|limit|stock|avail|capacity|order|at least|at most|required)"
)


class Catalogue:
    """The model sees plain names, such as oak_table and total_hours. `spell_out` gives their meaning."""

    def __init__(self, view: TableView) -> None:
        self.view, (key,) = view, view.key
        self.rows = {safe_name(shown(cell)): shown(cell) for cell in view.cells[key][:MOST_NAMED] if cell}
        numeric = [column for column in view.table.units if column != key]
        self.bounds = [column for column in numeric if _BOUND.search(view.header(column).replace("_", " "))]
        self.totals = {f"total_{column}": column for column in numeric if column not in self.bounds}
        self.total = f"total_{AMOUNT}"

    @classmethod
    def of(cls, instance: Instance) -> "Catalogue | None":
        views = [TableView(name, table) for name, table in instance.tables.items() if name not in COLUMNS]
        fits = len(views) == 1 and len(views[0].key) == 1 and views[0].table.units
        return cls(views[0]) if fits else None

    @property
    def rates(self) -> list[Rates]:
        units = self.view.table.units
        return [
            Rates(
                name, len(self.rows), topic(self.view.header(column)) | kind_of(units[column]), units[column]
            )
            for name, column in self.totals.items()
        ]

    def bound_offers(self, column: str) -> list[str]:
        header = self.view.header(column).replace("_", " ")
        lower = re.search(r"(?i)\b(min|at least|required|order)", header)
        if said := re.match(r"(?i)m(ax|in)", header):
            return [f"{AMOUNT} {'<=' if said[1].lower() == 'ax' else '>='} {column}"]
        return [f"{AMOUNT} {way} {column}" for way in ((">=", "<=") if lower else ("<=", ">="))]

    def declarations(self, lines: Iterable[Line]) -> list[Line]:
        """Of the totals that these lines use."""
        table = self.view.name
        meanings = {name: f"{table}.{column}[p]*{AMOUNT}[p]" for name, column in self.totals.items()}
        used = set(re.findall(r"\w+", " ".join(f"{line.text} {line.rival}" for line in lines)))
        return [
            Line(f"let {name} = sum({meaning} for p in {table})")
            for name, meaning in {**meanings, self.total: f"{AMOUNT}[p]"}.items()
            if name in used
        ]

    def spell_out(self, text: str) -> str:
        table = self.view.name
        if bound := re.fullmatch(rf"{AMOUNT} ([<>]=) (\w+)", text):
            cell = f"{table}.{bound[2]}[p]"
            return f"{AMOUNT}[p] {bound[1]} {cell} for p in {table} if given({cell})"

        def cell_of(name: re.Match[str]) -> str:
            row = self.rows.get(name[0])
            return name[0] if row is None else f"{AMOUNT}['{row}']" if '"' in row else f'{AMOUNT}["{row}"]'

        return re.sub(r"\w+", cell_of, text)

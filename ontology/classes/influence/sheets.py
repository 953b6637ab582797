"""Sheets of probabilities, payoffs and decisions, as lists or as grids, read into one diagram."""

import re
from collections import Counter
from collections.abc import Mapping

from ontology.classes.influence.diagram import Diagram, Entry, When, scale_of, stems
from ontology.classes.influence.pages import CHANCE, Page, plain
from ontology.classes.shared.names import flag
from ontology.errors import InputError
from ontology.instance import Table

_NOTHING = {"nothing", "none", "no", "nil"}


def read_sheets(diagram: Diagram, tables: Mapping[str, Table], sense: int) -> None:
    """`sense` is that of a grid which does not say whether it holds gains or costs."""
    sheets = [_Sheet(diagram, Page(name, table), sense) for name, table in tables.items()]
    waiting = list(sheets)
    while waiting:
        # Each sheet is understood by the names that those before it gave.
        waiting.remove(first := min(waiting, key=_Sheet.urgency))
        first.declare()
    for sheet in sheets:
        sheet.fill()


class _Sheet:
    def __init__(self, diagram: Diagram, page: Page, sense: int) -> None:
        self.diagram, self.page, self.sense = diagram, page, sense
        has = page.having
        self.pairs = [("decision", "option")] * bool(has("decision") and has("option", "known"))
        self.pairs += [("variable", "state")] * bool(has("variable") and has("state"))
        paired = {header for pair in self.pairs for role in pair for header in has(role)[:1]}
        kinds = ("label", "decision", "option", "variable", "state", *["order"] * (not self.pairs))
        self.columns = [each for each in has(*kinds) if each not in paired]
        self.variables: dict[str, str] = {}
        """By header, for the columns whose cells are states."""
        self.across: dict[str, When] = {}
        """By header, for the columns that stand for a state."""
        self.own = ""
        """The uncertainty whose probabilities it lists."""
        self.grid_of = ""
        """The one whose probabilities its grid holds."""

    def urgency(self) -> tuple[int, int]:
        page = self.page
        if self.pairs:
            return 0, 0
        if page.having("chance") or page.chance_row is not None:
            return 1, len(self.columns)
        anchored = any(self._known(each) for each in self.columns) or self.diagram.holding(
            page.having("grid")
        )
        return (2, not anchored) if self._holds_chances() else (3, len(self.columns))

    def declare(self) -> None:
        page, diagram = self.page, self.diagram
        if not (self.pairs or page.having("chance", "payoff", "grid")):
            diagram.unused.append(f"{page.origin}: it has no probabilities, payoffs or decisions")
            return
        diagram.unused += [f'{page.origin}: column "{each}"' for each in page.having("note")]
        self._declare_pairs()
        if chances := page.having("chance"):
            self._declare_chances(chances)
        if page.having("grid") and page.chance_row is None and self._holds_chances():
            self._declare_grid_of_chances()
        for header in (each for each in self.columns if each not in self.variables):
            self._bind(header, self._known(header) or diagram.add(self._corner(header)[0] or "Choice"))
        self._declare_payoffs()
        diagram.closed |= {self.own, self.grid_of}

    def _declare_pairs(self) -> None:
        page, diagram, seen = self.page, self.diagram, set[str]()
        turns = {row: page.text("order", row) for row in page.rows}
        rows = (
            sorted(turns, key=lambda row: int(turns[row])) if all(map(str.isdigit, turns.values())) else turns
        )
        for (kind, member), row in ((pair, row) for pair in self.pairs for row in rows):
            if not (text := page.text(kind, row)):
                continue
            name, cell = diagram.named(text) or diagram.add(text), page.text(member, row)
            if kind == "decision" and name not in diagram.decisions:
                # Only a list that says what is known, or is nothing but a list, gives the order.
                diagram.decisions += [name] * bool(
                    page.having("known", "order") or not page.having("payoff", "grid")
                )
            elif kind == "variable" and page.having("chance"):
                diagram.chances.setdefault(name, [])
                seen.add(name)
            several = kind == "decision" and page.labels[page.having(kind)[0]].count(text) == 1
            for state in (
                re.split(r"\s*[;,|/]\s*|\s+or\s+", cell) if several and not page.having("payoff") else [cell]
            ):
                if state:
                    diagram.state(name, state, page.table.place(row))
        diagram.closed |= seen

    def _declare_chances(self, headers: list[str]) -> None:
        page, diagram, subject = self.page, self.diagram, plain(headers[0])
        if ("variable", "state") in self.pairs:
            return
        open_ = [each for each in self.columns if page.roles[each] not in ("decision", "option")]
        open_ = [each for each in open_ if diagram.named(each) not in (*diagram.chances, *diagram.decisions)]
        paid = [each for each in page.having("payoff", "grid") if subject and stems(subject) <= stems(each)]
        if headers[1:] or paid or (subject and not open_):
            # As in "P(success)" beside "Payoff if success": a column for each state.
            self.own = self._uncertainty(diagram.add("Outcome", guessed=True))
            self.across = {
                each: {self.own: diagram.state(self.own, plain(each) or each, "")} for each in headers
            }
            others = [
                plain(each)
                for each in page.having("payoff")
                if each not in paid and re.search(r"(?i)\bif\b", each)
            ]
            for state in (others or [f"not {subject}"])[:1] * (not headers[1:]):
                diagram.state(self.own, state, "")
            return
        if not open_:
            open_, count = [self._numbered()], Counter[tuple[str, ...]]()
            for row in page.rows:
                count[key := tuple(page.labels[each][row] for each in self.columns[:-1])] += 1
                page.labels[open_[0]][row] = f"outcome {count[key]}"
        header = next((each for each in open_ if stems(each) == stems(subject)), open_[-1])
        vague = page.roles[header] in ("state", "variable")
        name = (
            (subject or plain(page.title) * (not page.having("payoff", "grid"))) * vague
            or header
            or "Outcome"
        )
        known = diagram.named(name)
        self.own = self._uncertainty(
            known if known and known not in diagram.chances else diagram.add(name, vague)
        )
        self._bind(header, self.own)

    def _numbered(self) -> str:
        """Rows of an option, a probability and a payoff have an outcome that no column names."""
        header = "outcome "
        self.page.labels[header], self.page.roles[header] = [""] * len(self.page.table), "state"
        self.columns.append(header)
        return header

    def _declare_grid_of_chances(self) -> None:
        """The side that is known already is the condition. Failing that, each row adds up to one."""
        page, diagram, headers = self.page, self.diagram, self.page.having("grid")
        side = self.columns[-1] if self.columns else ""
        top = [each for each in diagram.holding(headers) if each in (*diagram.chances, *diagram.decisions)]
        down = self.variables.get(side) or (self._known(side) if side else None)
        by_name = down and (side in self.variables or diagram.named(self._corner(side)[0]))
        by_rows = self._misfit(rows=True) <= self._misfit(rows=False)
        if side and not by_name and (not by_rows if bool(top) == bool(down) else top):
            self.grid_of = self._uncertainty(
                diagram.add(self._corner(side)[0] or plain(page.title) or "Report")
            )
            self._bind(side, self.grid_of)
            self._spread(headers, top[0] if top else diagram.add(self._top_name(headers), guessed=True))
            return
        name = (
            self._corner(side)[1] or plain(page.title) * (not self.own) or self._top_name(headers, "Report")
        )
        known = diagram.named(name)
        fresh = known and known not in (*diagram.chances, *diagram.decisions, down)
        name = f"{name} result" if known and not fresh else name
        self.grid_of = self._uncertainty(known if known and fresh else diagram.add(name, guessed=True))
        self._spread(headers, self.grid_of)

    def _declare_payoffs(self) -> None:
        page, diagram = self.page, self.diagram
        others = [each for each in diagram.states if each not in self.variables.values()]
        for header in page.having("payoff"):
            named, conditional = plain(header), re.search(r"(?i)\b(if|when|under)\b", header)
            holders = [each for each in diagram.holding([named] * bool(named)) if each in others]
            if holders and (conditional or page.having("payoff")[1:]):
                self.across[header] = {holders[-1]: diagram.state(holders[-1], named, page.origin)}
            elif conditional:
                page.roles[header] = "grid"
        if not (headers := [each for each in page.having("grid") if each not in self.across]):
            return
        texts, row = [self._state_of(each) for each in headers], page.chance_row
        holders = [each for each in diagram.holding(texts) if each in others and row is None]
        near = [
            each
            for each in others
            if row is None and 2 * sum(bool(diagram.match(each, t)) for t in texts) >= len(texts)
        ]
        chosen = (
            row is None
            and all(each in diagram.chances for each in self.variables.values())
            and self.variables
        )
        name = diagram.named(self._corner(self.columns[-1])[1]) if self.columns else None
        name = name or next(iter(holders or near), None)
        name = name or diagram.add(self._top_name(headers, "Choice" if chosen else "Outcome"), guessed=True)
        if row is not None or not (chosen or holders or near):
            self._uncertainty(name)
        self._spread(headers, name)

    def _holds_chances(self) -> bool:
        page, cells = self.page, self._grid()
        if not cells or not cells[0] or page.sense(f"{page.title} {page.headers[0]}"):
            return False
        named = not page.having("chance") and (CHANCE.search(page.title) or CHANCE.search(page.headers[0]))
        small = all(0 <= each <= 1 for row in cells for each in row)
        misfit = min(self._misfit(rows=True), self._misfit(rows=False))
        return bool(named) or misfit < (0.2 if small else 1e-6)

    def _grid(self) -> list[list[float]]:
        return [
            [self.page.amount(each, row) or 0 for each in self.page.having("grid")] for row in self.page.rows
        ]

    def _misfit(self, rows: bool) -> float:
        """How far its rows, or its columns, are from adding up to one or to a hundred."""
        sums = [sum(line) for line in (self._grid() if rows else zip(*self._grid(), strict=True))]
        return min(sum(abs(each / whole - 1) for each in sums) / len(sums) for whole in (1, 100))

    def _corner(self, header: str) -> tuple[str, str]:
        """The names of the side and of the top, in a corner such as "Oil \\ Result"."""
        side, _, top = re.sub(r"\s+/\s+", r"\\", header).partition("\\")
        return (
            plain(side) if header == self.page.headers[0] and self.page.having("grid") else side.strip()
        ), plain(top)

    def _top_name(self, headers: list[str], otherwise: str = "Outcome") -> str:
        shared = set.intersection(*(set(self._state_of(each).casefold().split()) for each in headers))
        named = self._corner(self.columns[-1])[1] if self.columns else ""
        return named or " ".join(sorted(shared)).capitalize() * (len(headers) > 1) or otherwise

    def _state_of(self, header: str) -> str:
        return plain(header) if re.search(r"(?i)\b(if|when|under)\b|[(\[]", header) else header

    def _known(self, header: str) -> str | None:
        """By its name, or else by its cells, unless they are only yes and no."""
        diagram, name = self.diagram, self._corner(header)[0]
        texts = {self.page.labels[header][row] for row in self.page.rows} - {""}
        holders = [
            each
            for each in diagram.holding(texts)
            if each not in (self.own, self.grid_of, *self.variables.values())
        ]
        alike = [each for each in holders if stems(each) & stems(name)]
        telling = any(flag(text) is None for text in texts) and not all(map(str.isdigit, texts))
        vague = self.page.roles[header] != "label" or not name
        exact = diagram.named(name)
        return exact or next(iter(alike or holders * (telling or vague)), None)

    def _uncertainty(self, name: str) -> str:
        self.diagram.chances.setdefault(name, [])
        return name

    def _bind(self, header: str, name: str) -> None:
        self.variables[header] = name
        for row in self.page.rows:
            if text := self.page.labels[header][row]:
                self.diagram.state(name, text, self.page.table.place(row))

    def _spread(self, headers: list[str], name: str) -> None:
        for header in headers:
            self.across[header] = {name: self.diagram.state(name, self._state_of(header), self.page.origin)}

    def fill(self) -> None:
        page, diagram = self.page, self.diagram
        for header in page.having("grid") if page.chance_row is not None else ():
            (name,) = when = self.across[header]
            self._chance(name, when, header, page.chance_row or 0)
        for row in page.rows if self.pairs or self.variables or self.across else ():
            when = self._when(row)
            for header in page.having("chance"):
                name = self.own or diagram.named(page.text("variable", row)) or ""
                self._chance(name, when | self.across.get(header, {}), header, row)
            for header in page.having("grid") * bool(self.grid_of):
                self._chance(self.grid_of, when | self.across[header], header, row)
            for header in page.having("payoff", *["grid"] * (not self.grid_of)):
                self._payoff(when | self.across.get(header, {}), header, row)
            self._knowledge(when, row)

    def _when(self, row: int) -> When:
        page, diagram, place = self.page, self.diagram, self.page.table.place(row)
        when = diagram.conditions(text, place) if (text := page.text("given", row)) else {}
        cells = [(name, page.labels[header][row]) for header, name in self.variables.items()]
        cells += [
            (diagram.named(page.text(kind, row)) or "", page.text(member, row)) for kind, member in self.pairs
        ]
        return when | {
            name: state
            for name, text in cells
            if name and text and (state := diagram.match(name, text.replace(";", ",")))
        }

    def _chance(self, name: str, when: When, header: str, row: int) -> None:
        place = self.page.table.place(row)
        if (value := self.page.amount(header, row)) is None or name not in when:
            return
        if value < 0:
            raise InputError(f'{place}, "{header}": {value:g} is no probability. Give one from 0 to 1.')
        self.diagram.chances[name].append(Entry(when, value, place))
        if name == self.own and header in self.across and not self.page.having("chance")[1:]:
            whole = 100 if any((self.page.amount(header, at) or 0) > 1 for at in self.page.rows) else 1
            self.diagram.chances[name].append(
                Entry(when | {name: self.diagram.states[name][-1]}, whole - value, place)
            )

    def _payoff(self, when: When, header: str, row: int) -> None:
        page, diagram = self.page, self.diagram
        if (value := page.amount(header, row)) is None:
            return
        gridded = header in self.across
        sense = (
            page.sense(header) if page.roles[header] == "payoff" or header != self._state_of(header) else 0
        )
        if not (sense := sense or page.sense(page.headers[0]) or page.sense(page.title)):
            note = (
                f"The numbers in {page.origin} are "
                f"{'gains, so more is better' if self.sense > 0 else 'costs'}"
            )
            diagram.assumptions += [note] * (note not in diagram.assumptions)
        sense = sense or self.sense
        if sense < 0 and all((page.amount(header, at) or 0) <= 0 for at in page.rows) and not gridded:
            value = -value  # a column of costs that are written as negative
        diagram.has_costs |= sense < 0
        if (unit := page.unit(header)) and not diagram.unit:
            diagram.unit, diagram.scale = unit, scale_of(unit)
        if len({*re.findall("[$€£¥₹]", unit + diagram.unit)}) > 1:
            raise InputError(
                f"{page.origin} is in {unit}, and other payoffs are in {diagram.unit}. Use one currency."
            )
        value *= scale_of(unit) / diagram.scale if unit else 1
        title = ("Cost" if sense < 0 else "Payoff") if gridded else re.sub(r"\s*[(\[].*", "", header)
        subject = diagram.named(page.text("decision", row)) if ("decision", "option") in self.pairs else ""
        term = f"{subject} {title.lower()}" if subject else title.capitalize()
        diagram.payoffs.setdefault(f"{term}\n{page.origin}", []).append(
            Entry(when, sense * value, page.table.place(row))
        )

    def _knowledge(self, when: When, row: int) -> None:
        page, diagram, place = self.page, self.diagram, self.page.table.place(row)
        decision = diagram.named(page.text("decision", row)) or ""
        for role in ("known", "reveals") if decision else ():
            for part in re.split(r"\s*[;,&+]\s*|\s+and\s+", page.text(role, row)):
                phrase, _, condition = (
                    re.sub(r"(?i)\W+(only )?(if|when)\b", " if", part).rstrip(")").partition(" if ")
                )
                if not phrase or phrase.casefold() in _NOTHING:
                    continue
                try:
                    name = diagram.variable(phrase, [each for each in diagram.states if each != decision])
                except InputError as error:
                    raise InputError(f"{place}: {error}") from None
                self._learned(name, decision if role == "known" else "")
                if condition or role == "reveals":
                    own = {decision: when.get(decision, diagram.states[decision][0])}
                    diagram.seen_if[name] = diagram.conditions(condition, place) if condition else own

    def _learned(self, name: str, decision: str) -> None:
        if name not in self.diagram.chances:
            self.diagram.before += [(name, decision)] * bool(decision)
        elif not (earlier := self.diagram.knows.get(name)) or self._is_before(decision, earlier):
            self.diagram.knows[name] = decision

    def _is_before(self, one: str, other: str) -> bool:
        order = self.diagram.decisions
        return one in order and other in order and order.index(one) < order.index(other)

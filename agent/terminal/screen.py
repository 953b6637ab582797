"""Shows replies. Whatever came from a user or a file is printed as text: no markup and no escape codes."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from agent.reply import SAID_IN_WORDS, Question, Reply
from agent.terminal.drawing import draw
from agent.terminal.text import plain
from ontology.phrasing import number
from ontology.picture import Picture
from ontology.plan import Row, headers

SHORT_TABLE = 30


class Screen:
    def __init__(self, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, highlight=False)

    def say(self, text: str, style: str = "") -> None:
        # In a pipe, a line stays one line.
        self.console.print(plain(text, style), soft_wrap=not self.console.is_terminal)

    def note(self, text: str) -> None:
        self.say(text, "dim")

    def error(self, text: str) -> None:
        self.say(f"Error: {text}", "red")

    def reading(self, reply: Reply, seen: Reply | None = None) -> None:
        """What was `seen` already is not repeated."""
        seen = seen or Reply(status="answered")
        self._list(f"In {reply.scenario}" if reply.scenario else "Changed", reply.changes)
        for title, lines, old in (
            ("I read this as", reply.reading, seen.reading),
            ("I assume", reply.assumptions, seen.assumptions),
            ("Not used", reply.unused, seen.unused),
        ):
            self._list(title, [line for line in lines if line not in old])

    def result(self, reply: Reply, most_rows: int | None = SHORT_TABLE, more: str = "") -> None:
        if reply.explanation:
            self.say(reply.explanation + "\n")
        for picture in reply.pictures:
            if self.picture(picture):
                break
        self._findings(reply, most_rows)
        if not reply.scenario:
            self.plan(reply.plan, most_rows, more)
        if reply.verified:
            self.say("Checked independently against every requirement.", "green")
        for index, question in enumerate(reply.questions, 1):
            self._question(question, f"{index}. " if len(reply.questions) > 1 else "")
        if reply.files:
            self.say(f"Wrote {', '.join(reply.files)}")

    def plan(self, tables: dict[str, list[Row]], most_rows: int | None = SHORT_TABLE, more: str = "") -> None:
        for name, rows in tables.items():
            self.table(name, rows, most_rows, more)

    def picture(self, picture: Picture) -> bool:
        """Returns whether it was drawn: a pipe, a narrow window or a crowded picture gets none."""
        able = self.console.is_terminal and not self.console.options.ascii_only
        lines = draw(picture, self.console.width) if able else []
        for line in lines + [Text()] * bool(lines):
            self.console.print(line, soft_wrap=True)
        return bool(lines)

    def table(self, title: str, rows: Sequence[Row], most_rows: int | None = None, more: str = "") -> None:
        if not rows:
            return
        names = headers(list(rows))
        shown = rows if most_rows is None or len(rows) <= most_rows else rows[: most_rows // 3]
        cells = [[_cell(row.get(name)) for name in names] for row in shown]
        self.say(title[:1].upper() + title[1:], "bold")
        # A column may wrap between words, but a figure or a name that is cut in two cannot be read.
        widths = [
            max(len(word) for text in column for word in [*re.split("[ _]", text), ""])
            for column in zip(names, *cells, strict=True)
        ]
        if self.console.is_terminal and sum(widths) + 2 * len(names) > self.console.width:
            self._list(
                "",
                [
                    ", ".join(f"{name} {cell}" for name, cell in zip(names, row, strict=True) if cell)
                    for row in cells
                ],
            )
        else:
            table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
            for name, width in zip(names, widths, strict=True):
                numeric = any(isinstance(row.get(name), int | float) for row in shown)
                table.add_column(
                    plain(name.replace("_", " ")),
                    justify="right" if numeric else "left",
                    min_width=width,
                    overflow="fold",
                )
            for row in cells:
                table.add_row(*map(plain, row))
            self.console.print(table, crop=False)
        if len(shown) < len(rows):
            self.note(f"... and {len(rows) - len(shown):,} more rows. {more}")
        self.console.print()

    def _findings(self, reply: Reply, most_rows: int | None) -> None:
        """A short table that the explanation has spelt out is not shown again."""
        for name, rows in reply.tables.items():
            if len(rows) > SAID_IN_WORDS.get(name, 0):
                self.table(name, _for_reading(rows), None if name in SAID_IN_WORDS else most_rows)
        if reply.chart:
            self.picture(reply.chart)
        if reply.partial_plan and not reply.scenario:
            rows = next(iter(reply.partial_plan.tables.values()), [])
            label = next(each.label for each in reply.repairs if each.figures == reply.partial_plan.figures)
            self.table(f"the nearest plan ({label})", rows, most_rows)

    def _list(self, title: str, lines: Sequence[str]) -> None:
        if not lines:
            return
        if title:
            self.say(f"{title}:", "bold")
        for line in lines:
            self._hanging("  - ", line)
        if title:
            self.console.print()

    def _question(self, question: Question, prefix: str) -> None:
        self._hanging(prefix, question.text, "bold cyan")
        for letter, option in zip(ascii_lowercase, question.options, strict=False):
            self._hanging(f"   {letter}) ", option + " (suggested)" * (option == question.suggested))

    def _hanging(self, prefix: str, text: str, style: str = "") -> None:
        room = max(self.console.width - len(prefix), 8)
        lines = (
            plain(text, style).wrap(self.console, room) if self.console.is_terminal else [plain(text, style)]
        )
        for index, line in enumerate(lines):
            line.rstrip()
            self.console.print(Text(" " * len(prefix) if index else prefix) + line, soft_wrap=True)


def _for_reading(rows: list[Row]) -> list[Row]:
    """Without the key of a requirement that is spelt out, or an objective that a named figure repeats."""
    columns = {name: [row.get(name) for row in rows] for name in headers(rows)}
    repeated = list(columns.values()).count(columns.get("objective", [])) > 1
    hidden = ["name"] * ("requirement" in columns) + ["objective"] * repeated
    return [{name: cell for name, cell in row.items() if name not in hidden} for row in rows]


def _cell(value: int | float | str | None) -> str:
    return "" if value is None else value if isinstance(value, str) else number(value, 4)

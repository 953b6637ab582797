"""What code can find in a follow-up: what it names, its numbers, its range and its tables."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from agent.formulator.amounts import plainly
from agent.formulator.names import Named, Nouns, masked, named_in
from agent.formulator.questions.ranges import Range, find_range
from agent.scenarios import Subject
from ontology.errors import InputError
from ontology.instance import Cell
from ontology.quantities import Quantity, quantities
from ontology.queries import DecisionKind
from ontology.tables import Sheet, split_message
from solvers import explain

SCENARIO_NOUNS = [("scenario", "option", "case", "alternative")]


class Clues:
    def __init__(self, text: str, subject: Subject, sheets: Sequence[Sheet] = ()) -> None:
        self.text, self.subject, self.sheets = plainly(text), subject, list(sheets)
        with suppress(InputError):  # the reader that takes the table says what is wrong with it
            self.text, pasted = split_message(self.text)
            self.sheets += pasted

    @cached_property
    def kinds(self) -> list[DecisionKind]:
        return explain.decision_kinds(self.subject.instance, self.subject.plan)

    @cached_property
    def nouns(self) -> Nouns:
        counted = [spec.nouns for spec in self.subject.problem.domain.parameters.values()]
        return [*counted, *([slot.label] for kind in self.kinds for slot in kind.slots)]

    @cached_property
    def named(self) -> list[Named]:
        """The things that a plan decides about."""
        names = {name: None for kind in self.kinds for slot in kind.slots for name in slot.names}
        return named_in(self.text, names, self.nouns)

    @cached_property
    def unnamed(self) -> str:
        """The text with every name blanked out."""
        rules = [rule.name for rule in self.subject.instance.rules if re.search(r" \d+$", rule.name)]
        return masked(self.text, [*self.named, *named_in(self.text, rules, [["rule", "constraint"]])])

    @cached_property
    def numbers(self) -> list[Quantity]:
        """ "Which one" and "the one that" count nothing."""
        pronoun = re.compile(r"(?i)\b(which|th(e|is|at)|each|first|second|third|last|no) $")
        return [
            each
            for each in quantities(self.unnamed)
            if each.text.lower() != "one" or not pronoun.search(self.unnamed[: each.start])
        ]

    @cached_property
    def range(self) -> Range | None:
        return find_range(self.text, self.unnamed)

    @cached_property
    def plan_sheet(self) -> Sheet | None:
        """A table of the message that can be read as a plan, or the amounts that its words give."""
        plans = self.subject.problem.problem_class.hooks.plans
        for sheet in self.sheets or self._worded_plan():
            with suppress(InputError):
                if plans and plans.read and any(plans.read(self.subject.typed, sheet).tables.values()):
                    return sheet
        return None

    def _worded_plan(self) -> list[Sheet]:
        """ "20 desks and 5 stools", or "desks 20, stools 5"."""
        names = list(dict.fromkeys(each.name for each in self.named))
        if not self.subject.problem.problem_class.takes_algebra or not 1 < len(names) == len(self.numbers):
            return []
        rows: list[list[Cell]] = [[name, each.value] for name, each in zip(names, self.numbers, strict=True)]
        numbers = list(range(1, len(rows) + 1))
        return [Sheet(origin="your message", headers=["name", "value"], rows=rows, row_numbers=numbers)]

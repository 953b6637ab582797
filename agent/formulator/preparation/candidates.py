"""The sheets as a clause may speak of them, and every step that it could mean."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from agent.formulator.preparation.filters import filters
from agent.formulator.preparation.formulas import formulas
from agent.formulator.preparation.joins import joins
from agent.formulator.preparation.lexicon import Clause, Lexicon, phrase
from agent.formulator.preparation.shapes import lags, resamples, unpivots
from ontology.edits import AddStep, DropStep
from ontology.preparation.prepare import prepare, twins
from ontology.preparation.steps import Filter, Join, Step, with_step
from ontology.tables import Sheet

Candidate = AddStep | DropStep
THE_FILE = "the file"
"""What stands in a message in place of a file's name."""
_BACK = (
    r"(?:remove|drop|clear|undo|cancel|forget|no|without|lose)(?: the| that| all| any"
    r"| my)*(?: \w+)? filter(?:s|ing)?"
    r"|(?:put|bring|add)(?=.* back\b)|(?:do not|don['’]?t) (?:skip|ignore|exclude|filter|leave out)"
    r"|(?:use|plan|include|keep|do)(?=.* (?:again|after all)\b)"
)


@dataclass
class Sheets:
    given: Mapping[str, Sheet]
    """In the order in which they were handed over."""
    steps: list[Step]
    settled: Mapping[str, str] = field(default_factory=dict)

    def after(self, edit: Candidate) -> "Sheets":
        rest = [step for step in self.steps if step != edit.step]
        return Sheets(
            self.given, with_step(self.steps, edit.step) if isinstance(edit, AddStep) else rest, self.settled
        )

    @cached_property
    def lexicons(self) -> list[Lexicon]:
        """Before any filter, because "Wednesday instead" names rows that are now left out."""
        return self._without(Filter)

    @cached_property
    def _unjoined(self) -> list[Lexicon]:
        """For "match on the postcode instead"."""
        return self._without(Filter, Join)

    def candidates(
        self, text: str, files: Sequence[str], *, eager: bool, typed: bool = False
    ) -> list[Candidate]:
        if back := self._taken_back(text):
            return back
        steps = joins(text, self.lexicons, files)
        if not steps and any(isinstance(step, Join) for step in self.steps):
            steps = joins(text, self._unjoined, files)
        for lexicon in [] if steps else self._meant(text, files):
            steps += (
                formulas(text, lexicon)
                or unpivots(text, lexicon)
                or resamples(text, lexicon)
                or lags(text, lexicon)
                or filters(text, lexicon, self.steps, typed, eager)
            )
        return [AddStep(step=self._at_home(step)) for step in steps]

    def _meant(self, text: str, files: Sequence[str]) -> list[Lexicon]:
        named = [
            each
            for each in self.lexicons
            if each.sheet.origin in files
            or re.search(rf"\b(in|of|from) (the )?{re.escape(each.title)}\b", phrase(text))
        ]
        # A step reaches every file with the same headers, so the latest stands for them all.
        return list(
            {twins(self.given, each.sheet.origin)[0]: each for each in named or self.lexicons}.values()
        )

    def _at_home(self, step: Step) -> Step:
        """Under the origin of its file's earlier steps, so that it can correct one of them."""
        alike = twins(self.given, step.origin)
        origin = next((old.origin for old in self.steps if old.origin in alike), step.origin)
        return step.model_copy(update={"origin": origin})

    def _taken_back(self, text: str) -> list[Candidate]:
        """Each filter for "remove the filter", and the one named for "put the cancelled ones back"."""
        present, clause = [step for step in self.steps if isinstance(step, Filter)], Clause(text)
        if not (present and clause.take(_BACK)):
            return []
        words = set(Clause(text).foreign())
        named = [step for step in present if words & set(Clause(step.where).foreign())]
        general = re.search(r"(?i)\b(filter\w*|all|every\w*)\b", text)
        if (
            len(
                clause.foreign(
                    "back again after ones rows orders everything in", *(each.where for each in present)
                )
            )
            > 1
        ):
            return []
        return [DropStep(step=step) for step in named or present * bool(general)]

    def _without(self, *kinds: type) -> list[Lexicon]:
        steps = [step for step in self.steps if not isinstance(step, kinds)]
        return [Lexicon(sheet) for sheet in prepare(self.given, steps, self.settled).sheets.values()]


def label(edit: Candidate) -> str:
    return edit.step.text if isinstance(edit, AddStep) else f"no longer {edit.step.text}"

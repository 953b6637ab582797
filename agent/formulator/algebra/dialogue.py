"""Takes a small model through a word problem: it names the unknowns, then chooses a line for each clause."""

import re
from collections.abc import Sequence
from functools import cache

import prompts
from agent.formulator.algebra.catalogue import AMOUNT, Catalogue
from agent.formulator.algebra.markup import plain
from agent.formulator.algebra.offers import BOTH, rivals
from agent.formulator.algebra.outline import Outline, aim, counted, grounded
from agent.formulator.algebra.unknowns import symbols
from agent.formulator.algebra.worries import worries
from agent.formulator.algebra.written import Line, Written
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Reply, Request
from ontology.algebra.declarations import COLUMNS
from ontology.algebra.render import KEYWORDS
from ontology.algebra.tables import safe_name
from ontology.errors import InputError
from ontology.instance import Instance
from ontology.quantities import sentences

Question = tuple[Blank, list[str]]
"""A blank, and those of its choices that the wording suggests."""

MOST_UNKNOWNS, LONGEST = 12, 10_000
UNKNOWNS = Form(
    [Blank("decide the number of", pattern=r"[A-Za-z][A-Za-z0-9_]{0,30}", count=(1, MOST_UNKNOWNS))]
)
ONE_TABLE = (
    "This model reads one table, with a row for each thing to decide. "
    "For other tables, type the algebra or name a larger model."
)
FRACTIONAL = "may be fractions"
SURE, HESITANT = 0.9, 0.6
"""The model's probability above which it is taken as sure, and below which it only guesses."""


class Dialogue:
    """The `earlier` words are already modelled, and serve only as a source of rates."""

    def __init__(self, model: Model, text: str, instance: Instance, earlier: Sequence[str] = ()) -> None:
        if len(text) > LONGEST:
            raise InputError(
                f"The problem has {len(text):,} characters, and this model reads {LONGEST:,} at most. "
                "Put its data in a table, or name a larger model with --model."
            )
        self.model, self.catalogue, self.new = model, Catalogue.of(instance), sentences(plain(text))
        self.tables = [name for name in instance.tables if name not in COLUMNS]
        self.sentences = [*sentences(plain("\n".join(earlier))), *self.new]
        self.text = " ".join(
            each if each.endswith(("?", "|", ":", ",")) else f"{each}." for each in self.sentences
        )

    def begin(self) -> Written:
        if self.catalogue:
            return self._from_table(self.catalogue, first=True, with_goal=True)
        if not (names := self._unknowns()):
            return Written(assumed=[ONE_TABLE] * bool(self.tables))
        outline, goal = Outline(self.sentences, names), aim(self.new)
        fractional, lines = self._choose(names, names, self._questions(outline, goal))
        doubts = worries(outline, [line.text for line in lines]) if goal else []
        doubts += [ONE_TABLE] * bool(self.tables)
        declarations = [Line(self._declaration(name, name in fractional)) for name in names]
        return Written([*declarations, *lines], numbers=outline.numbers(self.new), worries=doubts)

    def add(self, names: Sequence[str], *, with_goal: bool) -> Written:
        """Lines for a model whose unknowns stand."""
        if self.catalogue and list(names) == [AMOUNT]:
            return self._from_table(self.catalogue, first=False, with_goal=with_goal)
        outline = Outline(self.sentences, names)
        _, lines = self._choose(names, [], self._questions(outline, aim(self.new) if with_goal else None))
        return Written(lines, numbers=outline.numbers(self.new))

    def pick(self, names: Sequence[str], offers: Sequence[tuple[str, list[str]]]) -> list[Line]:
        """A line for each of these words, from among those that they could mean."""
        questions = [(Blank(words, likely, count=(1, 1)), likely) for words, likely in offers]
        return self._choose(names, [], questions)[1] if questions else []

    def _from_table(self, catalogue: Catalogue, *, first: bool, with_goal: bool) -> Written:
        outline, view = Outline(self.sentences, list(catalogue.rows), catalogue), catalogue.view
        questions = self._questions(outline, aim(self.new) if with_goal else None)
        for column in catalogue.bounds * first:
            offers = catalogue.bound_offers(column)
            questions.insert(0, (Blank(f"the column {view.header(column)}", offers, count=(1, 1)), offers))
        fractional, lines = self._choose([AMOUNT], [AMOUNT] * first, questions)
        declared = [Line(self._declaration(f"{AMOUNT}[{view.name}]", bool(fractional)))] * first
        spelt = [each.spelt(catalogue.spell_out) for each in lines]
        goal = aim(self.new) if first else None
        astray = goal and "number of" not in goal and not outline.offers.resources.of_goal(goal)
        lines = [*declared, *catalogue.declarations(lines), *spelt]
        return Written(lines, numbers=outline.numbers(self.new), worries=[ONE_TABLE] * bool(astray))

    def _unknowns(self) -> list[str]:
        if found := symbols(self.text):
            return found
        named = self.model.fill(Request(prompts.render("algebra"), _examples(), self.text, UNKNOWNS))
        names = [re.sub(r"\W+", "_", name).strip("_") for name in named.answers[0]]
        names = [safe_name(name) if name[0].isdigit() or name in KEYWORDS else name for name in names if name]
        return grounded(list(dict.fromkeys(names))[:MOST_UNKNOWNS], self.sentences)

    def _questions(self, outline: Outline, goal: str | None) -> list[Question]:
        offers = outline.offers
        questions = [
            (Blank(clause.text, rivals(likely), count=(int(offers.needs_line(clause)), 1)), likely)
            for clause in outline.clauses
            if clause.sentence in self.new and (likely := offers.lines(clause))
        ]
        goals = offers.goals(goal) if goal else []
        return [*questions, (Blank(goal, goals, count=(1, 1)), goals)] if goal else questions

    def _choose(
        self, names: Sequence[str], undeclared: Sequence[str], questions: list[Question]
    ) -> tuple[list[str], list[Line]]:
        """Those of the `undeclared` that may be fractions, and the lines."""
        whole = counted(self.text)
        kinds = Blank(FRACTIONAL, names, count=(0, len(undeclared) if whole is None else 0))
        reply = self._ask(names, Form([kinds, *(blank for blank, _ in questions)]))
        sure: Sequence[float | None] = reply.confidence[1:] if reply.confidence else [None] * len(questions)
        lines = []
        for (blank, likely), answer, confidence in zip(questions, reply.answers[1:], sure, strict=True):
            line = _weighed(blank, likely, answer[0] if answer else "", confidence)
            parts = line.text.split(BOTH)
            rival = line.rival if len(parts) == 1 and BOTH not in (line.rival or "") else None
            lines += [Line(part, line.words, rival) for part in parts if part]
        return reply.answers[0] if whole is None else [] if whole else list(undeclared), lines

    def _declaration(self, name: str, fractional: bool) -> str:
        once = re.search(r"(?i)\ball or nothing|\b(only|at most) once\b|\bonce only|\byes or no\b", self.text)
        return f"var {name} {'binary' if once else 'continuous' if fractional else 'whole'}"

    def _ask(self, names: Sequence[str], form: Form) -> Reply:
        earlier = [Exchange(self.text, UNKNOWNS, [list(names)])]
        return self.model.fill(
            Request(prompts.render("algebra"), _examples(), prompts.render("algebra_lines"), form, earlier)
        )


def _weighed(blank: Blank, likely: list[str], chosen: str, confidence: float | None) -> Line:
    """The wording and the model are two readers. Where they differ, the user is shown both readings."""
    if chosen == likely[0] or (not chosen and blank.optional):
        guessed = chosen and len(likely) > 1 and confidence is not None and confidence < HESITANT
        return Line(chosen, blank.cue, likely[1] if guessed else None)
    sure = confidence is not None and confidence >= SURE
    # Where the wording leaves a direction, a sign or a choice of rates open, the model settles it.
    if chosen in likely and _shape(chosen) == _shape(likely[0]):
        return Line(chosen, blank.cue, None if sure else likely[0])
    # Against words such as "at least", it is the model that is usually wrong.
    return Line(
        likely[0], blank.cue, chosen if chosen and (sure or confidence is None or chosen in likely) else None
    )


def _shape(line: str) -> tuple[int, int]:
    return len(line.split()), line.count("*")


@cache
def _examples() -> list[Exchange]:
    exchanges = []
    for example in prompts.examples("algebra"):
        exchanges.append(Exchange(example["text"], UNKNOWNS, [example["unknowns"]]))
        lines = {**example["lines"], **example["goal"]}
        answers = [example["fractional"], *([line] if line else [] for line in lines.values())]
        blanks = [
            Blank(FRACTIONAL, count=(0, 1)),
            *(Blank(cue, count=(int(bool(line)), 1)) for cue, line in lines.items()),
        ]
        exchanges.append(Exchange(prompts.render("algebra_lines"), Form(blanks), answers))
    return exchanges

"""Goes through a message, places what is said of rows, and hands on the rest."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from agent.formulator.algebra.notes.cues import CORRECTION
from agent.formulator.algebra.notes.pieces import Token
from agent.formulator.algebra.notes.vocabulary import is_own
from agent.formulator.amounts import plainly
from agent.formulator.own_model import columns
from agent.formulator.own_model.aims import goal_in
from agent.formulator.own_model.amounts import Amounts
from agent.formulator.own_model.bounds import is_old, stated
from agent.formulator.own_model.cells import Cells
from agent.formulator.own_model.clashes import clashes
from agent.formulator.own_model.clauses import Clause, Sentence
from agent.formulator.own_model.dropping import is_circumstantial, leaves_out, read_clause, set_aside
from agent.formulator.own_model.leftovers import REFERS, Leftovers, is_beyond
from agent.formulator.own_model.lists import as_listed, multiplied
from agent.formulator.own_model.nameless import Nameless
from agent.formulator.own_model.placer import Placer, doubt, which_way
from agent.formulator.own_model.placing import place
from agent.formulator.own_model.restoring import restored
from agent.formulator.own_model.statements import Statement, statements
from agent.formulator.own_model.taken import Taken
from agent.formulator.own_model.things import Thing, Things
from agent.formulator.values.evidence import cued
from agent.models.interface import Model
from agent.problem import Problem
from ontology import units
from ontology.draft import Change
from ontology.edits import Remark
from ontology.quantities import sentences

_PAST = re.compile(
    r"\b(last (\w+day|week|wk|month|year|time|night|batch|run)|yesterday|ago|used to|usually|normally)\b"
)
_PRESENT = re.compile(r"\b(than|same as|like|since|from|now|on last|as)\b")
_SPACED_RANGE = re.compile(r"(?<=[\d%]) [-–] (?=\d)")


def read_rows(model: Model, text: str, problem: Problem) -> tuple[Change, str]:
    """Also the words that are left."""
    if not problem.readable:
        return Change(), text
    texts = sentences(_SPACED_RANGE.sub("-", plainly(text)))
    back, read = restored(texts, problem)
    problem = problem.after(Change(edits=[*back])) if back else problem
    things = Things(problem)
    said = [Sentence.of(each, things) for each in texts]
    reader = _Reader(Placer(model, Cells(problem, things), Amounts(problem)))
    reader.valued |= {Thing(each.table, each.row) for each in back}
    for clause in (each for sentence in said for each in sentence.clauses(set())):
        if clause.text not in read and is_circumstantial(clause):
            reader.taken.add_words(clause.sentence, clause.tokens)
            reader.placer.change.edits.append(Remark(kind="unsupported", text=f"“{clause.text}”"))
    clauses = [reader.figures(sentence) for sentence in said]
    reader.taken.update(
        token for own in clauses for each in own if each.text in read for token in each.tokens
    )
    reader.nameless(text)
    reader.words(clauses)
    change = reader.placer.change
    change.doubts += clashes(reader.placer.cells)
    change.edits[:0] = [*back, *reader.placer.cells.edits()]
    if not reader.taken:
        return change, text
    return change, "\n".join(filter(None, map(reader.taken.left_of, said)))


class _Reader:
    def __init__(self, placer: Placer) -> None:
        self.placer, self.domain = placer, placer.cells.problem.domain
        self.taken, self.valued = Taken(self.domain), set[Thing]()
        self.subject: Sequence[Thing] = ()
        self.heading: Clause | None = None
        self.open: list[Statement] = []
        """The figures that no row has taken."""

    def figures(self, sentence: Sentence) -> list[Clause]:
        if "[" in sentence.text:
            return []
        self._relations(sentence)
        clauses, given, placed = sentence.clauses(self.taken), None, False
        self.subject = self.subject if clauses and REFERS.search(clauses[0].plain) else ()
        found = multiplied([at for clause in clauses for at in statements(clause)])
        heading = self._heading(sentence, clauses, found)
        found = as_listed(found, heading.plain if heading else "")
        for clause in clauses:
            for at in (each for each in found if each.clause is clause):
                placed = self._place(at, placed, given)
                if placed and heading and at.around[0] == heading.plain:
                    self.taken.add_words(heading.sentence, heading.tokens)
            if clause.things and "#" not in clause.plain:
                self.subject = () if leaves_out(clause) else clause.things
                supposed = re.match(r"(if|when|whenever) ", clause.plain) and self.placer.amounts.has(
                    clause.things[0]
                )
                given = clause if supposed else given
        return clauses

    def _heading(
        self, sentence: Sentence, clauses: Sequence[Clause], found: Sequence[Statement]
    ) -> Clause | None:
        """Words before a colon hold for the list after it, on that line or on the following ones."""
        heads = [
            each
            for each, following in pairwise(clauses)
            if following.tokens[0].word == ":" and not re.search("[@#]", each.plain)
        ]
        if sentence.text.endswith(":") and clauses and not found:
            words = [each for each in clauses if each.plain]
            self.heading = words[-1] if words and not words[-1].things else None
        elif not found:
            self.heading = None
        return heads[0] if heads else self.heading

    def nameless(self, text: str) -> None:
        for at in Nameless(self.placer, text).placed(
            [each for each in self.open if each.token not in self.taken]
        ):
            self.taken.add_statement(at)
        left = [each for each in self.open if each.token not in self.taken]
        Leftovers(self.placer, self.taken, self.valued).name(left, text)

    def words(self, sentences: Sequence[Sequence[Clause]]) -> None:
        subject: Sequence[Thing] = ()
        idle = [each for clauses in sentences for each in clauses if self.taken.isdisjoint(each.tokens)]
        for clauses in sentences:
            subject = subject if clauses and REFERS.search(clauses[0].plain) else ()
            for clause in clauses:
                if (
                    clause in idle
                    and "#" not in clause.plain
                    and read_clause(clause, subject, self.placer, self.valued)
                ):
                    self.taken.add_words(clause.sentence, clause.tokens)
                subject = clause.things or subject
        for clause in (each for each in idle if "#" not in each.plain and self.taken.isdisjoint(each.tokens)):
            if goal := goal_in(clause, self.domain):
                self.placer.change.edits.append(goal)
            self.taken.update(clause.tokens if goal or set_aside(clause, self.placer, self.valued) else ())

    def _relations(self, sentence: Sentence) -> None:
        read, before = set[Token](), set[Token]()
        for found in self.placer.amounts.related(sentence, read):
            if found.form == "ruled out" or not self.taken.isdisjoint(read - before):
                continue
            self.taken.update(read)
            before |= read
            self.valued |= set(found.things)
            if len(found.readings) == 1:
                self.placer.change.edits += next(iter(found.readings.values()))
            else:
                self.placer.change.doubts.append(doubt(found.words, which_way(found.words), found.readings))

    def _place(self, at: Statement, follows: bool, given: Clause | None) -> bool:
        """It `follows` a figure that was placed, or is `given` by a clause such as "if we make chairs"."""
        if is_old(at) and (follows or at.clause.plain.count("#") > 1) and (at.things or self.subject):
            self.subject = at.things or self.subject
            self.taken.add_statement(at)
            return follows
        things = at.things or (self.subject if self._goes_on(at, follows) else ())
        self.subject = things
        if things and _PAST.search(at.clause.plain) and not _PRESENT.search(at.clause.plain):
            self.placer.change.edits.append(Remark(kind="unused", text=f"“{at.text}”"))
            self.taken.add_statement(at)
            return False
        condition = f"{self.placer.amounts.of(given.things[0])} > 0" if given else ""
        if given and given.things == things:  # "if we make chairs at all, at least 20" is their smallest run
            at, condition = replace(at, around=(given.plain.replace("@", ""), "")), ""
        if (
            not things
            or is_beyond(at, self.domain)
            or self._is_a_size(at)
            or not place(self.placer, at, things, condition)
        ):
            self.open.append(at)
            return False
        self.taken.add_statement(at)
        self.taken.update(given.tokens if given else ())
        self.valued.update(things)
        return True

    def _goes_on(self, at: Statement, follows: bool) -> bool:
        """Whether a figure with no name is still about the last one."""
        if not self.subject or "@" in at.plain:
            return False
        specs = columns.settable(self.domain.tables[self.subject[0].table])
        parameters = self.domain.parameters.values()
        if any(
            cued(at.trail, spec.nouns) or cued(at.plain, spec.cues[:2]) for spec in parameters
        ) and not REFERS.search(at.trail):
            return False
        own = columns.cued(at, columns.fitting(at, specs)) or REFERS.search(at.plain)
        noun = at.after and at.after[0].stem and not own
        rival = at.figure.unit and any(units.measure(spec.unit) == at.figure.measure for spec in parameters)
        if noun or (rival and not (own or (follows and CORRECTION.search(at.clause.sentence.text.lower())))):
            return False
        strange = sum(bool(each.stem) for each in at.clause.tokens)
        return bool(own or stated(at) or strange < (2 if at.figure.unit else 1))

    def _is_a_size(self, at: Statement) -> bool:
        """The weight in "500 kg of oat bars" is the batch's."""
        named = re.match(r"(of )?@ (\w+)", at.trail)
        if not named or "@" in at.lead or at.things[0].pair or stated(at):
            return False
        hints = [
            each.hints
            for each in self.domain.parameters.values()
            if units.measure(each.unit) == at.figure.measure
        ]
        described = hints and (is_own(named[2]) or any(named[2] in each for each in hints))
        return bool(described and not re.search(r"\b(only|have|got|left|stock)", at.plain))

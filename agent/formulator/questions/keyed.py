"""Changes to the cells of tables whose rows are picked out by several names: "north to Quay now costs 9"."""

import re

from agent.formulator.amounts import plainly
from agent.formulator.names import named_in
from agent.formulator.questions.keyed_clause import EVERY, Clause
from agent.formulator.questions.keyed_rows import keyed_tables
from agent.formulator.referents import with_referent
from agent.formulator.values.evidence import CORRECTION, cued
from agent.models.interface import Model
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddRow, ChangeCells, Edit, Remark
from ontology.instance import Source
from ontology.quantities import sentences

_CLAUSES = re.compile(r",? (?:and|but|while) |[,;] ")
_NEW_SUBJECT = re.compile(r"_+ (is|has|must|should|needs|stays)\b")
_TERSE = 7
"""In words."""


def read_keyed(model: Model, text: str, problem: Problem, supposed: bool) -> tuple[Change, str]:
    """Also the words that are left."""
    change, left, earlier = Change(), [], list[str]()
    spoken = [each.edits for each in problem.changes if each.words]
    last: list[Edit] = [edit for edits in spoken[-1:] for edit in edits if not isinstance(edit, Remark)]
    for sentence in sentences(text) if keyed_tables(problem) else ():
        names = Clause(sentence, problem).named
        clauses = _clauses(sentence if names else with_referent(sentence, earlier), problem)
        edits: list[list[Edit]] = []
        for clause in clauses:
            own = _new_rows(clause, problem) or clause.edits(model, supposed)
            edits.append(own or _corrected(clause, last, problem))
            last = edits[-1] if clause.fresh else last
        change.edits += [edit for own in edits for edit in own]
        kept = [clause.text for clause, own in zip(clauses, edits, strict=True) if not own]
        left.append(", ".join(kept) if any(edits) else sentence)
        earlier = [each.name for each in names]
    return change, "\n".join(filter(None, left)) if change.edits else text


def _new_rows(clause: Clause, problem: Problem) -> list[Edit]:
    """ "Deal needs 40" is a row, where lanes only end at Deal and no sheet lists the demand."""
    if len(clause.fresh) != 1 or not clause.named or clause.ways != ["becomes"] or clause.is_past:
        return []
    for spec, table in keyed_tables(problem).values():
        for (end, (name, *_)), other in zip(spec.links.items(), reversed(spec.links), strict=True):
            own = set(table.columns.get(end, ())).difference(table.columns.get(other, ()))
            own -= {each for held in problem.tables.values() for each in held.names()}
            if own.issuperset(each.name for each in clause.named) and (cell := clause.amount_for(name)):
                source = Source(kind="words", text=clause.text)
                listed = problem.tables.get(name)
                rows = [] if listed and listed.origin else clause.named
                return [AddRow(table=name, cells={"name": each.name} | cell, source=source) for each in rows]
    return []


def _corrected(clause: Clause, last: list[Edit], problem: Problem) -> list[Edit]:
    """ "Sorry, 190" is for the cells that were set last, if nothing else was."""
    cells = [each for each in last if isinstance(each, ChangeCells) and not each.times]
    terse = len(clause.fresh) == 1 and not clause.named and len(clause.text.split()) <= _TERSE
    if not (terse and cells == last != [] and CORRECTION.search(clause.text) and clause.ways == ["becomes"]):
        return []
    cells = [each for each in cells if each.source == cells[-1].source]
    hints = [hint for spec in problem.domain.parameters.values() for hint in spec.hints + spec.nouns]
    if cued(clause.bare, hints) or not clause.suits(cells[0].table, cells[0].column):
        return []
    update = {
        "plus": clause.amount(cells[0].table, cells[0].column),
        "source": Source(kind="words", text=clause.text),
    }
    return [each.model_copy(update=update) for each in cells]


def changes_cells(text: str, problem: Problem) -> bool:
    """Whether the words name some rows, or a column, and give them a number."""
    return bool(keyed_tables(problem)) and any(
        clause.targets for sentence in sentences(text) for clause in _clauses(sentence, problem)
    )


def names_a_row(text: str, problem: Problem) -> bool:
    """Whether the words name one that other tables may refer to."""
    tables = [table for _, table in keyed_tables(problem).values()]
    return bool(named_in(text, [name for table in tables for name in table.names() if name]))


def with_subject(words: str, whole: str, problem: Problem) -> str:
    """ "How is Quay affected if demand rises 5%?" is about Quay's, though the supposed words leave it out."""
    if (
        not keyed_tables(problem)
        or EVERY.search(words)
        or not (own := Clause(plainly(words), problem)).targets
    ):
        return words
    said = {each.name for each in own.named}
    subjects = [each.name for each in Clause(whole, problem).named if each.name not in said]
    if len(subjects) != 1 or any("name" in where for each in own.targets for where in each.wheres):
        return words
    longer = Clause(f"{subjects[0]}: {own.text}", problem)
    fits = [(each.table, each.column) for each in longer.targets if "name" in each.wheres[0]]
    return longer.text if fits and set(fits) <= {(each.table, each.column) for each in own.targets} else words


def _clauses(sentence: str, problem: Problem) -> list[Clause]:
    """Each has one new number. Words with none go with the next, and the last of them with the one before."""
    whole = Clause(plainly(sentence), problem)
    spans, start = [], 0
    for cut in _CLAUSES.finditer(whole.bare):
        before, after = (
            any(a <= each.start < b for each in whole.fresh)
            for a, b in ((start, cut.start()), (cut.end(), len(whole.text)))
        )
        if before and (after or _NEW_SUBJECT.match(whole.bare, cut.end())):
            spans.append((start, cut.start()))
            start = cut.end()
    found = (
        [Clause(whole.text[a:b], problem) for a, b in [*spans, (start, len(whole.text))]]
        if spans
        else [whole]
    )
    return [part for each in found for part in _apart(each, problem)]


def _apart(clause: Clause, problem: Problem) -> list[Clause]:
    """In "Deal has shut, and Ayr makes 40", the first name is not about the number."""
    for cut in _CLAUSES.finditer(clause.bare) if len(clause.fresh) == 1 else ():
        leads = re.search(r"_.*[a-z]{2}$", clause.bare[: cut.start()]) and cut.end() <= clause.fresh[0].start
        if (
            leads
            and (rest := Clause(clause.text[cut.end() :], problem)).named
            and _cues(rest) > _cues(clause)
        ):
            return [Clause(clause.text[: cut.start()], problem), rest]
    return [clause]


def _cues(clause: Clause) -> int:
    return clause.targets[0].rank[1] if clause.targets else -1

"""Rows that were left out and are wanted again."""

import re
from collections.abc import Sequence

from agent.formulator.algebra.notes.cues import NEGATION
from agent.formulator.own_model.bounds import implied, stated
from agent.formulator.own_model.clauses import Clause, Sentence
from agent.formulator.own_model.dropping import leaves_out
from agent.formulator.own_model.statements import statements
from agent.formulator.own_model.things import Thing, Things
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import RemoveRow, RestoreRow

_BACK = re.compile(
    r"\b(back(?! to| out| order)|again|after all|re ?(instat|stor|stock|includ|add|introduc)\w*|arrived"
    r"|came in|turned up|(is|are) (ok|okay|fine|available|allowed|in stock)"
    r"|wrong about|(keep|include|allow|use|add|do have|found) (the |some )?@)(?!\w)"
)
_STILL_OUT = re.compile(rf"(?!^no (?!@))\b({NEGATION}|isnt|arent|hasnt|until|when|if|out|will|next)\b")


def restored(texts: Sequence[str], problem: Problem) -> tuple[list[RestoreRow], set[str]]:
    """Also the clauses that say so and nothing more. A least for a row brings it back too."""
    gone = {Thing(each.table, each.row) for each in problem.draft.row_edits if isinstance(each, RemoveRow)}
    if not gone:
        return [], set()
    whole = problem.after(Change(edits=[RestoreRow(table=each.table, row=each.name) for each in gone]))
    things, edits, read = Things(whole), list[RestoreRow](), set[str]()
    out = {(each.table, each.name) for each in gone}
    for text in texts:
        subject: list[Thing] = []
        for clause in Sentence.of(text, things).clauses(set()):
            subject = clause.things or subject
            meant = clause.things or subject * bool(re.search(r"\b(it|its|they|them)\b", clause.plain))
            rows = [each for each in meant if (each.table, each.name) in out]
            beside = len(meant) > len(rows) and " back" not in clause.plain  # "use oats for the bran"
            if rows and not beside and _is_wanted(clause) and not text.endswith("?"):
                edits += [RestoreRow(table=each.table, row=each.name) for each in rows]
                read |= set() if "#" in clause.plain else {clause.text}
    return edits, read


def _is_wanted(clause: Clause) -> bool:
    if leaves_out(clause) or _STILL_OUT.search(clause.plain):
        return False
    return bool(_BACK.search(clause.plain)) or any(
        (stated(at) or implied(at)) == "least" for at in statements(clause)
    )

"""Has the model label each part of a message, and turns the labels into edits."""

import re
from collections.abc import Sequence
from dataclasses import replace

import prompts
from agent.formulator.algebra.aptitude import writes_unaided
from agent.formulator.counted import counted_in
from agent.formulator.values import tone
from agent.formulator.values.cutting import parts
from agent.formulator.values.evidence import CORRECTION, tidied, withdrawn
from agent.formulator.values.hints import REASONS, stays_with_rows
from agent.formulator.values.idioms import in_own_terms
from agent.formulator.values.meanings import BACKGROUND, REQUIREMENT, meanings
from agent.formulator.values.offer import Meaning
from agent.formulator.values.parts import EACH, Part
from agent.formulator.values.places import LEAVE_OUT, places
from agent.formulator.values.points import with_points
from agent.formulator.values.replacing import in_other_unit, replaced
from agent.formulator.values.rows import Row, other_names
from agent.formulator.values.second_opinion import reconsidered
from agent.formulator.values.singled_out import singled_out
from agent.formulator.values.stray import redirected, repeated, taken_back
from agent.formulator.values.writer import Writer
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddRow, Remark, RemoveRow, SetCell
from ontology.gaps import Gap


def read_values(
    model: Model, text: str, problem: Problem, asked: Sequence[Gap], supposed: bool = False
) -> Change:
    domain = problem.domain
    nouns = {noun for spec in domain.parameters.values() for noun in spec.nouns}
    text, rows = in_own_terms(tidied(text), problem), _rows(problem)
    if (
        whole := redirected(text, rows, problem)
        or repeated(text, rows, problem)
        or in_other_unit(text, problem)
    ):
        return Change(edits=whole)
    first, text = singled_out(text, rows, problem)
    added, text = with_points(text, rows, problem)
    first.edits += added + taken_back(text, problem)
    if first.edits:
        problem = problem.after(first)
        rows = _rows(problem)
    counted = {form for each in counted_in(text, domain) for form in (each.name, each.name[:-1])}
    rows = {name: row for name, row in rows.items() if name not in counted}
    if domain.results and tone.GONE.search(text):  # elsewhere, "run 3" is more often a count
        rows |= {f"{noun} {name}": row for noun in domain.results.nouns for name, row in rows.items()}
    corrects = CORRECTION.search(text) or re.search(r"(?i)\b(after all|back (in|on)\W*$)", text)
    found = parts(text, rows, nouns, _last_subject(problem) if corrects else ())
    if not found:
        return first
    found = _with_new_row([replace(part, asked=tuple(gap.about for gap in asked)) for part in found], problem)
    guided = not writes_unaided(model)
    settled = replaced(found, problem) if guided else {}
    found = [settled[at][0] if at in settled else part for at, part in enumerate(found)]
    offers = _offers(found, problem, supposed, guided=guided)
    offers = [settled[at][1] if at in settled else offer for at, offer in enumerate(offers)]
    examples = [
        Exchange(
            ", ".join(each.parts), Form(map(Blank, each.parts)), [[label] for label in each.parts.values()]
        )
        for each in domain.phrasings
    ]
    message = prompts.render("values_message", text=text.strip(), questions=[gap.text for gap in asked[:2]])
    form = Form(Blank(part.text, list(offer)) for part, offer in zip(found, offers, strict=True))
    reply = model.fill(Request(prompts.render("values", about=domain.about), examples, message, form))
    writer = Writer(model, problem, text)
    meant = [offer[label] for offer, (label,) in zip(offers, reply.answers, strict=True)]
    if reply.confidence and not supposed:
        meant = reconsidered(model, found, meant, opening=not problem.draft.words)
    for part, meaning in zip(found, meant, strict=True):
        writer.add(part, meaning)
    change = writer.finish()
    return Change(edits=first.edits + change.edits, doubts=change.doubts)


def _with_new_row(found: list[Part], problem: Problem) -> list[Part]:
    """Lone amounts and clauses with "which" that end the message fill the row that it has added."""
    adds = [edit for change in problem.changes[-2:] if not change.words for edit in change.edits]
    for edit in [edit for edit in adds if isinstance(edit, AddRow) and "name" in edit.cells][-1:]:
        held = problem.tables[edit.table].columns.keys() - edit.cells.keys()
        for at, part in reversed(list(enumerate(found))):
            own = replace(part, rows=((edit.table, str(edit.cells["name"])),), named=True)
            goes_on = len(part.clause.split()) <= 3 or re.match(
                r"(which|who|will|needs|wants)\b", part.clause
            )
            if part.rows or not (part.quantity and goes_on) or EACH.search(part.clause):
                break
            offer = places(own, problem, supposed=False).values()
            if not (offer and all(each.kind == "cell" and each.name in held for each in offer)):
                break
            found[at], held = own, held - {each.name for each in offer}
    return found


def _offers(
    found: Sequence[Part], problem: Problem, supposed: bool, *, guided: bool
) -> list[dict[str, Meaning]]:
    offers, earlier, said = list[dict[str, Meaning]](), tuple[str, ...](), tuple[str, ...]()
    subject = ""
    for part in found:
        carried = subject == part.sentence and stays_with_rows(part, problem)
        part = replace(part, earlier=earlier, said=said, carried=carried)
        offer = meanings(part, problem, supposed=supposed, guided=guided)
        if offers and withdrawn(part) and all(each.kind == "cell" for each in offers[-1].values()):
            offer = offers[-1]  # the 340 of "Oak Farm is 400 instead of 340" was the same cell's
        elif offers and _only_explains(part, offer, offers[-1]):
            offer = {BACKGROUND: Meaning("unused")}
        offers.append(offer)
        first = next(iter(offer.values()))
        if part.about_rows:
            settled = first.kind == "parameter" or (first.kind == "remove" and len(offer) == 1)
            subject = "" if settled else part.sentence
        if part.quantity:
            named = tuple(each.name for each in offer.values() if each.kind == "parameter")
            said += named
            earlier = named or (f"{first.table}.{first.name}",) * (first.kind == "cell") or earlier
    return _without_reasons(found, offers) if guided else offers


def _only_explains(part: Part, offer: dict[str, Meaning], before: dict[str, Meaning]) -> bool:
    """The 2 days of "80 hours, as Joe is off 2 days" are no second value for the same place."""
    first = next(iter(offer.values()))
    reason = part.quantity and not part.named and part.clause.lower().startswith(REASONS)
    return bool(reason) and first.kind == "cell" and [*before.values()] == [first]


def _without_reasons(found: Sequence[Part], offers: list[dict[str, Meaning]]) -> list[dict[str, Meaning]]:
    """Words that only say why a value follows neither leave a row out nor are a requirement of their own."""
    placed = [
        part
        for part, offer in zip(found, offers, strict=True)
        if all(each.kind in ("parameter", "cell", "remove") for each in offer.values())
    ]
    valued = {row for part in found if part.quantity for row in part.rows}
    for part, following, offer in zip(found, [*found[1:], None], offers, strict=True):
        explained = (
            following is not None
            and following in placed
            and following.sentence == part.sentence
            and (following.clause.startswith("so ") or following.rows == part.rows != ())
        )
        if part.quantity:
            # "Their lunch is at 12, so be there by 11"
            if explained and part.rows and part.is_time and len(offer) > 1 and " so " in part.sentence:
                offer.clear()
                offer[BACKGROUND] = Meaning("unused")
            continue
        stays = (
            part.rows and valued.issuperset(part.rows) and (len(offer) > 1 or part.clause.endswith(" down"))
        )
        for label in [LEAVE_OUT] * bool(stays) + [REQUIREMENT] * explained:
            if offer.pop(label, None):
                offer[BACKGROUND] = Meaning("unused")
    return offers


def _last_subject(problem: Problem) -> tuple[Row, ...]:
    """The row that the last message was about, if it was about nothing else."""
    said = [change.edits for change in problem.changes if change.words]
    edits = [edit for edit in (said[-1] if said else []) if not isinstance(edit, Remark)]
    cells = [
        (edit.table, edit.row)
        for edit in edits
        if isinstance(edit, SetCell | RemoveRow) and edit.table in problem.tables
    ]
    return tuple(cells[:1]) if len(cells) == len(edits) and len(set(cells)) == 1 else ()


def _rows(problem: Problem) -> dict[str, Row]:
    """A row that a parameter names, such as the depot, is spoken of in passing and is not a subject."""
    given = problem.readable.instance.parameters if problem.readable else {}
    taken = {
        given[name].value for name, spec in problem.domain.parameters.items() if spec.row_of and name in given
    }
    removed = {
        edit.row.casefold(): (edit.table, edit.row)
        for edit in problem.draft.row_edits
        if isinstance(edit, RemoveRow) and edit.table in problem.tables
    }
    named = {
        name.casefold(): (table, name)
        for table, content in problem.tables.items()
        for name in content.columns.get("name", [])
        if isinstance(name, str) and name not in taken
    }
    return other_names(problem.draft.sheets.values(), removed | named) | removed | named

"""Makes a message's edits: what the notes say with it, less what they said without it."""

from collections.abc import Hashable, Sequence

from agent.formulator.algebra import doubts
from agent.formulator.algebra.dialogue import Dialogue
from agent.formulator.algebra.lines import scope_of, unknowns_of
from agent.formulator.algebra.notes.gate import are_notes, is_plainly_read, read_notes
from agent.formulator.algebra.notes.reading import ABOUT, GOAL, Entry, Reading
from agent.formulator.algebra.written import Line
from agent.models.interface import Model
from agent.problem import Problem
from ontology.algebra import edits_for
from ontology.draft import Change, Draft
from ontology.edits import AddRule, DropRule, Edit, Remark, Settle
from ontology.quantities import quantities


def change_by_notes(model: Model, earlier: Sequence[str], text: str, problem: Problem) -> Change | None:
    """None where the message is for another reader: it is no note, or not all of it was understood."""
    instance, draft, begun = problem.review.instance, problem.draft, unknowns_of(problem)
    opening = earlier[0] if begun and earlier else "\n".join([*earlier, text])
    if not (are_notes(opening) or is_plainly_read(opening, instance)):
        return None
    old = read_notes(earlier, instance) if begun else Reading({})
    if old is None or [name.partition("[")[0] for name in old.unknowns] != begun:
        return None
    if not (new := read_notes([*earlier, text], instance)) or not old.unknowns.keys() <= new.unknowns.keys():
        return None
    changed = [key for key in {**old.entries, **new.entries} if _lines(old, key) != _lines(new, key)]
    standing = {key: _standing(old, key, draft) for key in changed if key in old.entries}
    if begun and (None in standing.values() or not _is_read(old, new, changed)):
        return None

    entries = {key: new.entries[key] for key in changed if key in new.entries}
    lines = _chosen(model, "\n".join([*earlier, text]), problem, new, entries)
    declared = [
        Line(f"var {name} {kind}") for name, kind in new.unknowns.items() if old.unknowns.get(name) != kind
    ]
    totals = new.catalogue.declarations(lines.values()) if new.catalogue else []
    declared += [each for each in totals if each.text.split()[1] not in scope_of(problem).declared]
    lines = {key: each.spelt(new.spelt) for key, each in lines.items()}
    edits = edits_for([(each.text, each.words) for each in [*declared, *lines.values()]], instance)
    rules = [edit for edit in edits if isinstance(edit, AddRule)]
    for key, edit in zip([key for key in lines if key != GOAL], rules, strict=True):
        edit.rule.name = standing.get(key) or edit.rule.name
    edits += [DropRule(name=name) for key, name in standing.items() if name and key not in lines]
    change = Change(
        edits=edits + _remarks(old, new), doubts=doubts.rival_readings(list(lines.values()), edits)
    )
    _renew_questions(change, old, new, changed, draft)
    return change


def _lines(reading: Reading, key: Hashable) -> list[str]:
    return reading.entries[key].lines if key in reading.entries else []


def _standing(old: Reading, key: Hashable, draft: Draft) -> str | None:
    """The name of the rule that holds an entry. None if the user has since changed it in another way."""
    lines = [old.spelt(line) for line in old.entries[key].lines]
    if key == GOAL:
        return (
            ""
            if draft.objective and draft.objective.text in [line.partition(" ")[2] for line in lines]
            else None
        )
    return next((name for name, rule in draft.rules.items() if rule.text in lines), None)


def _is_read(old: Reading, new: Reading, changed: Sequence[Hashable]) -> bool:
    """Whether a later message did something here, and left no figure over."""
    did = (
        changed or old.unknowns != new.unknowns or old.gaps != new.gaps or old.unsupported != new.unsupported
    )
    return bool(did) and not any(quantities(each) for each in new.unread if each not in new.unused)


def _chosen(
    model: Model, text: str, problem: Problem, reading: Reading, entries: dict[Hashable, Entry]
) -> dict[Hashable, Line]:
    """The model reads each entry whose words leave something open."""
    asked = {key: each for key, each in entries.items() if not each.clash and len(each.lines) > 1}
    names = [name.partition("[")[0] for name in reading.unknowns]
    dialogue = Dialogue(model, text, problem.review.instance)
    picked = dict(
        zip(asked, dialogue.pick(names, [(each.words, each.lines) for each in asked.values()]), strict=True)
    )
    return {
        key: picked.get(key) or Line(each.lines[0], each.words, each.clash and each.lines[1], each.clash)
        for key, each in entries.items()
    }


def _remarks(old: Reading, new: Reading) -> list[Edit]:
    return [
        *(Remark(kind="assumed", text=each) for each in new.assumed if each not in old.assumed),
        *(Remark(kind="unused", text=f"“{each}”") for each in new.unused if each not in old.unused),
        *(
            Remark(kind="unsupported", text=f"“{each}”")
            for each in new.unsupported
            if each not in old.unsupported
        ),
    ]


def _renew_questions(
    change: Change, old: Reading, new: Reading, changed: Sequence[Hashable], draft: Draft
) -> None:
    gaps = [*new.gaps, *(gap for each in new.loose for gap in doubts.no_place([f"“{each}”"]))]
    over = {f"reading: {old.entries[key].words}" for key in changed if key in old.entries}
    over |= {about for about in draft.doubts if about.startswith(ABOUT)}
    over |= {gap.about for each in old.loose for gap in doubts.no_place([f"“{each}”"])}
    over -= {gap.about for gap in gaps}
    change.edits += [Settle(about=about, answer="answered") for about in draft.doubts if about in over]
    change.doubts += [gap for gap in gaps if gap.about not in draft.settled]

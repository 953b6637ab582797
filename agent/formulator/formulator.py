"""The steps of reading one message. In each, code narrows the choices and the model chooses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from agent.formulator import algebra, own_model
from agent.formulator.algebra.revision import changed_cells
from agent.formulator.answers import accepted, chosen_by_model, typed_choices
from agent.formulator.belated import belated_rules
from agent.formulator.columns import read_columns
from agent.formulator.domain_cues import is_log
from agent.formulator.preparation import looks_like_filters, read_preparation
from agent.formulator.questions.keyed import read_keyed
from agent.formulator.quoting import in_own_words
from agent.formulator.sayings import read_results, read_sayings, says_one, speaks_of_columns
from agent.formulator.sayings.effects import offering
from agent.formulator.topic import Intent, choose_topic, in_own_notation, opening_words
from agent.formulator.values import read_values, respelt
from agent.models.interface import Model
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddSheet, Edit, Start
from ontology.errors import InputError
from ontology.gaps import Gap
from ontology.plan import Plan
from ontology.tables import Sheet, split_message

AGREEMENT = ("y", "yes", "ok", "okay")


@dataclass
class Reading:
    intent: Intent
    change: Change = field(default_factory=Change)


def formulate(
    model: Model,
    text: str,
    sheets: Sequence[Sheet],
    problem: Problem,
    named: str | None = None,
    recall: Callable[[str], list[Edit]] = lambda _: [],
    supposed: bool = False,
    plan: Plan | None = None,
) -> Reading:
    """Raises Undecided where more than one domain fits, and none is `named`.

    `recall` gives the edits with which a new problem of a domain begins. A what-if's change is `supposed`.
    `plan` is the problem's present one.
    """
    if not sheets and problem.started:
        if typed := typed_choices(text, problem.gaps):
            return Reading("change", Change(edits=typed))
        if text.lower().strip(" .!") in ("", *AGREEMENT):
            return Reading("agreement", Change(edits=accepted(problem.gaps, aloud=bool(text))))

    preparation, said = read_preparation(model, text, sheets, problem), text
    text = preparation.text
    if preparation and problem.started and not (text or sheets):
        return Reading("change", preparation.change(problem))

    unreadable = None
    try:
        words, pasted = split_message(text)
    except InputError as error:
        words, pasted, unreadable = text, [], error
    intent: Intent = "change"
    domain = None
    if not supposed:
        # Beside a log, what looks like a filter may be all that says what is wanted.
        topic = said if not pasted and (not words or any(map(is_log, sheets))) else words
        intent, domain = choose_topic(model, topic, [*sheets, *pasted], problem, named)
        if domain and (earlier := opening_words(topic, problem)):
            words, text = f"{earlier}\n{words}", f"{earlier}\n{text}"
    intent = "change" if preparation else intent
    if intent == "chat" and not sheets:
        return Reading(intent)
    if intent == "agreement":
        return Reading(intent, Change(edits=accepted(problem.gaps, aloud=False)))

    change = Change(edits=[Start(domain=domain), *recall(domain)] if domain else [])
    gaps = [] if domain else problem.gaps
    change.edits += [AddSheet(sheet=sheet) for sheet in sheets]
    if preparation:
        whole = Change(edits=[*change.edits, *(AddSheet(sheet=sheet) for sheet in pasted)])
        if domain and looks_like_filters(problem.after(whole), said):
            # Only now is it known which words are the domain's sayings, and no filter.
            preparation = read_preparation(model, said, [], problem.after(whole))
            text = preparation.text
            words = text if unreadable else split_message(text)[0]
        _extend(change, preparation.change(problem.after(whole)))
    before = problem.after(change)
    if not before.started:
        return Reading("chat", change)
    noted, words = in_own_notation(words, before)
    change.edits += noted
    answers = chosen_by_model(model, words, _left_to_options(words, gaps * (not noted), before))
    change.edits += answers
    if answers and len(words.split()) <= 8 and "," not in words.partition(" ")[2]:
        return Reading("change", change)
    in_algebra = before.problem_class.takes_algebra and not before.domain.declarations
    if in_algebra:
        now = problem.after(change)
        _extend(change, changed_cells(model, text, now) or algebra.read(model, text, now))
    else:
        if unreadable:
            raise unreadable
        change.edits += [AddSheet(sheet=sheet) for sheet in pasted]
        fresh = [*(sheet.origin for sheet in [*sheets, *pasted]), *preparation.joined] if not domain else None
        if before.domain.declarations:
            lines, words = own_model.typed_lines(words, problem.after(change))
            change.edits += lines
        if before.domain.declarations and any(each.other_columns for each in before.domain.tables.values()):
            fresh = []  # an unknown header is data for its lines
        columns, words = read_columns(model, words, problem.after(change), fresh)
        _extend(change, columns)
        if problem.started and not domain and (sheets or pasted):
            _extend(change, belated_rules(model, problem, problem.after(change)))
        heard = read_results(words, problem.after(change))
        rest = respelt(heard.rest, problem.after(change))
        sayings, rest = read_sayings(model, rest, problem.after(change), None if domain else plan, gaps)
        _extend(change, sayings)
        if heard.results:
            change.edits += heard.edits(problem.after(change), None if domain else plan)
        cells, rest = read_keyed(model, rest, problem.after(change), supposed)
        _extend(change, cells)
        if before.domain.declarations:
            cells, rest = own_model.read_rows(model, rest, problem.after(change))
            _extend(change, cells)
        _extend(change, read_values(model, rest, problem.after(change), gaps, supposed))
    change.edits = [in_own_words(edit, said) for edit in change.edits]
    change.words = text if in_algebra or noted else words
    return Reading("change", change)


def _left_to_options(words: str, gaps: Sequence[Gap], problem: Problem) -> Sequence[Gap]:
    """A reply that names some columns shares words with a question that lists them, and is not an option."""
    starts = tuple(text.casefold() for each in problem.domain.sayings.values() for text in each.accepts)
    if any(offering(gap, starts) for gap in gaps) and says_one(words, problem):
        return [gap for gap in gaps if not offering(gap, starts)]  # nor is one that says which rules to keep
    answered, logged = (
        {each.answers for each in problem.domain.sayings.values()},
        speaks_of_columns(problem.domain),
    )
    # A date that the user types is no choice among the dates on offer.
    left = [gap for gap in gaps if gap.about not in answered and not (logged and offering(gap, ("",)))]
    return left if len(left) < len(gaps) and says_one(words, problem) else gaps


def _extend(change: Change, more: Change) -> None:
    change.edits += more.edits
    change.doubts += more.doubts

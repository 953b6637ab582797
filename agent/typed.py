"""Messages that need no model: a few commands, and a model typed in the algebra."""

from collections.abc import Callable

from agent.assignments import as_edit
from agent.formulator.algebra.learning import without_learning
from agent.problem import Problem
from agent.prose import STATEMENT, VARIABLE
from agent.state import Message
from ontology.algebra import FaultyLines, edits_for
from ontology.algebra.declarations import COLUMNS, rows_of
from ontology.draft import Change
from ontology.edits import AddSheet, DropRule, Edit, RemoveRow, SetObjective, SetValue, Start
from ontology.errors import InputError
from ontology.instance import Instance
from ontology.tables import split_message
from solvers import registry


def commanded(message: Message, problem: Problem) -> Message:
    """/undo, /solve and /set, which `optalk ask` and Python send as words."""
    command, _, rest = message.text.partition(" ")
    if command in ("/help", "/show", "/add", "/export", "/new", "/quit"):
        raise InputError(f"{command} works only in the chat. Run `optalk` to open it.")
    if command == "/solve" and message.sheets and not rest:
        return message.model_copy(
            update={"text": ""}
        )  # files with no words are solved if nothing is in doubt
    if message.edits or message.sheets:
        return message
    if command in ("/undo", "/solve") and not rest:
        return message.model_copy(update={"text": "", "command": command[1:]})
    if command == "/set":
        return message.model_copy(update={"text": rest, "edits": [as_edit(rest, problem)]})
    return message


def typed_model(message: Message, problem: Problem, recall: Callable[[str], list[Edit]]) -> Change | None:
    """None unless every line is a statement and one declares a variable.

    A faulty line raises FaultyLines: a language model would guess at it, and might change the others.
    """
    if not VARIABLE.search(message.text):
        return None
    try:
        words, pasted = split_message(message.text)
    except InputError:
        words, pasted = message.text, []
    words, learning = without_learning(words)
    domain = _domain_for(message, problem)
    if not (domain and all(map(STATEMENT.match, words.splitlines()))):
        return None
    edits = [Start(domain=domain), *recall(domain)] if domain != problem.draft.domain else []
    edits += [AddSheet(sheet=sheet) for sheet in [*message.sheets, *pasted]]
    edits += learning
    now, lines = problem.after(Change(edits=edits)), [(line, "") for line in words.splitlines()]
    anew = _in_place_of(now.review.instance, lines) if now.draft.objective and now.domain.open_tables else []
    return Change(words=message.text, edits=edits + (anew or edits_for(lines, now.review.instance)))


def _domain_for(message: Message, problem: Problem) -> str | None:
    if message.domain:
        kind = registry.problem_class(registry.domain(message.domain).problem_class)
        return message.domain if kind.takes_algebra else None
    if problem.started and problem.problem_class.takes_algebra:
        return problem.domain.name
    return next((name for name, each in registry.domains().items() if each.word_problems), None)


def _in_place_of(instance: Instance, lines: list[tuple[str, str]]) -> list[Edit]:
    """Lines that are a whole model replace the earlier one, whose rules would otherwise still bind."""
    tables = {name: table for name, table in instance.tables.items() if name not in COLUMNS}
    try:
        edits = edits_for(lines, Instance(problem_class=instance.problem_class, tables=tables))
    except FaultyLines:
        return []
    if not any(isinstance(edit, SetObjective) for edit in edits):
        return []
    return [
        *(DropRule(name=rule.name) for rule in instance.rules),
        *(SetValue(name=name, to=None) for name in instance.parameters),
        *(
            RemoveRow(table=name, row=str(row["name"]))
            for name in COLUMNS
            for _, row in rows_of(instance, name)
        ),
        *edits,
    ]

"""Lists, compares and adopts scenarios, and takes a repair."""

import re
from typing import TypeVar

from agent.analyzer.no_plan import edits_of, questions_of
from agent.analyzer.turn import Outcome, Turn
from agent.formulator.algebra.mentions import topic
from agent.formulator.names import ORDINALS
from agent.formulator.options import best
from agent.formulator.questions.offers import without_cues
from agent.reply import Reply
from agent.scenarios import BASE, Scenario
from ontology import queries
from ontology.draft import Change
from ontology.phrasing import counted, listed
from ontology.plan import Plan, Row

Option = TypeVar("Option")
NONE_YET = "There are no scenarios yet. Ask “what if ...?” to make one, or hand over the plan in use now."


class Outdated(Exception):
    """The scenario to adopt was made on another base."""

    def __init__(self, name: str) -> None:
        self.name = name


def listing(turn: Turn) -> Outcome:
    if not (scenarios := turn.notebook.scenarios):
        return Outcome(turn.say(NONE_YET))
    rows = [_row(BASE, "", turn.base.plan), *(_row(each.name, each.label, each.plan) for each in scenarios)]
    reply = turn.say(
        f"Beside the base: {counted(len(scenarios), 'scenario')}. {_outdated(turn, scenarios)}".strip()
    )
    reply.tables = {"scenarios": rows}
    return Outcome(reply)


def compare(turn: Turn) -> Outcome:
    """Two or more that are named are compared with each other, and any others with the base."""
    chosen = [turn.notebook.named(name) for name in turn.followup.scenarios] or turn.notebook.scenarios
    if not chosen:
        return Outcome(turn.say(NONE_YET))
    compared = [queries.Scenario(name=each.name, instance=each.instance, plan=each.plan) for each in chosen]
    if len(turn.followup.scenarios) < 2 or re.search(r"(?i)\b(base|original)", turn.followup.text):
        compared.insert(0, queries.Scenario(name=BASE, instance=turn.base.instance, plan=turn.base.plan))
    finding = turn.solver.answer(queries.Compare(scenarios=compared), turn.base.instance, turn.base.plan)
    finding.tables = {"comparison": finding.tables["scenarios"]}
    turn.notebook.remember("Scenarios", finding)
    reply = turn.report(finding)
    legend = " ".join(f"{each.name.capitalize()} is “{each.label}”." for each in chosen)
    reply.explanation = f"{legend} {_outdated(turn, chosen)}".strip() + f"\n\n{reply.explanation}"
    return Outcome(reply)


def adopt(turn: Turn) -> Outcome:
    notebook, diagnosis = turn.notebook, turn.diagnosis
    place = turn.followup.repair
    if (
        diagnosis
        and diagnosis.repairs
        and (place is not None or not (turn.followup.scenarios or notebook.last))
    ):
        offered = {each.label: each for each in diagnosis.repairs}
        repair = _meant(turn.followup.text, offered) if place is None else diagnosis.repairs[place]
        if repair is None:
            return Outcome(Reply(status="needs_input", questions=questions_of(diagnosis)))
        return Outcome(turn.say(""), Change(edits=edits_of(repair)), repair.plan)
    if not notebook.scenarios:
        return turn.unclear(NONE_YET)
    name = next(iter(turn.followup.scenarios), None)
    name = name or _meant(turn.followup.text, {each.label: each.name for each in notebook.scenarios})
    if (name := name or notebook.last) is None:
        return turn.unclear(f"Which shall I adopt? Say “adopt” and {listed(notebook.names, word='or')}.")
    scenario = notebook.named(name)
    if _is_base(turn, scenario):
        return Outcome(turn.say(f"{name.capitalize()} is the base already."))
    if scenario.base != turn.base.key:
        raise Outdated(name)
    reply = turn.say(f"{name.capitalize()} is the base now. /undo takes that back.")
    return Outcome(reply, scenario.change, scenario.plan)


def _meant(text: str, options: dict[str, Option]) -> Option | None:
    """By its place in the list, or by its words."""
    labels = list(options)
    places = {word: index for index, word in enumerate(ORDINALS[: len(labels)])} | {"last": -1, "latter": -1}
    for word in re.findall(r"\w+", text.lower()):
        if word in places:
            return options[labels[places[word]]]
    if letter := re.search(r"(?i)\b(?:option|with|take) ([a-z])\W*$", text):
        labels = labels[ord(letter[1].lower()) - ord("a") :][:1]
    said = topic(without_cues(text, "adopt"))
    fitting = labels if len(labels) == 1 else best({label: len(said & topic(label)) for label in labels})
    return options[fitting[0]] if len(fitting) == 1 else None


def _row(name: str, label: str, plan: Plan) -> Row:
    return {"scenario": name, "change": label, "status": plan.status, "objective": plan.objective}


def _is_base(turn: Turn, scenario: Scenario) -> bool:
    return scenario.base != turn.base.key and any(
        change.edits == scenario.change.edits for change in turn.base.problem.changes
    )


def _outdated(turn: Turn, scenarios: list[Scenario]) -> str:
    old = [each.name for each in scenarios if each.base != turn.base.key]
    return f"Made before the base changed, and shown as solved then: {listed(old, len(old))}." if old else ""

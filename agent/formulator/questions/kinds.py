"""Which kind of follow-up a message is. Code offers the kinds that could apply, and the model chooses."""

import re
from collections.abc import Sequence

import prompts
from agent.followup_commands import COMMANDS
from agent.formulator.algebra.aptitude import writes_unaided
from agent.formulator.domain_choice import excerpt
from agent.formulator.names import masked, named_in
from agent.formulator.questions import wording
from agent.formulator.questions.clues import SCENARIO_NOUNS, Clues
from agent.formulator.questions.offers import OFFERS, Kind, Situation, offered, possible
from agent.formulator.topic import CUE
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request
from agent.scenarios import Notebook, Subject
from ontology.instance import Data
from ontology.tables import Sheet


class Followup(Data):
    kind: Kind
    text: str = ""
    """Without the command, and without the names of scenarios."""
    scenarios: list[str] = []
    """Those that it names."""
    name: str | None = None
    """For the scenario that it makes."""
    repair: int | None = None
    """The place among those offered of the repair that it takes."""


def read_followup(
    model: Model, text: str, sheets: Sequence[Sheet], base: Subject, notebook: Notebook
) -> Followup:
    """The kind is "change" where the message is for the rest of the Formulator."""
    command, rest = re.split(r"\s+|$", text.strip(), maxsplit=1)
    kind = COMMANDS[command.lower()][0] if command.lower() in COMMANDS else None
    if kind in ("compare", "adopt"):
        rest = re.sub(r"(?i)(scenario )?\b(\d+)\b", r"scenario \2", rest)
    words, name = wording.called(rest if kind else text)
    words, scenarios = _without_scenarios(words, notebook)
    if not kind:
        clues = Clues(words, base, sheets)
        kind = _chosen(model, text if not clues.sheets else clues.text, Situation(clues, notebook, scenarios))
    return Followup(kind=kind, text=words, scenarios=scenarios, name=name)


def _without_scenarios(text: str, notebook: Notebook) -> tuple[str, list[str]]:
    """One that there is not is still named, so that the reply can say so."""
    numbered = [f"scenario {number}" for number in re.findall(r"(?i)\bscenario (\d+)\b", text)]
    text = re.sub(r"(?i)\bscenarios ((?:\d+(?:,| and| or| with| vs\.?)+ )+\d+)\b", _each_named, text)
    found = named_in(text, [*notebook.names, *numbered], SCENARIO_NOUNS) if notebook.names or numbered else []
    blanked = masked(text, found)
    rest = re.sub(r"(?i)\b((in|on|under|from) )?(the )?_{3,}\b,?", "", blanked) if found else text
    return rest.strip(), list(dict.fromkeys(each.name for each in found))


def _each_named(match: re.Match[str]) -> str:
    return re.sub(r"\d+", r"scenario \g<0>", match[1])


def _chosen(model: Model, text: str, at: Situation) -> Kind:
    capable = len(possible(at)) > 1 and writes_unaided(model)
    kinds = {OFFERS[kind].label: kind for kind in (possible if capable else offered)(at)}
    if len(kinds) == 1:
        return next(iter(kinds.values()))
    examples = [
        Exchange(
            prompts.render("followups_message", text=each["text"], headers=each.get("headers", [])),
            Form([Blank(CUE)]),
            [[OFFERS[each["kind"]].label]],
        )
        for each in prompts.examples("followups")
    ]
    headers = [header for sheet in at.clues.sheets for header in sheet.headers[:12]]
    message = prompts.render("followups_message", text=excerpt(text), headers=headers)
    labels = {kind: offer.label for kind, offer in OFFERS.items()}
    system = prompts.render("followups_kinds", labels=labels) if capable else prompts.render("followups")
    request = Request(system, examples, message, Form([Blank(CUE, list(kinds))]))
    return kinds[model.fill(request).answers[0][0]]

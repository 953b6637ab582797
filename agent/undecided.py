"""A message that more than one domain fits: the question that is asked, and the answer that resumes it."""

from collections.abc import Callable

from agent.formulator.answers import chosen_by_model, typed_choices
from agent.formulator.domain_choice import Undecided, shortlist
from agent.models.interface import Model
from agent.reply import Question, Reply
from agent.state import Message, State
from ontology.draft import Change
from ontology.edits import Remark, Start
from ontology.gaps import Gap, Option
from ontology.instance import Data
from ontology.quantities import quantities
from solvers import registry

LONGEST_ANSWER = 25
"""In words. A longer message is a request of its own."""


def in_one_domain(model: Model, state: State, read: Callable[[State], State]) -> State:
    """What `read` makes of the turn's message, or else the question which domain it belongs to."""
    message, resumed = Message.model_validate_json(state["message"]), State()
    if state.get("waiting"):
        message = Waiting.model_validate_json(state["waiting"]).resumed(model, message)
        resumed = {"message": message.model_dump_json(), "waiting": ""}
    try:
        return resumed | read(state | resumed)
    except Undecided as doubt:
        waiting = Waiting(message=message, domains=doubt.names)
    if not message.yes:
        return {
            "route": "reply",
            "waiting": waiting.model_dump_json(),
            "reply": waiting.reply.model_dump_json(),
        }
    resumed["message"] = message.model_copy(update={"domain": waiting.domains[0]}).model_dump_json()
    update = resumed | read(state | resumed)
    last = Change.model_validate_json(update["changes"][-1])
    last.edits.append(Remark(kind="assumed", text=f"{waiting.gap.text} Taken as: {waiting.gap.suggested}"))
    return update | {"changes": [*update["changes"][:-1], last.model_dump_json()]}


class Waiting(Data):
    message: Message
    domains: list[str]

    @property
    def gap(self) -> Gap:
        options = [
            Option(label=f"{name}: {registry.domains()[name].summary}", edits=[Start(domain=name)])
            for name in self.domains
            if name in registry.domains()
        ]
        text = "This fits more than one kind of problem. Which is it?"
        suggested = options[0].label if options else None
        return Gap(about="domain", kind="ambiguous", text=text, options=options, suggested=suggested)

    @property
    def reply(self) -> Reply:
        return Reply(status="needs_input", questions=[Question.of(self.gap)])

    def resumed(self, model: Model, answer: Message) -> Message:
        """The original message with its domain. If this is no answer, the two are read as one."""
        if answer.command or answer.edits:
            return answer
        first, words = self.message, answer.text
        both = {"sheets": [*first.sheets, *answer.sheets]}
        if len(words.split()) > LONGEST_ANSWER:
            return answer.model_copy(update=both)
        domain = answer.domain or self._named(model, words)
        if not domain or quantities(words.lower().replace("one", "")):
            first = first.model_copy(update={"text": f"{first.text}\n{words}".strip()})
        return answer.model_copy(update={**both, "text": first.text, "domain": domain})

    def _named(self, model: Model, words: str) -> str | None:
        gap, said = self.gap, words.casefold().strip(" .!")
        offered = [registry.domains()[name] for name in self.domains if name in registry.domains()]
        if said in self.domains:
            return said
        edits = typed_choices(words, [gap]) or gap.edits_of(gap.suggested) * (said in ("", "y", "yes", "ok"))
        if not edits and len(named := shortlist(words, offered)) == 1:
            return named[0].name
        edits = edits or chosen_by_model(model, words, [gap])
        return next((edit.domain for edit in edits if isinstance(edit, Start)), None)

"""A message that more than one domain fits: the question that is asked, and the answer that resumes it."""

from agent.formulator.answers import chosen_by_model, typed_choices
from agent.formulator.domain_choice import shortlist
from agent.models.interface import Model
from agent.reply import Question, Reply
from agent.state import Message
from ontology.edits import Start
from ontology.gaps import Gap, Option
from ontology.instance import Data
from ontology.quantities import quantities
from solvers import registry

LONGEST_ANSWER = 25
"""In words. A longer message is a request of its own."""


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
        if not edits and len(named := shortlist(words, [], offered)) == 1:
            return named[0].name
        edits = edits or chosen_by_model(model, words, [gap])
        return next((edit.domain for edit in edits if isinstance(edit, Start)), None)

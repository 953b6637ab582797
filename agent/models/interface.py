"""What the Formulator and the Analyzer need from a language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from agent.models.form import Answers, Form
from ontology.errors import OptalkError

Message = dict[str, str]


class ModelError(OptalkError):
    """The model could not be reached or loaded, or gave no usable reply."""


@dataclass(frozen=True)
class Exchange:
    """A text, and a form that was filled in for it."""

    text: str
    form: Form
    answers: Answers


@dataclass(frozen=True)
class Request:
    """`system` and `examples` never hold the user's words, so their reading may be kept on disk."""

    system: str
    examples: Sequence[Exchange]
    text: str
    form: Form
    earlier: Sequence[Exchange] = ()
    """Steps already taken on this message."""

    def opening(self, write: Callable[[Form, Answers], str]) -> list[Message]:
        return [{"role": "system", "content": self.system}, *_messages(self.examples, write)]

    def rest(self, write: Callable[[Form, Answers], str]) -> list[Message]:
        return [*_messages(self.earlier, write), {"role": "user", "content": self.text}]


@dataclass(frozen=True)
class Reply:
    answers: Answers
    tokens: int = 0
    confidence: list[float] = field(default_factory=list)
    """For each blank, the probability of the answer among those allowed. Empty where it is not known."""


class Model(Protocol):
    guided: bool | None
    """Whether it has to be taken through algebra clause by clause. None until that has been tried."""

    @property
    def description(self) -> str:
        """Which model this is and where it runs."""

    def warm_up(self) -> None:
        """Do the slow part of starting, so that it can happen while the user types."""

    def fill(self, request: Request) -> Reply:
        """Return answers that fit the form, or raise ModelError."""


def _messages(exchanges: Sequence[Exchange], write: Callable[[Form, Answers], str]) -> list[Message]:
    return [
        {"role": role, "content": content}
        for exchange in exchanges
        for role, content in (("user", exchange.text), ("assistant", write(exchange.form, exchange.answers)))
    ]

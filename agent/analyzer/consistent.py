"""A sweep reads one message for each value. The model's choices for the first hold for the others."""

import re

from agent.models.form import Answers
from agent.models.interface import Model, Reply, Request


class Consistent:
    """Asks the model again only where it must write, or where its earlier choice is not on offer."""

    def __init__(self, model: Model) -> None:
        self.model, self.replies = model, dict[str, Reply]()

    @property
    def guided(self) -> bool | None:
        return self.model.guided

    @guided.setter
    def guided(self, guided: bool | None) -> None:
        self.model.guided = guided

    @property
    def description(self) -> str:
        return self.model.description

    def warm_up(self) -> None:
        self.model.warm_up()

    def fill(self, request: Request) -> Reply:
        key = request.system + re.sub(r"[\d.:]+", "", request.text)
        if key not in self.replies or not _fits(self.replies[key].answers, request):
            self.replies[key] = self.model.fill(request)
        return self.replies[key]


def _fits(answers: Answers, request: Request) -> bool:
    blanks = request.form.blanks
    return len(answers) == len(blanks) and all(
        set(given) <= set(blank.choices) for given, blank in zip(answers, blanks, strict=True)
    )

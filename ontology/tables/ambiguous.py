"""A column that can be read in more than one way."""

from ontology.errors import InputError


class Ambiguous(InputError):
    """Put `question` to the user, then read the column again with `settled` set to the chosen option."""

    def __init__(self, question: str, options: list[str], suggested: str | None = None) -> None:
        super().__init__(question)
        self.question = question
        self.options = options
        self.suggested = suggested

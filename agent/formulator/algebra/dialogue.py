"""Has the model write a word problem as algebra: first the unknowns, then a line for each limit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

import prompts
from agent.formulator.algebra.clauses import analyse
from agent.formulator.algebra.guides import NAME, Guides, all_counted
from agent.formulator.algebra.lines import read_goal, read_line
from agent.formulator.algebra.mentions import Mention, Unknowns, mentions, stems
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, ModelError, Reply, Request
from ontology.algebra import Scope
from ontology.errors import InputError
from ontology.quantities import sentences

UNKNOWNS = Form([Blank("decide the number of", pattern=NAME, count=(1, 12))])
FRACTIONAL, OTHERS = "may be fractions", "other constraints"
REPAIRS = 2
_AIM = re.compile(r"(?i)\b(?:m(?:ini|axi)mi[sz]|m(?:in|ax) (?=\d|[a-z]\b))")
_ANY_AIM = re.compile(
    r"(?i)m(ini|axi)mi[sz]|\bm(in|ax)\b|m(ini|axi)mum (\w+ )?(total|cost|profit|number)|optim|reduc"
    r"|increas|decreas"
    r"|(?<!at )(?<!at the )\b(most|least)\b|est\b|as (few|many|much|little|cheap)\w* .*possible"
)


@dataclass
class Line:
    text: str
    words: str
    confidence: float = 1.0


@dataclass
class Written:
    unknowns: list[str]
    fractional: list[str] = field(default_factory=list)
    goal: Line | None = None
    lines: list[Line] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    """The numbers that the lines should account for."""


class Dialogue:
    """The `earlier` words are already modelled, and serve only as a source of rates."""

    def __init__(self, model: Model, text: str, earlier: Sequence[str] = ()) -> None:
        self.model, self.new = model, sentences(_without_markup(text))
        self.sentences = [*sentences(_without_markup("\n".join(earlier))), *self.new]
        self.text = " ".join(
            each if each.endswith(("?", "|", ":")) else f"{each}." for each in self.sentences
        )
        self.exchanges: list[Exchange] = []

    def unknowns(self) -> list[str]:
        named = self._ask(self.text, UNKNOWNS).answers[0]
        names = list(dict.fromkeys(re.sub(r"\W+", "_", name.strip()).strip("_") for name in named))
        return self._grounded(names) if self.model.guided else names

    def write(self, names: Sequence[str], *, with_goal: bool) -> Written:
        self.exchanges = [Exchange(self.text, UNKNOWNS, [list(names)])]
        unknowns = Unknowns(names, self.text)
        found = mentions(self.sentences, unknowns)
        clauses, rates = analyse(self.sentences, found, unknowns)
        guides, aim = Guides(unknowns, clauses, rates, self.text), self._aim()
        clauses = [clause for clause in clauses if any(clause.text in sentence for sentence in self.new)]
        blanks = [
            Blank(FRACTIONAL, names, count=(0, 0 if all_counted(self.text) else len(names))),
            *(
                Blank(each.text, pattern=guides.line(each), count=(int(guides.needs_line(each)), 1))
                for each in clauses
            ),
            Blank(OTHERS, count=(0, 0)),
            Blank(
                aim,
                pattern=guides.goal(aim),
                count=(1, 1) if with_goal and _ANY_AIM.search(self.text) else (0, 0),
            ),
        ]
        reply = self._valid_reply(Form(blanks), Scope(dict.fromkeys(names), {}))
        sure = reply.confidence or [1.0] * len(blanks)
        words = ["", *(clause.text for clause in clauses), "", aim]
        _, *lines, goals = (
            [Line(text, said, confidence) for text in texts]
            for texts, said, confidence in zip(reply.answers, words, sure, strict=True)
        )
        return Written(
            list(names),
            reply.answers[0],
            goals[0] if goals and with_goal else None,
            [line for group in lines for line in group],
            [mention for mention in found if mention.sentence in self.new],
        )

    def _grounded(self, names: list[str]) -> list[str]:
        """A small model tends to go on, and to list totals and resources after the real unknowns."""
        said = [name for name in names if "total" not in name.lower() and stems(name) & stems(self.text)]
        names = said if len(said) > 1 else names
        for size in range(len(names), 1, -1):
            unknowns = Unknowns(names[:size], self.text)
            _, rates = analyse(self.sentences, mentions(self.sentences, unknowns), unknowns)
            if any(len(column.of) == size for column in rates):
                return names[:size]
        return names

    def _aim(self) -> str:
        aims = [each for each in self.new if _AIM.search(each)] or [
            each for each in self.new if _ANY_AIM.search(each)
        ]
        words = aims[-1] if aims else "goal"
        start = _AIM.search(words)
        return (
            re.split(r" while | subject | where | such that |[,;?]", words[start.start() :])[0]
            if start
            else words
        )

    def _valid_reply(self, form: Form, scope: Scope) -> Reply:
        text = prompts.render("algebra_lines")
        for _ in range(1 + REPAIRS):
            reply = self._ask(text, form)
            faults = []
            for blank, texts in list(zip(form.blanks, reply.answers, strict=True))[1:]:
                for line in texts:
                    try:
                        read_goal(line, "", scope) if blank is form.blanks[-1] else read_line(line, scope)
                    except InputError as error:
                        faults.append(f'"{line}": {error}')
            if not faults:
                return reply
            text = prompts.render("algebra_repair", faults=faults)
        raise ModelError(
            f"The model could not write this as algebra. {faults[0]} Put that part in other words."
        )

    def _ask(self, text: str, form: Form) -> Reply:
        reply = self.model.fill(Request(prompts.render("algebra"), _examples(), text, form, self.exchanges))
        self.exchanges = [*self.exchanges, Exchange(text, form, reply.answers)]
        return reply


def _without_markup(text: str) -> str:
    """Problems are often pasted from LaTeX, where $x$ is a name and \\$5 is money."""
    text = re.sub(r"\\n(?![a-z])", "\n", text)
    text = re.sub(r"(?<!\\)\$((?:\\\$|[A-Za-z])[^$\n]{0,60}?)\$(?!\d)", r"\1", text)
    return re.sub(r"\\([$%])", r"\1", text)


@cache
def _examples() -> list[Exchange]:
    exchanges = []
    for example in prompts.examples("algebra"):
        exchanges.append(Exchange(example["text"], UNKNOWNS, [example["unknowns"]]))
        lines = {**example["lines"], OTHERS: None, **example["goal"]}
        answers = [example["fractional"], *([line] if line else [] for line in lines.values())]
        blanks = [
            Blank(FRACTIONAL, count=(0, 1)),
            *(Blank(cue, count=(int(bool(line)), 1)) for cue, line in lines.items()),
        ]
        exchanges.append(Exchange(prompts.render("algebra_lines"), Form(blanks), answers))
    return exchanges

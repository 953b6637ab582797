"""Rules on the amounts that the plan decides: of several rows together, or of one against another."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from agent.formulator.algebra.notes.figures import Figure, convertible
from agent.formulator.algebra.notes.options import Option
from agent.formulator.algebra.notes.pieces import Token
from agent.formulator.algebra.notes.relations import relations
from agent.formulator.own_model.bounds import Bound
from agent.formulator.own_model.clauses import Sentence, text_of, things_among
from agent.formulator.own_model.things import Thing
from agent.problem import Problem
from ontology import units
from ontology.algebra.declarations import rows_of
from ontology.algebra.definitions import VARIABLES
from ontology.algebra.render import Notation
from ontology.algebra.tree import Text
from ontology.edits import AddRule, DropRule, Edit
from ontology.instance import Rule
from ontology.phrasing import listed

SENSES: dict[Bound, str] = {"least": ">=", "most": "<=", "exactly": "="}
WORDS = {">=": "at least", "<=": "at most", "=": "exactly", ">": "more", "<": "fewer"}


@dataclass(frozen=True)
class Relation:
    form: str
    things: list[Thing]
    words: str
    readings: dict[str, list[Edit]] = field(default_factory=dict)
    """By label, the likeliest first."""


class Amounts:
    """A table's amounts are the first variable declared over its names, in the unit of its comment."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self._variables = problem, dict[str, tuple[str, str]]()
        for _, row in rows_of(problem.review.instance, VARIABLES):
            table, _, column = str(row.get("over", "")).strip().partition(".")
            said = (units.spelled(word) or "" for word in str(row.get("meaning", "")).split())
            if column == "name":
                self._variables.setdefault(table, (str(row["name"]), next(filter(None, said), "")))

    @property
    def tables(self) -> list[str]:
        return list(self._variables)

    def has(self, thing: Thing) -> bool:
        return (thing.pair.host if thing.pair else thing.table) in self._variables

    def unit(self, thing: Thing) -> str:
        return self._variables[thing.table][1]

    def of(self, thing: Thing) -> str:
        """Of a limit, how much of it the plan uses or holds."""
        name = Notation().write(Text(thing.name))
        if not (pair := thing.pair):
            return f"{self._variables[thing.table][0]}[{name}]"
        return f"sum({pair.host}[i, {name}] * {self._variables[pair.host][0]}[i] for i in {pair.host}.name)"

    def fits(self, thing: Thing, figure: Figure) -> bool:
        if thing.pair or not self.has(thing) or units.measure(figure.per) not in (None, "time"):
            return False
        return figure.unit in ("%", self.unit(thing)) or convertible(figure.unit, self.unit(thing))

    def bound(
        self, things: Sequence[Thing], bound: Bound, figure: Figure, words: str, given: str = ""
    ) -> AddRule:
        """On their sum. `given` is a condition under which it holds."""
        whole = f" * sum({self._variables[things[0].table][0]})" * (figure.unit == "%")
        amount = f"{figure.value:.12g}%" if whole else f"{figure.size(self.unit(things[0])):.12g}"
        line = f"{' + '.join(map(self.of, things))} {SENSES[bound]} {amount}{whole}"
        name = f"{_named(things)} {WORDS[SENSES[bound]]}" + " in share" * bool(whole) + " if" * bool(given)
        return AddRule(rule=Rule(name=name, text=f"if {given} then {line}" if given else line, words=words))

    def bounded(self, rule: Rule) -> tuple[Thing, Bound, float] | None:
        """Reads back a rule that `bound` wrote on one row."""
        for table, (variable, _) in self._variables.items():
            if found := re.fullmatch(rf'{variable}\["?([^]"]+)"?\] ([<>]?=) ([\d.]+)', rule.text):
                bound = next(name for name, sense in SENSES.items() if sense == found[2])
                return Thing(table, found[1]), bound, float(found[3])
        return None

    def of_each(self, table: str, bound: Bound, figure: Figure, words: str) -> Edit:
        """On every row's alone."""
        one = Thing(table, "")
        rule = self.bound([one], bound, figure, words).rule
        text = rule.text.replace(self.of(one), f"{self._variables[table][0]}[i]") + f" for i in {table}.name"
        return AddRule(rule=Rule(name=f"each {rule.name.strip()}", text=text, words=words))

    def related(self, sentence: Sentence, taken: set[Token]) -> Iterator[Relation]:
        """Adds the tokens that it reads to those `taken`."""
        spots = {
            token: Option(self.of(each.thing), frozenset())
            for token, each in sentence.mentions.items()
            if self.has(each.thing)
        }
        for found in relations(sentence.pieces, spots, once=False):
            form, things = found.key[0], things_among(sentence, found.tokens)
            lines = list(found.lines)
            if len({thing.table for thing in things}) > 1 or (
                things[0].pair and "as" not in found.words.split() and form != "ratio"
            ):
                continue
            if form == "some of":
                if any(each.figure and each.figure.value >= len(things) for each in found.tokens):
                    continue
                lines = [
                    re.sub(r"^.*\](?= [<>=])", " + ".join(f"({self.of(each)} > 0)" for each in things), line)
                    for line in lines
                ]
            taken.update(found.tokens)
            words = found.words or text_of(sentence, found.tokens)
            rules = {
                WORDS[re.findall(r" ([<>=]=?) ", line)[-1]]: line
                for line in sorted(lines, key=lambda line: " = " not in line)
            }
            yield Relation(
                form,
                things,
                words,
                {
                    label: [
                        AddRule(rule=Rule(name=f"{_named(things)} {form} {label}", text=line, words=words))
                    ]
                    for label, line in rules.items()
                },
            )

    def without(self, thing: Thing) -> list[Edit]:
        """The user's rules, with none of a row that is left out."""
        edits: list[Edit] = []
        if not self.has(thing) or thing.pair:
            return edits
        variable = self._variables[thing.table][0]
        entry = re.compile(rf"\b{variable}\[[\"']?{re.escape(thing.name)}[\"']?\]")
        for rule in self.problem.draft.rules.values():
            if (text := entry.sub("0", rule.text)) != rule.text:
                kept = AddRule(rule=rule.model_copy(update={"text": text}))
                edits.append(kept if f"{variable}[" in text else DropRule(name=rule.name))
        return edits


def _named(things: Sequence[Thing]) -> str:
    return listed([thing.name for thing in things], len(things))

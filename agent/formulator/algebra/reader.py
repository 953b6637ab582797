"""Turns what the model wrote into edits, and into doubts where words and lines do not match."""

from collections import Counter

from agent.formulator.algebra.dialogue import Dialogue, Written
from agent.formulator.algebra.lines import VARIABLES, read_goal, rule_names, unknowns_of
from agent.formulator.algebra.revision import revise
from agent.models.interface import Model
from agent.problem import Problem
from ontology.algebra import Scope
from ontology.draft import Change
from ontology.edits import AddRow, AddRule, DropRule, Remark, SetObjective, Settle
from ontology.gaps import Gap, Option, settle
from ontology.instance import Rule, Source
from ontology.phrasing import listed, number
from ontology.quantities import quantities, sentences

CONVERSIONS = {0, 1, 7, 12, 24, 60, 100, 1000}
"""Numbers that a line may hold without the user having said them."""


def read(model: Model, text: str, problem: Problem) -> Change:
    draft = problem.draft
    if names := unknowns_of(problem):
        change, new, wants_goal = revise(model, text, problem)
        if not new:
            return change
        written = Dialogue(model, new, draft.words).write(names, with_goal=wants_goal)
    else:
        new = "\n".join([*draft.words, text])
        if not quantities(new):
            return Change()
        dialogue = Dialogue(model, new)
        written = dialogue.write(dialogue.unknowns(), with_goal=True)
        change = Change(edits=[_variable(name, name in written.fractional) for name in written.unknowns])

    rules = [
        Rule(name=name, text=line.text, words=line.words)
        for line, name in zip(written.lines, rule_names(draft.rules), strict=False)
    ]
    change.edits += [AddRule(rule=rule) for rule in rules]
    if goal := written.goal:
        change.edits.append(
            SetObjective(
                objective=read_goal(goal.text, goal.words, Scope(dict.fromkeys(written.unknowns), {}))
            )
        )
    change.edits += _idle_sentences(new, written)
    if written.goal or draft.objective:
        change.doubts += _unused_numbers(written)
    change.doubts += _unsourced_numbers(rules, "\n".join([*draft.words, text]))
    return change


def _variable(name: str, fractional: bool) -> AddRow:
    cells = {"name": name, "kind": "continuous" if fractional else "whole"}
    return AddRow(table=VARIABLES, cells=dict(cells), source=Source(kind="words"))


def _numbers(line: str) -> list[float]:
    return [
        round(abs(each.plain), 9) for each in quantities(line.replace(",", ", ")) if not each.text.isalpha()
    ]


def _unused_numbers(written: Written) -> list[Gap]:
    uses = Counter(value for line in [*written.lines, written.goal] if line for value in _numbers(line.text))
    unused = []
    for mention in written.mentions:
        value = round(abs(mention.quantity.plain), 9)
        uses[value] -= 1
        if uses[value] < 0 and value not in (0, 1):
            unused.append(f"“{mention.quantity.text}{mention.phrase}”")
    if not unused:
        return []
    about, one = f"unused: {', '.join(unused)}", len(unused) == 1
    remarks = [Remark(kind="unused", text=words) for words in unused]
    leave = Option(
        label=f"leave {'it' if one else 'them'} out", edits=[Settle(about=about, answer="unused"), *remarks]
    )
    text = (
        f"I found no place for {listed(unused)}. "
        f"If {'it matters' if one else 'they matter'}, say how, as in “at most 40 hours in all”."
    )
    return [Gap(about=about, kind="ambiguous", text=text, options=[leave], suggested=leave.label)]


def _unsourced_numbers(rules: list[Rule], text: str) -> list[Gap]:
    said = [each for sentence in sentences(text) for each in quantities(sentence)]
    shares = [1 + sign * each.plain for each in said if each.plain < 1 for sign in (1, -1)]
    values = [*CONVERSIONS, *shares, *(each.value for each in said), *(each.plain for each in said)]
    known = {round(abs(value), 9) for value in values}
    doubts = []
    for rule in rules:
        if strange := [
            number(value, 6) for value in dict.fromkeys(_numbers(rule.text)) if value not in known
        ]:
            keep = settle(rule.name, "keep it")
            drop = Option(label="drop it", edits=[*keep.edits, DropRule(name=rule.name)])
            question = f"I wrote {rule.text}, but you did not give {listed(strange)}. Is that rule right?"
            doubts.append(
                Gap(
                    about=rule.name,
                    kind="ambiguous",
                    text=question,
                    options=[keep, drop],
                    suggested=keep.label,
                )
            )
    return doubts


def _idle_sentences(text: str, written: Written) -> list[Remark]:
    """Those with no number and no line. The first sets the scene, and a question asks for the plan."""
    quoted = [line.words for line in [*written.lines, written.goal] if line and line.words]
    said = sentences(text)
    return [
        Remark(kind="unused", text=f"“{sentence}”")
        for sentence in said[len(said) > 2 :]
        if not (quantities(sentence) or sentence.endswith("?") or any(words in sentence for words in quoted))
    ]

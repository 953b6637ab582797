"""Finds what a message asks to have remembered, and reads it into facts."""

import re
from collections.abc import Sequence

from agent.assignments import as_edit
from agent.formulator.choosing import choose
from agent.formulator.preparation.lexicon import phrase
from agent.formulator.values import read_values
from agent.formulator.values.evidence import cues_in
from agent.memory.store import Fact
from agent.models.interface import Model
from agent.problem import Problem
from ontology import units
from ontology.domain import Domain
from ontology.draft import Change
from ontology.edits import Edit, SetValue, Start
from ontology.errors import InputError
from ontology.phrasing import CLOCK
from ontology.quantities import quantities, sentences
from solvers import registry

_LEADING = re.compile(
    r"(?i)(?:^|(?<=[,;:] )|(?<=\band )|(?<=\bbut ))(?:(?:please|also|always|(?:can|could"
    r"|will) you|i want you to) )*"
    r"(?:/?remember(?! to\b|,)|memori[sz]e|from now on|(?:note )?for (?:the )?future(?: "
    r"reference)?|for next time)"
    r"(?: (?:for (?:next time|later|(?:the )?future)))?(?: th(?:at|is))?\b[,: ]*"
)
_TRAILING = re.compile(
    r"(?i)[,;]? (?:- )?(?:and )?(?:(?:please )?remember (?:that|this|it)(?: please)?|from now on)"
    r"(?: for (?:next time|later|(?:the )?future))?$"
)
_GOES_ON = re.compile(r"(?i)(they|it|each|and|also)\b")


def split_wishes(text: str, prose: str) -> tuple[str, list[str]]:
    """The message without the words that ask for remembering, and what is to be remembered.

    An empty wish, as from "remember that", stands for what was said last.
    """
    wishes: list[str] = []
    goes_on = False
    for sentence in sentences(prose):
        if cue := _TRAILING.search(sentence):
            wish = plain = sentence[: cue.start()]
        elif cue := _LEADING.search(sentence):
            wish = sentence[cue.end() :].rstrip("?")
            plain = sentence[: cue.start()] + wish
        elif goes_on and _GOES_ON.match(sentence):
            wish = plain = sentence
        else:
            goes_on = False
            continue
        goes_on, text = True, text.replace(sentence, plain, 1)
        wishes.append(wish)
    return text, wishes


def facts_in(edits: Sequence[Edit], wishes: Sequence[str], problem: Problem) -> list[Fact]:
    """The values that came from the wishes' words, unless the check finds them impossible."""
    refused = {gap.about for gap in problem.gaps if gap.kind == "implausible"}
    facts = {
        edit.name: Fact.of(problem.domain.name, edit.name, edit.to)
        for edit in edits
        if isinstance(edit, SetValue) and edit.to and edit.to.source and edit.to.source.kind == "words"
        if edit.name not in refused and edit.name in problem.domain.parameters
        if any(not wish or edit.to.source.text.strip(" .") in wish for wish in wishes)
    }
    return list(facts.values())


def facts_alone(model: Model, words: str) -> list[Fact]:
    """For words that come before any problem. What is said of vans holds wherever vans are counted."""
    domains = _counting(words)
    if not domains and len(domains := _measuring(words)) > 1:
        offers = {f"it is about {domain.about}": domain for domain in domains}
        label = choose(model, "asides", words, words, list(offers))
        domains = [offers[label]] if label else []
    facts = []
    for problem in map(_empty, domains):
        change = read_values(model, words, problem, [])
        facts += facts_in(change.edits, [""], problem.after(change))
    return facts


def typed_fact(assignment: str, problem: Problem) -> tuple[Edit, list[Fact]]:
    """KEY=VALUE, with no model. Without a problem, the key tells the domain."""
    key = assignment.partition("=")[0].strip()
    if not problem.started:
        domains = registry.domains().values()
        found = [
            each for each in domains if any(f"{name}.".startswith(f"{key}.") for name in each.parameters)
        ]
        if len(found) != 1:
            raise InputError(
                f'"{key}" is a value of {"more than one" if found else "no"} domain. '
                "optalk domains show NAME lists the keys. In a conversation, its domain is meant."
            )
        problem = _empty(found[0])
    edit = as_edit(assignment, problem)
    after = problem.after(Change(edits=[edit]))
    if not (facts := facts_in([edit], [""], after)):
        fault = next(
            (gap.text for gap in after.gaps if gap.kind == "implausible"), "Give a key and its value."
        )
        raise InputError(f'"{assignment}" cannot be remembered. {fault}')
    return edit, facts


def _empty(domain: Domain) -> Problem:
    return Problem([Change(edits=[Start(domain=domain.name)])])


def _counting(words: str) -> list[Domain]:
    """Those that count a thing which the words name."""
    said = set(phrase(words).split()) if quantities(words) else set()
    return [
        domain
        for domain in registry.domains().values()
        if any(phrase(noun) in said for spec in domain.parameters.values() for noun in spec.nouns)
    ]


def _measuring(words: str) -> list[Domain]:
    """Those with a value that the words name, or else one in their units, or a time that they hint at."""
    said, found = set(phrase(words).split()), quantities(words)
    measures = {units.measure(each.unit) or each.unit for each in found if each.unit}
    specs = {name: domain.parameters.values() for name, domain in registry.domains().items() if found}
    by_label = [name for name in specs if any(phrase(spec.label).split()[-1] in said for spec in specs[name])]
    by_unit = [
        name for name in specs if any((units.measure(s.unit) or s.unit) in measures for s in specs[name])
    ]
    hints = {name: [hint for s in specs[name] if s.unit == CLOCK for hint in s.hints] for name in specs}
    by_hint = [name for name in specs if any(len(hint) > 3 for hint in cues_in(words, hints[name]))]
    return [registry.domain(name) for name in by_label or by_unit or by_hint]

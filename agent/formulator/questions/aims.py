"""The requirements and the objectives that a follow-up speaks of."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from agent.formulator.algebra.gist import gist
from agent.formulator.algebra.lines import read_goal, scope_of
from agent.formulator.algebra.targets import CEILING, FLOOR
from agent.formulator.names import named_in
from agent.formulator.options import best, choose
from agent.formulator.questions.clues import Clues
from agent.models.interface import Model
from ontology import units
from ontology.errors import InputError
from ontology.instance import Objective
from ontology.phrasing import listed
from ontology.queries import Requirement
from solvers import explain

_ONE_MORE = re.compile(r"(?i)\b(more|extra|additional|another|bigger|larger|longer)\b")
_PRICED = re.compile(r"(?i)\b(costs?|costing|penalty|fined?|price|charge[ds]?)\b(\W+\w+){0,2}\W*$")
_BETWEEN_GOALS = re.compile(
    r"(?i)[,;.]|\b(?:then|and|versus|vs|against|than|over|before|for(?! the)|with|followed by|after that)\b"
)
_LESS = re.compile(r"(?i)\b(minimi|few|least|less|low|small|reduc)")
_MORE = re.compile(r"(?i)\b(maximi|most(?! import)|more(?! import)|many|much|high|larg)")


def requirements_in(model: Model, clues: Clues, words: str) -> list[Requirement]:
    """Those that `words` fit best, or none where the question is about them all."""
    every = {each.quoted: each for each in explain.requirements(clues.subject.instance)}
    topics = {label: gist(f"{each.name} {label} {_synonyms(each, clues)}") for label, each in every.items()}
    for words_of in topics.values():
        words_of.update(*(kin for kin in (FLOOR, CEILING) if kin & words_of & gist("least most")))
    uses = Counter(word for each in topics.values() for word in each)
    said, named = gist(words), {each.name for each in clues.named}
    exact = {each.name for each in named_in(clues.text, [each.name for each in every.values()])}
    scores = {
        label: sum(1 / uses[word] for word in said & topics[label])
        + len(named.intersection(each.about))
        + 2 * (each.name in exact)
        for label, each in every.items()
    }
    if found := best(scores):
        return [every[label] for label in found]
    loose = {each.text: each for each in every.values() if each.step and not each.work}
    general = dict(sorted(loose.items(), key=lambda item: len(item[1].about)))
    return [choose(model, clues.text, general)] if general and _ONE_MORE.search(words) else []


def _synonyms(requirement: Requirement, clues: Clues) -> str:
    """The domain's other words for a requirement that is one of its values."""
    domain, (table, _, column) = clues.subject.problem.domain, requirement.name.partition(".")
    columns = domain.tables[table].columns if table in domain.tables else {}
    spec = columns.get(column) or columns.get(column.rpartition(".")[2])
    return " ".join([domain.label(requirement.name), *(spec.synonyms if spec else [])])


def requirement_in(model: Model, clues: Clues, words: str) -> Requirement:
    found = requirements_in(model, clues, words)
    if not found:
        known = [each.text for each in explain.requirements(clues.subject.instance)]
        raise InputError(
            f"I cannot tell which requirement you mean. Name one of: {listed(known, word='or')}."
        )
    return choose(model, clues.text, {each.words or each.text: each for each in found})


def penalty_in(clues: Clues) -> float | None:
    """What each unit of a breach costs, if the message says."""
    for each in clues.numbers:
        per_unit = re.match(r"(?i) ?(/|per\b|each\b|for (each|every)\b|a \w+|an \w+)", clues.text[each.end :])
        if units.measure(each.unit) == "money" or per_unit or _PRICED.search(clues.text[: each.start]):
            return each.value
    return None


def objectives_in(model: Model, clues: Clues) -> list[Objective]:
    """The most important first. With only one named, the problem's own objective comes before it."""
    offered = explain.goals(clues.subject.instance)
    chosen = [choose(model, clause, options) for clause, options in goal_options(clues).items()]
    found = {each.text: each for each in chosen}
    own = clues.subject.instance.objective or next(iter(offered), None)
    if len(found) == 1 and own:
        found = {own.text: own} | found
    if len(found) < 2:
        known = listed([each.words or each.text for each in offered], word="or")
        raise InputError(f"I need two things to weigh against each other. Name two of: {known}.")
    return list(found.values())


def goal_options(clues: Clues) -> dict[str, dict[str, Objective]]:
    """For each clause that speaks of an objective, those that it could be. The most important comes first."""
    offered, clauses = explain.goals(clues.subject.instance), _BETWEEN_GOALS.split(clues.text)
    clauses.sort(key=lambda clause: not re.search(r"(?i)\b(first|above all|most important|top)\b", clause))
    return {clause.strip(): options for clause in clauses if (options := _objectives(clause, offered, clues))}


def _objectives(clause: str, offered: list[Objective], clues: Clues) -> dict[str, Objective]:
    problem, said = clues.subject.problem, gist(clause)
    if problem.problem_class.takes_algebra:
        names = [each.name for each in named_in(clause, [each.name for each in clues.named])]
        if names := list(dict.fromkeys(names)):
            return {clause: _amount_of(names, clause, clues)}
        offered = [*offered[:1], *_domain_goals(clues)]
    scores, options = {}, {}
    for each in offered:
        goal = problem.domain.goals.get(each.text)
        label = goal.label if goal else each.words or each.text
        specs = problem.domain.parameters.values()
        kin = [noun for spec in specs if spec.unit and spec.unit in label for noun in spec.nouns]
        cued = any(re.search(rf"(?i)\b{re.escape(cue)}", clause) for cue in goal.cues) if goal else False
        own = gist(" ".join([label, each.words, *kin])) - gist(
            "wants shortest least fewest maximise minimise"
        )
        scores[label], options[label] = 2 * len(said & own) + cued, each
    return {label: options[label] for label in best(scores)}


def _domain_goals(clues: Clues) -> Iterator[Objective]:
    """Those of a domain that writes its own model, where the data allows them."""
    problem = clues.subject.problem
    for goal in problem.domain.goals.values():
        with suppress(InputError):
            yield read_goal(goal.line, goal.says, scope_of(problem))


def _amount_of(names: list[str], clause: str, clues: Clues) -> Objective:
    """With no direction given, it is the one in which the plan has room to move."""
    values = {
        row.get("name"): row.get("value") for rows in clues.subject.plan.tables.values() for row in rows
    }
    less = _LESS.search(clause) or (not _MORE.search(clause) and any(values.get(name) for name in names))
    text = " + ".join(f"`{name}`" if not name.isidentifier() else name for name in names)
    return Objective(sense="minimise" if less else "maximise", text=text)

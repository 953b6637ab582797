"""A later message about a model that stands: a corrected number, a dropped rule, or something new."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

import prompts
from agent.formulator.algebra.lines import VARIABLES, read_goal, read_line, rule_names, scope_of, unknowns_of
from agent.formulator.algebra.mentions import Unknowns, topic
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddRule, DropRule, Edit, Remark, SetCell, SetObjective, Settle
from ontology.errors import InputError
from ontology.instance import Objective, Parameter, Rule
from ontology.quantities import Quantity, quantities, sentences

NEW_RULE, NEW_GOAL, BACKGROUND = "a new constraint", "a new goal", "background"
KINDS = {"fractions are allowed": "continuous", "only whole numbers": "whole"}
OFFERED = 4
_ADDITION = re.compile(r"(?i)\b(also|too|as well|add|another|in addition|plus)\b")
_CORRECTION = re.compile(
    r"(?i)^\W*(no|sorry|oops)\b[,.!]|\b(actually|instead|make (it|that)|change|now|not \W?\d|what if"
    r"|meant?|should be \W?\d)"
)


@dataclass(frozen=True)
class Site:
    """A number in a line, where a correction may land."""

    line: Rule | Objective
    number: Quantity
    description: str
    words: set[str]
    unknown: str | None
    """The one that the number multiplies."""


def revise(model: Model, text: str, problem: Problem) -> tuple[Change, str, bool]:
    """The edits, the sentences that still need lines, and whether a goal is among them."""
    change, scope, names = Change(), scope_of(problem), rule_names(problem.draft.rules)
    said = []
    for sentence in sentences(text):
        with suppress(InputError):
            change.edits.append(SetObjective(objective=read_goal(sentence, sentence, scope)))
            continue
        with suppress(InputError):
            change.edits.append(AddRule(rule=Rule(text=read_line(sentence, scope), name=next(names))))
            continue
        said.append(sentence)
    offers = [_offers(sentence, problem) for sentence in said]
    new, wants_goal = [], problem.draft.objective is None
    for sentence, offer, label in zip(said, offers, _labels(model, said, offers), strict=True):
        if label in (NEW_RULE, NEW_GOAL):
            new.append(sentence)
            wants_goal |= label == NEW_GOAL
        else:
            change.edits += offer[label](problem.after(change))
    # A doubt about a number is over once the user has spoken of that number again.
    again = {each.text for each in quantities(text)}
    change.edits += [
        Settle(about=about, answer=text)
        for about in problem.draft.doubts
        if again & {each.text for each in quantities(about)}
    ]
    return change, "\n".join(new), wants_goal


Offers = dict[str, Callable[[Problem], list[Edit]]]


def _labels(model: Model, said: list[str], offers: list[Offers]) -> list[str]:
    if all(len(offer) == 1 for offer in offers):
        return [next(iter(offer)) for offer in offers]
    examples = [
        Exchange(prompts.render("revision_message", **each), Form([Blank(each["text"])]), [[each["label"]]])
        for each in prompts.examples("revision")
    ]
    labels = list(dict.fromkeys(label for offer in offers for label in offer))
    message = prompts.render("revision_message", options=labels, text=". ".join(said))
    form = Form(Blank(sentence, list(offer)) for sentence, offer in zip(said, offers, strict=True))
    return [
        label for (label,) in model.fill(Request(prompts.render("revision"), examples, message, form)).answers
    ]


def _offers(sentence: str, problem: Problem) -> Offers:
    numbers, words = quantities(sentence), topic(sentence)
    offers: Offers = {}
    if re.search(r"(?i)m(ini|axi)mi[sz]|\bgoal|objective", sentence):
        return {NEW_GOAL: _fixed()}
    if re.search(
        r"(?i)\b(drop|remove|forget|ignore|delete|without|scrap|no (longer|limit|minimum|maximum))", sentence
    ):
        rules = sorted(
            problem.draft.rules.values(),
            key=lambda rule: -len(words & topic(f"{rule.name} {rule.words} {rule.text}")),
        )
        named = [rule for rule in rules if re.search(rf"(?i)\b{re.escape(rule.name)}\b", sentence)]
        for rule in named or rules[:OFFERED]:
            offers[f"drops: {rule.words or rule.text}"] = _fixed(DropRule(name=rule.name))
        return offers or {BACKGROUND: _fixed(Remark(kind="unused", text=f"“{sentence}”"))}
    if numbers and not _ADDITION.search(sentence):
        offers = _corrections(sentence, numbers, problem)
    if not (offers and _CORRECTION.search(sentence)):
        offers[NEW_RULE] = _fixed()
    if not numbers:
        if problem.draft.objective is None:
            offers[NEW_GOAL] = _fixed()
        if re.search(r"(?i)fraction|whole|integer|continuous|decimal|part", sentence):
            unknowns = unknowns_of(problem)
            named_unknowns = Unknowns(unknowns).named_in(sentence) or unknowns
            offers = {label: _kind_setter(named_unknowns, kind) for label, kind in KINDS.items()}
        offers[BACKGROUND] = _fixed(Remark(kind="unused", text=f"“{sentence}”"))
    return offers


def _fixed(*edits: Edit) -> Callable[[Problem], list[Edit]]:
    return lambda _: list(edits)


def _kind_setter(names: list[str], kind: str) -> Callable[[Problem], list[Edit]]:
    to = Parameter(value=kind)
    return _fixed(*(SetCell(table=VARIABLES, row=name, column="kind", to=to) for name in names))


def _corrections(sentence: str, numbers: list[Quantity], problem: Problem) -> Offers:
    """Only for a sentence with one new number. Another number in it must be the one that is replaced."""
    sites = list(_sites(problem))
    old = [
        each
        for each in numbers
        if re.search(r"(?i)\b(not|instead of|from|rather than|change( the)?)\W*$", sentence[: each.start])
    ]
    fresh = [each for each in numbers if each not in old]
    if len(fresh) != 1 or re.search(r"(?i)\bby\W*$", sentence[: fresh[0].start]):
        return {}
    sites = [site for site in sites if not old or site.number.plain == old[0].plain]
    if not old:
        # An amount per unit is meant only if its unknown is named.
        named = Unknowns(unknowns_of(problem)).named_in(sentence)
        sites = [site for site in sites if not site.unknown or site.unknown in named] or sites
    words = topic(sentence) | {fresh[0].unit}
    best = max((len(words & site.words) for site in sites), default=0)
    sites = [site for site in sites if len(words & site.words) == best][:OFFERED]
    return {f"corrects: {site.description}": _replacer(site, fresh[0], sentence) for site in sites}


def _replacer(site: Site, new: Quantity, sentence: str) -> Callable[[Problem], list[Edit]]:
    def edits(problem: Problem) -> list[Edit]:
        line = problem.draft.rules[site.line.name] if isinstance(site.line, Rule) else problem.draft.objective
        assert line
        old = quantities(line.text)[quantities(site.line.text).index(site.number)]
        text = f"{line.text[: old.start]}{new.plain:.12g}{line.text[old.end :]}"
        changed = line.model_copy(
            update={"text": text, "words": f"{line.words}; then: {sentence}".lstrip("; ")}
        )
        return [AddRule(rule=changed) if isinstance(changed, Rule) else SetObjective(objective=changed)]

    return edits


def _sites(problem: Problem) -> Iterator[Site]:
    """Each with the words around the same number in what the user said."""
    draft = problem.draft
    said = [
        (each, sentence)
        for text in draft.words
        for sentence in sentences(text)
        for each in quantities(sentence)
    ]
    lines: list[Rule | Objective | None] = [*draft.rules.values(), draft.objective]
    for line in filter(None, lines):
        for number in quantities(line.text):
            name = re.match(r"\s*\*\s*(\w+)", line.text[number.end :])
            subject = line.words or line.text
            description = f"{number.text} for each of {name[1]}, in {subject}" if name else subject
            around = [
                f"{each.unit} {' '.join(sentence[: each.start].split()[-3:])} "
                f"{' '.join(sentence[each.end :].split()[:3])}"
                for each, sentence in said
                if each.plain == number.plain
            ]
            words = topic(" ".join([name[1] if name else subject, *around]))
            yield Site(line, number, description, words, name[1] if name else None)

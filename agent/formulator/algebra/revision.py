"""A later message about a model that stands: a corrected number, a dropped rule, or something new."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import prompts
from agent.formulator.algebra.corrections import OFFERED, correction_in
from agent.formulator.algebra.gist import gist
from agent.formulator.algebra.lines import VARIABLES, read_goal, read_line, rule_names, scope_of, unknowns_of
from agent.formulator.algebra.mentions import Unknowns
from agent.formulator.algebra.targets import CEILING, FLOOR
from agent.formulator.names import named_in
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddRule, DropRule, Edit, Remark, SetCell, SetObjective, Settle
from ontology.errors import InputError
from ontology.instance import Parameter, Rule
from ontology.quantities import quantities, sentences

NEW_RULE, NEW_GOAL, BACKGROUND = "a new constraint", "a new goal", "background"
KINDS = {"fractions are allowed": "continuous", "only whole numbers": "whole"}
_ADDITION = re.compile(
    r"(?i)\b(also|too|as well|add (a|the)|another (rule|limit|constraint)|in addition|plus)\b"
)
_DROPPED = re.compile(
    r"(?i)\b(drop|remov|forget|ignor|delet|without|scrap|lift|waiv|rid of|do away"
    r"|no (longer|limit|minimum|maximum)|(n't|not) (have|need) to)"
)
_GIVEN_UP = re.compile(r"(?i)\b(stop|discontinu|drop|without|no\b|none|not\b|cannot|lose|lost)|n['’]t\b")
_CLAUSES = re.compile(r",? (?:and|but|while) |[,;] ")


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
        said += _clauses(sentence, problem)
    offers = [_offers(model, sentence, problem) for sentence in said]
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


def changed_cells(model: Model, text: str, problem: Problem) -> Change | None:
    """For a message that does nothing but change cells of the user's tables, which no line of algebra can."""
    if not (unknowns_of(problem) and any(table.origin for table in problem.tables.values())) or "=" in text:
        return None
    said = [clause for sentence in sentences(text) for clause in _clauses(sentence, problem)]
    found = (correction_in(clause, problem) for clause in said)
    if said and all(each and each.sure and all(target.in_table for target in each.targets) for each in found):
        change, new, _ = revise(model, text, problem)
        return None if new else change
    return None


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


def _clauses(sentence: str, problem: Problem) -> list[str]:
    """A sentence is taken apart where each part of it changes a number."""
    parts = _CLAUSES.split(sentence)
    return parts if len(parts) > 1 and all(correction_in(part, problem) for part in parts) else [sentence]


def _offers(model: Model, sentence: str, problem: Problem) -> Offers:
    if re.search(r"(?i)m(ini|axi)mi[sz]|\bgoal|objective", sentence):
        return {NEW_GOAL: _fixed()}
    correction = None if _ADDITION.search(sentence) else correction_in(sentence, problem)
    restated = correction and any(
        [correction.quantity.plain] == list(each.values) for each in correction.targets
    )
    if _DROPPED.search(sentence) and (restated or not correction):
        return _ruled_out(sentence, problem) | _drops(sentence, problem) or {BACKGROUND: _unused(sentence)}
    offers: Offers = {}
    if correction:
        offers = {
            f"corrects: {each.label}": partial(correction.edits, model, each) for each in correction.targets
        }
    if not (correction and correction.sure):
        offers[NEW_RULE] = _fixed()
    if not quantities(sentence) and not correction:
        offers |= _ruled_out(sentence, problem)
        if problem.draft.objective is None:
            offers[NEW_GOAL] = _fixed()
        if re.search(r"(?i)fraction|whole|integer|continuous|decimal|part", sentence):
            unknowns = unknowns_of(problem)
            named_unknowns = Unknowns(unknowns).named_in(sentence) or unknowns
            offers = {label: _kind_setter(named_unknowns, kind) for label, kind in KINDS.items()}
        offers[BACKGROUND] = _unused(sentence)
    return offers


def _drops(sentence: str, problem: Problem) -> Offers:
    """The rule that is named, or else those that share the most words with the sentence."""
    rules, said = problem.draft.rules, gist(sentence)
    scores = {
        name: len(said & gist(f"{name} {rule.words} {rule.text}"))
        + len(said & (CEILING if "<" in rule.text else FLOOR)) / 2
        + 1 / len(rule.text)
        for name, rule in rules.items()
    }
    top = max(scores.values(), default=0)
    named = [name for name in rules if re.search(rf"(?i)\b{re.escape(name)}\b", sentence)]
    likely = sorted((name for name in rules if top - scores[name] < 0.4), key=lambda name: -scores[name])
    return {
        f"drops: {rules[name].words or rules[name].text}": _fixed(DropRule(name=name))
        for name in named or likely[:OFFERED]
    }


def _ruled_out(sentence: str, problem: Problem) -> Offers:
    """ "We stop making stools", where no limit is spoken of."""
    named = list(dict.fromkeys(each.name for each in named_in(sentence, unknowns_of(problem))))
    if not named or not _GIVEN_UP.search(sentence) or gist(sentence) & (FLOOR | CEILING | gist("rule")):
        return {}
    rule = Rule(name=next(rule_names(problem.draft.rules)), text=f"{' + '.join(named)} = 0", words=sentence)
    with suppress(InputError):
        read_line(rule.text, scope_of(problem))
        return {f"rules out: {', '.join(named)}": _fixed(AddRule(rule=rule))}
    return {}


def _unused(sentence: str) -> Callable[[Problem], list[Edit]]:
    return _fixed(Remark(kind="unused", text=f"“{sentence}”"))


def _fixed(*edits: Edit) -> Callable[[Problem], list[Edit]]:
    return lambda _: list(edits)


def _kind_setter(names: list[str], kind: str) -> Callable[[Problem], list[Edit]]:
    to = Parameter(value=kind)
    return _fixed(*(SetCell(table=VARIABLES, row=name, column="kind", to=to) for name in names))

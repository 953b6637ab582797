"""Answers a question about the plan from its tables: names choose the rows, and words the column."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from agent.analyzer.cells import MOST_SAID, Cells, Field, fields_of
from agent.analyzer.narration import choose_facts
from agent.analyzer.turn import Outcome, Turn
from agent.formulator.algebra.gist import gist
from agent.formulator.names import masked, named_in
from agent.formulator.options import best, choose
from agent.reply import Reply
from ontology.phrasing import number
from ontology.quantities import quantities

OTHER = "something else"
NO_FACT = (
    "I have no computed fact that answers that. "
    "Ask about something by its name in the plan, or change the problem."
)
_WANTED = {
    "clock": r"\b(when|what time|eta|how (early|late))\b",
    "number": r"\bhow (many|much|far|long|heavy|full|big)\b",
    "text": r"\b(who|which|where|list)\b",
}
_MEASURED = {
    "length": gist("far farthest furthest drive driving travel mileage distance"),
    "weight": gist("heavy heaviest lightest weigh weight carry carrying load loaded full fullest"),
    "volume": gist("carry carrying load loaded full fullest"),
    "time": gist("long"),
}
_ALIKE = [
    gist(each)
    for each in ("returns back home finish done", "leaves depart start off", "arrival arrive reach eta")
]
_EXTREME = re.compile(
    r"(?i)\b(?:(?P<place>first|last)|(?P<least>least|fewest|(short|small|light|low|earli|near)est)"
    r"|most|(long|larg|bigg|heavi|high|lat|full|busi|f[au]rth)est)\b"
)


@dataclass(frozen=True)
class _Answer:
    kind: str
    words: set[str]
    give: Callable[[], Reply]


def look_up(turn: Turn) -> Outcome:
    text, subject = turn.clues.text, turn.subject
    if not text.strip(" .!?") or (
        turn.followup.scenarios and not gist(text) - gist("show me give what plan")
    ):
        shown = turn.say(" ".join(fact.text for fact in subject.facts if fact.role == "decision"))
        return Outcome(
            shown.with_plan(subject.plan, shown.explanation).model_copy(update={"status": "answered"})
        )
    cells = Cells(subject.plan.tables)
    named = named_in(text, [*cells.names, *(each.name for each in turn.clues.named)], turn.clues.nouns)
    names, rest = list(dict.fromkeys(each.name for each in named)), masked(text, named)
    answers = _rules(turn, rest, names) or _columns(turn, cells, names, rest)
    if not names:
        by_row = _EXTREME.search(rest) or re.search(r"(?i)\b(each|every|per)\b", rest)
        figures = {} if by_row and answers else _figures(turn)
        answers = figures | answers | figures
    fitting = _fitting(answers, rest)
    options = {label: answers[label].give for label in fitting or answers}
    if not options or not (names or any(gist(rest) & answers[label].words for label in fitting)):
        options = {**dict(list(options.items())[:7]), OTHER: partial(_from_facts, turn, names)}
    return Outcome(choose(turn.model, text, options)())


def _fitting(answers: dict[str, _Answer], text: str) -> list[str]:
    """Those of the kind that the question word wants, and of these the ones that share most words with it."""
    said = gist(text)
    wanted = next((kind for kind, cue in _WANTED.items() if re.search(cue, text, re.IGNORECASE)), None)
    if _EXTREME.search(text) and wanted == "text":
        wanted = None
    typed = {label: each for label, each in answers.items() if each.kind in (wanted, "any")}
    shared = best({label: len(said & each.words) for label, each in (typed or answers).items()})
    return shared or (list(typed) if wanted else [])


def _columns(turn: Turn, cells: Cells, names: Sequence[str], text: str) -> dict[str, _Answer]:
    extreme = _EXTREME.search(text)
    end = None if not extreme else 0 if extreme["least"] or extreme[0].lower() == "first" else -1
    answers: dict[str, _Answer] = {}
    for field in sorted(
        fields_of(cells, names), key=lambda each: (not _is_subject(each, text, turn), len(each.rows))
    ):
        in_order = bool(extreme and extreme["place"] and names)
        if end is not None and len(field.rows) > 1:
            if field.kind == "text" and not in_order:
                continue
            field = field.at_end(end, by_value=not in_order)
        words = gist(field.label) | _MEASURED.get(field.measure or "", set()) | _kin(field.column, turn)
        words = words.union(*(each for each in _ALIKE if each & words))
        answers.setdefault(field.label, _Answer(field.kind, words, partial(_told, turn, field, names)))
        if field.kind == "text" and answers[field.label].kind == "text":
            answers[field.label].words.update(gist(field.table) - gist("visits"))
    return answers


def _is_subject(field: Field, text: str, turn: Turn) -> bool:
    """ "Which stop is the heaviest?" ranks the rows that are stops, and not those that are routes."""
    asked = re.search(r"(?i)\b(?:which|what) (\w+)", text)
    subject = field.keys[-1]
    return bool(asked and gist(asked[1]) & (gist(subject) | _kin(subject, turn)))


def _kin(column: str, turn: Turn) -> set[str]:
    """The other nouns that the domain has for what a column holds."""
    specs = turn.subject.problem.domain.parameters.values()
    return gist(
        " ".join(noun for spec in specs if column.removesuffix("s") in spec.nouns for noun in spec.nouns)
    )


def _told(turn: Turn, field: Field, names: Sequence[str]) -> Reply:
    held = {row[key] for row in field.rows for key in field.keys}
    found, others = [name for name in names if name in held], [name for name in names if name not in held]
    apart = f"In the plan, {found[0]} is not with {others[0]}. " if len(found) == len(others) == 1 else ""
    reply = turn.say(apart * (len(field.keys) > 1) + field.sentence())
    reply.tables = {"answer": field.shown()}
    return reply


def _figures(turn: Turn) -> dict[str, _Answer]:
    subject, answers = turn.subject, {}
    plans, goal = subject.problem.problem_class.hooks.plans, subject.instance.objective
    measures = plans.measures(subject.typed) if plans and plans.measures else {}
    for name, value in subject.plan.figures.items():
        field = Field("figures", name, ["figure"], [{"figure": name, name: value}])
        label, written = field.label, f"{number(value, 4)} {field.unit}".strip()
        if name in measures:
            label, written = measures[name].label, measures[name].write(value)
        words = gist(f"{label} {field.label}") | _MEASURED.get(field.measure or "", set())
        words |= _kin(name.partition("_")[0], turn) | gist(
            f"{goal.words} $ cost" if goal and name == "objective" else ""
        )
        reply = turn.say(f"{label[:1].upper()}{label[1:]}: {written}.")
        reply.tables = {"answer": [{name: value}]}
        answers[field.label] = _Answer("number", words, partial(Reply.model_copy, reply))
    return answers


def _rules(turn: Turn, text: str, names: Sequence[str]) -> dict[str, _Answer]:
    """A rule is asked about by its name or by what it limits, as in "are any hours left?"."""
    rules = {rule.name: rule for rule in turn.subject.instance.rules}
    limited = {
        name: gist(" ".join([re.sub(r"^rule \d+$", "", name), *_counted(rule.words)]))
        for name, rule in rules.items()
    }
    said = gist(text)
    found = [name for name in names if name in rules] or best(
        {name: len(said & limited[name]) for name in rules}
    )
    details = [each for each in turn.subject.facts if each.role == "detail"] if found else []
    return {
        rules[name].words or name: _Answer(
            "any", limited[name], partial(turn.say, " ".join(texts[:MOST_SAID]))
        )
        for name in found
        if (texts := [each.text for each in details if name in (own.partition("[")[0] for own in each.names)])
    }


def _counted(words: str) -> list[str]:
    """What each of its numbers counts: "hours of sanding"."""
    return [
        each.text.lstrip("0123456789.,") + re.match(r"( (?!must|of)\w+)?( of \w+)?", words[each.end :])[0]  # type: ignore[index]
        for each in quantities(words)
    ]


def _from_facts(turn: Turn, names: Sequence[str]) -> Reply:
    """For what no table holds."""
    facts, said = turn.subject.facts, gist(turn.clues.text)
    about = [each.text for each in facts if each.role == "detail" and set(each.names) & set(names)]
    if 0 < len(about) < 3:
        return turn.say(" ".join(about))
    texts = about or [each.text for each in facts if each.role != "detail"]
    texts.sort(key=lambda text: -len(said & gist(text)))
    chosen = choose_facts(turn.model, texts, turn.clues.text, least=0) if texts else []
    return turn.say(" ".join(chosen) or NO_FACT).model_copy(update={"chosen_by": "model"})

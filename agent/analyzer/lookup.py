"""Answers a question about the plan from its tables: names choose the rows, and words the column."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from agent.analyzer import tallies
from agent.analyzer.cells import MOST_SAID, Cells, Field, fields_of
from agent.analyzer.narration import choose_facts
from agent.analyzer.rule_facts import rule_facts
from agent.analyzer.turn import Outcome, Turn
from agent.formulator.algebra.gist import gist
from agent.formulator.names import masked, named_in
from agent.formulator.options import best, choose
from agent.formulator.questions.wording import adds_up
from agent.reply import Reply
from agent.scenarios import Subject
from ontology.phrasing import counted, number
from ontology.plan import Row

OTHER = "something else"
MOST_TALLIED = 3
"""Where so few columns could be meant, each is answered for, and none is guessed."""
NO_FACT = (
    "I have no computed fact that answers that. "
    "Ask about something by its name in the plan, or change the problem."
)
PROVED = "It is proved that no plan is better."
NOT_PROVED = "It is the best plan that was found. It is not proved that none is better."
_WANTED = {
    "clock": r"\b(when|what time|eta|how (early|late))\b",
    "number": r"\bhow (many|much|far|long|heavy|full|big)\b",
    "text": r"\b(who|which|where|list)\b",
}
_MEASURED = {
    "length": gist("far farthest furthest longest shortest drive driving travel mileage distance"),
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
_TIPS = re.compile(
    r"(?i)\b(flips?|switch\w*|tip(s|ping)?|break.?even|indifferent|sensitiv\w+"
    r"|change (my|our|the) (mind|choice|decision)|(choice|decision) changes?)\b"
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
    if re.search(r"(?i)\b(optim(al|um)\W*$|best possible|proved|proven)", text):
        return Outcome(turn.say(PROVED if subject.plan.optimal else NOT_PROVED))
    if tipping := _tipping_points(subject, text):
        return Outcome(turn.say(" ".join(tipping[:MOST_SAID])))
    cells = Cells(_of_decisions(subject))
    named = named_in(text, [*cells.names, *(each.name for each in turn.clues.named)], turn.clues.nouns)
    names, rest = list(dict.fromkeys(each.name for each in named)), masked(text, named)
    if tally := _tally(turn, cells, names, rest):
        return Outcome(tally)
    if facts := rule_facts(subject, text, rest, names):
        return Outcome(turn.say(" ".join(choose(turn.model, text, facts)[:MOST_SAID])))
    if whole := None if names else _whole_table(turn, rest):
        return Outcome(whole)
    answers = _columns(turn, cells, names, rest)
    if not names:
        by_row = _EXTREME.search(rest) or re.search(r"(?i)\b(each|every|per)\b", rest)
        figures = {} if by_row and answers else _figures(turn)
        answers = figures | answers | figures
    fitting = _fitting(answers, rest)
    options = {label: answers[label].give for label in fitting or answers}
    if not options or not (names or any(gist(rest) & answers[label].words for label in fitting)):
        options = {**dict(list(options.items())[:7]), OTHER: partial(_from_facts, turn, names)}
    return Outcome(choose(turn.model, text, options)())


def _tipping_points(subject: Subject, text: str) -> list[str]:
    """For a question of when the choice would change, the facts that say so of what it names."""
    facts = [each for each in subject.facts if each.tipping] if _TIPS.search(text) else []
    named = {each.name for each in named_in(text, [name for fact in facts for name in fact.names])}
    most = max((len(named.intersection(each.names)) for each in facts), default=0)
    return [each.text for each in facts if len(named.intersection(each.names)) == most]


def _tally(turn: Turn, cells: Cells, names: Sequence[str], text: str) -> Reply | None:
    """None where the question tests no threshold, and asks for no total that the plan lacks."""
    threshold, said = turn.clues.threshold, gist(text)
    fields = [each for field in fields_of(cells, names) for each in field.by_family()]
    if threshold:
        fields = [each for each in fields if tallies.can_test(each, threshold)]
    elif adds_up(text):
        given = [each.words for each in _figures(turn).values() if not names and "average" not in text]
        given += [_words(each, turn) for each in fields if names and len(each.rows) == 1]
        if any(said & words - gist("total") for words in given):
            return None
        fields = [each for each in fields if each.kind == "number" and len(each.rows) > 1]
    else:
        return None
    fields = [each for each in fields if _is_subject(each, text, turn)] or fields
    options = {each.label: each for each in reversed(fields)}
    fitting = best({label: len(said & _words(each, turn)) for label, each in options.items()})
    if not (fitting or threshold or any(each.family for each in fields)):
        return None
    if not options:
        return turn.say(NO_FACT)
    meant = {label: options[label] for label in reversed(fitting or list(options))}
    fields = [*meant.values()] if len(meant) <= MOST_TALLIED else [choose(turn.model, turn.clues.text, meant)]
    found = [tallies.sifted(each, threshold) if threshold else tallies.added(each, text) for each in fields]
    found = [each for each in found if each.rows] or found
    reply = turn.say(" ".join(each.text for each in found))
    reply.tables = {"answer": [row for each in found for row in each.rows]}
    reply.findings = found[0].figures if len(found) == 1 else {}
    return reply


def _whole_table(turn: Turn, text: str) -> Reply | None:
    """ "Which stops are unserved?" names a table, and wants all of it."""
    tables, said = turn.subject.plan.tables, re.findall(r"\w+", text.lower())
    named = [name for name in tables if name in said]
    if len(named) != 1 or not {"which", "what", "list", "show", "any"} & set(said) or _EXTREME.search(text):
        return None
    rows = tables[named[0]]
    reply = turn.say(f"{named[0].capitalize()}: {counted(len(rows), 'row') if rows else 'none'}.")
    return reply.model_copy(update={"tables": {named[0]: rows}})


def _of_decisions(subject: Subject) -> dict[str, list[Row]]:
    """A table of rules is left to their facts, which say what its sides mean."""
    rules = {rule.name for rule in subject.instance.rules}
    return {
        name: rows
        for name, rows in subject.plan.tables.items()
        if not all(str(row.get("name")).partition("[")[0] in rules for row in rows)
    }


def _fitting(answers: dict[str, _Answer], text: str) -> list[str]:
    """Those of the kind that the question word wants, and of these the ones that share most words with it."""
    said = gist(text)
    wanted = next((kind for kind, cue in _WANTED.items() if re.search(cue, text, re.IGNORECASE)), None)
    if _EXTREME.search(text) and wanted == "text":
        wanted = None
    typed = {label: each for label, each in answers.items() if each.kind == wanted}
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
        if in_order and len(field.rows) == 1 and field.kind == "number":
            continue
        if end is not None and len(field.rows) > 1:
            if field.kind == "text" and not in_order:
                continue
            field = field.at_end(end, by_value=not in_order)
        answer = _Answer(field.kind, _words(field, turn), partial(_told, turn, field, names))
        answers.setdefault(field.label, answer)
    return answers


def _words(field: Field, turn: Turn) -> set[str]:
    """Those by which a question may ask for it."""
    words = gist(field.label) | _MEASURED.get(field.measure or "", set()) | _kin(field.column, turn)
    return words.union(*(each for each in _ALIKE if each & words))


def _is_subject(field: Field, text: str, turn: Turn) -> bool:
    """ "Which stop is the heaviest?" ranks the rows that are stops, and not those that are routes."""
    asked = re.search(r"(?i)\b(?:which|what|how many|any|list|per) (?:of )?(?:the )?(\w+)", text)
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
            f"{goal.words} {goal.says} $ cost" if goal and name == "objective" else ""
        )
        reply = turn.say(f"{label[:1].upper()}{label[1:]}: {written}.")
        reply.tables = {"answer": [{name: value}]}
        answers[field.label] = _Answer("number", words, partial(Reply.model_copy, reply))
    return answers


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

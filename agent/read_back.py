"""The problem in plain words, written by code from the instance, with the questions that are open."""

from contextlib import suppress

from agent.formulator.answers import ASKED_AT_ONCE
from agent.memory.recalled import announced
from agent.problem import Problem
from agent.reply import Question, Reply
from agent.row_changes import row_changes
from ontology.domain import Domain, spoken
from ontology.errors import InputError
from ontology.instance import Parameter
from ontology.phrasing import counted
from solvers.running import typed

CONFIRM = Question(
    about="reading", text="Is that right? Enter solves it, or tell me what to change.", suggested="yes"
)


def read_back(problem: Problem, confirm: bool = False) -> Reply:
    review = problem.review
    unsupported = any(gap.kind == "unsupported" for gap in review.gaps)
    lacks_data = any(gap.kind == "missing" for gap in review.gaps)
    return Reply(
        status="unsupported" if unsupported else "needs_input",
        domain=problem.draft.domain,
        reading=[*_reading(problem), *problem.draft.prepared.done],
        assumptions=announced(review.instance, problem.domain)
        if lacks_data
        else list(dict.fromkeys(review.assumptions)),
        unused=list(dict.fromkeys(review.unused)),
        questions=[Question.of(gap) for gap in review.gaps[:ASKED_AT_ONCE]] or [CONFIRM] * confirm,
    )


def differences(before: Problem, after: Problem) -> list[str]:
    """What a turn did to the values and rules that there were."""
    old, new = before.draft, after.draft
    if not old.domain:
        return []
    if (old.words[:1] != new.words[:1] and old.words) or old.domain != new.domain:
        return ["This is another problem now. /undo goes back one step."] if new.domain else []
    lines = []
    for origin, sheet in new.given.items():
        earlier = old.given.get(origin, sheet)
        if (earlier.headers, earlier.rows) != (sheet.headers, sheet.rows):
            was, now = (counted(len(each.rows), "row") for each in (earlier, sheet))
            lines.append(f"{origin}: {was} → another version, of {now}")
    for name in dict.fromkeys([*old.values, *new.values]):
        was, now = (_value(each, name) for each in (before, after))
        if was != now and (name in old.values or not before.gaps):
            lines.append(f"{after.domain.label(name)}: {was} → {now}")
    for name in dict.fromkeys([*old.rules, *new.rules]):
        was, now = (rules[name].text if name in rules else "none" for rules in (old.rules, new.rules))
        if was != now:
            lines.append(f"{name}: {was} → {now}")
    lines += [
        line for edit in new.row_edits[len(old.row_edits) :] for line in row_changes(edit, before, after)
    ]
    lines += [f"no longer: {step.text}" for step in old.steps if step not in new.steps]
    lines += [f"now: {step.text}" for step in new.steps if step not in old.steps]
    was, now = (
        f"{each.sense} {each.text}" if each else "not given" for each in (old.objective, new.objective)
    )
    return lines + [f"goal: {was} → {now}"] * (was != now)


def _value(problem: Problem, name: str) -> str:
    defaults = problem.readable.instance.parameters if problem.readable else {}
    given = problem.draft.values.get(name) or defaults.get(name)
    return spoken(given) if given else "not given"


def _reading(problem: Problem) -> list[str]:
    """A class reads back only a whole instance, so until then the values are listed."""
    instance = problem.review.instance
    if not problem.review.gaps:
        return problem.problem_class.read_back(typed(instance))
    if all(gap.about in problem.draft.doubts or gap.kind == "unsupported" for gap in problem.review.gaps):
        with suppress(InputError):
            return problem.problem_class.read_back(typed(instance))
    lines = [_value_line(problem.domain, name, value) for name, value in problem.draft.values.items()]
    for name, table in problem.tables.items():
        lines.append(
            f"{name.capitalize()}: {counted(len(table), 'row')}"
            + f" from {table.origin}" * bool(table.origin)
        )
    return lines + [rule.text for rule in problem.draft.rules.values()]


def _value_line(domain: Domain, name: str, given: Parameter) -> str:
    label, said = domain.label(name), spoken(given)
    if label.startswith("whether ") and given.value in (0, 1):
        said = "yes" if given.value else "no"
    elif label.startswith("number of ") and label.endswith(noun := said.partition(" ")[2]):
        said = said.removesuffix(noun).strip()
    return f"{label[:1].upper()}{label[1:]}: {said}"

"""The decisions of a roster, and the rules that force them."""

from ontology import rule_forms
from ontology.classes.rostering.problem import RosterProblem
from ontology.classes.rostering.rules import SHAPES, clause
from ontology.classes.shared.names import Index
from ontology.classes.shared.rules import Condition
from ontology.edits import AddRule
from ontology.errors import InputError
from ontology.instance import Rule
from ontology.phrasing import listed
from ontology.plan import Plan, Row
from ontology.queries import Decision, DecisionKind, Slot
from solvers.hooks import Change, Given
from solvers.rostering.facts import day_names

Duties = dict[tuple[str, str], str | None]
"""By person and day, the shift."""


def kinds(problem: RosterProblem, plan: Plan) -> list[DecisionKind]:
    person = Slot(label="person", names=[each.name for each in problem.staff])
    day = Slot(label="day", names=[name for at in range(problem.days) for name in day_names(problem, at)])
    shift = Slot(label="shift", names=shift_index(problem).names)
    return [
        DecisionKind(
            name="on", label="a person works a shift on a day", slots=[person, shift, day], by_hand=True
        ),
        DecisionKind(name="works", label="a person works on a day", slots=[person, day]),
        DecisionKind(name="does", label="a person works a kind of shift", slots=[person, shift]),
        DecisionKind(
            name="swap", label="two people swap shifts on a day", slots=[person, person, day], by_hand=True
        ),
        DecisionKind(name="used", label="a person is used", slots=[person]),
    ]


def holds(problem: RosterProblem, plan: Plan, decision: Decision) -> bool:
    own = {day: shift for (name, day), shift in _duties(plan).items() if name == decision.names[0]}
    match decision.kind:
        case "on":
            return own.get(_day(problem, decision)) == decision.names[1]
        case "works":
            return _day(problem, decision) in own
        case "does":
            return decision.names[1] in own.values()
    return decision.kind == "used" and bool(own)


def pin(problem: RosterProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    person = decision.names[0]
    match decision.kind:
        case "swap":
            return [
                _change(
                    problem,
                    *(_duty(*where, shift) for where, shift in _moves(problem, plan, decision).items()),
                )
            ]
        case "on":
            return [
                _change(
                    problem,
                    (
                        "on_day" if wanted else "not_on_day",
                        person,
                        decision.names[1],
                        _day(problem, decision),
                    ),
                )
            ]
        case "works":
            return [_change(problem, ("works" if wanted else "off", person, _day(problem, decision)))]
    if not wanted:
        return [_change(problem, ("not_on" if decision.kind == "does" else "out", *decision.names))]
    return [_change(problem, ("ever", person, decision.names[1:] or shift_index(problem).names))]


def move(problem: RosterProblem, plan: Plan, decision: Decision) -> Given:
    moves = _moves(problem, plan, decision)
    # One name for each person and day, so that moving it again replaces the rule.
    edits = [
        AddRule(rule=Rule(name=f"by hand: {person} on {day}", text=_text(_duty(person, day, shift))))
        for (person, day), shift in moves.items()
    ]
    rows: list[Row] = [
        {"person": person, "day": day, "shift": shift}
        for (person, day), shift in (_duties(plan) | moves).items()
        if shift
    ]
    return Given({"shifts": rows}, edits, ["The roster has that already."] * holds(problem, plan, decision))


def shift_index(problem: RosterProblem) -> Index:
    return Index(list(dict.fromkeys(slot.shift for slot in problem.slots)), "shift")


def _duties(plan: Plan) -> Duties:
    return {(str(row["person"]), str(row["day"])): str(row["shift"]) for row in plan.tables["shifts"]}


def _day(problem: RosterProblem, decision: Decision) -> str:
    return problem.calendar.cell(problem.calendar.day(decision.names[-1], "The day"))


def _moves(problem: RosterProblem, plan: Plan, decision: Decision) -> Duties:
    (first, second, _), day, duties = decision.names, _day(problem, decision), _duties(plan)
    if decision.kind == "on":
        return {(first, day): second}
    if first == second:
        raise InputError(f"{first} is named twice. Name two people.")
    return {(first, day): duties.get((second, day)), (second, day): duties.get((first, day))}


Said = tuple[str | list[str], ...]
"""A rule's form, and then its names."""


def _duty(person: str, day: str, shift: str | None) -> Said:
    return ("on_day", person, shift, day) if shift else ("off", person, day)


def _text(said: Said) -> str:
    return rule_forms.written(SHAPES[str(said[0])], *said[1:])


def _change(problem: RosterProblem, *parts: Said) -> Change:
    rules = []
    for form, *names in parts:
        lists = [[each] if isinstance(each, str) else each for each in names]
        rule = Rule(name="", text=_text((form, *names)))
        rules.append(rule.model_copy(update={"name": clause(problem, Condition(rule, str(form), lists, []))}))
    return Change(listed([rule.name for rule in rules]), [AddRule(rule=rule) for rule in rules])

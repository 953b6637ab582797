"""The steps of a turn. Each reads the state and returns what it changed."""

import hashlib
from collections.abc import Callable

import prompts
from agent import analyzer
from agent.asides import Asides
from agent.formulator import formulate
from agent.models.interface import Model
from agent.problem import Problem
from agent.read_back import differences, read_back
from agent.reply import Reply
from agent.solver import LOCAL, Solver
from agent.state import Message, Solved, State
from agent.undecided import in_one_domain
from ontology.draft import Change
from ontology.edits import Remark, Start
from ontology.errors import InputError
from ontology.instance import Instance
from ontology.plan import Fact, Plan
from solvers import registry, running

MOST_ROUNDS = 20
"""Taking one suggested answer can raise the next doubt."""


class Steps:
    """`stage` hears what is being done, for a progress display."""

    def __init__(
        self, model: Model, asides: Asides, stage: Callable[[str], None], solver: Solver = LOCAL
    ) -> None:
        self.model, self.asides, self.stage, self.solver = model, asides, stage, solver
        self._stored: list[str] = []
        self._problem = Problem([])

    def problem(self, state: State) -> Problem:
        if (stored := state.get("changes", [])) != self._stored:
            self._stored, self._problem = (
                stored,
                Problem([Change.model_validate_json(each) for each in stored]),
            )
        return self._problem

    def solved(self, state: State) -> Solved | None:
        """The stored plan, unless the problem has changed since."""
        review = self.problem(state).readable
        if not state.get("solved") or not review or review.gaps:
            return None
        solved = Solved.model_validate_json(state["solved"])
        return solved if solved.instance_hash == _hash(review.instance) else None

    def formulate(self, state: State) -> State:
        self.stage("Reading")
        return in_one_domain(
            self.model, state, lambda given: self.asides.around(given, self.problem, self._formulate)
        )

    def _formulate(self, state: State) -> State:
        message, problem, stored = _message(state), self.problem(state), state.get("changes", [])
        confirmed = state.get("confirmed", False) or message.command == "solve"
        if message.command == "undo":
            if not stored:
                raise InputError("There is nothing to undo.")
            return self._changed(problem, stored[:-1], confirmed)
        if message.command or message.edits or (message.yes and not (message.text or message.sheets)):
            change = Change(edits=message.edits)
        else:
            reading = formulate(
                self.model,
                message.text,
                message.sheets,
                problem,
                bool(self.solved(state)),
                message.domain,
                self.asides.memory.recall,
            )
            change = reading.change
            if reading.intent in ("question", "chat") and not change.edits:
                return {"route": "answer", "reply": "", "intent": reading.intent}
            confirmed = confirmed or (reading.intent == "agreement" and not problem.gaps)
        confirmed = confirmed and not any(isinstance(edit, Start) for edit in change.edits)
        return self._changed(
            problem,
            stored + [change.model_dump_json()] * bool(change.edits or change.doubts or change.words),
            confirmed,
        )

    def check(self, state: State) -> State:
        self.stage("Checking")
        message, problem = _message(state), self.problem(state)
        if not problem.started:
            return {"route": "reply", "reply": _welcome(problem).model_dump_json()}
        update: State = {}
        if message.yes and (taken := _with_suggestions(problem)) is not problem:
            update["changes"] = [*state["changes"][:-1], taken.changes[-1].model_dump_json()]
            problem = taken
        waiting = message.confirm and not state["confirmed"]
        reply = read_back(problem, confirm=waiting)
        reply.changes = Reply.model_validate_json(state["reply"]).changes
        return {**update, "route": "ask" if reply.questions else "solve", "reply": reply.model_dump_json()}

    def solve(self, state: State) -> State:
        self.stage("Solving")
        instance = self.problem(state).review.instance
        solved = self.solved(state) or Solved(instance_hash=_hash(instance), plan=self.solver.solve(instance))
        return {"unchecked": solved.model_dump_json(), "confirmed": True}

    def verify(self, state: State) -> State:
        self.stage("Verifying")
        solved = Solved.model_validate_json(state["unchecked"])
        solved.plan = running.verify(self.problem(state).review.instance, solved.plan)
        return {"solved": solved.model_dump_json(), "unchecked": ""}

    def analyze(self, state: State) -> State:
        self.stage("Explaining")
        solved = Solved.model_validate_json(state["solved"])
        if not solved.explanation:
            solved.explanation = analyzer.explain(self.model, self.facts(state, solved.plan), solved.plan)
        reply = Reply.model_validate_json(state["reply"]).with_plan(solved.plan, solved.explanation)
        return {"solved": solved.model_dump_json(), "reply": reply.model_dump_json()}

    def answer(self, state: State) -> State:
        self.stage("Answering")
        problem, solved = self.problem(state), self.solved(state)
        if solved and state["intent"] == "question":
            text = analyzer.answer(self.model, self.facts(state, solved.plan), _message(state).text)
            reply = Reply(status="answered", domain=problem.draft.domain, explanation=text)
        else:
            reply = _welcome(problem)
        return {"reply": reply.model_dump_json()}

    def facts(self, state: State, plan: Plan) -> list[Fact]:
        problem = self.problem(state)
        return problem.problem_class.facts(running.typed(problem.review.instance), plan)

    def _changed(self, before: Problem, stored: list[str], confirmed: bool) -> State:
        changes = differences(before, self.problem({"changes": stored}))
        reply = Reply(status="answered", changes=changes).model_dump_json()
        return {"route": "check", "changes": stored, "confirmed": confirmed, "reply": reply}


def _message(state: State) -> Message:
    return Message.model_validate_json(state["message"])


def _hash(instance: Instance) -> str:
    return hashlib.sha256(instance.model_dump_json().encode()).hexdigest()


def _with_suggestions(problem: Problem) -> Problem:
    """The answers join the last change, so that one undo takes back the whole turn."""
    for _ in range(MOST_ROUNDS):
        gap = next((gap for gap in problem.review.gaps if gap.suggested), None)
        if gap is None:
            break
        *earlier, last = problem.changes
        taken = [
            *gap.edits_of(gap.suggested),
            Remark(kind="assumed", text=f"{gap.text} Taken as: {gap.suggested}"),
        ]
        doubts = [doubt for doubt in last.doubts if doubt.about != gap.about]
        problem = Problem([*earlier, Change(words=last.words, edits=last.edits + taken, doubts=doubts)])
    return problem


def _welcome(problem: Problem) -> Reply:
    """For a message that is about no problem. Open questions stay open."""
    reply = read_back(problem) if problem.gaps else Reply(status="answered", domain=problem.draft.domain)
    domains = registry.domains().values()
    reply.explanation = prompts.render(
        "welcome", started=problem.started, domains=domains, files=list(problem.draft.sheets)
    )
    return reply

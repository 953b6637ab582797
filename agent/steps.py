"""The steps of a turn. Each reads the state and returns what it changed."""

from collections.abc import Callable

from agent import guide
from agent.analyzer import account_of, followups, with_account
from agent.analyzer.in_use import plan_among, with_plan_in_use
from agent.asides import Asides
from agent.formulator import formulate
from agent.formulator.preparation import is_typed
from agent.lookups import looked_up
from agent.lookups.desk import UsersDesk
from agent.lookups.turn import named, with_services
from agent.models.interface import Model
from agent.problem import Problem
from agent.read_back import differences, read_back
from agent.records import records_among
from agent.reply import Reply
from agent.scenarios import Notebook, Subject, fingerprint
from agent.solver import Solver
from agent.state import Message, Solved, State
from agent.typed import commanded, typed_model
from agent.undecided import in_one_domain
from ontology.draft import Change
from ontology.edits import Start
from ontology.errors import InputError
from ontology.tables import Sheet
from solvers import running

_CARRIED = ("changes", "explanation", "followup", "findings", "tables")
"""What an earlier step of the turn put in the reply."""


class Steps:
    """`stage` hears what is being done, for a progress display."""

    def __init__(
        self, model: Model, asides: Asides, stage: Callable[[str], None], solver: Solver, desk: UsersDesk
    ) -> None:
        self.model, self.asides, self.stage, self.solver = model, asides, stage, solver
        self._desk = desk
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
        return solved if solved.instance_hash == fingerprint(review.instance) else None

    def base(self, state: State) -> Subject | None:
        solved = self.solved(state)
        return Subject(self.problem(state), solved.plan) if solved else None

    def desk(self, state: State) -> UsersDesk:
        return self._desk.naming(named(state))

    def formulate(self, state: State) -> State:
        self.stage("Reading")
        return with_services(state, self.problem(state).started, self._read)

    def _read(self, state: State) -> State:
        message, held = _message(state), State()
        bare = not (message.sheets or message.edits or message.command)
        if bare and (reply := guide.answer(message.text, self.problem(state))):
            return {"route": "reply", "reply": reply.model_dump_json()}
        given = list(self.problem(state).draft.given.values())
        records = records_among(message.sheets, message.text)
        lists = [each for each in message.sheets if each not in records]
        if (sheet := plan_among(lists, given)) and not self.base(state):
            message.sheets.remove(sheet)
            held = State(message=message.model_dump_json(), in_use=sheet.model_dump_json())
        return held | in_one_domain(
            self.model, state | held, lambda given: self.asides.around(given, self.problem, self._formulate)
        )

    def _formulate(self, state: State) -> State:
        problem, stored = self.problem(state), state.get("changes", [])
        message = commanded(_message(state), problem)
        confirmed = state.get("confirmed", False) or message.command == "solve"
        if message.command == "undo":
            if not stored:
                raise InputError("There is nothing to undo.")
            return self._changed(problem, stored[:-1], confirmed)
        if message.command or message.edits or (message.yes and not (message.text or message.sheets)):
            change = Change(words=message.text * bool(message.edits), edits=message.edits)
        elif typed := typed_model(message, problem, self.asides.memory.recall):
            change = typed
        elif not (is_typed(message.text) or records_among(message.sheets, message.text)) and (
            followup := followups.read(self.model, state, self.base(state))
        ):
            return {"route": "answer", "intent": followup.kind, "followup": followup.model_dump_json()}
        else:
            reading = formulate(
                self.model,
                message.text,
                message.sheets,
                problem,
                message.domain,
                self.asides.memory.recall,
                plan=solved.plan if (solved := self.solved(state)) else None,
            )
            change = reading.change
            if reading.intent == "chat" and not change.edits:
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
            return {"route": "reply", "reply": guide.welcome(problem).model_dump_json()}
        update: State = {}
        desk = self.desk(state)
        if (taken := looked_up(problem, desk, suggestions=message.yes)) is not problem:
            update["changes"] = [*state["changes"][:-1], taken.changes[-1].model_dump_json()]
            problem = taken
        waiting = message.confirm and not state["confirmed"]
        reply = read_back(problem, confirm=waiting)
        earlier = Reply.model_validate_json(state["reply"])
        reply = reply.model_copy(update={name: getattr(earlier, name) for name in _CARRIED})
        reply.changes += desk.notes
        return {**update, "route": "ask" if reply.questions else "solve", "reply": reply.model_dump_json()}

    def solve(self, state: State) -> State:
        self.stage("Solving")
        problem, solved = self.problem(state), self.solved(state)
        if not solved or (solved.plan.cut_short and commanded(_message(state), problem).command == "solve"):
            instance = problem.review.instance
            solved = Solved(instance_hash=fingerprint(instance), plan=self.solver.solve(instance))
        return {"unchecked": solved.model_dump_json(), "confirmed": True}

    def verify(self, state: State) -> State:
        self.stage("Verifying")
        solved = Solved.model_validate_json(state["unchecked"])
        solved.plan = running.verify(self.problem(state).review.instance, solved.plan)
        return {"solved": solved.model_dump_json(), "unchecked": ""}

    def analyze(self, state: State) -> State:
        self.stage("Explaining")
        solved = Solved.model_validate_json(state["solved"])
        if not solved.account:
            instance = self.problem(state).review.instance
            solved.plan, solved.account = account_of(self.model, self.solver, instance, solved.plan)
        reply = with_account(Reply.model_validate_json(state["reply"]), solved.plan, solved.account)
        update: State = {"solved": solved.model_dump_json()}
        if held := state.get("in_use"):
            base = Subject(self.problem(state), solved.plan)
            notebook = Notebook.open(state.get("notebook"), base)
            reply = with_plan_in_use(reply, Sheet.model_validate_json(held), self.solver, base, notebook)
            update |= {"in_use": "", "notebook": notebook.model_dump_json()}
        return update | {"reply": reply.model_dump_json()}

    def answer(self, state: State) -> State:
        self.stage("Answering")
        problem, base = self.problem(state), self.base(state)
        if not base or state["intent"] == "chat":
            return {"route": "reply", "reply": guide.welcome(problem).model_dump_json()}
        outcome, notebook = followups.answer(self.model, self.solver, self.desk(state), state, base)
        update: State = {"route": "reply", "notebook": notebook.model_dump_json()}
        if outcome.change:
            update |= {"route": "check", "changes": [*state["changes"], outcome.change.model_dump_json()]}
            after = self.problem(update)
            outcome.reply.changes = differences(problem, after)
            if outcome.plan:
                adopted = Solved(instance_hash=fingerprint(after.review.instance), plan=outcome.plan)
                update["solved"] = adopted.model_dump_json()
        return update | {"reply": outcome.reply.model_dump_json()}

    def _changed(self, before: Problem, stored: list[str], confirmed: bool) -> State:
        changes = differences(before, self.problem({"changes": stored}))
        reply = Reply(status="answered", changes=changes).model_dump_json()
        return {"route": "check", "changes": stored, "confirmed": confirmed, "reply": reply}


def _message(state: State) -> Message:
    return Message.model_validate_json(state["message"])

"""Carries out what a message asks of the memory and the set-ups, around the reading of its other words."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from agent.asides.requests import Request, read_requests, typed_request
from agent.memory.recalled import is_remembered
from agent.memory.store import Memory
from agent.memory.wishes import facts_alone, facts_in, split_wishes, typed_fact
from agent.models.interface import Model
from agent.problem import Problem
from agent.prose import prose_of
from agent.read_back import read_back
from agent.reply import Question, Reply
from agent.sessions import Sessions
from agent.setups.latest import latest
from agent.setups.reuse import reused
from agent.setups.setup import Setup
from agent.setups.store import Setups, Taken, tidy_name
from agent.state import Message, State
from ontology.draft import Change
from ontology.edits import Edit, SetValue
from ontology.errors import InputError
from ontology.tables import split_message

REPLACE, KEEP = "replace it", "keep the saved one"
_REPLACING = "replace set-up: "
_YES = re.compile(r"(?i)(a|y|yes|yep|yeah|ok|okay|sure|(yes,? )?(replace|overwrite)( it)?)(,? please)?")
_NO = re.compile(rf"(?i)b|n|no|nope|{KEEP}|keep it|")
_NOTHING_REMEMBERED = (
    "Nothing was remembered for later. I remember single values, such as a capacity or a start time. "
    "/save NAME keeps a whole set-up."
)


class Asides:
    def __init__(self, model: Model, sessions: Sessions, session: str) -> None:
        home = sessions.folder.parent
        self.model, self.sessions, self.session = model, sessions, session
        self.memory, self.setups = Memory(home), Setups(home)

    def around(
        self, state: State, problem: Callable[[State], Problem], read: Callable[[State], State]
    ) -> State:
        """`read` takes a state whose message is about the problem alone, and returns what it changed."""
        message = Message.model_validate_json(state["message"])
        if message.command or message.edits:
            return read(state)
        return _Turn(self, state, message, problem, read).taken()


@dataclass
class _Turn:
    asides: Asides
    state: State
    message: Message
    problem_of: Callable[[State], Problem]
    read: Callable[[State], State]
    update: State = field(default_factory=State)
    notes: list[str] = field(default_factory=list)
    question: Question | None = None

    @property
    def problem(self) -> Problem:
        return self.problem_of({**self.state, **self.update})

    @property
    def _fresh(self) -> bool:
        return bool(self.message.sheets or "\n" in self.message.text or not self.problem.draft.words)

    def taken(self) -> State:
        text = self.message.text
        if self._answered_question(text.strip(" .!")) or self._typed_only(text):
            return self._finished()
        first, _, rest = text.partition("\n")
        if typed := typed_request(first, self.asides.memory):
            requests, text = [typed], rest
        else:
            requests, text = read_requests(
                self.asides.model, text, prose_of(text), self.asides.memory, self.asides.setups, self._fresh
            )
        plain, wishes = split_wishes(text, prose_of(text))
        if not (requests or wishes):
            return self.read(self.state)
        self.message = self.message.model_copy(update={"text": plain if any(map(str.isalnum, plain)) else ""})
        for request in requests:
            if request.action == "use":
                self._use(request.name)
        self._read_and_remember(wishes)
        for request in requests:
            self._carry_out(request)
        return self._finished()

    def _answered_question(self, text: str) -> bool:
        """The question whether to replace a set-up holds for one turn, and only a plain yes replaces."""
        asked = Reply.model_validate_json(self.state["reply"]).questions if self.state.get("reply") else []
        name = asked[0].about.partition(_REPLACING)[2] if asked else ""
        if not name or self.message.sheets or not (_YES.fullmatch(text) or _NO.fullmatch(text)):
            return False
        if _YES.fullmatch(text):
            self._save(name, replace=True)
        else:
            self.notes.append(f'The set-up "{name}" stays as it was. /save takes another name.')
        return True

    def _typed_only(self, text: str) -> bool:
        if text.strip().lower() == "/prepare":
            steps = enumerate(self.problem.draft.steps, 1)
            self.notes += [f"{number}. {step.origin}: {step.text}" for number, step in steps]
            self.notes = self.notes or ["No table is being prepared. Try /prepare keep Day = Tuesday."]
        elif assignment := re.fullmatch(r"(?i)/remember +([\w.]+ *=.*)", text.strip()):
            edit, facts = typed_fact(assignment[1], self.problem)
            self._edit([edit] * self.problem.started)
            self.notes += self.asides.memory.remember(facts)
        return bool(self.notes)

    def _use(self, name: str) -> None:
        asides = self.asides
        words, pasted = split_message(self.message.text)
        sheets = [*self.message.sheets, *pasted] or list(self.problem.draft.given.values())
        if name:
            setup, title = asides.setups.load(name), f'the set-up "{tidy_name(name)}"'
        elif found := latest(asides.setups, asides.sessions, asides.session, sheets):
            setup, title = found
        else:
            self.notes.append("No saved set-up and no earlier conversation fits, so nothing was taken over")
            return
        reuse = reused(setup, title, sheets)
        self._edit(reuse.change.edits, reuse.change.words)
        self.notes += reuse.notes
        self.message = self.message.model_copy(update={"text": words.strip(" :\n"), "sheets": []})

    def _read_and_remember(self, wishes: list[str]) -> None:
        before, message = self.problem, self.message
        others = re.sub("|".join(map(re.escape, wishes)), "", message.text)
        if wishes and not (before.started or message.sheets or any(map(str.isalnum, others))):
            facts = facts_alone(self.asides.model, message.text)
        else:
            said = self._read(message) if message.text or message.sheets else []
            said = said or [edit for change in before.changes[-1:] for edit in change.edits] * ("" in wishes)
            facts = facts_in(said, wishes, self.problem) if wishes and self.problem.started else []
        if facts:
            self.notes += self.asides.memory.remember(facts)
        elif wishes and (not self.problem.started or self.problem.domain.parameters):
            self.notes.append(_NOTHING_REMEMBERED)

    def _carry_out(self, request: Request) -> None:
        memory, setups = self.asides.memory, self.asides.setups
        match request.action:
            case "memory":
                self.notes.append(memory.listing())
            case "setups":
                self.notes.append(setups.listing())
            case "delete":
                self.notes.append(setups.delete(request.name))
            case "save":
                self._save(request.name)
            case "forget":
                self.notes += memory.forget(request.facts, request.name)
                draft = self.problem.draft
                names = [fact.name for fact in request.facts if fact.domain == draft.domain]
                self._edit(
                    [SetValue(name=name, to=None) for name in names if is_remembered(draft.values.get(name))]
                )

    def _save(self, name: str, replace: bool = False) -> None:
        if not name:
            raise InputError("Give the set-up a name, as in “save this as mondays” or /save mondays.")
        name = tidy_name(name)
        try:
            self.asides.setups.save(name, Setup.of(self.problem), replace)
        except Taken as taken:
            text = f"{taken} Shall I replace it?"
            self.question = Question(about=_REPLACING + name, text=text, options=[REPLACE, KEEP])
        else:
            self.notes.append(
                f'Saved the set-up "{name}". To use it with a new file, say “use {name}”, '
                f"or run optalk solve FILE --setup {name}"
            )

    def _edit(self, edits: list[Edit], words: str = "") -> None:
        if edits:
            self._read(self.message.model_copy(update={"text": words, "sheets": [], "edits": edits}))

    def _read(self, message: Message) -> list[Edit]:
        """Returns the new edits. All of a turn's join one change, so that one undo takes them back."""
        earlier, count = self.update, len(self.problem.changes)
        update = self.read({**self.state, **earlier, "message": message.model_dump_json()})
        if update.get("route") != "check":
            self.update = earlier if earlier or update.get("intent") == "chat" else update
            return []
        stored, first = update["changes"], len(self.state.get("changes", []))
        new = [Change.model_validate_json(each) for each in stored[first:]]
        whole = Change(
            words="\n".join(change.words for change in new if change.words),
            edits=[edit for change in new for edit in change.edits],
            doubts=[doubt for change in new for doubt in change.doubts],
        )
        self.update = {**earlier, **update, "changes": stored[:first] + [whole.model_dump_json()] * bool(new)}
        return [edit for change in new[count - first :] for edit in change.edits]

    def _finished(self) -> State:
        problem = self.problem
        if self.update.get("route") == "check" and problem.started and not self.question:
            reply = Reply.model_validate_json(self.update["reply"])
            reply.changes[:0] = self.notes
            return {**self.update, "reply": reply.model_dump_json()}
        if self.update.get("route") not in (None, "check") and not self.notes and not self.question:
            return self.update
        reply = read_back(problem) if problem.gaps else Reply(status="answered", domain=problem.draft.domain)
        reply.explanation = "\n".join(self.notes)
        if self.question:
            reply.status, reply.questions = "needs_input", [self.question]
        return {**self.update, "route": "reply", "reply": reply.model_dump_json()}

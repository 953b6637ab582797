"""The chat: a loop of messages and slash commands over one conversation.

What only a turn needs is imported behind the first prompt.
"""

import re
import shlex
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from agent.followup_commands import COMMANDS as FOLLOWUP_COMMANDS
from agent.lookups.naming import assigned
from agent.models.choice import OFFERED_MODEL, answer_offer, choose_model, offer_is_due
from agent.reply import Reply
from agent.sessions import Sessions
from agent.settings import Settings
from agent.solver import choose_solver, whereabouts
from agent.state import Message
from agent.terminal.domains import report_faults
from agent.terminal.kept import SPOKEN_COMMANDS
from agent.terminal.opening import Opening
from agent.terminal.options import DEMO
from agent.terminal.pictures import pictured
from agent.terminal.progress import Stages
from agent.terminal.prompt import on_terminal, reader
from agent.terminal.screen import Screen
from ontology.errors import InputError, OptalkError, described
from ontology.tables import Sheet
from solvers import registry

if TYPE_CHECKING:
    from agent.conversation import Conversation

COMMANDS = {
    "/help": "list these commands",
    "/show": "the reading and the plan; /show visits gives one table in full",
    "/add": "hand over a file: /add stops.csv",
    "/set": "set a value without the model: /set vehicles.count=4",
    **{name: does for name, (_, does) in FOLLOWUP_COMMANDS.items()},
    **SPOKEN_COMMANDS,
    "/undo": "take back the last change",
    "/solve": "solve now",
    "/export": "write the plan, the instance and a report to a folder: /export today",
    "/demo": "play a domain's example in a new conversation: /demo job-shop",
    "/new": "start another conversation",
    "/quit": "leave; optalk --continue comes back",
}
KEYS = (
    "Tab completes commands and files. Alt-Enter adds a line. "
    "Ctrl-C takes a long solve's best plan so far, or else stops the turn and keeps the work."
)


class Chat:
    def __init__(self, settings: Settings, session: str | None = None) -> None:
        self.settings, self.screen, self.stages = settings, Screen(), Stages()
        self.sessions = Sessions(settings.home)
        self.session = session or self.sessions.new_id()
        if on_terminal() and offer_is_due(settings):
            self.screen.say(
                f"OPENAI_API_KEY is set. Use OpenAI's {OFFERED_MODEL}? Your words would go to OpenAI."
            )
            answer_offer(settings, input("I ask only once. [y/N] ").strip().lower() in ("y", "yes"))
        self.model = choose_model(settings, Screen(stderr=True).note)
        self.solver = choose_solver(settings)
        self.screen.note(f"Model: {whereabouts(self.solver, self.model.description, settings.services)}")
        self._conversation: Conversation | None = None
        self.seen: Reply | None = None
        self.asked = False
        """Whether the last reply had a question, as it may before there is a problem."""
        self.held: list[Sheet] = []
        """Sheets that wait for a message, or whose turn was stopped before they were stored."""

    @property
    def conversation(self) -> "Conversation":
        if self._conversation is None:
            from agent.conversation import Conversation  # LangGraph takes seconds to load

            self._conversation = Conversation(
                self.sessions, self.session, self.model, self.stages, self.solver, self.settings.services
            )
        return self._conversation

    def run(self, files: Sequence[Path] = (), request: str = "", domain: str | None = None) -> None:
        """A `request` is sent as if typed, and solved in its `domain` without waiting for Enter."""
        resumed = self.sessions.path(self.session).exists() and self.conversation.problem.started
        if resumed:
            self.screen.note(f"Back in conversation {self.session}.")
            self._guarded(self.show)
        elif not request:
            self.screen.note('Describe a decision, ask "what can you do?", or type /help.')

        def begin(notes: Screen) -> None:
            import agent.attachments  # noqa: F401  # before any turn, as two threads must not import a cycle

            report_faults(notes)
            if request:
                self._play(request, files, domain)
            elif files:
                self._hand_over(files)

        # What may solve stays in front, where Ctrl-C reaches it.
        behind = on_terminal() and not (request or resumed)
        if not behind:
            self._guarded(lambda: begin(Screen(stderr=True)))
        self._loop(
            Opening(
                self.screen,
                lambda: self._guarded(lambda: begin(self.screen) if behind else None),
                self._warm_up,
            )
        )
        self._close()

    def _loop(self, opening: Opening) -> None:
        read = reader(self.settings.home, COMMANDS, self._keys, opening)
        while True:
            try:
                line = read().strip()
            except KeyboardInterrupt:
                self.screen.note("/quit or Ctrl-D leaves.")
                continue
            except EOFError:
                return
            if line.lower() in ("/quit", "/exit", "quit", "exit"):
                return
            self._guarded(partial(self._after, opening, line))

    def _after(self, opening: Opening, line: str) -> None:
        """Enter alone accepts nothing that the user has not yet seen."""
        opening.start()
        if not opening.said.done():
            with self.stages.shown():
                opening.said.result()
        if not opening.show() or line:
            self._handle(line)

    def send(self, message: Message, confirm: bool = True) -> None:
        self.held += message.sheets
        with self.stages.shown():
            worded = not (message.command or message.edits)
            reply = self.conversation.send(
                message.model_copy(update={"sheets": self.held * worded, "confirm": confirm})
            )
        stored = self.conversation.problem.draft.given
        self.held = [
            sheet
            for sheet in self.held
            if stored.get(sheet.origin) != sheet and (reply.message or not worded)
        ]
        if reply.message:
            raise OptalkError(reply.message)
        # The read-back before a first solve is always whole.
        whole = any(question.about == "reading" for question in reply.questions)
        self.screen.reading(reply, None if whole else self.seen)
        self.screen.result(
            pictured(reply, self.conversation.saved), more="/show and the table's name gives all."
        )
        self.seen, self.asked = reply if reply.reading else self.seen, bool(reply.questions)

    def help(self, _: str = "") -> None:
        self.screen.table("commands", [{"command": name, "does": does} for name, does in COMMANDS.items()])
        self.screen.note(KEYS)

    def show(self, name: str = "") -> None:
        reply = self.conversation.standing(confirm=True)
        if not name:
            self.screen.reading(reply)
            self.screen.result(
                pictured(reply, self.conversation.saved), more="/show and the table's name gives all."
            )
            self.seen = reply
            return
        if name in self.conversation.notebook().names:
            self.screen.plan(self.conversation.notebook().named(name).plan.tables, None)
            return
        given = {key: table.rows() for key, table in self.conversation.problem.tables.items()}
        tables = {**given, **{key: rows for key, rows in reply.plan.items() if rows}}
        if name not in tables:
            raise InputError(f'There is no table "{name}". There are: {", ".join(tables) or "none yet"}.')
        self.screen.table(name, tables[name])

    def add(self, names: str) -> None:
        if not names:
            raise InputError("Name a file, as in /add stops.csv, or paste the table as a message.")
        paths = [Path(names).expanduser()]
        if not paths[0].exists():
            with suppress(ValueError):
                paths = [Path(name) for name in shlex.split(names)]
        self._hand_over(paths)

    def set(self, assignment: str) -> None:
        from agent import assignments

        problem = self.conversation.problem
        if not assignment and problem.started:
            self.screen.say(f"Write /set KEY=VALUE, with one of: {', '.join(self._keys())}")
        elif assigned(assignment):
            self.send(Message(text=f"/set {assignment}"))
        else:
            self.send(Message(edits=[assignments.as_edit(assignment, problem)]))

    def undo(self, _: str) -> None:
        self.send(Message(command="undo"))

    def solve(self, _: str) -> None:
        self.send(Message(command="solve"))

    def export(self, argument: str) -> None:
        from agent.terminal.handing_over import export_command

        self.screen.say(
            f"Wrote {', '.join(map(str, export_command(self.conversation.handover(), argument)))}"
        )

    def demo(self, name: str) -> None:
        started = self._conversation and self.conversation.problem.draft.domain
        domain = registry.domain("-".join(name.lower().split()) or started or DEMO)
        request, files = domain.worked_example()
        self._leave()
        self._play(request, files, domain.name)

    def new(self, _: str) -> None:
        self._leave()
        self.screen.note("New conversation. Describe a decision.")

    def _leave(self) -> None:
        self._close()
        self.session, self._conversation, self.seen, self.held = self.sessions.new_id(), None, None, []
        self.asked = False

    def _play(self, request: str, files: Sequence[Path], domain: str | None) -> None:
        from agent.attachments import compose

        self.screen.say(f"> {request}\n")
        self.send(compose(request, files, domain), confirm=False)

    def _handle(self, line: str) -> None:
        line = re.sub(r"(?i)^(optalk +)?demo(?=( +[\w-]+)?$)", "/demo", line)
        command, _, rest = line.partition(" ")
        if command.lower() in (*SPOKEN_COMMANDS, *FOLLOWUP_COMMANDS):
            self._say(line)
        elif command.lower() in COMMANDS:
            getattr(self, command[1:].lower())(rest.strip())
        elif command.startswith("/") and command[1:].isalpha():
            raise InputError(f"{command} is not a command. /help lists them.")
        elif line or self.held or self.asked or (self._conversation and self.conversation.problem.started):
            self._say(line)

    def _say(self, line: str) -> None:
        from agent.attachments import compose

        self.send(compose(line, held=lambda: self.conversation.problem.draft.given))

    def _hand_over(self, files: Sequence[Path]) -> None:
        from agent.attachments import compose

        self.send(compose("", files))

    def _guarded(self, action: Callable[[], None]) -> None:
        try:
            action()
        except KeyboardInterrupt:
            self.screen.note("Stopped. The work so far is kept: /show shows it, and /solve carries on.")
        except Exception as error:  # the conversation outlives even a fault of ours
            self.screen.error(described(error))

    def _keys(self) -> list[str]:
        from agent import assignments

        with suppress(InputError):  # a domain that is gone has no keys
            return assignments.keys(self.conversation.problem) if self._conversation else []
        return []

    def _warm_up(self) -> None:
        with suppress(OptalkError):  # the first turn meets it again, and reports it
            import agent.conversation  # noqa: F401

            self.model.warm_up()

    def _close(self) -> None:
        if self._conversation:
            self._conversation.close()
            self.screen.note(f"Kept as {self.session}. To come back: optalk --resume {self.session}")

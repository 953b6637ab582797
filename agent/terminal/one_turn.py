"""`ask` and `solve`: one reply, as text or as one JSON object, and an exit code."""

import sys
from collections.abc import Sequence
from pathlib import Path

from agent.control_codes import escaped
from agent.export import Consent, export, require_free
from agent.models.choice import choose_model
from agent.reply import EXIT_CODES, Reply
from agent.report import Handover
from agent.sessions import Sessions
from agent.settings import Settings
from agent.setups.solving import solve_setup
from agent.simulating import NOTHING, Attached, simulated, simulated_turn
from agent.solver import Solver, choose_solver, whereabouts
from agent.solving import read_instance, solve_instance
from agent.state import Message
from agent.sweeping import sweep_instance
from agent.terminal.domains import report_faults
from agent.terminal.pictures import pictured
from agent.terminal.progress import Stages
from agent.terminal.screen import Screen
from ontology.errors import InputError
from solvers.executors import choose_executor


def ask(
    settings: Settings,
    message: Message,
    session: str | None,
    out: Path | None,
    consent: Consent | None = None,
    attached: Attached = NOTHING,
) -> Reply:
    from agent.conversation import Conversation  # LangGraph takes seconds to load, and solve does not need it

    sessions, stages, notes = Sessions(settings.home), Stages(), Screen(stderr=True)
    report_faults()
    if out:
        require_free(out, consent)
    if session and not sessions.path(session).exists():
        notes.note(f"There is no conversation {session} yet, so this starts it.")
    model = choose_model(settings, notes.note)
    solver = choose_solver(settings)
    notes.note(f"Model: {whereabouts(solver, model.description, settings.services)}")
    session = session or sessions.new_id()
    with Conversation(sessions, session, model, stages, solver, settings.services) as conversation:
        with stages.shown():
            reply = simulated_turn(conversation, message, attached, stages)
            reply = pictured(reply, conversation.saved)
        solved = reply.status not in ("error", "needs_input", "unsupported") and conversation.problem.started
        shown = None if reply.status == "answered" else reply.scenario
        return _written(reply, conversation.handover(shown), out, consent) if out and solved else reply


def solve(
    settings: Settings,
    files: Sequence[Path],
    name: str | None,
    assignments: Sequence[str],
    out: Path | None,
    consent: Consent | None = None,
    setup: str | None = None,
    attached: Attached = NOTHING,
) -> Reply:
    solver = _announced(settings)
    report_faults()
    if out:
        require_free(out, consent)
    stages = Stages()
    with stages.shown():
        stages("Reading")
        reply, saved = (
            solve_setup(settings, setup, files, assignments, stages, solver)
            if setup is not None
            else solve_instance(read_instance(files, name, assignments), stages, solver)
        )
        if attached and saved and reply.status == "solved":
            series = simulated(saved.instance, attached, stages)
            reply, saved = solve_instance(series.instance, stages, solver)
            reply = series.reported(reply)
    if saved is None:
        return reply
    reply = pictured(reply, lambda: saved)
    return _written(reply, Handover.of(saved, reply), out, consent) if out else reply


def sweep(
    settings: Settings, files: Sequence[Path], name: str | None, assignments: Sequence[str], values: str
) -> Reply:
    remote = _announced(settings) if settings.server else None
    report_faults()
    stages, executor = Stages(), choose_executor(settings.workers, settings.cluster)
    with stages.shown():
        stages("Reading")
        return sweep_instance(read_instance(files, name, assignments), values, executor, stages, remote)


def report(reply: Reply, as_json: bool) -> int:
    if as_json:
        sys.stdout.buffer.write(escaped(reply.model_dump_json()).encode() + b"\n")
    else:
        screen = Screen()
        screen.reading(reply)
        screen.result(reply, more="--out FOLDER or --json gives all.")
        if reply.message:
            Screen(stderr=True).error(reply.message)
    if reply.session and not as_json:
        verb = "answer" if reply.questions else "carry on"
        Screen(stderr=True).note(f'To {verb}: optalk ask "..." --session {reply.session}')
    return EXIT_CODES[reply.status]


def _announced(settings: Settings) -> Solver:
    solver = choose_solver(settings)
    if solver.place:
        Screen(stderr=True).note(f"Solver: {solver.place}")
    return solver


def _written(reply: Reply, handover: Handover, out: Path, consent: Consent | None) -> Reply:
    try:
        return reply.model_copy(update={"files": [str(path) for path in export(handover, out, consent)]})
    except InputError as error:
        return reply.model_copy(update={"status": "error", "message": str(error)})

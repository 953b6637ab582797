"""The `optalk` command. Each command imports what it needs, so that the others start fast."""

import gc
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agent.terminal import domains, kept, serve, train
from agent.terminal.options import (
    DEMO,
    BaseUrl,
    Cluster,
    Measure,
    ModelName,
    Runs,
    Server,
    Services,
    Simulator,
    Workers,
    bulk_flags,
    service_flags,
)
from ontology.errors import described

if TYPE_CHECKING:
    from agent.settings import Settings
    from agent.simulating import Attached
    from agent.state import Message

INTERRUPTED = 130

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
    help="Describe a decision, hand over the spreadsheets, get a checked and explained plan.\n\n"
    "With no command, optalk [FILE...] [--continue | --resume ID] opens the chat.",
)
app.add_typer(domains.app, name="domains")
app.add_typer(kept.memory_app, name="memory")
app.add_typer(kept.setups_app, name="setups")
app.command()(serve.serve)
app.command()(train.train)

Files = Annotated[list[Path] | None, typer.Argument(help="Tables: CSV, TSV or Excel.", show_default=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Out = Annotated[Path | None, typer.Option(help="Write the plan, the instance and a report to this folder.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Let --out replace an earlier export.")]


def _settings(model: str | None = None, base_url: str | None = None, **flags: object) -> "Settings":
    from agent.settings import load_settings

    return load_settings(model=model, base_url=base_url, **flags)


def _message(
    settings: "Settings", text: str, files: Sequence[Path], session: str | None, yes: bool, domain: str | None
) -> "Message":
    """It is made before the rest of the program is loaded, so that what is too large is refused at once."""
    from agent.attachments import compose

    def held() -> list[str]:
        from agent.sessions import Sessions
        from agent.setups.latest import held_origins

        return held_origins(Sessions(settings.home), session)

    if domain:
        from solvers import registry

        domain = registry.domain(domain).name
    return compose(text, files, domain, held).model_copy(update={"yes": yes})


def _attached(simulator: str | None, measure: str | None, runs: int | None) -> "Attached":
    from agent.simulating import Attached, command

    if runs and simulator is None and measure is None:
        raise typer.BadParameter("it needs --simulator", param_hint="--runs")
    first, second = (None if line is None else command(line) for line in (simulator, measure))
    return Attached(first, second, runs)


@app.command()
def chat(
    files: Files = None,
    latest: Annotated[bool, typer.Option("--continue", "-c", help="Reopen the last conversation.")] = False,
    resume: Annotated[str | None, typer.Option(metavar="ID", help="Reopen this conversation.")] = None,
    model: ModelName = None,
    base_url: BaseUrl = None,
    workers: Workers = None,
    cluster: Cluster = None,
    server: Server = None,
    services: Services = None,
) -> None:
    """Open the chat. This is the default."""
    from agent.sessions import Sessions
    from agent.terminal.chat import Chat

    if latest and resume:
        raise typer.BadParameter("give --continue or --resume, not both")
    settings = _settings(
        model, base_url, services=service_flags(services), **bulk_flags(workers, cluster, server)
    )
    stored = Sessions(settings.home)
    Chat(settings, stored.latest() if latest else stored.existing(resume) if resume else None).run(
        files or []
    )


@app.command()
def demo(
    domain: Annotated[str, typer.Argument()] = DEMO, model: ModelName = None, base_url: BaseUrl = None
) -> int:
    """Run a bundled example. On a terminal, stay in the chat."""
    from agent.terminal import one_turn
    from agent.terminal.chat import Chat
    from solvers import registry

    request, files = registry.domain(domain).worked_example()
    if sys.stdin.isatty() and sys.stdout.isatty():
        Chat(_settings(model, base_url)).run(files, request, domain)
        return 0
    print(f"> {request}\n", flush=True)
    settings = _settings(model, base_url)
    return one_turn.report(
        one_turn.ask(settings, _message(settings, request, files, None, True, domain), None, None), False
    )


@app.command()
def ask(
    text: Annotated[str, typer.Argument(help='What to decide, or an answer. "-" reads standard input.')],
    files: Files = None,
    session: Annotated[str | None, typer.Option(metavar="ID", help="Carry on this conversation.")] = None,
    domain: Annotated[
        str | None, typer.Option(metavar="NAME", help="The kind of problem, if you know it.")
    ] = None,
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help="Take the suggested answer to each doubt.")
    ] = False,
    as_json: AsJson = False,
    out: Out = None,
    overwrite: Overwrite = False,
    model: ModelName = None,
    base_url: BaseUrl = None,
    workers: Workers = None,
    cluster: Cluster = None,
    server: Server = None,
    services: Services = None,
    simulator: Simulator = None,
    measure: Measure = None,
    runs: Runs = None,
) -> int:
    """Take one turn: solve if nothing is in doubt, or else return the questions."""
    text = sys.stdin.buffer.read().decode("utf-8-sig", errors="replace") if text == "-" else text
    if not (text.strip() or files or session):
        raise typer.BadParameter("say what to decide", param_hint="TEXT")
    flags = bulk_flags(workers, cluster, server)
    settings = _settings(model, base_url, services=service_flags(services), **flags)
    message = _message(settings, text, files or [], session, yes, domain)

    from agent.terminal import one_turn
    from agent.terminal.handing_over import consent

    attached = _attached(simulator, measure, runs)
    reply = one_turn.ask(settings, message, session, out, consent(overwrite, not as_json), attached)
    return one_turn.report(reply, as_json)


@app.command()
def solve(
    files: Annotated[
        list[Path], typer.Argument(help="A saved instance (.json), or a standard file. With --setup, tables.")
    ],
    setup: Annotated[
        str | None, typer.Option(metavar="NAME", help="Use this saved set-up with the files.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--format", help="Needed if the file's ending does not say.")
    ] = None,
    assignments: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a value.")
    ] = None,
    time_limit: Annotated[
        float | None, typer.Option(metavar="S", min=0.001, help="Seconds of solving.")
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, help="The same seed gives the same plan.")] = None,
    as_json: AsJson = False,
    out: Out = None,
    overwrite: Overwrite = False,
    sweep: Annotated[
        str | None, typer.Option(metavar="KEY=A..B", help="Solve for each of these values.")
    ] = None,
    workers: Workers = None,
    cluster: Cluster = None,
    server: Server = None,
    services: Services = None,
    simulator: Simulator = None,
    measure: Measure = None,
    runs: Runs = None,
) -> int:
    """Solve a saved instance or a standard file. No model is used."""
    from agent.terminal import one_turn
    from agent.terminal.handing_over import consent

    flags = [
        f"{key}={value}" for key, value in (("time_limit", time_limit), ("seed", seed)) if value is not None
    ]
    settings = _settings(None, None, services=service_flags(services), **bulk_flags(workers, cluster, server))
    attached = _attached(simulator, measure, runs)
    if sweep is not None:
        if attached:
            raise typer.BadParameter("--sweep takes no simulator")
        if out or setup:
            raise typer.BadParameter("--sweep takes neither --out nor --setup. Sweep a saved instance.json")
        return one_turn.report(
            one_turn.sweep(settings, files, name, [*(assignments or []), *flags], sweep), as_json
        )
    return one_turn.report(
        one_turn.solve(
            settings,
            files,
            name,
            [*(assignments or []), *flags],
            out,
            consent(overwrite, not as_json),
            setup,
            attached,
        ),
        as_json,
    )


@app.command()
def sessions() -> None:
    """List the stored conversations."""
    from agent.sessions import Sessions
    from agent.terminal.screen import Screen

    if found := Sessions(_settings().home).summaries():
        Screen().table(
            "conversations", [{**vars(each), "updated": f"{each.updated:%Y-%m-%d %H:%M}"} for each in found]
        )
    else:
        Screen().say("There are no stored conversations. Run optalk to start one.")


@app.command()
def doctor(model: ModelName = None, base_url: BaseUrl = None) -> int:
    """Try the set-up, and say what is wrong with it."""
    from agent.terminal.doctor import examine
    from agent.terminal.screen import Screen

    return 0 if examine(_settings(model, base_url), Screen()) else 1


def run(arguments: Sequence[str]) -> int:
    """Returns the exit code. No error leaves as a traceback, and with --json each is one object."""
    command, arguments = typer.main.get_group(app), list(arguments)
    if arguments == ["--version"]:
        print(f"optalk {version('optalk')}")
        return 0
    if not arguments or arguments[0] not in (*command.commands, "-h", "--help"):
        mistyped = arguments and arguments[0].isalpha() and not Path(arguments[0]).exists()
        arguments = arguments if mistyped else ["chat", *arguments]
    try:
        return int(command.main(arguments, "optalk", standalone_mode=False) or 0)
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except Exception as error:
        return _failed(error, "--json" in arguments)


def _failed(error: Exception, as_json: bool) -> int:
    from agent.reply import WRONG_CALL, Reply
    from agent.terminal.one_turn import report

    wrong_call = getattr(error, "exit_code", None) == WRONG_CALL
    message = f"{error.format_message()} See optalk --help." if wrong_call else described(error)  # type: ignore[attr-defined]
    code = report(Reply(status="error", message=message), as_json)
    return WRONG_CALL if wrong_call else code


def main() -> None:
    gc.set_threshold(50_000)  # at the usual 700, a sixth of the start goes on sweeping what imports create
    code = run(sys.argv[1:])
    gc.freeze()  # the last sweep, which frees nothing that matters, takes almost half a second
    sys.exit(code)

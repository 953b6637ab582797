"""`optalk serve`."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from agent.terminal.options import Services, service_flags


def serve(
    domains: Annotated[
        list[str] | None,
        typer.Option("--domain", metavar="NAME", help="Serve only this one. May be repeated."),
    ] = None,
    folders: Annotated[
        list[Path] | None,
        typer.Option(
            "--allow-folder",
            exists=True,
            file_okay=False,
            resolve_path=True,
            help="Let callers name tables under this folder. May be repeated.",
        ),
    ] = None,
    services: Services = None,
    http: Annotated[bool, typer.Option("--http", help="Use Streamable HTTP in place of stdio.")] = False,
    host: Annotated[
        str | None, typer.Option(help="127.0.0.1 if left out. Other machines need OPTALK_SERVER_TOKEN.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="8000 if left out; 0 picks a free one.")
    ] = None,
    names: Annotated[
        list[str] | None, typer.Option("--allow-host", metavar="NAME", help="Another name that callers use.")
    ] = None,
    origins: Annotated[
        list[str] | None, typer.Option("--allow-origin", metavar="URL", help="An Origin that may call.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Solves at once. One for each core if left out.")
    ] = None,
    queue: Annotated[int, typer.Option(min=0, help="Solves that may wait.")] = 32,
    max_seconds: Annotated[int, typer.Option(min=1, help="Time for one call.")] = 300,
    max_memory: Annotated[int, typer.Option(min=1, metavar="MB", help="Memory for one call.")] = 4096,
    max_request: Annotated[int, typer.Option(min=1, metavar="MB", help="Size of one request.")] = 32,
) -> None:
    """Serve the domains to MCP hosts. No model is used."""
    from agent.lookups.desk import NO_DESK, UsersDesk
    from agent.lookups.naming import checked
    from agent.server.http import Door, listen
    from agent.server.lanes import prepare_workers
    from agent.server.limits import Limits, cores
    from agent.server.logs import log, take_over_logging
    from agent.server.tools import Tools
    from agent.settings import load_settings
    from solvers import registry

    # Callers get only what the flags name: not the operator's own settings, and never the books.
    urls = checked(service_flags(services))
    limits = Limits(
        tuple(domains or ()),
        tuple(folders or ()),
        workers or cores(),
        queue,
        max_seconds,
        max_memory,
        max_request,
        UsersDesk(urls, load_settings().home, reads_books=False) if urls else NO_DESK,
    )
    limits.served()  # an unknown name stops the server now
    door = None
    if http or host or port is not None or names or origins:
        door = Door(host or "127.0.0.1", tuple(names or ()), tuple(origins or ()), load_settings().token)
    take_over_logging()
    for fault in registry.faults():
        log("not_loaded", reason=str(fault))
    prepare_workers()
    if door:
        listen(Tools(limits), door, 8000 if port is None else port)
    else:
        # The SDK's read of standard input cannot be interrupted. Workers end when this process does.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        Tools(limits).server().run()

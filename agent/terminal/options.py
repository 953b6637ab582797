"""Options that more than one group of commands takes."""

from typing import Annotated

import typer

DEMO = "delivery"
"""The domain whose example plays when none is named."""

ModelName = Annotated[str | None, typer.Option("--model", help='A model of the endpoint, or "embedded".')]
BaseUrl = Annotated[str | None, typer.Option("--base-url", help="An OpenAI-compatible endpoint.")]
Workers = Annotated[int | None, typer.Option(min=1, metavar="N", help="Spread a batch over N processes.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run a batch on this Dask scheduler.")]
Server = Annotated[str | None, typer.Option(metavar="URL", help='Solve on this OCP server; "" solves here.')]
Services = Annotated[
    list[str] | None,
    typer.Option(
        "--service", metavar="NAME=URL", help="Look things up here, as in osrm=URL or geocoder=URL."
    ),
]
Simulator = Annotated[
    str | None,
    typer.Option(metavar="COMMAND", help="Run each trial with this, and plan again. No shell is used."),
]
Measure = Annotated[str | None, typer.Option(metavar="COMMAND", help="Take each real measurement with this.")]
Runs = Annotated[int | None, typer.Option(min=1, metavar="N", help="The most runs of those commands.")]


def service_flags(given: list[str] | None) -> dict[str, str]:
    if not all("=" in each for each in given or []):
        raise typer.BadParameter("write it as NAME=URL", param_hint="--service")
    return {name.strip().lower(): url for name, _, url in (each.partition("=") for each in given or [])}


def bulk_flags(
    workers: int | None, cluster: str | None, server: str | None = None
) -> dict[str, int | str | None]:
    """As settings. A place to solve that is asked for overrules one that is set elsewhere."""
    if sum(map(bool, (workers, cluster, server))) > 1:
        raise typer.BadParameter("give only one of --workers, --cluster and --server")
    return {
        "workers": workers,
        "cluster": "" if workers else cluster,
        "server": "" if workers or cluster else server,
    }

"""Options that more than one group of commands takes."""

from typing import Annotated

import typer

ModelName = Annotated[str | None, typer.Option("--model", help='A model of the endpoint, or "embedded".')]
BaseUrl = Annotated[str | None, typer.Option("--base-url", help="An OpenAI-compatible endpoint.")]
Workers = Annotated[int | None, typer.Option(min=1, metavar="N", help="Spread a batch over N processes.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run a batch on this Dask scheduler.")]


def bulk_flags(workers: int | None, cluster: str | None) -> dict[str, int | str | None]:
    """As settings. Asking for local workers overrules a cluster that is set elsewhere."""
    if workers and cluster:
        raise typer.BadParameter("give --workers or --cluster, not both")
    return {"workers": workers, "cluster": "" if workers else cluster}

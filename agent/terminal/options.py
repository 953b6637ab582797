"""Options that more than one group of commands takes."""

from typing import Annotated

import typer

ModelName = Annotated[str | None, typer.Option("--model", help='A model of the endpoint, or "embedded".')]
BaseUrl = Annotated[str | None, typer.Option("--base-url", help="An OpenAI-compatible endpoint.")]

"""`optalk domains`, and the commands under it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agent.terminal.options import BaseUrl, ModelName

if TYPE_CHECKING:
    from agent.terminal.screen import Screen

app = typer.Typer(rich_markup_mode=None)
_STYLES = {"FAIL": "red", "skip": "dim"}


def report_faults(screen: "Screen | None" = None) -> None:
    """By default on standard error, so that a broken plug-in is seen and spoils no output."""
    from agent.terminal.screen import Screen
    from solvers import registry

    for fault in registry.faults():
        (screen or Screen(stderr=True)).say(str(fault), "yellow")


@app.callback(invoke_without_command=True)
def domains(context: typer.Context) -> None:
    """List the kinds of problem that Optalk knows, or add one."""
    from agent.terminal.screen import Screen
    from solvers import registry

    if not context.invoked_subcommand:
        found = registry.domains().values()
        Screen().table(
            "domains",
            [{"name": each.name, "class": each.problem_class, "for": each.summary} for each in found],
        )
        report_faults()


@app.command()
def new(
    name: Annotated[Path, typer.Argument(help="The domain's name, or a path that ends in it.")],
    kind: Annotated[str | None, typer.Option("--class", help="The problem class that solves it.")] = None,
    parent: Annotated[str | None, typer.Option("--extends", help="The domain to start from.")] = None,
) -> None:
    """Write a working folder for a new domain."""
    from agent.kit.new import write_domain
    from agent.terminal.screen import Screen
    from solvers import registry

    if not (kind or parent):
        raise typer.BadParameter(f"give one of: {', '.join(registry.classes())}.", param_hint="--class")
    screen, folder = Screen(), name.expanduser()
    screen.say(f"Wrote {', '.join(map(str, write_domain(folder, kind, parent)))}")
    screen.note(f"To check it: optalk domains check {folder}")
    screen.note(f"To use it, set OPTALK_DOMAINS to {folder.absolute()}")


@app.command()
def check(
    path: Annotated[Path, typer.Argument(help="The domain's folder, or an installed domain's name.")],
    no_model: Annotated[bool, typer.Option("--no-model", help="Check all that needs no model.")] = False,
    model: ModelName = None,
    base_url: BaseUrl = None,
) -> int:
    """Validate a domain, solve its example and run its cases."""
    from agent.kit.check import check_domain
    from agent.models.choice import choose_model
    from agent.settings import load_settings
    from agent.terminal.screen import Screen

    screen, failed = Screen(), False
    settings = load_settings(model=model, base_url=base_url)
    chosen = None if no_model else lambda: choose_model(settings, Screen(stderr=True).note)
    for line in check_domain(path.expanduser(), chosen):
        screen.say(f"{line.verdict:<6}{line.text}", _STYLES.get(line.verdict, ""))
        failed = failed or line.verdict == "FAIL"
    return int(failed)


@app.command()
def schema() -> None:
    """Print the JSON Schema of ontology.yaml, for an editor."""
    from agent.kit.schema import schema_text

    print(schema_text())


@app.command()
def show(name: str) -> None:
    """Show a domain's values, columns and example."""
    from agent.terminal.screen import Screen
    from solvers import registry

    domain, screen = registry.domain(name), Screen()
    screen.say(f"{domain.name}: {domain.summary}\n")
    screen.table(
        "values",
        [{"key": key, "meaning": spec.label, "unit": spec.unit} for key, spec in domain.parameters.items()],
    )
    for title, table in domain.tables.items():
        screen.table(
            title,
            [
                {"column": key, "unit": spec.unit, "headers": ", ".join(spec.synonyms)}
                for key, spec in table.columns.items()
            ],
        )
    if domain.example:
        screen.say(f"Example (optalk demo {name}): {domain.example.request}")

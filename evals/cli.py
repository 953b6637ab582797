"""The `optalk-eval` command."""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from agent.terminal.cli import INTERRUPTED, AsJson
from agent.terminal.options import BaseUrl, Cluster, ModelName, Workers, bulk_flags
from ontology.errors import described

if TYPE_CHECKING:
    from evals.figures import Report

REMOTE_PARALLEL = 4

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
    help="Measure how well Optalk reads requests, how well it solves and how fast it starts.",
)
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="The folder that holds the data.")]


@app.command()
def accuracy(
    name: Annotated[str, typer.Argument(metavar="SUITE", help="A bundled suite, or a JSON Lines file.")],
    data: Data = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Take a seeded sample.")] = None,
    seed: Annotated[int, typer.Option(help="Of the sample.")] = 0,
    first: Annotated[int | None, typer.Option(min=1, metavar="N", help="Take the first N.")] = None,
    ids: Annotated[list[str] | None, typer.Option("--id", metavar="ID,...", help="Take these.")] = None,
    half: Annotated[Literal["tuned", "held-out"] | None, typer.Option(help="Of a domain's cases.")] = None,
    domain: Annotated[str | None, typer.Option(help="Take only these domains' cases: a or a,b.")] = None,
    model: ModelName = None,
    base_url: BaseUrl = None,
    cache: Annotated[bool, typer.Option(help="Reuse and keep the model's replies.")] = True,
    time_limit: Annotated[float, typer.Option(min=0, metavar="S", help="Model time for a sample.")] = 600,
    parallel: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Samples at once, for an endpoint.")
    ] = None,
    workers: Workers = None,
    cluster: Cluster = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep the run's log here.")] = None,
    resume: Annotated[str | None, typer.Option(metavar="RUN", help='Finish a run, or the "last".')] = None,
    as_json: AsJson = False,
) -> None:
    """Run the real graph on a suite, and score it."""
    from agent.models.choice import choose_model
    from agent.models.endpoint import Endpoint
    from agent.settings import load_settings
    from agent.terminal.screen import Screen
    from evals.accuracy.catalogue import find_suite
    from evals.accuracy.log import Header, RunLog
    from evals.accuracy.run import run_suite
    from evals.accuracy.suite import Options, chosen
    from evals.accuracy.system import System
    from evals.display import progress_bar, show_accuracy
    from solvers.executors import Serial, Threads, choose_executor

    settings = load_settings(model=model, base_url=base_url, **bulk_flags(workers, cluster))
    notes = Screen(stderr=True)
    suite = find_suite(name, Options(data, half, domain))
    samples = chosen(suite, [each for given in ids or [] for each in given.split(",")], first, limit, seed)
    used = choose_model(settings, notes.note)
    system = System.of(settings, used, cached=cache, most_seconds=time_limit)
    header = Header(suite=suite.name, model=used.description, ids=[sample.id for sample in samples])
    log = RunLog.find(settings.home, resume) if resume else RunLog.start(settings.home, header, out)
    notes.note(f"Suite: {suite.name}\nModel: {used.description}\nRun: {log.folder}")
    # Each worker loads a model of its own, so only the flags ask for workers here, never the settings.
    executor = choose_executor(workers or 1, cluster)
    # A server on this machine would only queue the requests, and their wait would count as model time.
    if isinstance(executor, Serial) and isinstance(used, Endpoint) and (parallel or not used.link.local):
        executor = Threads(parallel or REMOTE_PARALLEL)
    try:
        with progress_bar(len(log.header.ids), log.rows()) as progress:
            report = run_suite(suite, system, log, executor, progress)
    except KeyboardInterrupt:
        notes.note(f"To carry on, run the same command with --resume {log.folder}")
        raise
    _print(report) if as_json else show_accuracy(report)


@app.command()
def compare(
    a: Annotated[str, typer.Argument(help='A run, the "last", or a file of --json output.')],
    b: str,
    as_json: AsJson = False,
) -> None:
    """Show two runs side by side."""
    from agent.settings import load_settings
    from evals.accuracy import compare
    from evals.display import show_comparison

    first, second = (compare.read_report(load_settings().home, name) for name in (a, b))
    difference = compare.compare(first, second)
    _print(difference) if as_json else show_comparison(first, second, difference)


@app.command()
def solvers(
    family: str,
    data: Data = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Take only N instances.")] = None,
    seed: Annotated[int, typer.Option(help="Of that sample.")] = 0,
    only: Annotated[str, typer.Option(metavar="NAME,...", help="Take these instances.")] = "",
    peers: Annotated[str | None, typer.Option(metavar="NAME,...", help='Run these, or "none".')] = None,
    time_limit: Annotated[
        float | None, typer.Option(min=0.001, metavar="S", help="For each solve, in place of the family's.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Run a family of solver benchmarks."""
    from agent.terminal.screen import Screen
    from evals.display import show_benchmark
    from evals.solvers import Benchmark, run_family

    entered = None if peers is None else () if peers == "none" else _names(peers)
    benchmark = Benchmark(data, limit, Screen(stderr=True).note, time_limit, _names(only), entered, seed)
    report = run_family(family, benchmark)
    _print(report) if as_json else show_benchmark(report)


@app.command()
def startup(
    runs: Annotated[int, typer.Option(min=1, metavar="N", help="Take the median of N.")] = 5,
    as_json: AsJson = False,
) -> None:
    """Time optalk --help and the chat's first prompt."""
    from evals.display import show_benchmark
    from evals.startup import measure

    report = measure(runs)
    _print(report) if as_json else show_benchmark(report)


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",") if name.strip())


def _print(report: "Report") -> None:
    sys.stdout.buffer.write(report.model_dump_json().encode() + b"\n")


def run(arguments: Sequence[str]) -> int:
    """Returns the exit code, which is 0 whatever the score."""
    try:
        command = typer.main.get_group(app)
        return int(command.main(list(arguments) or ["--help"], "optalk-eval", standalone_mode=False) or 0)
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except Exception as error:
        from agent.reply import WRONG_CALL
        from agent.terminal.screen import Screen

        wrong_call = getattr(error, "exit_code", None) == WRONG_CALL
        message = f"{error.format_message()} See optalk-eval --help." if wrong_call else described(error)  # type: ignore[attr-defined]
        if "--json" in arguments:
            print(json.dumps({"status": "error", "message": message}))
        else:
            Screen(stderr=True).error(message)
        return WRONG_CALL if wrong_call else 1


def main() -> None:
    code = run(sys.argv[1:])
    if code == INTERRUPTED:
        os._exit(code)  # Python would first wait for every request that is under way
    sys.exit(code)

"""Fills in the report's template."""

import base64
import io
import zipfile
from datetime import datetime
from typing import Any

import jinja2

from agent.control_codes import without_codes
from agent.report import grids
from agent.report.contents import Handover
from agent.report.layout import layout
from ontology.phrasing import number
from ontology.plan import Plan
from solvers import registry, running
from solvers.problem_class import ProblemClass

MOST_FIGURES = 12
_STATUSES = {
    "solved": "Solved",
    "partial": "Partial: some required work is left undone",
    "infeasible": "Proved impossible",
    "unbounded": "Unbounded: a limit is missing",
    "not_found": "No plan was found, which is not a proof that there is none",
}
_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("agent.report", "."),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {"grid": grids.grid, "layout": layout, "number": number}


def page(handover: Handover) -> str:
    instance, plan = handover.saved.instance, handover.saved.plan
    kind, problem = registry.problem_class(instance.problem_class), running.typed(instance)
    domain = registry.domains().get(instance.domain or "")
    subject = instance.domain if domain and not domain.word_problems else None
    html = _TEMPLATES.get_template("report.html").render(
        **vars(handover),
        title=f"{subject.replace('-', ' ').replace('_', ' ').capitalize()} plan" if subject else "Plan",
        written=f"{datetime.now():%Y-%m-%d %H:%M}",
        plan=plan,
        status=_status(plan),
        paragraphs=[each for each in handover.explanation.split("\n\n") if each],
        figures=_figures(kind, problem, plan)[:MOST_FIGURES] if plan else [],
        pictures=kind.picture(problem, plan) if plan else [],
        method=kind.method,
        definition=[
            grids.objective_grid(instance),
            grids.values_grid(instance, domain),
            grids.rules_grid(instance),
            grids.units_grid(instance),
            *(grids.data_grid(name, table) for name, table in instance.tables.items()),
            grids.engine_grid(instance, kind),
        ],
        archive=_archive(handover),
    )
    return without_codes(html)


def _status(plan: Plan | None) -> str:
    if plan is None:
        return "Not solved yet"
    return "The data cannot support a recommendation" if plan.abstains else _STATUSES[plan.status]


def _figures(kind: ProblemClass[Any], problem: Any, plan: Plan) -> list[tuple[str, str]]:
    """In the class's own words and the user's units, where it has them."""
    measuring = kind.hooks.plans and kind.hooks.plans.measures
    measures = measuring(problem) if measuring else {}
    return [
        (measures[name].label.removeprefix("the ").removeprefix("number of "), measures[name].write(value))
        if name in measures
        else (grids.heading(name), number(value))
        for name, value in plan.figures.items()
    ]


def _archive(handover: Handover) -> str:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("instance.json", handover.saved.model_dump_json(exclude_none=True))
    return base64.b64encode(content.getvalue()).decode()

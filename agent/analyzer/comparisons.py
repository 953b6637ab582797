"""What the report shows beside the plan."""

from agent.analyzer.no_plan import chart_of
from agent.report import Comparison
from agent.scenarios import Notebook


def comparisons(notebook: Notebook) -> list[Comparison]:
    """Only what was worked out against the plan that stands now."""
    return [
        Comparison(title, each.text, each.tables, list(filter(None, [chart_of(each)])))
        for title, each in notebook.findings.items()
    ]

"""What the report shows beside the plan."""

from agent.analyzer.narration import narrate
from agent.analyzer.no_plan import chart_of
from agent.read_back import read_back
from agent.report import Comparison, Handover
from agent.scenarios import Notebook, Subject
from ontology.saved import Saved


def comparisons(notebook: Notebook) -> list[Comparison]:
    """Only what was worked out against the plan that stands now."""
    return [
        Comparison(title, each.text, each.tables, list(filter(None, [chart_of(each)])))
        for title, each in notebook.findings.items()
    ]


def scenario_handover(name: str, base: Subject, notebook: Notebook) -> Handover:
    """Its own instance and plan, with its comparison against the base."""
    scenario, subject = notebook.named(name), notebook.subject(name, base)
    reply = read_back(subject.problem)
    lead = f"This is {name} (“{scenario.label}”), and not the base."
    reply.explanation = f"{lead}\n\n{narrate(None, subject.facts, scenario.plan.notes).text}"
    own = [each for each in comparisons(notebook) if each.title == scenario.title]
    saved = Saved(instance=scenario.instance, plan=scenario.plan)
    return Handover.of(saved, reply, subject.problem.draft.words, own)

"""Reads the policy that is followed today from a table."""

from ontology.classes.markov.problem import NOTHING, MarkovProblem
from ontology.classes.shared.names import Index, label
from ontology.plan import Row
from ontology.tables import Sheet, split_header
from solvers.discrete.placing import column_of, left_out
from solvers.hooks import Given


def read(problem: MarkovProblem, sheet: Sheet) -> Given:
    states, actions = Index(problem.states, "state"), Index(sorted({*problem.actions}), "action")
    shape = "Give a row for each state, with its action."
    headers = [split_header(header)[0] for header in sheet.headers]
    first, second = (
        headers.index(known.noun) if known.noun in headers else column_of(sheet, known, shape)
        for known in (states, actions)
    )
    rows: list[Row] = [{"state": state, "action": NOTHING} for state in problem.states]
    strangers = []
    for row in sheet.rows:
        state, action = states.find(label(row[first])), actions.find(label(row[second]))
        period = label(row[headers.index("period")]) if "period" in headers else ""
        if state is None or action is None:
            strangers.append(label(row[first if state is None else second]))
        else:
            when = int(period) if period.isdigit() and problem.horizon else None
            rows.append({"period": when, "state": states.names[state], "action": actions.names[action]})
    return Given({"policy": rows}, notes=left_out(sheet, strangers))

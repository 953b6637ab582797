"""What may be said about a policy, or about why the log supports none."""

from ontology.classes.offline.problem import AS_LOGGED, ENDED, LEARNED, LEAST_HELD_OUT, OfflineProblem
from ontology.classes.offline.wording import site, where, worth
from ontology.classes.shared.names import label
from ontology.phrasing import counted, listed
from ontology.plan import Fact, Plan, Row
from solvers.offline.solve import UNSEEN, today

METHOD = (
    "The log's rows give the mean reward and the chances of each next state, for each action in each state. "
    "No other model of the process is used.",
    "In each state the policy either goes on as logged, or takes an action that was tried often enough. "
    "Every "
    "choice pays for its standard error, and policy iteration finds the best.",
    "Other sites' rows count for less the further their results are from this site's, where both did the "
    "same.",
    "A value is the expected discounted total from the states in which the episodes began. It is estimated "
    "from held-out episodes, with a 95% interval by the delta method. A change is recommended only if the "
    "whole "
    "interval of its gain is above zero.",
)
MOST_SAID, MOST_DETAILS = 3, 200


def facts(problem: OfflineProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        return _abstention(problem, plan)
    policy, now = plan.tables["policy"], plan.tables["today"]
    texts = [f"Today, with {advice(problem, row)}" for row in now[:MOST_SAID]]
    texts += [f"The table of today has {len(now) - MOST_SAID:,} more."] * (len(now) > MOST_SAID)
    if problem.saved:
        texts.append("This is the saved policy as it stands. Nothing was learned or tested again.")
    else:
        texts += _summary(problem, plan)
    if not now:
        texts.append(f"For today's action, tell me {listed([each.header for each in problem.scales])}.")
    found = [Fact(role="decision", text=text) for text in texts]
    if thin := [row for row in policy if row["grounds"] == AS_LOGGED and not problem.saved]:
        text = (
            f"In {counted(len(thin), 'state')} the log shows nothing surely better, so the policy stays "
            f"with it."
        )
        found.append(Fact(role="limit", text=text))
    for row in policy[:MOST_DETAILS]:
        names = [label(row[each.column]) for each in problem.scales] + [label(row["action"])]
        found.append(Fact(role="detail", text=f"With {advice(problem, row)}", names=names))
    return found


def advice(problem: OfflineProblem, row: Row) -> str:
    """After "with"."""
    lead, name, action = where(row), problem.actions.header, label(row["action"])
    if row["grounds"] == UNSEEN:
        return f"{lead}, I have no advice: the log never saw that state."
    if row["grounds"] == AS_LOGGED:
        return (
            f"{lead}, go on as before, when {name} was most often {action}. The log supports no change there."
        )
    if row["grounds"] != LEARNED:
        return f"{lead}, {name} should be {action}, only because the rules forbid what was logged there."
    if problem.saved:
        return f"{lead}, {name} should be {action}."
    usual = (
        "as it mostly was"
        if row["usual_action"] == row["action"]
        else f"in place of the usual {row['usual_action']}"
    )
    return f"{lead}, {name} should be {action}, {usual}. The log has {row['times_tried']:,} such decisions."


def changes(plan: Plan) -> list[Row]:
    """Those that matter most come first."""
    rows = [row for row in plan.tables["policy"] if row["grounds"] == LEARNED]
    return sorted(rows, key=lambda row: -float(row["estimated_gain"] or 0) * float(row["times_seen"] or 0))


def _summary(problem: OfflineProblem, plan: Plan) -> list[str]:
    learned = changes(plan)
    moved = [row for row in learned if row["action"] != row["usual_action"]]
    shown = [f"{row['action']} for {row['usual_action']} with {where(row)}" for row in moved[:MOST_SAID]]
    texts = [
        f"The policy settles {problem.actions.header} in {len(learned):,} of "
        f"{counted(len(plan.tables['policy']), 'state')}, and differs from the usual action in {len(moved):,}"
        + f", above all {'; '.join(shown)}" * bool(shown)
        + "."
    ]
    if not any(step.after == ENDED for step in problem.steps):
        new, old = (
            worth(problem, plan.figures[each] * (1 - problem.discount)) for each in ("value", "logged_value")
        )
        texts.append(f"That makes {problem.outcome} about {new} a step, against {old} as logged.")
    if alike := [
        site(problem.sites, problem.sites.levels.index(str(row["site"]))) for row in plan.tables["alike"]
    ]:
        texts.append(f"It starts from the other sites' logs, of which the most alike: {listed(alike)}.")
    return texts


def _abstention(problem: OfflineProblem, plan: Plan) -> list[Fact]:
    if problem.stuck:
        why = f"{problem.stuck}."
    elif "gain" not in plan.figures:
        why = f"There are too few episodes to test a policy: at least {LEAST_HELD_OUT} must be held out."
    elif not plan.figures["changed_states"]:
        why = (
            f"In no state was another action tried {counted(problem.least_tries, 'time')} with a clearly "
            f"better "
            "result."
        )
    else:
        why = "The policy that I learned is not surely better on episodes that it never saw."
    texts = [
        f"The log cannot support a change, so go on as you do now. {why}",
        f"More episodes would help, above all with {problem.actions.header} varied in the same state.",
    ]
    for row in today(problem, plan.tables.get("unconfirmed", []))[:MOST_SAID]:
        if "usual_action" in row:
            texts.append(f"With {where(row)}, {problem.actions.header} was most often {row['usual_action']}.")
    return [Fact(role="decision", text=text) for text in texts]

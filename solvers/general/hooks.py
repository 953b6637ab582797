"""What general models tell `solvers.explain`."""

from solvers.general import hooks_decisions as decisions
from solvers.general import hooks_judge, hooks_slack, hooks_today
from solvers.general import hooks_plans as plans
from solvers.general import hooks_requirements as requirements
from solvers.hooks import Decisions, Goals, Hooks, Plans, Requirements

HOOKS = Hooks(
    Requirements(
        requirements.requirements,
        requirements.relax,
        judge=hooks_judge.Judge,
        least=hooks_judge.least,
        slack=hooks_slack.slack,
        soften=requirements.soften,
        unlimited=requirements.unlimited,
    ),
    Decisions(decisions.kinds, decisions.holds, decisions.pin, decisions.move),
    Plans(plans.price, read=hooks_today.read, differences=plans.differences, measures=plans.measures),
    Goals(plans.offered, plans.value, plans.measure, plans.cap),
)

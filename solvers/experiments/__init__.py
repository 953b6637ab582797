"""The next experiment, by Bayesian optimisation with a Gaussian process."""

from ontology.classes.experiments.problem import FORMS, VOCABULARY
from ontology.classes.experiments.review import review
from ontology.classes.experiments.schema import schema, things
from ontology.classes.experiments.wording import read_back
from solvers.experiments.check import check
from solvers.experiments.facts import METHOD, facts
from solvers.experiments.hooks import HOOKS
from solvers.experiments.picture import picture
from solvers.experiments.solve import solve
from solvers.experiments.telling import TRIALS
from solvers.problem_class import ProblemClass

EXPERIMENTS = ProblemClass(
    name="experiments",
    schema=schema,
    review=review,
    read_back=read_back,
    solve=solve,
    check=check,
    facts=facts,
    picture=picture,
    vocabulary=VOCABULARY,
    method=METHOD,
    engines=("numpy", "scipy"),
    rule_forms=tuple(FORMS.values()),
    things=things,
    preload=("solvers.experiments.engine",),
    hooks=HOOKS,
    trials=TRIALS,
)

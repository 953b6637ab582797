"""Cautious policies from logs alone, judged on episodes that they never saw."""

from ontology.classes.offline.problem import FORMS, VOCABULARY
from ontology.classes.offline.review import review, things
from ontology.classes.offline.schema import schema
from ontology.classes.offline.wording import read_back
from solvers.offline.check import check
from solvers.offline.facts import METHOD, facts
from solvers.offline.hooks import HOOKS
from solvers.offline.picture import picture
from solvers.offline.solve import solve
from solvers.problem_class import ProblemClass

OFFLINE = ProblemClass(
    name="offline",
    schema=schema,
    review=review,
    read_back=read_back,
    solve=solve,
    check=check,
    facts=facts,
    picture=picture,
    vocabulary=VOCABULARY,
    method=METHOD,
    engines=("scipy", "numpy"),
    rule_forms=tuple(FORMS.values()),
    things=things,
    hooks=HOOKS,
)

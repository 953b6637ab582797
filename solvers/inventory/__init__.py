"""Stock: single orders, reorder policies and lot sizing."""

from ontology.classes.inventory.problem import FORMS, VOCABULARY
from ontology.classes.inventory.review import review
from ontology.classes.inventory.schema import schema
from ontology.classes.inventory.wording import read_back
from solvers.inventory.check import check
from solvers.inventory.facts import METHOD, facts
from solvers.inventory.hooks import HOOKS
from solvers.inventory.picture import picture
from solvers.inventory.solve import solve
from solvers.problem_class import ProblemClass

INVENTORY = ProblemClass(
    name="inventory",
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
    hooks=HOOKS,
)

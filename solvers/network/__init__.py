"""Flows through a network of sites, with HiGHS as the engine."""

from ontology.classes.network.names import VOCABULARY, things
from ontology.classes.network.read_back import read_back
from ontology.classes.network.review import review
from ontology.classes.network.rules import FORMS
from ontology.classes.network.schema import schema
from solvers.network.check import check
from solvers.network.facts import METHOD, facts
from solvers.network.formats import read_cflp
from solvers.network.hooks import HOOKS
from solvers.network.picture import picture
from solvers.network.solve import solve
from solvers.problem_class import FileFormat, ProblemClass

NETWORK = ProblemClass(
    name="network",
    schema=schema,
    review=review,
    read_back=read_back,
    solve=solve,
    check=check,
    facts=facts,
    picture=picture,
    vocabulary=VOCABULARY,
    method=METHOD,
    engines=("ortools",),
    rule_forms=tuple(FORMS.values()),
    things=things,
    preload=("ortools.math_opt.python.mathopt",),
    hooks=HOOKS,
    formats={"cflp": FileFormat((), read_cflp)},
)

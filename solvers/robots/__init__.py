"""Paths for a fleet of robots on a grid, by a complete search and then a neighbourhood search."""

from ontology.classes.robots.problem import FORMS, VOCABULARY
from ontology.classes.robots.review import review
from ontology.classes.robots.schema import schema, things
from ontology.classes.robots.wording import read_back
from solvers.problem_class import FileFormat, ProblemClass
from solvers.robots.check import check
from solvers.robots.facts import METHOD, facts
from solvers.robots.formats import is_movingai, read_movingai
from solvers.robots.hooks import HOOKS
from solvers.robots.picture import picture
from solvers.robots.solve import solve

ROBOTS = ProblemClass(
    name="robots",
    schema=schema,
    review=review,
    read_back=read_back,
    solve=solve,
    check=check,
    facts=facts,
    picture=picture,
    vocabulary=VOCABULARY,
    method=METHOD,
    engines=("numba", "scipy"),
    rule_forms=tuple(FORMS.values()),
    things=things,
    hooks=HOOKS,
    formats={"movingai": FileFormat((".map", ".scen"), read_movingai, is_movingai, most_files=2)},
)

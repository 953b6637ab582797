"""Assignment, with a minimum-cost flow and CP-SAT as the engines."""

from ontology.classes.assignment.places import things
from ontology.classes.assignment.problem import VOCABULARY
from ontology.classes.assignment.read_back import read_back
from ontology.classes.assignment.review import review
from ontology.classes.assignment.rules import SHAPES
from ontology.classes.assignment.schema import schema
from solvers.assignment import check, facts, formats, hooks, picture, solve
from solvers.problem_class import FileFormat, ProblemClass

ASSIGNMENT = ProblemClass(
    name="assignment",
    schema=schema,
    review=review,
    read_back=read_back,
    solve=solve.solve,
    check=check.check,
    facts=facts.facts,
    picture=picture.picture,
    vocabulary=VOCABULARY,
    method=facts.METHOD,
    engines=("ortools",),
    rule_forms=tuple(SHAPES.values()),
    things=things,
    preload=("ortools.sat.python.cp_model",),
    hooks=hooks.HOOKS,
    formats={"gap": FileFormat((), formats.read_gap)},
)

"""Rostering, with CP-SAT as the engine."""

from ontology.classes.rostering.problem import VOCABULARY
from ontology.classes.rostering.read_back import read_back
from ontology.classes.rostering.review import review
from ontology.classes.rostering.rules import SHAPES
from ontology.classes.rostering.schema import schema
from ontology.classes.rostering.slots import things
from solvers.problem_class import ProblemClass
from solvers.rostering import check, facts, hooks, picture, solve

ROSTERING = ProblemClass(
    name="rostering",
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
)

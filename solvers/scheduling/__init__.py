"""Scheduling, with compiled searches and CP-SAT side by side."""

from ontology.classes.scheduling.names import VOCABULARY
from ontology.classes.scheduling.read_back import read_back
from ontology.classes.scheduling.review import review, things
from ontology.classes.scheduling.rules import FORMS
from ontology.classes.scheduling.schema import schema
from solvers.problem_class import FileFormat, ProblemClass
from solvers.scheduling import check, facts, formats, hooks, picture, solve

SCHEDULING = ProblemClass(
    name="scheduling",
    schema=schema,
    review=review,
    read_back=read_back,
    solve=solve.solve,
    check=check.check,
    facts=facts.facts,
    picture=picture.picture,
    vocabulary=VOCABULARY,
    method=facts.METHOD,
    engines=("ortools", "numba"),
    rule_forms=tuple(FORMS.values()),
    things=things,
    hooks=hooks.HOOKS,
    formats={
        "jobshop": FileFormat((".jsp", ".jss"), formats.read_jobshop),
        "fjsp": FileFormat((".fjs", ".fjsp"), formats.read_fjsp),
        "psplib": FileFormat((".sm",), formats.read_psplib, formats.is_psplib),
    },
)

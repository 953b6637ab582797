"""Vehicle routing, with PyVRP as the engine."""

from typing import get_args

from ontology.classes.routing import names
from ontology.classes.routing.problem import Goal
from ontology.classes.routing.read_back import read_back
from ontology.classes.routing.review import review
from ontology.classes.routing.rules import FORMS
from ontology.classes.routing.schema import schema
from ontology.vocabulary import Vocabulary
from solvers.problem_class import FileFormat, ProblemClass
from solvers.routing import check, facts, formats, formats_li_lim, hooks, picture, solve

ROUTING = ProblemClass(
    name="routing",
    schema=schema,
    review=review,
    read_back=read_back,
    solve=solve.solve,
    check=check.check,
    facts=facts.facts,
    picture=picture.picture,
    vocabulary=Vocabulary(names.PARAMETERS, names.COLUMNS, get_args(Goal), ("vehicle", "stop", "depot")),
    method=picture.METHOD,
    engines=("pyvrp",),
    rule_forms=tuple(FORMS.values()),
    preload=("pyvrp",),
    hooks=hooks.HOOKS,
    formats={
        "vrplib": FileFormat((".vrp",), formats.read_vrplib),
        "tsplib": FileFormat((".tsp", ".atsp"), formats.read_tsplib),
        "lilim": FileFormat((), formats_li_lim.read_li_lim, formats_li_lim.recognises),
    },
)

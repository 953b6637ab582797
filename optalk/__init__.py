"""The only names that docs and plug-ins import."""

from ontology.errors import InputError, OptalkError
from ontology.gaps import Gap, Option, Review
from ontology.instance import Config, Instance, Objective, Parameter, Rule, Source, Table
from ontology.plan import Fact, Plan
from solvers.problem_class import FileFormat, ProblemClass

__all__ = [
    "Config",
    "Fact",
    "FileFormat",
    "Gap",
    "InputError",
    "Instance",
    "Objective",
    "OptalkError",
    "Option",
    "Parameter",
    "Plan",
    "ProblemClass",
    "Review",
    "Rule",
    "Source",
    "Table",
]

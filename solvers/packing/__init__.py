"""Bin packing and cutting stock, by column generation and a compiled local search."""

from ontology.classes.packing.notation import read_notation
from ontology.classes.packing.problem import FORMS, VOCABULARY
from ontology.classes.packing.review import review
from ontology.classes.packing.schema import schema, things
from ontology.classes.packing.wording import read_back
from solvers.packing.check import check
from solvers.packing.facts import METHOD, facts
from solvers.packing.formats import is_binpack, read_binpack
from solvers.packing.hooks import HOOKS
from solvers.packing.picture import picture
from solvers.packing.solve import solve
from solvers.problem_class import FileFormat, ProblemClass

PACKING = ProblemClass(
    name="packing",
    schema=schema,
    review=review,
    read_back=read_back,
    solve=solve,
    check=check,
    facts=facts,
    picture=picture,
    vocabulary=VOCABULARY,
    method=METHOD,
    engines=("ortools", "numba"),
    rule_forms=tuple(FORMS.values()),
    things=things,
    notation=read_notation,
    hooks=HOOKS,
    formats={"binpack": FileFormat((), read_binpack, is_binpack)},
)

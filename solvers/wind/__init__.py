"""Wind farm layouts: a Gaussian wake model with gradients, multi-start descent, and relocation."""

from ontology.classes.wind.problem import FORMS, VOCABULARY
from ontology.classes.wind.review import review
from ontology.classes.wind.schema import schema
from ontology.classes.wind.wording import read_back
from solvers.problem_class import FileFormat, ProblemClass
from solvers.wind.check import check
from solvers.wind.facts import METHOD, facts
from solvers.wind.formats import is_efficiency, is_iea37, read_efficiency, read_iea37
from solvers.wind.hooks import HOOKS, things
from solvers.wind.picture import picture
from solvers.wind.solve import solve

WIND = ProblemClass(
    name="wind",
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
    formats={
        "iea37": FileFormat((".yaml",), read_iea37, is_iea37, most_files=3, as_sheets=True),
        "farm-efficiency": FileFormat((), read_efficiency, is_efficiency, as_sheets=True),
    },
)

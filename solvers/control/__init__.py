"""Model predictive control, with dynamics that are learned from a log or given as equations."""

from ontology.classes.control.notation import read_notation
from ontology.classes.control.problem import EQUATIONS, FORMS, VOCABULARY
from ontology.classes.control.review import other_names, review
from ontology.classes.control.schema import schema
from ontology.classes.control.wording import read_back
from solvers.control.check import check
from solvers.control.facts import METHOD, facts
from solvers.control.formats import is_daisy, read_daisy
from solvers.control.hooks import HOOKS
from solvers.control.picture import picture
from solvers.control.solve import solve
from solvers.problem_class import FileFormat, ProblemClass

CONTROL = ProblemClass(
    name="control",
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
    rule_forms=(*FORMS.values(), *EQUATIONS),
    things=other_names,
    notation=read_notation,
    hooks=HOOKS,
    formats={"daisy": FileFormat((), read_daisy, is_daisy, as_sheets=True)},
)

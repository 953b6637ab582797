"""Green splits of fixed-time signals, by a queue model or in a few trials around a learned prior."""

from ontology.classes.signals.notation import read_notation
from ontology.classes.signals.problem import FORMS, VOCABULARY
from ontology.classes.signals.review import review
from ontology.classes.signals.schema import schema, things
from ontology.classes.signals.wording import read_back
from solvers.problem_class import FileFormat, ProblemClass
from solvers.signals.check import check
from solvers.signals.facts import METHOD, facts
from solvers.signals.formats import SUFFIXES, is_cityflow, read_cityflow
from solvers.signals.hooks import HOOKS
from solvers.signals.picture import picture
from solvers.signals.solve import solve

SIGNALS = ProblemClass(
    name="signals",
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
    rule_forms=tuple(FORMS.values()),
    things=things,
    notation=read_notation,
    hooks=HOOKS,
    formats={"cityflow": FileFormat(SUFFIXES, read_cityflow, is_cityflow, most_files=2, as_sheets=True)},
)

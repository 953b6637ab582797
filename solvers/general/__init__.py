"""Models written in the general algebra."""

from ontology.classes.general.read_back import read_back
from ontology.classes.general.schema import schema
from solvers.general.check import check
from solvers.general.exports import EXPORTS
from solvers.general.facts import METHOD, facts
from solvers.general.formats import FORMATS
from solvers.general.hooks import HOOKS
from solvers.general.past.asking import LOOKUPS, past_facts, reporting, review
from solvers.general.picture import picture
from solvers.general.solve import solve
from solvers.problem_class import ProblemClass

GENERAL = ProblemClass(
    name="general",
    schema=schema,
    review=review,
    read_back=read_back,
    solve=reporting(solve),
    check=check,
    facts=lambda problem, plan: [*facts(problem, plan), *past_facts(problem)],
    picture=picture,
    method=METHOD,
    engines=("ortools",),
    preload=("ortools.math_opt.python.mathopt",),
    formats=FORMATS,
    exports=EXPORTS,
    takes_algebra=True,
    hooks=HOOKS,
    lookups=LOOKUPS,
)

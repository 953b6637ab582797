"""Finite Markov decision processes, by value or policy iteration."""

from ontology.classes.markov.problem import FORMS, VOCABULARY
from ontology.classes.markov.review import review
from ontology.classes.markov.schema import schema
from ontology.classes.markov.wording import read_back
from solvers.markov.check import check
from solvers.markov.facts import METHOD, facts
from solvers.markov.formats import is_mdp, read_mdp
from solvers.markov.hooks import HOOKS
from solvers.markov.picture import picture
from solvers.markov.solve import solve
from solvers.problem_class import FileFormat, ProblemClass

MARKOV = ProblemClass(
    name="markov",
    schema=schema,
    review=review,
    read_back=read_back,
    solve=solve,
    check=check,
    facts=facts,
    picture=picture,
    vocabulary=VOCABULARY,
    method=METHOD,
    engines=("scipy",),
    rule_forms=tuple(FORMS.values()),
    hooks=HOOKS,
    formats={"mdp": FileFormat((), read_mdp, is_mdp)},
)

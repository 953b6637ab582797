"""Chip floorplans: placement by simulated annealing, and global routing by negotiated congestion."""

from ontology.classes.floorplan.problem import FORMS, VOCABULARY
from ontology.classes.floorplan.review import review
from ontology.classes.floorplan.schema import schema
from ontology.classes.floorplan.wording import read_back
from solvers.floorplan.check import check
from solvers.floorplan.facts import METHOD, facts
from solvers.floorplan.formats import SUFFIXES, is_bookshelf, read_bookshelf, write_pl
from solvers.floorplan.hooks import HOOKS
from solvers.floorplan.picture import picture
from solvers.floorplan.solve import solve
from solvers.problem_class import FileFormat, ProblemClass

FLOORPLAN = ProblemClass(
    name="floorplan",
    schema=schema,
    review=review,
    read_back=read_back,
    solve=solve,
    check=check,
    facts=facts,
    picture=picture,
    vocabulary=VOCABULARY,
    method=METHOD,
    engines=("numba", "ortools"),
    rule_forms=tuple(FORMS.values()),
    hooks=HOOKS,
    formats={"bookshelf": FileFormat(SUFFIXES, read_bookshelf, is_bookshelf, most_files=3, as_sheets=True)},
    plan_exports={"placement.pl": write_pl},
)

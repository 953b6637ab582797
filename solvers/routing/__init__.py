"""Vehicle routing, with PyVRP as the engine."""

from ontology.classes.routing.read_back import read_back
from ontology.classes.routing.review import review
from ontology.classes.routing.schema import schema
from solvers.problem_class import FileFormat, ProblemClass
from solvers.routing import check, facts, formats, picture, solve

ROUTING = ProblemClass(
    name="routing",
    schema=schema,
    review=review,
    read_back=read_back,
    solve=solve.solve,
    check=check.check,
    facts=facts.facts,
    picture=picture.picture,
    formats={"vrplib": FileFormat((".vrp",), formats.read_vrplib)},
)

"""Vehicle routing, with a compiled search of its own."""

from ontology.classes.routing import fleet, forms, names
from ontology.classes.routing.read_back import read_back
from solvers.problem_class import FileFormat, ProblemClass
from solvers.routing import (
    check,
    facts,
    formats,
    formats_li_lim,
    handouts,
    hooks,
    lookups,
    picture,
    resuming,
    solve,
)
from solvers.routing.actuals.offer import review
from solvers.routing.neural.hooks import TRAINING

ROUTING = ProblemClass(
    name="routing",
    schema=resuming.schema,
    review=review,
    read_back=read_back,
    solve=solve.solve,
    check=check.check,
    facts=facts.facts,
    picture=picture.picture,
    vocabulary=names.VOCABULARY,
    things=fleet.things,
    sheets=handouts.driver_sheets,
    plan_exports={"routes.geojson": handouts.geojson},
    method=facts.METHOD,
    engines=("numba",),
    rule_forms=tuple(forms.ALL.values()),
    preload=("solvers.routing.engine.run",),
    hooks=hooks.HOOKS,
    lookups=lookups.LOOKUPS,
    training=TRAINING,
    formats={
        "vrplib": FileFormat((".vrp",), formats.read_vrplib),
        "tsplib": FileFormat((".tsp", ".atsp"), formats.read_tsplib),
        "lilim": FileFormat((), formats_li_lim.read_li_lim, formats_li_lim.recognises),
    },
)

"""What routing looks up: where an address is, and the way by road between two points."""

from ontology.edits import Learn
from ontology.gaps import Review
from solvers.lookups import Desk, Lookups
from solvers.routing.lookups import addresses, nominatim, osrm


def _find(review: Review, desk: Desk) -> list[Learn]:
    if "stops" not in review.instance.tables:
        return []
    learnt = addresses.find(review, desk) or osrm.find(review, desk)
    if not learnt and not review.gaps:
        addresses.keep(review, desk)
    return learnt


LOOKUPS = Lookups(_find, (osrm.OSRM, nominatim.GEOCODER))

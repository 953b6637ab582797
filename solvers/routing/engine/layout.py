"""The records that the compiled loops work on.

Each class here only describes a numpy record. Its lists have a fixed length, so that a loop is handed one
pointer and finds every field at a constant offset. Memory that a small problem never touches costs nothing.

Node i is stop i. After the stops, each vehicle has a head, a tail and a node for each of its reloads.
"""

import mmap
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

from ontology.classes.routing.problem import MOST_STOPS, MOST_VEHICLES

NONE = -1
MOST_NODES = MOST_STOPS + 4 * MOST_VEHICLES
MOST_MEASURES, MOST_TERMS, MOST_OFFERS, NEIGHBOURS = 8, 64, 8, 64

SINGLE, PICKUP, DELIVERY, COMPANION = range(4)
WITH, APART, BEFORE = range(3)
DISTANCE, DURATION, VEHICLES, COST, LONGEST, FARTHEST, BUSIEST = range(7)


class Place:
    """What never changes about a node. Infinity stands for no limit, and for the price of a hard rule."""

    site: int
    service: float
    earliest: float
    deadline: float
    latest: float
    late_cost: float
    gaps_from: int
    gaps_to: int
    profile: int  # its row of `Tables.tolls`
    ties_from: int  # its range of `Tables.members`, with 2 * tie + side for each of its ties
    ties_to: int
    role: int
    mate: int  # the stop that is inserted along with it
    kin: int  # the next in a ring of stops that belong on one vehicle
    worth: float
    skip: float  # the cost of leaving it out, where it has no worth
    first: float  # the cost of its not being first
    last: float
    size: float
    remoteness: float
    aboard: int  # the vehicle under way that has its load
    fetched: bool  # whether its load comes from the depot
    follows: bool  # whether it must come after its mate
    optional: bool
    fixed: bool  # done already, or out of every vehicle's reach
    loads: Annotated[list[float], MOST_MEASURES]
    collects: Annotated[list[float], MOST_MEASURES]


class Vehicle:
    """For one under way, the head stands where its finished work ends."""

    head: int
    tail: int
    reloads: int  # their nodes follow the tail
    kind: int
    max_stops: int  # beyond those `made`
    made: int
    max_distance: float
    max_duration: float
    fixed: float  # these three are the search's prices, which follow from the goal
    per_km: float
    per_minute: float
    levy: float  # the penalty for using it
    idle: float  # and for not using it
    fixed_cost: float  # these three are the user's
    km_cost: float
    minute_cost: float
    start: float
    left: float
    driven: float
    idle_distance: float  # with no further stop
    idle_duration: float
    rest: float
    rest_earliest: float
    rest_latest: float
    underway: bool
    homeward: bool
    loaded: bool  # whether it has just loaded, so that a reload cannot come first
    needed: bool
    capacity: Annotated[list[float], MOST_MEASURES]
    carried: Annotated[list[float], MOST_MEASURES]  # on the trip under way
    paired: Annotated[list[float], MOST_MEASURES]  # the part of that which stays aboard at a reload


class Tie:
    """A rule between two sets of stops, which lie side by side in `Tables.members`."""

    form: int
    penalty: float
    ones: int
    others: int
    end: int


class Term:
    """A limit on a figure of the whole plan, or the goal where that is the most of any one route."""

    form: int
    most: float
    weight: float
    hard: bool
    goal: bool


class Model:
    stops: int
    nodes: int
    fleet: int
    kinds: int
    measures: int
    neighbours: int
    term_count: int
    offers: int  # how many places to keep for a stop: one, where estimates are exact
    node_work: int  # what it takes to go over one node of a route
    km_in: int  # layers of `Tables.legs`; layer 0 is km by origin, and those "in" are by destination
    time_out: int
    time_in: int
    pace: float  # a factor on the layers of time
    minutes_per_km: float  # on the whole
    late_cost: float  # the least of any stop
    top_worth: float  # of keeping a hard rule
    timed: bool
    windowed: bool  # whether many stops have windows, which calls for other settings
    spans: bool  # whether durations or lateness count
    varying: bool  # whether a load can rise along a route
    ordered: bool  # whether a rule speaks of positions
    kin: bool  # whether any stop has a mate or kin
    rich: bool  # whether an insertion needs the whole route to be gone over
    whole: bool  # whether a score needs all routes to be gone over
    terms: Annotated[list[Term], MOST_TERMS]
    kind_starts: Annotated[list[int], MOST_VEHICLES + 1]
    vehicles: Annotated[list[Vehicle], MOST_VEHICLES]
    places: Annotated[list[Place], MOST_NODES]
    near: Annotated[list[int], MOST_STOPS * NEIGHBOURS]


class Tables(NamedTuple):
    """The parts of the model whose size has no handy bound."""

    legs: NDArray[np.float64]
    tolls: NDArray[np.float64]  # by profile and kind: the cost of such a stop on such a vehicle
    gaps: NDArray[np.float64]  # between windows: from, to, from, to, ...
    ties: Any
    members: NDArray[np.int64]


class Node:
    """A link of a route, with what makes an insertion after it a test in constant time."""

    next: int
    site: int
    leg: float
    drive: float
    ready: float  # the earliest departure
    due: float  # the latest arrival that keeps all later windows
    route: int
    previous: int
    position: int
    easy: float  # the latest arrival that adds no lateness
    busy: float  # driving and service until the departure
    leave_by: float  # the latest start that keeps the windows so far
    done_by: float  # the earliest end that the windows from here on allow
    room: float  # in the first measure, on departure
    room_before: float  # the least on its trip so far
    room_after: float


class Route:
    stops: int
    reloads: int
    stamp: int  # the turn that last changed it
    fault: int  # a node at which it breaks a limit
    distance: float
    duration: float
    rest: float
    fine: float
    cost: float  # with the fine
    overloaded: int
    room: Annotated[list[float], MOST_MEASURES]  # on its emptiest trip


class Score:
    """The first four rank plans, in this order."""

    missed: float
    breach: float
    forgone: float
    cost: float
    energy: float  # what annealing sees in place of the cost


class Plan:
    cost: float
    used: int
    overloaded: int  # routes
    tolerance: float  # the overload that a route may have for now, in the first measure
    overload_cost: float  # for each unit of that
    absences: int
    score: Score
    absent: Annotated[list[int], MOST_STOPS]
    routes: Annotated[list[Route], MOST_VEHICLES]
    nodes: Annotated[list[Node], MOST_NODES]


class Offer:
    """`first` would follow `after`, and `second`, if there is one, `second_after`."""

    cost: float
    toll: float  # the part of the cost that is not the route's own
    route: int
    first: int
    after: int
    second: int
    second_after: int


class Chain:
    """One thread's search. `now` is changed, and then either copied to `kept` or restored from it."""

    random: int
    work: int
    turn: int
    temperature: float
    strictness: float  # the weight of a breach
    peak: float  # where the goal is the most of any route: the best so far
    power: int
    lean: float  # how far this turn's insertions heed limits on totals
    guide: float  # how far they heed distance, where it is minutes that cost
    most_routes: int
    squeezing: float  # if above 0, the least worth of the stops that are to be fitted in at any cost
    filling: bool  # whether to try all absent stops, and remove none
    small_first: bool
    blink: float
    allowed: float  # the cost at which this turn is given up
    seed_count: int
    seed_at: int
    touched_count: int
    pending_count: int
    candidate_count: int
    offer_count: int
    visit: int
    bar: float  # what an offer has to beat
    best: Score
    offers: Annotated[list[Offer], MOST_OFFERS]
    seeds: Annotated[list[int], MOST_STOPS]
    pending: Annotated[list[int], MOST_STOPS]
    keys: Annotated[list[float], MOST_STOPS]
    waited: Annotated[list[int], MOST_STOPS]  # turns that each stop has spent absent
    touched: Annotated[list[int], MOST_VEHICLES]
    candidates: Annotated[list[int], MOST_VEHICLES]
    visited: Annotated[list[int], MOST_VEHICLES]
    idle: Annotated[list[int], MOST_VEHICLES]  # by kind, where an idle vehicle was last found
    foreign: Annotated[list[int], MOST_VEHICLES]  # the routes that the other chain has
    best_stamps: Annotated[list[int], MOST_VEHICLES]
    best_links: Annotated[list[int], MOST_NODES]
    now: Plan
    kept: Plan


@cache
def dtype(kind: Any) -> np.dtype[Any]:
    if get_origin(kind) is Annotated:
        items, length = get_args(kind)
        return np.dtype((dtype(get_args(items)[0]), (length,)))
    if kind in (int, float, bool):
        scalar: np.dtype[Any] = np.dtype(kind)
        return scalar
    return np.dtype([(name, dtype(each)) for name, each in kind.__annotations__.items()], align=True)


def blank(kind: type) -> NDArray[Any]:
    """An array of one record, all zeros."""
    return np.frombuffer(mmap.mmap(-1, dtype(kind).itemsize, access=mmap.ACCESS_COPY), dtype(kind))

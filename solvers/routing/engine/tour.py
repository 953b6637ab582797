"""Shortens one closed tour: chains of reversals (Lin and Kernighan, 1973) after local double-bridge kicks."""

import math
from typing import Annotated, Any

from ontology.classes.routing.problem import MOST_STOPS
from solvers.routing.engine.layout import NONE
from solvers.routing.engine.links import below, chance
from solvers.routing.engine.parts import inlined, loop, part

_MOST_SITES, _MOST_FLIPS = MOST_STOPS + 2, 20_000
_BREADTH, _DEPTH, _KICK_SPAN = 5, 12, 50


class Tour:
    """A record, as in `layout`."""

    random: int
    work: int
    size: int
    waiting: int
    flips: int
    dust: float
    temperature: float
    excess: float  # over the best
    order: Annotated[list[int], _MOST_SITES]
    position: Annotated[list[int], _MOST_SITES]
    best: Annotated[list[int], _MOST_SITES]
    stack: Annotated[list[int], _MOST_SITES]  # the sites whose surroundings have changed
    stacked: Annotated[list[int], _MOST_SITES]
    flipped: Annotated[list[int], 2 * _MOST_FLIPS]  # the start and length of each
    ends: Annotated[list[int], 3 * _DEPTH]  # of the edges that the present chain has touched


@loop
def shorten(tours: Any, legs: Any, near: Any, work: int) -> None:
    tour = tours[0]
    end = tour.work + work
    while tour.work < end:
        tour.flips, kicked = 0, tour.waiting == 0
        change = _kick(tour, legs) if kicked else 0.0
        while tour.waiting > 0 and tour.flips < _MOST_FLIPS - _DEPTH and (kicked or tour.work < end):
            tour.waiting -= 1
            site = tour.stack[tour.waiting]
            tour.stacked[site] = False
            change -= _improve(tour, legs, near, site)
        if change > tour.dust - tour.temperature * math.log(1 - chance(tour)):
            _undo(tour, 0)
            continue
        tour.excess += change
        if tour.excess < -tour.dust:
            tour.excess = 0.0
            for at in range(tour.size):
                tour.best[at] = tour.order[at]


@inlined
def _beside(tour: Tour, site: int, step: int) -> int:
    at = tour.position[site] + step
    return tour.order[0 if at == tour.size else tour.size - 1 if at < 0 else at]


@part
def _reverse(tour: Tour, start: int, length: int) -> None:
    low, high = start, (start + length - 1) % tour.size
    tour.work += 2 + length // 4
    for _ in range(length // 2):
        one, other = tour.order[low], tour.order[high]
        tour.order[low], tour.order[high] = other, one
        tour.position[other], tour.position[one] = low, high
        low, high = 0 if low + 1 == tour.size else low + 1, (tour.size if high == 0 else high) - 1


@inlined
def _flip(tour: Tour, start: int, length: int) -> None:
    tour.flipped[2 * tour.flips], tour.flipped[2 * tour.flips + 1] = start, length
    tour.flips += 1
    _reverse(tour, start, length)


@part
def _undo(tour: Tour, flips: int) -> None:
    while tour.flips > flips:
        tour.flips -= 1
        _reverse(tour, tour.flipped[2 * tour.flips], tour.flipped[2 * tour.flips + 1])


@part
def _wake(tour: Tour, site: int) -> None:
    if not tour.stacked[site]:
        tour.stacked[site], tour.stack[tour.waiting] = True, site
        tour.waiting += 1


@part
def _kick(tour: Tour, legs: Any) -> float:
    """Two short stretches side by side change places. Returns what that adds."""
    size, span = tour.size, min(_KICK_SPAN, (tour.size - 2) // 2)
    start, first, second = below(tour, size), 1 + below(tour, span), 1 + below(tour, span)
    change = 0.0
    for cut in (start, start + first, start + first + second):
        one, other = tour.order[(cut + size - 1) % size], tour.order[cut % size]
        change -= legs[one, other]
        _wake(tour, one)
        _wake(tour, other)
    _flip(tour, start, first + second)
    _flip(tour, start, second)
    _flip(tour, (start + second) % size, first)
    for cut in (start, start + second, start + first + second):
        change += legs[tour.order[(cut + size - 1) % size], tour.order[cut % size]]
    return change


@part
def _improve(tour: Tour, legs: Any, near: Any, base: int) -> float:
    """Tries each near site as the first step of a chain from either edge of `base`. Returns the gain."""
    for step in (1, -1):
        loose, tried = _beside(tour, base, step), 0
        for at in range(near.shape[1]):
            if (
                tried == _BREADTH
                or near[loose, at] == NONE
                or legs[loose, near[loose, at]] >= legs[base, loose]
            ):
                break
            if _may_join(tour, base, loose, near[loose, at], 0):
                tried += 1
                gain = _chain(tour, legs, near, base, loose, near[loose, at])
                if gain > 0:
                    return gain
    return 0.0


@inlined
def _freed(tour: Tour, base: int, loose: int, joined: int) -> int:
    """The site that becomes the loose end when the present one is joined to this."""
    return _beside(tour, joined, -1 if _beside(tour, base, 1) == loose else 1)


@inlined
def _may_join(tour: Tour, base: int, loose: int, joined: int, depth: int) -> bool:
    freed = _freed(tour, base, loose, joined)
    if joined == base or freed == loose:
        return False
    for at in range(depth):
        one, other = tour.ends[3 * at], tour.ends[3 * at + 1]
        if (one == joined and other == freed) or (one == freed and other == joined):
            return False
    return True


@inlined
def _chain(tour: Tour, legs: Any, near: Any, base: int, loose: int, joined: int) -> float:
    gain, best, best_depth, flips = legs[base, loose], tour.dust, 0, tour.flips
    for depth in range(_DEPTH):
        freed = _freed(tour, base, loose, joined)
        gain += legs[joined, freed] - legs[loose, joined]
        tour.ends[3 * depth], tour.ends[3 * depth + 1], tour.ends[3 * depth + 2] = loose, joined, freed
        first, last = (loose, freed) if _beside(tour, base, 1) == loose else (freed, loose)
        start, length = tour.position[first], (tour.position[last] - tour.position[first]) % tour.size + 1
        if 2 * length > tour.size:
            start, length = (start + length) % tour.size, tour.size - length
        _flip(tour, start, length)
        if gain - legs[freed, base] > best:
            best, best_depth = gain - legs[freed, base], depth + 1
        loose, joined, promise = freed, NONE, -math.inf
        tour.work += 20
        for at in range(near.shape[1]):
            site = near[loose, at]
            if site == NONE or gain - legs[loose, site] <= best:
                break
            value = legs[site, _freed(tour, base, loose, site)] - legs[loose, site]
            if value > promise and _may_join(tour, base, loose, site, depth + 1):
                joined, promise = site, value
        if joined == NONE:
            break
    _undo(tour, flips + best_depth)
    if best_depth == 0:
        return 0.0
    _wake(tour, base)
    for at in range(3 * best_depth):
        _wake(tour, tour.ends[at])
    return float(best)

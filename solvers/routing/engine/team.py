"""Two chains, and the two things that they do together: anneal, and squeeze absent stops in."""

from collections.abc import Callable

import numpy as np

from solvers.routing.engine import regions
from solvers.routing.engine.model import Model
from solvers.routing.engine.overloads import Overloads
from solvers.routing.engine.rounds import Rounds
from solvers.routing.engine.walker import Found, Walker
from solvers.routing.legs import Integers

# How far an annealing has come when the chain that is behind joins the other.
_MEETINGS = (0.5, 0.65, 0.75, 0.85)
_STOPS_FOR_REGIONS, _ROUTES_FOR_REGIONS = 200, 10
_SQUEEZE_AT = 0.5
# Temperatures, in the cost of a leg. Waiting, lateness and pairs make for higher hills than distance does.
_HOT, _HOT_IF_MINUTES_COST, _COLD, _COLD_IF_WINDOWED = 1.6, 4.5, 0.05, 0.02
_HOT_IF_PAIRED, _HOT_PER_LATENESS, _LATE_MINUTES = 16, 6, 30


class Team:
    """`offer` is given every plan that may be the best so far."""

    def __init__(self, model: Model, rounds: Rounds, seed: int, offer: Callable[[Found], None]) -> None:
        self._model, self._rounds, self._offer = model, rounds, offer
        self._rng = np.random.default_rng(seed)
        self._walkers = [Walker(model, 2 * seed + side) for side in (0, 1)]
        self.first = self._walkers[0]
        self._seeds: Integers = np.arange(0)
        self._hot = self._cold = 1.0
        self._overloads = Overloads(model, self._walkers, 1)

    def prepare(self, links: Integers) -> bool:
        """Takes its bearings from a first plan. False if no stop can be moved."""
        model, first = self._model, self.first
        first.adopt(links)
        self._seeds = regions.by_locality(model, first.carriers, first.positions)
        for walker in self._walkers:
            walker.seed_with(self._seeds)
            walker.chain["idle"][0] = 0
        rates = model.vehicles["per_km"] + model.vehicles["per_minute"] * model.prices.minutes_per_km
        leg = self._typical_leg() * float(rates.mean())
        late = min(first.routes["fine"].sum() / model.size, _LATE_MINUTES * model.places["late_cost"].mean())
        hot = _HOT_IF_MINUTES_COST if model.vehicles["per_minute"].any() else _HOT
        paired = 2 * len(model.problem.pairs) / model.size
        self._hot = max(hot, _HOT_IF_PAIRED * paired) * leg + _HOT_PER_LATENESS * late
        self._cold = leg * (_COLD_IF_WINDOWED if model.record["windowed"] and paired < 0.5 else _COLD)
        self._overloads = Overloads(model, self._walkers, leg)
        return len(self._seeds) > 0

    def _typical_leg(self) -> float:
        """Between two stops, as the way to the depot says little about what a move can change."""
        first, size = self.first, self._model.size
        legs, routed = first.legs[:size], first.carriers[:size] >= 0
        inner = legs[routed & (first.links()[:size] < size) & (legs > 0)]
        return float(inner.mean()) if len(inner) > 10 else self._model.prices.round_trips / size / 2

    def limit_routes(self, most: int) -> None:
        for walker in self._walkers:
            walker.chain["most_routes"] = most

    def squeeze(self, links: Integers, worth: float, share: float) -> Integers | None:
        """Links that serve every stop of such worth, if they are found before this share is spent."""
        walkers, worths, found = self._walkers, self._model.places["worth"], None
        for walker in walkers:
            walker.chain["squeezing"] = worth
            walker.adopt(links)
            self._resume(walker, links, _SQUEEZE_AT)
        for _ in self._rounds.until(share):
            self._rounds.play([walker.walk for walker in walkers])
            for walker in walkers:
                self._offer(walker.best())
            if full := [walker for walker in walkers if not (worths[walker.absent] >= worth).any()]:
                found = min(full, key=lambda walker: walker.score["cost"]).links()
                break
        for walker in walkers:
            walker.chain["squeezing"] = 0
        return found

    def anneal(
        self,
        start: Integers,
        share: float,
        enough: Callable[[], bool],
        begun: float = 0,
        packing: bool = False,
    ) -> Found:
        """Cools until this share of the budget is spent. With `begun`, it skips that much of the way.

        With `packing`, routes may be overloaded for a while in order to take absent stops.
        """
        walkers, links = self._walkers, [start, start]
        meetings, best = [at for at in _MEETINGS if at > begun], self.first.adopt(start)
        walkers[1].adopt(start)
        for done in self._rounds.until(share):
            progress = begun + (1 - begun) * done
            if enough():
                break
            if meetings and progress >= meetings[0]:
                del meetings[0]
                ahead = min((0, 1), key=lambda side: walkers[side].standing)
                links = [links[ahead] if meetings else self._last_start(links[ahead], best)] * 2
            self._overloads.allow(progress, packing)
            for walker, own in zip(walkers, links, strict=True):
                self._resume(walker, own, progress)
            links, found = self._in_halves(links[0]) if self._divisible() else self._side_by_side()
            best = found if found.beats(best) else best
            self._offer(best)
        self._overloads.forbid()
        return best

    def _last_start(self, links: Integers, best: Found) -> Integers:
        """The best plan, unless the present one is better once it has been rid of its overloads."""
        self._overloads.forbid()
        mended = self.first.fill(links)
        return (mended if mended.beats(best) else best).links

    def _resume(self, walker: Walker, links: Integers, progress: float) -> None:
        chain = walker.chain
        chain["temperature"] = self._hot * (self._cold / self._hot) ** progress
        chain["power"] = round(4 * 16**progress)
        chain["strictness"] = min(
            max(chain["strictness"] * (3 if walker.score["breach"] else 0.7), 0.1), 1e12
        )
        walker.note_peak()
        walker.adopt(links)

    def _side_by_side(self) -> tuple[list[Integers], Found]:
        self._rounds.play([walker.walk for walker in self._walkers])
        one, other = (walker.best() for walker in self._walkers)
        return [walker.links() for walker in self._walkers], other if other.beats(one) else one

    def _divisible(self) -> bool:
        model, chain = self._model, self.first.chain
        free = not model.record["whole"] and chain["most_routes"] >= model.record["fleet"]
        large = model.size >= _STOPS_FOR_REGIONS and chain["now"]["used"] >= _ROUTES_FOR_REGIONS
        return bool(free and large and not chain["now"]["absences"])

    def _in_halves(self, links: Integers) -> tuple[list[Integers], Found]:
        model, (one, other) = self._model, self._walkers
        other.adopt(links)
        sides = regions.halves(model, one.carriers, self._rng)
        theirs = sides[regions.owners(model, one.carriers)] == 1
        if len(set(theirs[self._seeds])) < 2:
            return self._side_by_side()
        for side, walker in enumerate(self._walkers):
            walker.chain["foreign"][: len(sides)] = sides != side
            walker.seed_with(self._seeds[theirs[self._seeds] == side])
        self._rounds.play([one.walk, other.walk])
        links = np.where(theirs, other.links(), one.links())
        best = np.where(theirs, other.best().links, one.best().links)
        for walker in self._walkers:
            walker.chain["foreign"][: len(sides)] = False
            walker.seed_with(self._seeds)
        return [links, links], one.adopt(best)

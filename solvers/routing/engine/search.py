"""The stages of a search: build routes, fit every stop in, use fewer vehicles, anneal, and polish."""

import math
from collections.abc import Callable
from concurrent.futures import Executor

import numpy as np

from solvers.routing.budget import Budget
from solvers.routing.engine import regions
from solvers.routing.engine.layout import BUSIEST, FARTHEST, LONGEST, VEHICLES
from solvers.routing.engine.model import Model
from solvers.routing.engine.polish import Polish
from solvers.routing.engine.rounds import Rounds
from solvers.routing.engine.savings import savings
from solvers.routing.engine.walker import OPT, Found, Walker
from solvers.routing.legs import Integers
from solvers.routing.obstacles import obstacles
from solvers.routing.routes import Routes

# Shares of the budget.
_FITTING, _FEWER, _FEWER_IF_CHEAPER = 0.4, 0.6, 0.25
_MEETINGS = (0.5, 0.65, 0.8, 0.9)
_ROUTES_FOR_REGIONS = 10
_PEAKS = {LONGEST: "duration", FARTHEST: "distance", BUSIEST: "stops"}


class Search:
    """`show` is called between rounds, with a function that gives the best routes so far."""

    def __init__(
        self, model: Model, budget: Budget, seed: int, helper: Executor, show: Callable[["Search"], None]
    ) -> None:
        self._model, self._show, self._rng = model, show, np.random.default_rng(seed)
        self._rounds = Rounds(budget, helper, model.size)
        self._walkers = [Walker(model, 2 * seed + side) for side in (0, 1)]
        self._first = self._walkers[0]
        self._best: Found
        self._unit = 1.0

    @property
    def routes(self) -> Routes:
        return self._model.routes(self._best.links)

    def best(self, start: Routes) -> Routes:
        if self._build(start):
            if self._best.missed:
                self._fit_in(_FITTING)
            self._use_fewer_vehicles()
            polish = Polish(self._model, self._rounds, self._rng)
            self._anneal(1 - polish.share(self._best))
            self._offer(self._first.adopt(polish.polished(self._best.links, self._polishing)))
            self._offer(self._first.fill(self._best.links))
        return self.routes

    def any_full(self, start: Routes) -> Routes:
        """Stops as soon as no stop is missed and no limit is breached."""
        if self._build(start):
            if self._best.missed:
                self._fit_in(0.7)
            self._anneal(1, lambda: not (self._best.missed or self._best.breach))
        return self.routes

    def _polishing(self, links: Integers) -> None:
        self._offer(self._first.adopt(links))

    def _offer(self, found: Found) -> None:
        if found.beats(self._best):
            self._best = found
        self._show(self)

    def _build(self, start: Routes) -> bool:
        """False if there is nothing to search for."""
        model, walker = self._model, self._first
        orders = model.orders(model.links(start))
        spare = model.prices.most_routes - int(model.vehicles["underway"].sum())
        fresh = sorted(
            (n for n in orders if not model.vehicles["underway"][n]), key=lambda n: -len(orders[n])
        )
        links = model.linked({n: order for n, order in orders.items() if n not in fresh[max(spare, 0) :]})
        self._best = walker.fill(links)
        if not orders and OPT.get("sav", 1) and (joined := savings(model)) is not None:
            self._offer(walker.fill(joined))
        walker.adopt(self._best.links)
        if self._best.missed or self._best.forgone:
            model.exclude(obstacles(model.problem, walker.absent.tolist()))
            self._best = walker.adopt(self._best.links)
        if self._set_peak(walker):
            self._best = walker.fill(links)
        walker.adopt(self._best.links)
        self._spare_few_vehicles()
        self._unit = self._typical_cost()
        self._seeds = regions.by_locality(model, walker.carriers, walker.chain["now"]["nodes"]["position"])
        for each in self._walkers:
            each.seed_with(self._seeds)
        return len(self._seeds) > 0

    def _spare_few_vehicles(self) -> None:
        """Idle vehicles slow every turn, and where only distance counts, few more will be wanted."""
        record, used = self._model.record, np.flatnonzero(self._first.routes["stops"])
        if record["kinds"] == 1 and not record["whole"] and not record["spans"] and len(used):
            record["fleet"] = record["kind_starts"][1] = min(record["fleet"], used[-1] * 5 // 4 + 16)
            for walker in self._walkers:
                walker.chain["idle"][0] = 0

    def _typical_cost(self) -> float:
        """Of a leg, which is the scale of the temperature."""
        model, walker = self._model, self._first
        legs, routed = walker.legs[: model.size], walker.carriers[: model.size] >= 0
        inner = legs[routed & (walker.links()[: model.size] < model.size) & (legs > 0)]
        whole = (
            walker.routes["distance"].sum() / max(routed.sum(), 1) or model.prices.round_trips / model.size
        )
        leg = inner.mean() ** OPT["inner"] * whole ** (1 - OPT["inner"]) if len(inner) > 10 else whole
        rates = model.vehicles["per_km"] + model.vehicles["per_minute"] * model.prices.minutes_per_km
        return float(leg * rates.mean())

    def _set_peak(self, walker: Walker) -> bool:
        term = self._model.record["terms"][0]
        if term["goal"]:
            made = self._model.vehicles["made"] if term["form"] == BUSIEST else 0
            walker.chain["peak"] = (walker.routes[_PEAKS[term["form"]]] + made).max() or 1
        return bool(term["goal"])

    def _heat(self, walker: Walker, progress: float) -> None:
        chain = walker.chain
        chain["temperature"] = self._unit * OPT["hot"] * (OPT["cold"] / OPT["hot"]) ** progress
        chain["power"] = round(4 * 16**progress)
        if self._model.record["whole"]:
            self._set_peak(walker)
            change = 3 if walker.score["breach"] else 0.7
            chain["strictness"] = min(max(chain["strictness"] * change, 0.1), 1e12)

    def _fit_in(self, share: float) -> None:
        places = self._model.places[: self._model.size]
        self._squeeze(self._best.links, places["worth"][~places["optional"]].min(initial=1e300), share)

    def _squeeze(self, links: Integers, worth: float, share: float) -> Integers | None:
        """Links that serve every stop of such worth, if they are found before this share is spent."""
        walkers, places, found = self._walkers, self._model.places, None
        for walker in walkers:
            walker.chain["squeezing"] = worth
            walker.adopt(links)
            self._heat(walker, 0.5)
            walker.adopt(links)
        for _ in self._rounds.until(share):
            self._rounds.play([walker.walk for walker in walkers], 0.25)
            for walker in walkers:
                self._offer(walker.best())
            if full := [walker for walker in walkers if not (places["worth"][walker.absent] >= worth).any()]:
                found = min(full, key=lambda walker: walker.score["cost"]).links()
                break
        for walker in walkers:
            walker.chain["squeezing"] = 0
        return found

    def _use_fewer_vehicles(self) -> None:
        """Moving a few stops at a time seldom empties a route, so a short one is taken away outright."""
        model, vehicles = self._model, self._model.vehicles
        terms = model.record["terms"][: model.record["term_count"]]
        charged = (vehicles["fixed"] + vehicles["levy"]).any() or (terms["form"] == VEHICLES).any()
        if not charged or self._best.missed or self._best.forgone:
            return
        share, links = _FEWER if model.prices.goal == "vehicles" else _FEWER_IF_CHEAPER, self._best.links
        while links is not None:
            orders = model.orders(links)
            spare = [n for n in orders if not (vehicles["underway"][n] or vehicles["needed"][n])]
            used = len(orders.keys() | set(np.flatnonzero(vehicles["underway"]).tolist()))
            if not spare or used <= self._fewest_possible():
                break
            del orders[min(spare, key=lambda number: len(orders[number]))]
            for walker in self._walkers:
                walker.chain["most_routes"] = used - 1
            links = self._squeeze(model.linked(orders), 0.5, min(share, self._rounds.budget.spent() + 0.4))
        for walker in self._walkers:
            walker.chain["most_routes"] = model.prices.most_routes

    def _fewest_possible(self) -> int:
        model = self._model
        if model.vehicles["reloads"].any() or model.vehicles["underway"].any():
            return 1
        places, measures = model.places[: model.size], model.record["measures"]
        loads = places["loads"][places["fetched"] & ~places["fixed"] & (places["worth"] > 0), :measures]
        fills = loads.sum(axis=0) / np.maximum(model.vehicles["capacity"][:, :measures].max(axis=0), 1e-300)
        return max(math.ceil(fills.max()), 1)

    def _anneal(self, share: float, enough: Callable[[], bool] = lambda: False) -> None:
        walkers, meetings = self._walkers, list(_MEETINGS)
        links = [self._best.links, self._best.links]
        self._first.adopt(self._best.links)
        for progress in self._rounds.until(share):
            if enough():
                return
            if meetings and progress >= meetings[0]:
                del meetings[0]
                ahead = min((0, 1), key=lambda side: walkers[side].score.item())
                links = [links[ahead] if meetings else self._best.links] * 2
            for walker, own in zip(walkers, links, strict=True):
                self._heat(walker, progress)
                walker.adopt(own)
            if self._divisible():
                links = [self._in_halves(links[0])] * 2
            else:
                self._rounds.play([walker.walk for walker in walkers])
                links = [walker.links() for walker in walkers]
                for walker in walkers:
                    self._offer(walker.best())

    def _divisible(self) -> bool:
        model, plan = self._model, self._first.chain["now"]
        free = not model.record["whole"] and model.prices.most_routes >= model.record["fleet"]
        large = model.size >= OPT["regions"] and plan["used"] >= _ROUTES_FOR_REGIONS
        return bool(free and large and not plan["absences"])

    def _in_halves(self, links: Integers) -> Integers:
        model, (one, other) = self._model, self._walkers
        other.adopt(links)
        sides = regions.halves(model, one.carriers, self._rng)
        theirs = sides[regions.owners(model, one.carriers)] == 1
        for side, walker in enumerate(self._walkers):
            walker.chain["foreign"][: len(sides)] = sides != side
            walker.seed_with(self._seeds[theirs[self._seeds] == side])
        self._rounds.play([one.walk, other.walk])
        links = np.where(theirs, other.links(), one.links())
        best = np.where(theirs, other.best().links, one.best().links)
        for walker in self._walkers:
            walker.chain["foreign"][: len(sides)] = False
            walker.seed_with(self._seeds)
        self._offer(one.adopt(best))
        return links

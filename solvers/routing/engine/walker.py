"""One chain of the search, as Python drives it."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from solvers.routing.engine import anneal, layout
from solvers.routing.engine.layout import BUSIEST, FARTHEST, LONGEST, NONE
from solvers.routing.engine.model import Model
from solvers.routing.legs import Integers

_BLINK = 0.01
_DUST = 1e-12
_PEAKS = {LONGEST: "duration", FARTHEST: "distance", BUSIEST: "stops"}


@dataclass(frozen=True)
class Found:
    links: Integers
    missed: float
    breach: float
    forgone: float
    cost: float

    def beats(self, other: "Found") -> bool:
        for name in ("missed", "breach", "forgone", "cost"):
            mine, theirs = getattr(self, name), getattr(other, name)
            if not math.isclose(mine, theirs, rel_tol=_DUST):
                return bool(mine < theirs)
        return False


class Walker:
    """`chain` is a `layout.Chain`."""

    def __init__(self, model: Model, seed: int) -> None:
        self._model, self._array = model, layout.blank(layout.Chain)
        self.chain: Any = self._array[0]
        chain, kinds = self.chain, len(model.kinds)
        chain["random"] = np.random.default_rng(seed).integers(2**62)
        chain["blink"] = max(_BLINK, 0.5 / (model.size + 4))
        chain["most_routes"], chain["strictness"], chain["peak"], chain["power"] = (
            model.prices.most_routes,
            1,
            1,
            2,
        )
        chain["idle"][:kinds] = model.record["kind_starts"][:kinds]
        self._nodes = nodes = chain["now"]["nodes"][: len(model.places)]
        nodes["site"], nodes["route"], nodes["due"] = model.places["site"], NONE, np.inf
        for number, kind in zip(model.record["kind_starts"][:kinds], model.kinds, strict=True):
            done = kind[0].underway.done if kind[0].underway else []
            for position, stop in enumerate(done, -len(done)):
                if stop in model.done:
                    nodes["route"][stop], nodes["position"][stop] = number, position

    def adopt(self, links: Integers) -> Found:
        """They are its best from now on."""
        anneal.adopt(self._model.array, self._model.tables, self._array, links)
        return self.best()

    def walk(self, work: int) -> int:
        """Returns the work that was done."""
        before = int(self.chain["work"])
        anneal.anneal(self._model.array, self._model.tables, self._array, work)
        return int(self.chain["work"]) - before

    def fill(self, links: Integers, small_first: bool = False) -> Found:
        """With as many absent stops as can be inserted."""
        self.adopt(links)
        blink, self.chain["blink"], self.chain["filling"] = self.chain["blink"], 0, True
        self.chain["small_first"] = small_first
        self.walk(1)
        self.chain["blink"], self.chain["filling"] = blink, False
        return self.best()

    def note_peak(self) -> bool:
        """Where the goal is the most of any route, routes are weighed against the present one."""
        term = self._model.record["terms"][0]
        if term["goal"]:
            made = self._model.vehicles["made"] if term["form"] == BUSIEST else 0
            self.chain["peak"] = (self.routes[_PEAKS[term["form"]]] + made).max() or 1
        return bool(term["goal"])

    def seed_with(self, stops: Integers) -> None:
        self.chain["seeds"][: len(stops)], self.chain["seed_count"] = stops, len(stops)

    def best(self) -> Found:
        return Found(self.chain["best_links"][: len(self._nodes)].copy(), *self.chain["best"].item()[:4])

    def links(self) -> Integers:
        return np.array(self._nodes["next"])

    @property
    def carriers(self) -> Integers:
        """The route of each node."""
        return np.array(self._nodes["route"])

    @property
    def positions(self) -> Integers:
        return np.array(self._nodes["position"])

    @property
    def standing(self) -> tuple[float, ...]:
        """Of its present plan. Lower is better."""
        return tuple(self.score[name] for name in ("missed", "forgone", "energy"))

    @property
    def legs(self) -> Any:
        return self._nodes["leg"]

    @property
    def routes(self) -> Any:
        return self.chain["now"]["routes"][: self._model.record["fleet"]]

    @property
    def score(self) -> Any:
        return self.chain["now"]["score"]

    @property
    def absent(self) -> Integers:
        return np.array(self.chain["now"]["absent"][: self.chain["now"]["absences"]])

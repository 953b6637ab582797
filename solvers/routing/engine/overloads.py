"""Full routes trade stops far more freely if a few of them may be overloaded for a while, at a price."""

from collections.abc import Sequence

from solvers.routing.engine.model import Model
from solvers.routing.engine.walker import Walker

# The share of routes that the price lets be overloaded at first, which falls to none.
_SHARE = 0.2
# How far an annealing has come when that share is none, and when overloads are forbidden.
_NONE_AT, _FORBIDDEN_AT = 0.6, 0.85
_RAISE, _LOWER = 1.5, 1.2
# The first and the least price of an average stop's load, in legs.
_FIRST, _LEAST = 5, 0.15


class Overloads:
    """Only in the tightest measure, and by no more than an average stop's load. `leg` is a typical cost."""

    def __init__(self, model: Model, walkers: Sequence[Walker], leg: float) -> None:
        self._plans = [walker.chain["now"] for walker in walkers]
        possible = not (model.record["varying"] or model.record["whole"])
        self._load = float(model.places["loads"][: model.size, 0].mean()) * possible
        self._unit = leg / (self._load or 1)
        self._price = _FIRST * self._unit

    def allow(self, progress: float, packing: bool) -> None:
        """Where stops are absent they would fill every route to the brim, so then only for `packing`."""
        plans = self._plans
        if progress >= _FORBIDDEN_AT or not self._load or (not packing and any(p["absences"] for p in plans)):
            self.forbid()
            return
        wanted = _SHARE * max(1 - progress / _NONE_AT, 0) * sum(plan["used"] for plan in plans)
        change = _RAISE if sum(plan["overloaded"] for plan in plans) > wanted else 1 / _LOWER
        self._price = min(max(self._price * change, _LEAST * self._unit), 1e6 * self._unit)
        for plan in plans:
            plan["tolerance"], plan["overload_cost"] = self._load, self._price

    def forbid(self) -> None:
        self._price = min(self._price, _FIRST * self._unit)
        for plan in self._plans:
            plan["tolerance"] = plan["overload_cost"] = 0

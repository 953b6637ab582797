"""A problem written into the engine's records, and routes written as links and read back."""

import math
from collections.abc import Collection
from itertools import pairwise
from typing import Any

import numpy as np

from ontology.classes.routing.problem import RELOAD, RoutingProblem, Vehicle
from ontology.errors import InputError
from solvers.routing.engine import bonds, layout
from solvers.routing.engine.fleet import DUST, kinds_of, limit, reload_counts, vehicle_fields
from solvers.routing.engine.layout import MOST_MEASURES, MOST_TERMS, NEIGHBOURS, NONE, Tables
from solvers.routing.engine.matrices import matrices, nearest
from solvers.routing.engine.prices import Prices
from solvers.routing.engine.switches import switches
from solvers.routing.legs import Integers
from solvers.routing.routes import Routes


class Model:
    """`record` is a `layout.Model`. `places` and `vehicles` are the parts of its lists that are in use."""

    def __init__(self, problem: RoutingProblem) -> None:
        self.problem, self.size, self.kinds = problem, len(problem.stops), kinds_of(problem)
        self._firsts, self._reloads = [kind[0] for kind in self.kinds], reload_counts(problem, self.kinds)
        self.done = {s: v.name for v in self._firsts if v.underway for s in v.underway.done if s != RELOAD}
        self.array = layout.blank(layout.Model)
        self.record: Any = self.array[0]
        nodes = self.size + sum(
            (2 + more) * len(k) for more, k in zip(self._reloads, self.kinds, strict=True)
        )
        self.places = self.record["places"][:nodes]
        self.vehicles = self.record["vehicles"][: sum(map(len, self.kinds))]
        self.matrices, self._measures = matrices(problem), self._binding_measures()
        self._clear_places()
        self.prices = self._prices()
        gaps, overriding = self._write_stops(), self.prices.overriding(self._firsts)
        self._write_fleet(overriding)
        bonds.pair_up(problem, self.places, self.done)
        tolls = bonds.tolls(problem, self.places, self._firsts, self.done, overriding)
        self.tables = Tables(self.matrices.legs, tolls, gaps, *bonds.ties(problem, self.places, self.done))
        self._write_terms()
        self._write_neighbours()
        self._write_sizes()
        for name, value in switches(problem, self.record).items():
            self.record[name] = value

    def _binding_measures(self) -> list[str]:
        """The tightest first. There is always one, if only a blank."""
        fills = {}
        for measure in self.problem.units.loads:
            total = sum(stop.loads[measure] + stop.collects.get(measure, 0) for stop in self.problem.stops)
            capacities = [vehicle.capacity.get(measure, math.inf) for vehicle in self._firsts]
            if total > min(capacities):
                fills[measure] = total / (min(capacities) or 1e-9)
        if len(fills) > MOST_MEASURES:
            raise InputError(
                f"{len(fills)} capacities bind, and routing takes {MOST_MEASURES}. Drop the loosest."
            )
        return sorted(fills, key=lambda measure: -fills[measure]) or [""]

    def _clear_places(self) -> None:
        places = self.places
        places["deadline"] = places["latest"] = math.inf
        places["mate"] = places["aboard"] = NONE
        places["kin"] = places["site"] = np.arange(len(places))
        places["site"] += 1

    def _prices(self) -> Prices:
        legs, stops = self.matrices.legs, slice(1, self.size + 1)
        origins = sorted({self.problem.site_of(vehicle.origin) for vehicle in self._firsts})
        km, time = (np.nan_to_num(legs[at, origins, stops], posinf=0) for at in (0, self.matrices.time_out))
        self.places["remoteness"][: self.size] = km.min(axis=0)
        ratio = self.matrices.pace * time.sum() / km.sum() if km.any() and time.any() else 1
        return Prices(self.problem, 2 * float(km.max(axis=0).sum()) or 1, float(ratio))

    def _write_stops(self) -> Any:
        problem, places, stops = self.problem, self.places[: self.size], self.problem.stops
        places["service"] = [stop.service for stop in stops]
        places["earliest"] = [stop.earliest or 0 for stop in stops]
        places["deadline"] = [limit(stop.deadline) for stop in stops]
        places["latest"] = [math.inf if stop.latest is None else stop.latest for stop in stops]
        places["late_cost"] = [(stop.latest is not None and stop.late_penalty) or 0 for stop in stops]
        places["gaps_to"] = np.cumsum([2 * len(stop.closed) for stop in stops])
        places["gaps_from"][1:] = places["gaps_to"][:-1]
        for at, measure in enumerate(self._measures):
            places["loads"][:, at] = [stop.loads.get(measure, 0) for stop in stops]
            places["collects"][:, at] = [stop.collects.get(measure, 0) for stop in stops]
        amounts = (places["loads"] + places["collects"])[:, : len(self._measures)]
        places["size"] = (amounts / np.maximum(amounts.mean(axis=0), 1e-300)).sum(axis=1)
        places["size"] += places["service"] / (1e3 * places["service"].max() or 1)
        places["fetched"][list(problem.from_depot())] = True
        places["fixed"][list(self.done)] = True
        places["worth"], places["optional"] = problem.worths(), [stop.optional for stop in stops]
        places["skip"] = [stop.skip_penalty or 0 for stop in stops]
        self._write_demands(places)
        return np.array(
            [end for stop in stops for opens, closes in stop.closed for end in (opens + DUST, closes)], float
        )

    def _write_demands(self, places: Any) -> None:
        top = self.record["top_worth"] = 2 * places["worth"].sum() + 2
        owed = [delivery for pickup, delivery in self.problem.pairs if pickup in self.done]
        for rule in self.problem.rules:
            if rule.form in ("first", "last"):
                places[rule.form][rule.stops] += bonds.price(rule)
            elif rule.form == "serve" and rule.penalty is None:
                owed += rule.stops
            elif rule.form == "serve":
                places["skip"][rule.stops] += rule.penalty
        places["worth"][owed], places["optional"][owed] = top, False

    def _write_fleet(self, overriding: float) -> None:
        first, node = 0, self.size
        for number, (kind, reloads) in enumerate(zip(self.kinds, self._reloads, strict=True)):
            vehicles, fields = (
                self.vehicles[first : first + len(kind)],
                vehicle_fields(self.problem, kind[0], self._measures),
            )
            fields |= dict(zip(("fixed", "per_km", "per_minute"), self.prices.of(kind[0]), strict=True))
            heads = node + (2 + reloads) * np.arange(len(kind))
            fields |= {"head": heads, "tail": heads + 1, "reloads": reloads, "kind": number}
            for name, value in fields.items():
                target = vehicles[name][:, : len(value)] if isinstance(value, list) else vehicles[name]
                target[:] = value
            vehicles["idle"] += overriding * vehicles["needed"]
            self._write_ends(kind[0], heads, reloads)
            if kind[0].underway:
                self._write_past(kind[0], first)
            first, node = first + len(kind), node + (2 + reloads) * len(kind)
            self.record["kind_starts"][number + 1] = first

    def _write_ends(self, vehicle: Vehicle, heads: Integers, reloads: int) -> None:
        problem, places, end = self.problem, self.places, vehicle.destination
        places["site"][heads] = problem.site_of(vehicle.origin)
        places["site"][heads + 1] = self.matrices.nowhere if end is None else problem.site_of(end)
        places["deadline"][heads + 1] = limit(vehicle.end)
        calls, depot = (heads[:, None] + 2 + np.arange(reloads)).ravel(), problem.base(vehicle.depot)
        places["site"][calls], places["service"][calls] = problem.site_of(vehicle.depot), vehicle.reload_time
        places["earliest"][calls] = depot.earliest or 0
        places["deadline"][calls] = places["latest"][calls] = limit(depot.latest)

    def _write_past(self, vehicle: Vehicle, number: int) -> None:
        assert vehicle.underway
        problem, done, head = self.problem, vehicle.underway.done, self.places[self.vehicles["head"][number]]
        sites = [
            head["site"],
            *(problem.site_of(vehicle.depot) if stop == RELOAD else stop + 1 for stop in done),
        ]
        driven = sum(self.matrices.legs[0, one, other] for one, other in pairwise(sites))
        self.vehicles["driven"][number] = driven
        if not problem.travel.has_distance:
            self.vehicles["idle_distance"][number] = driven
        head["site"] = sites[-1]
        head["last"] = next((self.places["last"][stop] for stop in reversed(done) if stop != RELOAD), 0)
        self.places["aboard"][vehicle.underway.aboard] = number

    def _write_terms(self) -> None:
        terms = self.prices.terms(self._firsts[0])
        if len(terms) > MOST_TERMS:
            raise InputError(f"{len(terms)} rules limit the plan's totals, and routing takes {MOST_TERMS}.")
        self.record["term_count"] = len(terms)
        for at, term in enumerate(terms):
            self.record["terms"][at] = term

    def _write_neighbours(self) -> None:
        count, stops = min(NEIGHBOURS, self.size - 1), slice(1, self.size + 1)
        legs = self.matrices.legs[0, stops, stops]
        if self.matrices.km_in:
            legs = np.minimum(legs, legs.T)
        self.record["near"].reshape(-1, NEIGHBOURS)[: self.size, :count] = nearest(legs, count)
        self.record["neighbours"] = count

    def _write_sizes(self) -> None:
        legs = self.matrices
        fields = {"stops": self.size, "nodes": len(self.places), "fleet": len(self.vehicles)}
        fields |= {"kinds": len(self.kinds), "measures": len(self._measures)}
        fields |= {"km_in": legs.km_in, "time_out": legs.time_out, "time_in": legs.time_in}
        for name, value in fields.items():
            self.record[name] = value
        self.record["pace"], self.record["minutes_per_km"] = legs.pace, self.prices.minutes_per_km

    def exclude(self, stops: Collection[int]) -> None:
        """No search will try them, or their other ends."""
        places = self.places
        for stop in stops:
            mate, places["fixed"][stop] = places["mate"][stop], True
            if places["role"][stop] == layout.COMPANION and mate != NONE:
                places["mate"][mate] = NONE
            elif mate != NONE:
                places["fixed"][mate] = True

    def spare_few_vehicles(self, links: Integers) -> None:
        """Idle vehicles slow every turn, and few more than these are wanted, unless routes are to be even."""
        record = self.record
        if record["kinds"] == 1 and not record["terms"][0]["goal"]:
            used = max(self.orders(links), default=0)
            record["fleet"] = record["kind_starts"][1] = min(
                record["fleet"], used * (8 if record["spans"] else 5) // 4 + 16
            )

    def links(self, routes: Routes) -> Integers:
        """Each node's successor. What cannot be part of any plan is left out, and so is finished work."""
        orders: dict[int, list[int]] = {}
        seen = set(np.flatnonzero(self.places["fixed"]).tolist())
        for first, kind in zip(self.record["kind_starts"], self.kinds, strict=False):
            own = [routes[vehicle.name] for vehicle in kind if routes.get(vehicle.name)]
            done = kind[0].underway.done if kind[0].underway else []
            for number, route in enumerate(own, int(first)):
                vehicle, order = self.vehicles[number], orders.setdefault(number, [])
                calls = list(range(vehicle["tail"] + vehicle["reloads"], vehicle["tail"], -1))
                for stop in route[len(done) :] if route[: len(done)] == done else route:
                    if stop == RELOAD:
                        order += [calls.pop()] if calls else []
                    elif stop not in seen:
                        seen.add(stop)
                        order.append(stop)
        return self.linked(orders)

    def linked(self, orders: dict[int, list[int]]) -> Integers:
        links = np.zeros(len(self.places), np.int64)
        links[self.vehicles["head"]] = self.vehicles["tail"]
        for number, order in orders.items():
            head = self.vehicles["head"][number]
            links[[head, *order]] = [*order, head + 1]
        return links

    def orders(self, links: Integers) -> dict[int, list[int]]:
        """The nodes of each route that has any, by the number of its vehicle."""
        following, heads, orders = links.tolist(), self.vehicles["head"][: self.record["fleet"]], {}
        for number in np.flatnonzero(links[heads] != heads + 1).tolist():
            head = int(heads[number])
            order, node = [], following[head]
            while node != head + 1:
                order.append(node)
                node = following[node]
            orders[number] = order
        return orders

    def routes(self, links: Integers) -> Routes:
        orders, routes = self.orders(links), {}
        for first, kind in zip(self.record["kind_starts"].tolist(), self.kinds, strict=False):
            own = [orders[number] for number in range(first, first + len(kind)) if number in orders]
            done = kind[0].underway.done if kind[0].underway else []
            for vehicle, order in zip(kind, sorted(own, key=len, reverse=True) or [[]], strict=False):
                routes[vehicle.name] = done + [node if node < self.size else RELOAD for node in order]
        return {name: route for name, route in routes.items() if route}

"""The decisions of a routing plan: whether one holds, the rules that force it, and making it by hand."""

from collections.abc import Sequence

from ontology.classes.routing.forms import written
from ontology.classes.routing.problem import RELOAD, Form, RoutingProblem
from ontology.classes.routing.rules import conditions, spoken
from ontology.classes.routing.wording import Wording
from ontology.edits import AddRule, Edit
from ontology.errors import InputError
from ontology.instance import Rule
from ontology.phrasing import listed, plural
from ontology.plan import Plan
from ontology.queries import Decision, DecisionKind, Slot
from solvers.hooks import Change, Given
from solvers.routing.hooks_relax import leaving_out
from solvers.routing.routes import Routes, carriers, routes_in, tables_of, without


def kinds(problem: RoutingProblem, plan: Plan) -> list[DecisionKind]:
    noun = problem.units.vehicle
    stop = Slot(label="stop", names=[each.name for each in problem.stops])
    vehicle = Slot(label=noun, names=[each.name for each in problem.vehicles])
    return [
        DecisionKind(name="on", label=f"a stop goes on a {noun}", slots=[stop, vehicle], by_hand=True),
        DecisionKind(name="together", label=f"two stops share a {noun}", slots=[stop, stop], by_hand=True),
        DecisionKind(name="before", label="one stop comes before another", slots=[stop, stop], by_hand=True),
        DecisionKind(name="swap", label="two stops swap places", slots=[stop, stop], by_hand=True),
        DecisionKind(name="served", label="a stop is served", slots=[stop], by_hand=True),
        DecisionKind(name="used", label=f"a {noun} is used", slots=[vehicle]),
        DecisionKind(name="fewer_vehicles", label=f"fewer {plural(noun)} are used"),
        DecisionKind(
            name="vehicle_count",
            label=f"a number of {plural(noun)} is used",
            number=f"number of {plural(noun)}",
        ),
    ]


def holds(problem: RoutingProblem, plan: Plan, decision: Decision) -> bool:
    return _Decider(problem, plan, decision).holds()


def pin(problem: RoutingProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    return _Decider(problem, plan, decision).ways(wanted)


def move(problem: RoutingProblem, plan: Plan, decision: Decision) -> Given:
    return _Decider(problem, plan, decision).moved()


class _Decider:
    def __init__(self, problem: RoutingProblem, plan: Plan, decision: Decision) -> None:
        self._problem, self._plan, self._kind = problem, plan, decision.kind
        self._words, self._routes = Wording(problem.units), routes_in(problem, plan.tables)
        index = {stop.name: position for position, stop in enumerate(problem.stops)}
        on_vehicle = decision.kind in ("on", "used")
        self._vehicle = decision.names[-1] if on_vehicle else ""
        self._stops = [index[name] for name in decision.names[: -1 if on_vehicle else None]]
        self._homes = [carriers(self._routes).get(stop) for stop in self._stops]
        self._count = len(self._routes) - 1 if decision.value is None else decision.value
        if len(set(self._stops)) < len(self._stops):
            raise InputError(f"{decision.names[0]} is named twice. Name two different stops.")
        if decision.value is not None and (self._count % 1 or not 0 <= self._count <= len(problem.vehicles)):
            fleet = self._words.vehicles(len(problem.vehicles))
            raise InputError(
                f"The fleet is {fleet}, so a plan cannot use {self._count:g}. Ask what if it were."
            )

    def holds(self) -> bool:
        homes = self._homes
        match self._kind:
            case "on":
                return homes[0] == self._vehicle
            case "together" | "before" if homes[0] and homes[0] == homes[1]:
                first, second = map(self._routes[homes[0]].index, self._stops)
                return self._kind == "together" or first < second
            case "served":
                return homes[0] is not None
            case "used":
                return self._vehicle in self._routes
            case "vehicle_count":
                return len(self._routes) == self._count
        return False

    def ways(self, wanted: bool) -> list[Change]:
        stops, used = self._stops, list(self._routes)
        match self._kind:
            case "on":
                return self._placings(wanted)
            case "together":
                return [self._way(self._rule("with" if wanted else "not_with", stops))]
            case "before":
                return [self._way(self._rule("before", stops if wanted else stops[::-1]))]
            case "swap":
                routes, rules = self._swapped()
                homes = dict.fromkeys(filter(None, self._homes))
                kept = [self._rule("on", routes[home], [home]) for home in homes]
                label = (
                    f"{listed([self._words.stop(self._problem.stops[s].name) for s in stops])} swap places"
                )
                return [Change(label, [AddRule(rule=rule) for rule in (kept if len(homes) > 1 else rules)])]
            case "served" if wanted:
                return [self._way(self._rule("serve", stops))]
            case "served":
                name = self._problem.stops[stops[0]].name
                return [Change(f"{self._words.stop(name)} is left out", leaving_out(self._problem, [name]))]
            case "used" if wanted:
                busy = [name for name in self._twins(self._vehicle) if name in used]
                return [self._way(self._rule("use", vehicles=[*busy, self._vehicle]))]
            case "used":
                idle = [name for name in self._twins(self._vehicle) if name not in used]
                return [self._way(self._rule("do_not_use", vehicles=[self._vehicle, *idle]))]
        if self._count > len(used):
            idle = [vehicle.name for vehicle in self._problem.vehicles if vehicle.name not in used]
            return [self._way(self._rule("use", vehicles=[*used, *idle][: int(self._count)]))]
        return [self._way(self._rule("vehicles", most=max(min(self._count, len(used) - 1), 0)))]

    def moved(self) -> Given:
        done = {stop for v in self._problem.vehicles if v.underway for stop in v.underway.done}
        moving = self._stops if self._kind == "swap" else self._stops[:1]
        if fixed := [self._problem.stops[stop].name for stop in moving if stop in done and not self.holds()]:
            raise InputError(f"{fixed[0]} is done or under way, so it cannot move. Name another stop.")
        routes, rules = self._swapped() if self._kind == "swap" else self._shifted()
        # One name for each stop, so that moving it again replaces the rule.
        names = [f"by hand: {self._problem.stops[stop].name}" for stop in self._stops]
        edits: list[Edit] = [
            AddRule(rule=rule.model_copy(update={"name": name}))
            for rule, name in zip(rules, names, strict=False)
        ]
        tables = tables_of(self._problem, routes) | {"unserved": self._plan.tables.get("unserved", [])}
        return Given(tables, edits, ["The plan does that already."] * self.holds())

    def _swapped(self) -> tuple[Routes, list[Rule]]:
        """On one route they change places. Otherwise each goes where it fits best on the other's route."""
        if None in self._homes:
            name = self._problem.stops[self._stops[self._homes.index(None)]].name
            raise InputError(f"{name} is on no route. Put it on one first.")
        (first, second), (here, there) = self._stops, map(str, self._homes)
        if here == there:
            route = [{first: second, second: first}.get(stop, stop) for stop in self._routes[here]]
            return self._routes | {here: route}, [self._rule("before", sorted(self._stops, key=route.index))]
        routes = self._inserted(without(self._routes, first, second), first, [there])
        rules = [self._rule("on", [first], [there]), self._rule("on", [second], [here])]
        return self._inserted(routes, second, [here]), rules

    def _shifted(self) -> tuple[Routes, list[Rule]]:
        stop, other = self._stops[0], self._stops[-1]
        home = self._homes[-1]
        if self._kind in ("together", "before") and home is None:
            raise InputError(f"{self._problem.stops[other].name} is on no route. Put it on one first.")
        routes = without(self._routes, stop)
        if self.holds():
            routes = self._routes
        elif self._kind == "before" and home:
            routes[home].insert(routes[home].index(other), stop)
        else:
            idle = [
                next((v.name for v in kind if v.name not in routes), "") for kind in self._problem.kinds()
            ]
            hosts = [*routes, *filter(None, idle)] if self._kind == "served" else [self._vehicle or str(home)]
            routes = self._inserted(routes, stop, hosts)
        forms: dict[str, Form] = {"on": "on", "together": "with", "before": "before", "served": "serve"}
        return routes, [self._rule(forms[self._kind], self._stops, [self._vehicle] * bool(self._vehicle))]

    def _placings(self, wanted: bool) -> list[Change]:
        """Like vehicles could just swap names, so they keep their other stops or else their area."""
        (stop,), (home,), target = self._stops, self._homes, self._vehicle
        twins, others = self._twins(target), without(self._routes, stop, RELOAD, *self._partners(stop))
        idle = [name for name in twins if name not in self._routes] * (not wanted and not others.get(target))
        rule = self._rule("on" if wanted else "not_on", [stop], [target, *idle])
        keeper = target if others.get(target) else home
        if not twins or not keeper or not others[keeper]:
            return [self._way(rule)]
        kept = self._rule("on", others[keeper], [keeper], f"{keeper} keeps its other stops")
        ways = [self._way(rule, kept, also=f"{keeper} keeps its other stops")]
        involved = [name for name in dict.fromkeys([target, home]) if name and others.get(name)]
        middles = [
            self._rule("on", [others[n][len(others[n]) // 2]], [n], f"{n} keeps its area") for n in involved
        ]
        if len(others[keeper]) > 1:
            ways.append(self._way(rule, *middles, also="other stops may move to make room"))
        return ways

    def _partners(self, stop: int) -> list[int]:
        return [other for pair in self._problem.pairs if stop in pair for other in pair if other != stop]

    def _twins(self, name: str) -> list[str]:
        kinds = ([vehicle.name for vehicle in kind] for kind in self._problem.kinds())
        return [other for kind in kinds if name in kind for other in kind if other != name]

    def _rule(
        self,
        form: Form,
        stops: Sequence[int] = (),
        vehicles: Sequence[str] = (),
        name: str = "",
        most: float = 0,
    ) -> Rule:
        problem = self._problem
        text = written(form, [problem.stops[stop].name for stop in stops if stop != RELOAD], vehicles, most)
        return Rule(
            name=name or spoken(conditions([Rule(name=form, text=text)], problem)[0], problem), text=text
        )

    def _way(self, first: Rule, *others: Rule, also: str = "") -> Change:
        """A stop that is asked about must be served, or leaving it out would keep any rule."""
        rules = [first, *others]
        if self._stops and self._kind != "served" and self._plan.status == "partial":
            rules.append(self._rule("serve", self._stops))
        return Change(first.name + f" and {also}" * bool(also), [AddRule(rule=rule) for rule in rules])

    def _inserted(self, routes: Routes, stop: int, hosts: Sequence[str]) -> Routes:
        from solvers.routing.inserting import inserted  # here, so that registering the class loads no numpy

        return inserted(self._problem, routes, stop, hosts)

"""Searches under rules: several short trials, each with its own guesses, and the best of them goes on."""

from dataclasses import dataclass
from itertools import combinations, product

from ontology.classes.routing.problem import Condition, RoutingProblem
from ontology.instance import Config
from solvers.routing.anchoring import Anchored, anchored
from solvers.routing.breaches import keeps_hard_rules, penalty, totals
from solvers.routing.budget import Budget
from solvers.routing.formulation import Formulation, Weights
from solvers.routing.obstacles import obstacles
from solvers.routing.routes import Routes
from solvers.routing.search import first_plan, search
from solvers.routing.timetable import trips

# Shares of the effort.
_GUIDE, _TRIALS, _LEAST = 0.3, 0.6, 0.03
_ATTEMPTS, _ATTEMPTS_WHEN_SMALL, _SMALL = 4, 10, 30
_MOST_SOFT_CHOICES = 8
_MIXES = ((30, 1), (3, 1), (1, 1), (1, 3), (1, 30))


@dataclass(frozen=True)
class _Aim:
    """The rules that a trial keeps, and what it minimises."""

    rules: list[Condition]
    weights: Weights | None = None
    fewest_vehicles: bool = False


class Trials:
    def __init__(self, problem: RoutingProblem, config: Config) -> None:
        self._problem, self._config = problem, config
        self._attempts = _ATTEMPTS_WHEN_SMALL if len(problem.stops) <= _SMALL else _ATTEMPTS
        self.budgets: list[Budget] = []

    def best(self, start: Routes) -> Routes | None:
        """None if nothing was found that keeps the hard rules."""
        plain = _Aim([], fewest_vehicles=self._problem.goal == "vehicles")
        if not self._problem.rules:
            return self._run(plain, Anchored(self._problem, start), 1)
        left = 1 if start else 1 - _GUIDE
        guide = start or self._run(plain, Anchored(self._problem, {}), _GUIDE)
        trials = [(aim, each) for aim in self._aims() for each in self._anchorings(aim.rules, guide)]
        if len(trials) == 1:
            best = self._run(*trials[0], left)
        else:
            share = max(left * _TRIALS / len(trials), _LEAST)
            results = [(self._run(aim, each, share), aim) for aim, each in trials]
            best, aim = min(results, key=lambda result: self._rank(result[0]))
            again = self._run(aim, anchored(self._problem, aim.rules, best, 0), left * (1 - _TRIALS))
            best = min(best, again, key=self._rank)
        return None if self._rank(best)[0] else best

    def any_full(self, start: Routes) -> Routes | None:
        """The first routes found that serve every stop and keep the rules, all taken as hard."""
        rules = self._problem.rules
        tries = self._anchorings(rules, start) if rules else [Anchored(self._problem, start)]
        for each in tries:
            if not each.problem.vehicles or obstacles(each.problem):
                continue
            formulation = Formulation(each.problem, range(len(each.problem.stops)))
            budget = self._budget(1 / len(tries))
            if solution := first_plan(formulation, budget, self._config.seed, each.start):
                routes = formulation.routes(solution)
                if keeps_hard_rules(self._problem, trips(self._problem, routes)):
                    return routes
        return None

    def _aims(self) -> list[_Aim]:
        """A soft rule is tried kept and dropped. A limit on a total is met by giving that total weight."""
        problem, aims = self._problem, []
        soft = [rule for rule in problem.rules if rule.penalty is not None]
        choices = [soft, [], *([rule] for rule in soft), *map(list, combinations(soft[:4], 2))]
        for dropped in list({str(each): each for each in choices}.values())[:_MOST_SOFT_CHOICES]:
            rules = [rule for rule in problem.rules if rule not in dropped]
            capped = {rule.form for rule in rules} & {"distance", "duration"}
            weights: tuple[Weights | None, ...] = (None,)
            if {"distance", "duration"} <= capped | {problem.goal}:
                weights = _MIXES
            elif capped:
                weights = ((1, 0) if "distance" in capped else (0, 1),)
            fewest = {problem.goal == "vehicles", problem.goal == "vehicles" and not capped}
            aims += [_Aim(rules, *each) for each in product(weights, sorted(fewest))]
        return aims

    def _anchorings(self, rules: list[Condition], guide: Routes) -> list[Anchored]:
        found: list[Anchored] = []
        for attempt in range(self._attempts):
            if (each := anchored(self._problem, rules, guide, attempt)) not in found:
                found.append(each)
        return found

    def _run(self, aim: _Aim, trial: Anchored, share: float) -> Routes:
        problem, budget = trial.problem, self._budget(share)
        if not problem.vehicles:
            return {}
        blocked = obstacles(problem)
        possible = [stop for stop in range(len(problem.stops)) if stop not in blocked]
        if not possible:
            return {}
        if problem.goal == "vehicles" and not aim.fewest_vehicles:
            problem = problem.model_copy(update={"goal": "distance"})
        formulation = Formulation(problem, possible, aim.weights)
        solution = search(formulation, budget, self._config.seed, trial.start, trial.required)
        return formulation.routes(solution)

    def _budget(self, share: float) -> Budget:
        self.budgets.append(Budget(self._config, len(self._problem.stops), share))
        return self.budgets[-1]

    def _rank(self, routes: Routes) -> tuple[float, ...]:
        problem, driven = self._problem, trips(self._problem, routes)
        total = totals(driven)
        return (
            not keeps_hard_rules(problem, driven),
            -sum(map(len, routes.values())),
            total[problem.goal] + penalty(problem, driven),
            total["distance"],
            total["duration"],
        )

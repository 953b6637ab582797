"""A class's goals, each of which is one of a plan's key figures."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from ontology import rule_forms
from ontology.classes.shared.rules import CAPS, Condition
from ontology.instance import Objective, Rule
from ontology.plan import Plan
from solvers.hooks import Goals, Measure

Problem = TypeVar("Problem")


@dataclass(frozen=True)
class Aim:
    figure: str
    measure: Measure
    maximised: bool = False

    def clause(self, cap: Condition) -> str:
        """Of a rule in one of the shapes of `CAPS`."""
        return f"{self.measure.label} is {cap.form.replace('_', ' ')} {self.measure.write(cap.numbers[0])}"


@dataclass(frozen=True)
class Scores(Generic[Problem]):
    """`measures` and `rank` are for `Plans`, and `hooks` gives `Goals`."""

    aims: Callable[[Problem], Mapping[str, Aim]]
    """By the goal's name, those that this problem has the data for."""
    goal: Callable[[Problem], str]
    first: Callable[[Problem], Mapping[str, Measure]] = lambda problem: {}
    """Figures that are kept low before the objective, in order. The first is the work left undone."""
    penalised: Callable[[Problem], bool] = lambda problem: False
    """Whether the objective is more than the goal's figure."""
    ties: Callable[[Problem], list[str]] = lambda problem: []
    """Figures that are kept low after the objective."""

    def measures(self, problem: Problem) -> dict[str, Measure]:
        aims = self.aims(problem)
        objective = aims[self.goal(problem)].measure
        if self.penalised(problem):
            objective = Measure(f"{objective.label} with penalties", objective.write)
        return {**self.first(problem), "objective": objective} | {a.figure: a.measure for a in aims.values()}

    def rank(self, problem: Problem, plan: Plan) -> tuple[float, ...]:
        sign = -1 if self.aims(problem)[self.goal(problem)].maximised else 1
        before = [plan.figures[name] for name in self.first(problem)] or [plan.status == "partial"]
        return (*before, sign * (plan.objective or 0), *(plan.figures[name] for name in self.ties(problem)))

    def hooks(self) -> Goals[Problem]:
        return Goals(
            self._offered,
            lambda problem, plan, objective: plan.figures[self.aims(problem)[objective.text].figure],
            lambda problem, objective: self.aims(problem)[objective.text].measure,
            self._cap,
        )

    def _offered(self, problem: Problem) -> list[Objective]:
        return [
            Objective(
                sense="maximise" if aim.maximised else "minimise",
                text=name,
                words=aim.measure.label.removeprefix("the "),
            )
            for name, aim in self.aims(problem).items()
        ]

    def _cap(self, problem: Problem, objective: Objective, value: float) -> Rule:
        aim = self.aims(problem)[objective.text]
        sign = -1 if aim.maximised else 1
        most = math.floor(sign * value + 1e-9) if aim.measure.whole else math.ceil(sign * value * 1e4) / 1e4
        text = rule_forms.written(
            CAPS["at_least" if aim.maximised else "at_most"], objective.text, sign * most
        )
        return Rule(name=f"limit on {objective.text}", text=text)

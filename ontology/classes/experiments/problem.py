"""The typed form of a series of experiments."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ontology.classes.shared.rules import Condition
from ontology.instance import Cell, Instance, Rule, Table
from ontology.vocabulary import Vocabulary

MOST_TRIALS, MOST_SETTINGS, MOST_LEVELS, MOST_BATCH, MOST_LIMITS = 3_000, 30, 30, 48, 8
STATISTICS = ("mean", "spread", "variance", "rate")
GOALS = {"maximise": "maximise NAME", "minimise": "minimise NAME", "target": "NAME close to NUMBER"}
ROLES = {"vary": "vary NAMES", "measure": "measure NAMES", "ignore": "ignore NAMES"}
BOUNDS = {
    "range": "NAME from NUMBER to NUMBER",
    "at_least": "NAME at least NUMBER",
    "at_most": "NAME at most NUMBER",
    "down_to": "NAME down to NUMBER",
    "up_to": "NAME up to NUMBER",
}
"""Of a setting, or of a measured outcome. The last two move an end, and the two before them only narrow."""
LINKS = {
    "sum": "NAMES add up to NUMBER",
    "sum_at_most": "NAMES add up to at most NUMBER",
    "sum_at_least": "NAMES add up to at least NUMBER",
    "ratio_at_most": "NAME at most NUMBER times NAME",
    "ratio_at_least": "NAME at least NUMBER times NAME",
}
OF_SETTINGS = {
    "fixed": "NAME fixed at NUMBER",
    "one_of": "NAME one of NAMES",
    "none_of": "NAME not NAMES",
    "whole": "NAMES whole",
    "continuous": "NAMES continuous",
    "categorical": "NAMES categorical",
    "step": "NAME in steps of NUMBER",
    "log": "NAMES on a log scale",
    "linear": "NAMES on a linear scale",
    "uncertain": "uncertain NAMES",
    **{each: f"NAME is the {each} of NAME" for each in STATISTICS},
}
"""Whatever they name first is a setting."""
FORMS = GOALS | ROLES | BOUNDS | LINKS | OF_SETTINGS | {"only": "only NAMES", "never": "never NAMES"}


@dataclass(frozen=True)
class Setting:
    """An input of a trial. With `levels` it is one of those, and else a number from `low` to `high`."""

    name: str
    low: float = 0
    high: float = 0
    step: float = 0
    """If it is not 0, the values are `low` and each step from there."""
    levels: tuple[float | str, ...] = ()
    log: bool = False
    statistic: str = ""
    source: str = ""
    """A simulator's uncertain input is this statistic of the real measurements of this quantity."""

    @property
    def categorical(self) -> bool:
        return bool(self.levels) and isinstance(self.levels[0], str)


@dataclass(frozen=True)
class Trial:
    name: str
    values: dict[str, float | str]
    results: dict[str, float]
    failed: bool = False


@dataclass(frozen=True)
class Limit:
    """On a measured outcome. An open end is infinite."""

    outcome: str
    low: float
    high: float


@dataclass(frozen=True)
class Link:
    """A weighted sum of settings, and the range that it keeps to."""

    weights: dict[str, float]
    low: float
    high: float
    text: str


@dataclass(frozen=True)
class Log:
    """A file's rows with those that were told since, by header. A row's name is under `NAME`."""

    headers: list[str]
    rows: list[dict[str, Cell]]
    origin: str = ""
    filed: int = 0
    """How many of the rows the file has."""


NAME = "name"


@dataclass(frozen=True)
class ExperimentsProblem:
    settings: list[Setting]
    outcome: str
    goal: str
    target: float
    trials: list[Trial]
    log: Log
    limits: list[Limit] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    measured: Log = field(default_factory=lambda: Log([], []))
    batch: int = 1
    budget: float | None = None
    trial_cost: float = 1
    measurement_cost: float = 1
    noise: float | None = None
    rules: list[Condition] = field(default_factory=list)

    @cached_property
    def done(self) -> list[Trial]:
        return [each for each in self.trials if self.outcome in each.results]

    @cached_property
    def running(self) -> list[Trial]:
        return [each for each in self.trials if not (each.results or each.failed)]

    @property
    def outcomes(self) -> list[str]:
        return list(dict.fromkeys([self.outcome, *(each.outcome for each in self.limits)]))

    @property
    def uncertain(self) -> list[Setting]:
        """They come last among the settings."""
        return [each for each in self.settings if each.source]

    @property
    def decided(self) -> list[Setting]:
        return [each for each in self.settings if not each.source]

    @cached_property
    def measurements(self) -> Mapping[str, list[float]]:
        return {
            each.source: [
                cell for row in self.measured.rows if isinstance(cell := row.get(each.source), float)
            ]
            for each in self.uncertain
        }

    @property
    def trials_wanted(self) -> int:
        """The batch, or as much of it as the budget pays for."""
        batch = 1 if self.uncertain else self.batch
        return batch if self.budget is None else min(batch, int(self.budget / self.trial_cost + 1e-9))

    @property
    def may_measure(self) -> bool:
        return bool(self.uncertain) and (self.budget is None or self.budget + 1e-9 >= self.measurement_cost)

    def merit(self, value: float) -> float:
        """Of a value of the outcome. More is better."""
        return {"maximise": value, "minimise": -value, "target": -abs(value - self.target)}[self.goal]


VOCABULARY = Vocabulary(
    parameters=["batch", "budget", "noise", "trial_cost", "measurement_cost", "direction"],
    tables={
        "trials": [NAME],
        "measurements": [],
        "settings": [NAME, "factor", "low", "high", "choices", "step", "kind", "scale", "unit", "source"],
    },
    sample=Instance(
        problem_class="experiments",
        tables={"trials": Table(columns={"speed": [1, 2.5, 4, 6, 9], "output": [3, 6, 8, 7, 2]})},
        rules=[Rule(name="goal", text='maximise "output"')],
    ),
)

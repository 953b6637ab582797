"""One run of the engine on a model, with some of its flows shut and some of its decisions whole."""

import math
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from ontology.instance import Config
from solvers.general.engine import BACKSTOP_SECONDS, Engine, Outcome
from solvers.general.program import Column, Program, Row
from solvers.network.formulation import Model

GRACE = 5
"""Seconds for tidying a plan that was found as time ran out."""
TINY = 1e-7


class Clock:
    """One deadline for all the runs of a solve."""

    def __init__(self, config: Config) -> None:
        Engine(config)  # loading it is not solving time
        self.config, self.seconds = config, config.time_limit or BACKSTOP_SECONDS * max(1, config.effort)
        self._deadline = time.monotonic() + self.seconds
        self.ran_out = False

    @property
    def left(self) -> float:
        return self._deadline - time.monotonic()

    def run(self, program: Program, work: float = 1, share: float = 1, grace: float = 0) -> Outcome:
        """It gets `work` times the usual effort, and a `share` of the time that is left."""
        config = self.config.model_copy(update={"effort": self.config.effort * work})
        outcome = Engine(config, self.left * share).run(program, grace)
        self.ran_out |= outcome.verdict == "out_of_time"
        return outcome


@dataclass(frozen=True)
class Part:
    model: Model
    shut: Collection[int] = frozenset()
    """Flows that are left out."""
    fixed: Mapping[int, float] = field(default_factory=dict)
    """The switches of sites."""
    switching: bool = False
    choosing: bool = False
    counting: bool = False
    """Whether the switches, the choices and the quantities are whole."""
    linked: bool = True
    """If not, only its capacity ties what a site sends to its switch."""

    def run(self, clock: Clock, work: float = 1, share: float = 1, grace: float = 0) -> Outcome:
        """Its values and duals are by the model's own columns and rows."""
        size = len(self.model.program.columns)
        at = {old: new for new, old in enumerate(j for j in range(size) if j not in self.shut)}
        program = self._program(at)
        if self.linked:
            self._link(program, at)
        if self.choosing:
            self._choose(program, at)
        outcome = clock.run(program, work, share, grace)
        if (found := outcome.values) is None:
            return replace(outcome, verdict="infeasible") if outcome.verdict == "no_optimum" else outcome
        return replace(outcome, values=[max(found[at[j]], 0) if j in at else 0 for j in range(size)])

    def settled(self, values: list[float]) -> "Part":
        """With the decisions that these values make, so that only the quantities are left."""
        model, shut = self.model, set(self.shut)
        for choice in model.choices if self.choosing else ():
            chosen = max(choice.groups, key=lambda group: sum(values[j] for j in group))
            shut.update(j for group in choice.groups if group is not chosen for j in group)
        fixed = {column: round(values[column]) for column in model.opened.values()}
        return Part(model, shut | behind_closed_doors(model, fixed), fixed)

    def _program(self, at: Mapping[int, int]) -> Program:
        model, columns = self.model, [self.model.program.columns[j] for j in at]
        whole = [*model.opened.values()] * self.switching
        whole += [*model.flows, *model.supplied, *model.made, *model.served] if self.counting else []
        for new in (at[j] for j in whole if j in at):
            columns[new] = Column(columns[new].lower, columns[new].upper, True, columns[new].cost)
        for column, value in self.fixed.items():
            columns[at[column]] = replace(
                columns[at[column]], lower=value, upper=min(value, columns[at[column]].upper)
            )
        if not self.shut:
            return Program(columns, list(model.program.rows))
        rows = [
            Row({at[j]: each for j, each in row.coefficients.items() if j in at}, row.lower, row.upper)
            for row in model.program.rows
        ]
        return Program(columns, rows)

    def _link(self, program: Program, at: Mapping[int, int]) -> None:
        """A row for each flow, which is far tighter than one for the site (Balinski, 1965)."""
        model = self.model
        for column, (lane, _, _) in model.flows.items() if model.opened else ():
            switch = model.opened.get(lane.origin)
            if switch is not None and column in at and self.fixed.get(switch) != 1:
                terms = {at[column]: 1, at[switch]: -model.ceilings[column] or -1}
                program.rows.append(Row(terms, -math.inf, 0))

    def _choose(self, program: Program, at: Mapping[int, int]) -> None:
        for choice in self.model.choices:
            switches = {}
            for group in filter(None, ([j for j in each if j in at] for each in choice.groups)):
                switches[switch := len(program.columns)] = 1.0
                program.columns.append(Column(0, 1, True))
                most = choice.total or sum(self.model.ceilings[j] for j in group) or 1
                terms = {at[j]: 1.0 for j in group} | {switch: -most}
                program.rows.append(Row(terms, 0 if choice.total else -math.inf, 0))
            program.rows.append(Row(switches, float(bool(choice.total)), 1))


def behind_closed_doors(model: Model, fixed: Mapping[int, float]) -> set[int]:
    closed = {name for name, column in model.opened.items() if fixed.get(column) == 0}
    return {column for column, (lane, _, _) in model.flows.items() if lane.origin in closed}


def is_whole(model: Model, values: list[float]) -> bool:
    """Or need not be."""
    columns = [*model.flows, *model.supplied, *model.made, *model.served] if model.problem.whole else []
    return all(abs(values[j] - round(values[j])) < 10 * TINY for j in columns)

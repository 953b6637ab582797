"""The CP-SAT model, which gives proofs and bounds.

Calendars are modelled only as far as `reach`, and are open after it. That admits more schedules and never
fewer, so a proof holds for the real calendars too.
"""

from collections import defaultdict
from itertools import pairwise, permutations
from typing import Any

import numpy as np
from ortools.sat.python import cp_model

from ontology.classes.scheduling.problem import Span
from ontology.classes.scheduling.times import without
from solvers.discrete import sat
from solvers.scheduling.engine.arrays import FROM_START, NEVER, NONE, TO_END, Ints, Schedule, Shop, owners
from solvers.scheduling.engine.bounds import Bounds
from solvers.scheduling.engine.layout import Layout

LARGEST = 60_000
"""In literals. Past this, building the model takes longer than it is given to run."""


def size(shop: Shop, reach: int) -> int:
    calendars = max(len(shop.first_window) - 1, 1)
    closures = np.count_nonzero(shop.opens < reach) // calendars
    queues = np.bincount(shop.machine[shop.machine != NONE], minlength=len(shop.machine_table))
    pairs = (queues[shop.machine_table != NONE] ** 2).sum()
    return int(pairs + len(shop.machine) * (40 + 2 * closures))


class Exact:
    def __init__(self, layout: Layout, bounds: Bounds, reach: int, latest: int | None) -> None:
        """`latest` is a moment by which some best schedule ends, where one is known."""
        self.model, self.shop, self._reach = cp_model.CpModel(), layout.shop, reach
        shop, model = self.shop, self.model
        self._task_of, self._latest = owners(shop.first_mode).tolist(), latest or self._serial_end()
        self._passed: dict[tuple[int, int], Any] = {}
        self._gaps: dict[int, list[Span]] = {}
        self._worked_at: dict[tuple[int, int], Any] = {}
        # Beyond the reach a task may end earlier here than it can in fact.
        least_start, least_end = (np.minimum(times, reach).tolist() for times in (bounds.start, bounds.end))
        self.start = [model.new_int_var(least, self._latest, "") for least in least_start]
        self.end = [model.new_int_var(least, self._latest, "") for least in least_end]
        alone = np.diff(shop.first_mode) == 1
        self.chosen = [
            model.new_constant(1) if alone[task] else model.new_bool_var("") for task in self._task_of
        ]
        self._spans: dict[int, Any] = {}
        self._queues: dict[int, list[tuple[int, Any]]] = defaultdict(list)
        self._tasks(layout)
        self._dates()
        self._links()
        self._pools()
        self.goals = [self._makespan(), *self._lateness(), self._machines()]
        for goal, cap in zip(self.goals, shop.caps.tolist(), strict=True):
            if cap < 2**62:
                model.add(goal <= cap)

    def _serial_end(self) -> int:
        shop = self.shop
        last = max(self._reach, shop.release.max(), shop.pin.max(), shop.absences[:, 2].max(initial=0))
        work = np.maximum.reduceat(shop.duration, shop.first_mode[:-1]) + shop.changeovers.max(initial=0)
        return int(last + work.sum() + np.maximum(shop.link_lag, 0).sum())

    def _closures(self, calendar: int) -> list[Span]:
        if calendar not in self._gaps:
            low, high = self.shop.first_window[calendar : calendar + 2]
            high = low + np.searchsorted(self.shop.opens[low:high], self._reach)
            windows = zip(
                self.shop.opens[low:high].tolist(), self.shop.closes[low:high].tolist(), strict=True
            )
            self._gaps[calendar] = without([(0, self._reach)], windows)
        return self._gaps[calendar]

    def _worked(self, time: Any, calendar: int) -> Any:
        """The open time before a moment, which must not lie inside a closure."""
        if calendar == NONE:
            return time
        if (time.index, calendar) not in self._worked_at:
            gaps = self._closures(calendar)
            passed = [self._has_passed(time, end) for _, end in gaps]
            lost = cp_model.LinearExpr.weighted_sum(passed, [end - start for start, end in gaps])
            self._worked_at[time.index, calendar] = worked = self.model.new_int_var(-NEVER, self._latest, "")
            self.model.add(worked == time - lost)
        return self._worked_at[time.index, calendar]

    def _has_passed(self, time: Any, moment: int) -> Any:
        if (time.index, moment) not in self._passed:
            self._passed[time.index, moment] = passed = self.model.new_bool_var("")
            self.model.add(time >= moment).only_enforce_if(passed)
            self.model.add(time < moment).only_enforce_if(~passed)
        return self._passed[time.index, moment]

    def _keep_out(self, time: Any, spans: list[Span], when: Any) -> None:
        allowed = [[start, end - 1] for start, end in without([(0, self._latest + 1)], spans)]
        self.model.add_linear_expression_in_domain(
            time, cp_model.Domain.from_intervals(allowed)
        ).only_enforce_if(when)

    def _tasks(self, layout: Layout) -> None:
        shop, model = self.shop, self.model
        for task, (low, high) in enumerate(pairwise(shop.first_mode.tolist())):
            start, end, durations = self.start[task], self.end[task], shop.duration[low:high].tolist()
            stretches = shop.pauses[task] and shop.calendar[low:high].max() != NONE
            length = model.new_int_var(
                min(durations), self._latest + max(durations) if stretches else max(durations), ""
            )
            self._spans[task] = model.new_interval_var(start, length, end, "")
            model.add_exactly_one(self.chosen[low:high])
            for mode in range(low, high):
                self._mode(task, mode, length, layout.modes[mode].last)

    def _mode(self, task: int, mode: int, length: Any, last: int | None) -> None:
        shop, model, chosen = self.shop, self.model, self.chosen[mode]
        start, end = self.start[task], self.end[task]
        duration, calendar = int(shop.duration[mode]), int(shop.calendar[mode])
        gaps = self._closures(calendar) if calendar != NONE else []
        if last is not None:
            model.add(end <= last).only_enforce_if(chosen)
        if calendar != NONE and shop.pauses[task]:
            self._keep_out(start, gaps, chosen)
            self._keep_out(end, [(a + 1, b + 1) for a, b in gaps], chosen)
            work = self._worked(end, calendar) - self._worked(start, calendar)
            model.add(work >= duration).only_enforce_if(chosen)
            model.add(work == duration).only_enforce_if(chosen, ~self._has_passed(end, self._reach + 1))
            span = model.new_optional_interval_var(start, length, end, chosen, "")
        else:
            model.add(length == duration).only_enforce_if(chosen)
            if gaps:
                self._keep_out(start, [(a - duration + 1, b) for a, b in gaps], chosen)
            span = model.new_optional_fixed_size_interval_var(start, duration, chosen, "")
        if shop.machine[mode] != NONE:
            self._queues[int(shop.machine[mode])].append((mode, span))

    def _dates(self) -> None:
        shop = self.shop
        for task, (release, deadline, pin) in enumerate(
            np.stack([shop.release, shop.deadline, shop.pin], 1).tolist()
        ):
            self.model.add(self.start[task] >= release)
            if deadline < NEVER:
                self.model.add(self.end[task] <= deadline)
            if pin != NONE:
                self.model.add(self.start[task] == pin)

    def _links(self) -> None:
        shop = self.shop
        rows = np.stack([shop.link_from, owners(shop.first_link), shop.link_lag, shop.link_kind], 1)
        for first, second, lag, kind in rows.tolist():
            since = (self.start if kind & FROM_START else self.end)[first]
            self.model.add((self.end if kind & TO_END else self.start)[second] >= since + lag)

    def _pools(self) -> None:
        shop, users = self.shop, defaultdict(list)
        for task, pool, amount in np.stack(
            [owners(shop.first_need), shop.need_pool, shop.need_amount], 1
        ).tolist():
            users[pool].append((self._spans[task], amount))
        for pool, start, end, amount in shop.absences.tolist():
            users[pool].append((self.model.new_fixed_size_interval_var(start, end - start, ""), amount))
        for pool, using in users.items():
            self.model.add_cumulative(*zip(*using, strict=True), int(shop.capacity[pool]))

    def _machines(self) -> Any:
        """Returns the changeover time."""
        changeovers = []
        for machine, queue in self._queues.items():
            self.model.add_no_overlap([span for _, span in queue])
            if self.shop.machine_table[machine] != NONE:
                changeovers += self._sequence(machine, [mode for mode, _ in queue])
        total = self.model.new_int_var(0, NEVER, "")
        self.model.add(total == sum(changeovers))
        return total

    def _sequence(self, machine: int, modes: list[int]) -> list[Any]:
        shop, model, costs = self.shop, self.model, []
        table, calendar = shop.changeovers[shop.machine_table[machine]], int(shop.machine_calendar[machine])
        arcs = [(0, 0, model.new_bool_var(""))]
        for node, mode in enumerate(modes, 1):
            arcs += [(0, node, model.new_bool_var("")), (node, 0, model.new_bool_var(""))]
            arcs.append((node, node, ~self.chosen[mode]))
        for (one, first), (other, second) in permutations(enumerate((self._task_of[m] for m in modes), 1), 2):
            arcs.append((one, other, follows := model.new_bool_var("")))
            model.add(self.start[second] >= self.end[first]).only_enforce_if(follows)
            if minutes := int(table[shop.family[first], shop.family[second]]):
                free = self._freed(first, calendar)
                model.add(self._worked(self.start[second], calendar) >= free + minutes).only_enforce_if(
                    follows
                )
                costs.append(minutes * follows)
        model.add_circuit(arcs)
        return costs

    def _freed(self, task: int, calendar: int) -> Any:
        """A frozen task may have ended at what is now a closed time."""
        shop, mode = self.shop, self.shop.first_mode[task]
        if calendar == NONE or shop.calendar[mode] != NONE or shop.pin[task] == NONE:
            return self._worked(self.end[task], calendar)
        end = int(shop.pin[task] + shop.duration[mode])
        return end - sum(min(b, end) - a for a, b in self._closures(calendar) if a < end)

    def _makespan(self) -> Any:
        makespan = self.model.new_int_var(0, self._latest, "")
        self.model.add_max_equality(makespan, self.end)
        return makespan

    def _lateness(self) -> tuple[Any, Any]:
        shop, model, minutes, count = self.shop, self.model, [], []
        for job in np.flatnonzero(shop.due < NEVER):
            due = int(shop.due[job])
            late, is_late = model.new_int_var(0, max(self._latest - due, 0), ""), model.new_bool_var("")
            model.add_max_equality(
                late, [0, *(self.end[task] - due for task in np.flatnonzero(shop.job == job))]
            )
            model.add(late == 0).only_enforce_if(~is_late)
            minutes.append(int(shop.weight[job]) * late)
            count.append(is_late)
        return cp_model.LinearExpr.sum(minutes), cp_model.LinearExpr.sum(count)

    def aim(self, level: int, best: Schedule) -> None:
        """At the goal of this level, keeping those before it as good as they are in a valid `best`."""
        goals = [self.goals[goal] for goal in self.shop.goals[: level + 1]]
        self.model.minimize(goals[-1])
        for goal, value in zip(goals, best.cost[1:], strict=False) if best.valid else ():
            self.model.add(goal <= value)
        taken = set(best.mode.tolist())
        flexible = np.flatnonzero(np.diff(self.shop.first_mode)[self._task_of] > 1).tolist()
        modes = [(self.chosen[mode], mode in taken) for mode in flexible]
        sat.hint(self.model, [*zip(self.start, best.start.tolist(), strict=True), *modes])

    def read(self, values: sat.Values) -> tuple[Ints, Ints]:
        """The starts and the modes."""
        modes = [mode for mode, chosen in enumerate(self.chosen) if values.value(chosen)]
        return np.array([values.value(start) for start in self.start], np.int64), np.array(modes, np.int64)

"""Builds a schedule from a priority for each task: the serial scheme of Kelley (1963), with calendars."""

from solvers.scheduling.engine.arrays import (
    CHANGEOVER,
    FROM_START,
    LATE_JOBS,
    LATENESS,
    MAKESPAN,
    NEVER,
    NONE,
    STEPS,
    TO_END,
    WORK,
    Bench,
    Ints,
    Shop,
)
from solvers.scheduling.engine.loops import inner, loop


@inner
def _last_up_to(values: Ints, low: int, high: int, value: int) -> int:
    """The last index from low to before high whose value is at most `value`, or else low."""
    while high - low > 1:
        middle = (low + high) >> 1
        if values[middle] <= value:
            low = middle
        else:
            high = middle
    return low


@inner
def _worked(shop: Shop, calendar: int, time: int) -> int:
    """The open time before a moment."""
    at = _last_up_to(shop.opens, shop.first_window[calendar], shop.first_window[calendar + 1], time)
    return int(shop.worked[at] + max(min(time, shop.closes[at]) - shop.opens[at], 0))


@inner
def _moment(shop: Shop, calendar: int, worked: int) -> int:
    """The open moment that has so much open time before it."""
    at = _last_up_to(shop.worked, shop.first_window[calendar], shop.first_window[calendar + 1], worked)
    return int(shop.opens[at] + worked - shop.worked[at])


@inner
def _after(shop: Shop, calendar: int, time: int, work: int) -> int:
    return _moment(shop, calendar, _worked(shop, calendar, time) + work - 1) + 1


@inner
def _fit(shop: Shop, task: int, mode: int, time: int, least_end: int) -> tuple[int, int]:
    """The first start and end that the calendar allows."""
    calendar, duration = shop.calendar[mode], shop.duration[mode]
    if calendar == NONE:
        time = max(time, least_end - duration)
        return time, time + duration
    worked = _worked(shop, calendar, time)
    if least_end > time:
        worked = max(worked, _worked(shop, calendar, least_end - 1) + 1 - duration)
    time = _moment(shop, calendar, worked)
    if shop.pauses[task]:
        return time, _moment(shop, calendar, worked + duration - 1) + 1
    at = _last_up_to(shop.opens, shop.first_window[calendar], shop.first_window[calendar + 1], time)
    while time + duration > shop.closes[at]:
        at += 1
        time = shop.opens[at]
    return time, time + duration


@inner
def _changeover(shop: Shop, machine: int, first: int, second: int) -> int:
    table = shop.machine_table[machine]
    return 0 if table == NONE else int(shop.changeovers[table, shop.family[first], shop.family[second]])


@inner
def _ready(shop: Shop, machine: int, end: int, first: int, second: int) -> int:
    """When the machine can start the second task, if the first ends at `end`."""
    work, calendar = _changeover(shop, machine, first, second), shop.machine_calendar[machine]
    return end + work if calendar == NONE or work == 0 else _after(shop, calendar, end, work)


@inner
def _clear_from(shop: Shop, bench: Bench, task: int, start: int, end: int, duration: int) -> int:
    """`start` if the pools have room until `end`, and otherwise the next start worth trying."""
    at = first = _last_up_to(bench.times, 0, bench.counters[STEPS], start)
    while bench.times[at] < end:
        for need in range(shop.first_need[task], shop.first_need[task + 1]):
            pool = shop.need_pool[need]
            if bench.use[at, pool] + shop.need_amount[need] > shop.capacity[pool]:
                start = bench.times[at + 1]
                end = start + duration
                break
        at += 1
    bench.counters[WORK] += at - first
    return start


@inner
def _place(shop: Shop, bench: Bench, task: int, mode: int, time: int, least_end: int) -> tuple[int, int, int]:
    """The first start and end with room, and the place in the machine's queue."""
    machine, duration, slot = shop.machine[mode], shop.duration[mode], 0
    pooled = duration > 0 and shop.first_need[task] < shop.first_need[task + 1]
    if machine != NONE:
        time, slot = max(time, bench.floor[machine]), bench.queued[machine]
        while slot and bench.end[bench.queue[machine, slot - 1]] > time:
            slot -= 1
    while True:
        bench.counters[WORK] += 4
        start = time
        if slot:
            before = bench.queue[machine, slot - 1]
            start = max(start, _ready(shop, machine, bench.end[before], before, task))
        if shop.calendar[mode] == NONE:
            start = max(start, least_end - duration)
            end = start + duration
        else:
            start, end = _fit(shop, task, mode, start, least_end)
            bench.counters[WORK] += 6
        if machine != NONE and slot < bench.queued[machine]:
            following = bench.queue[machine, slot]
            if (
                end > bench.start[following]
                or _ready(shop, machine, end, task, following) > bench.start[following]
            ):
                slot += 1
                continue
        time = _clear_from(shop, bench, task, start, end, duration) if pooled else start
        if time == start or (machine == NONE and shop.calendar[mode] == NONE):
            return time, end + time - start, slot


@inner
def _step_at(bench: Bench, time: int) -> int:
    steps = bench.counters[STEPS]
    at = _last_up_to(bench.times, 0, steps, time)
    if bench.times[at] == time:
        return at
    for step in range(steps, at, -1):
        bench.times[step] = bench.times[step - 1]
        for pool in range(bench.use.shape[1]):
            bench.use[step, pool] = bench.use[step - 1, pool]
    bench.times[at + 1] = time
    bench.counters[STEPS] += 1
    bench.counters[WORK] += steps - at
    return at + 1


@inner
def _take(shop: Shop, bench: Bench, task: int, slot: int) -> None:
    machine = shop.machine[bench.mode[task]]
    if machine != NONE:
        for at in range(bench.queued[machine], slot, -1):
            bench.queue[machine, at] = bench.queue[machine, at - 1]
        bench.queue[machine, slot] = task
        bench.queued[machine] += 1
        if not shop.fills_gaps and shop.pin[task] == NONE:
            bench.floor[machine] = bench.end[task]
    if shop.first_need[task] < shop.first_need[task + 1]:
        for step in range(_step_at(bench, bench.start[task]), _step_at(bench, bench.end[task])):
            for need in range(shop.first_need[task], shop.first_need[task + 1]):
                bench.use[step, shop.need_pool[need]] += shop.need_amount[need]


@inner
def _waits(shop: Shop, bench: Bench, task: int) -> tuple[int, int]:
    """The least start and the least end that its release and its links allow."""
    start, end = shop.release[task], 0
    for link in range(shop.first_link[task], shop.first_link[task + 1]):
        other, kind = shop.link_from[link], shop.link_kind[link]
        time = (bench.start[other] if kind & FROM_START else bench.end[other]) + shop.link_lag[link]
        if kind & TO_END:
            end = max(end, time)
        else:
            start = max(start, time)
    return start, end


@inner
def _add(shop: Shop, bench: Bench, task: int) -> None:
    """With no mode chosen, it takes the one that ends first."""
    pin, chosen = shop.pin[task], bench.mode[task]
    time, least_end = _waits(shop, bench, task) if pin == NONE else (pin, 0)
    low, high = (shop.first_mode[task], shop.first_mode[task + 1]) if chosen == NONE else (chosen, chosen + 1)
    best, best_slot = 4 * NEVER, 0
    for mode in range(low, high):
        start, end, slot = _place(shop, bench, task, mode, time, least_end)
        score = end + shop.duration[mode] + (NEVER if pin != NONE and start != pin else 0)
        if slot and shop.goals[0] == CHANGEOVER:
            score += 100 * _changeover(
                shop, shop.machine[mode], bench.queue[shop.machine[mode], slot - 1], task
            )
        if score < best:
            best, best_slot = score, slot
            bench.mode[task], bench.start[task], bench.end[task] = mode, start, end
    _take(shop, bench, task, best_slot)


@inner
def _sort(shop: Shop, bench: Bench) -> None:
    """By key, once each key is raised above those that its task waits for."""
    key, order, gap = bench.key, bench.order, 1
    for task in shop.ranked:
        for link in range(shop.first_link[task], shop.first_link[task + 1]):
            key[task] = max(key[task], key[shop.link_from[link]] + 1)
    while 9 * gap < len(order):
        gap = 3 * gap + 1
    while gap:
        for index in range(gap, len(order)):
            task, at = order[index], index
            while at >= gap and key[order[at - gap]] > key[task]:
                order[at] = order[at - gap]
                at -= gap
            order[at] = task
        gap //= 3


@inner
def _empty(shop: Shop, bench: Bench) -> None:
    for machine in range(len(bench.queued)):
        bench.queued[machine] = bench.floor[machine] = 0
    bench.times[0], bench.times[1], bench.counters[STEPS] = 0, 2 * NEVER, 2
    for pool in range(len(shop.capacity)):
        bench.use[0, pool] = 0
    for row in range(len(shop.absences)):
        for step in range(_step_at(bench, shop.absences[row, 1]), _step_at(bench, shop.absences[row, 2])):
            bench.use[step, shop.absences[row, 0]] += shop.absences[row, 3]


@inner
def _cost(shop: Shop, bench: Bench) -> None:
    figures, breach, ends = bench.figures, 0, 0
    for goal in range(len(figures)):
        figures[goal] = 0
    for job in range(len(shop.due)):
        bench.job_end[job] = 0
    for task in range(len(shop.job)):
        start, end = bench.start[task], bench.end[task]
        breach += max(end - min(shop.deadline[task], shop.horizon), 0)
        if shop.pin[task] != NONE:
            least_start, least_end = _waits(shop, bench, task)
            breach += start - shop.pin[task] + max(least_start - start, 0) + max(least_end - end, 0)
        bench.job_end[shop.job[task]] = max(bench.job_end[shop.job[task]], end)
        figures[MAKESPAN] = max(figures[MAKESPAN], end)
        ends += end
    for job in range(len(shop.due)):
        if bench.job_end[job] > shop.due[job]:
            figures[LATENESS] += shop.weight[job] * (bench.job_end[job] - shop.due[job])
            figures[LATE_JOBS] += 1
    for machine in range(len(bench.queued)):
        for at in range(1, bench.queued[machine]):
            figures[CHANGEOVER] += _changeover(
                shop, machine, bench.queue[machine, at - 1], bench.queue[machine, at]
            )
    for goal in range(len(figures)):
        breach += max(figures[goal] - shop.caps[goal], 0)
    bench.cost[0], bench.cost[4] = breach, ends
    for at in range(3):
        bench.cost[1 + at] = 0 if shop.goals[at] == NONE else figures[shop.goals[at]]


@loop
def earliest(shop: Shop, bench: Bench) -> None:
    """Each task's least start and least end, were it to share nothing with the others."""
    for task in shop.ranked:
        time, least_end = _waits(shop, bench, task)
        bench.start[task] = bench.end[task] = 8 * NEVER
        for mode in range(shop.first_mode[task], shop.first_mode[task + 1]):
            start, end = _fit(shop, task, mode, max(time, shop.pin[task]), least_end)
            bench.start[task], bench.end[task] = min(bench.start[task], start), min(bench.end[task], end)


@loop
def build(shop: Shop, bench: Bench) -> None:
    """From the bench's keys and modes. Pinned tasks are placed first."""
    _sort(shop, bench)
    _empty(shop, bench)
    for turn in range(2):
        for task in bench.order:
            if (shop.pin[task] == NONE) == (turn == 1):
                _add(shop, bench, task)
    _cost(shop, bench)
    bench.counters[WORK] += 20 * len(shop.job) + len(shop.link_from)

"""Tabu search for the makespan of a job shop, on the critical path.

Tasks move within their blocks as in the N7 of Zhang, Li, Guan and Rao (2007), with the estimates of Balas and
Vazacopoulos (1998), and between machines as in Mastrolilli and Gambardella (2000).
"""

from typing import NamedTuple

from solvers.scheduling.engine.arrays import NEVER, NONE, Ints
from solvers.scheduling.engine.loops import inner, loop

LEAST_BAN, BAN_SPREAD = 3, 7
"""In iterations, for which a move may not be undone."""
RANDOM, TURN, SCORE, TIES, TASK, MODE, BEFORE, AFTER, WORK = range(9)
"""The notes: the random state, the iteration, the best move so far with its score, and the work done."""


class Graph(NamedTuple):
    """Arrays by task have one more place, which stands for no task and takes no time."""

    first_mode: Ints
    machine: Ints
    duration: Ints
    job_before: Ints
    job_after: Ints
    before: Ints
    after: Ints
    first_on: Ints
    mode: Ints
    length: Ints
    end: Ints
    """The longest path up to a task's end. `tail` is the longest from its start."""
    tail: Ints
    order: Ints
    """An order that every arc respects. `place` is its inverse."""
    place: Ints
    path: Ints
    spare: Ints
    marked: Ints
    banned_arcs: Ints
    """By a hash of two tasks: the iteration until which the first may not be put ahead of the second."""
    banned_modes: Ints
    notes: Ints


@inner
def _draw(g: Graph) -> int:
    g.notes[RANDOM] = g.notes[RANDOM] * 48271 % 2_147_483_647
    return int(g.notes[RANDOM])


@inner
def _arc(g: Graph, first: int, second: int) -> int:
    return (first * len(g.order) + second) & (len(g.banned_arcs) - 1)


@inner
def _link(g: Graph, machine: int, first: int, second: int) -> None:
    g.after[first], g.before[second] = second, first
    if first == len(g.order):
        g.first_on[machine] = second


@inner
def _time(g: Graph, low: int, high: int) -> None:
    """Ends can have changed from `low` on in the order, and tails up to `high`."""
    for at in range(low, len(g.order)):
        task = g.order[at]
        g.end[task] = max(g.end[g.job_before[task]], g.end[g.before[task]]) + g.length[task]
    for at in range(high, -1, -1):
        task = g.order[at]
        g.tail[task] = max(g.tail[g.job_after[task]], g.tail[g.after[task]]) + g.length[task]


@inner
def _may_reach(g: Graph, first: int, second: int) -> bool:
    """False only if there is no path from the first to the second."""
    if first == len(g.order) or second == len(g.order):
        return False
    return first == second or bool(
        g.end[first] <= g.end[second] - g.length[second]
        and g.tail[second] <= g.tail[first] - g.length[first]
        and g.place[first] < g.place[second]
    )


@inner
def _offer(g: Graph, score: int, task: int, mode: int, before: int, after: int) -> None:
    notes = g.notes
    if score <= notes[SCORE]:
        notes[TIES] = notes[TIES] + 1 if score == notes[SCORE] else 1
        if _draw(g) % notes[TIES] == 0:
            notes[SCORE], notes[TASK], notes[MODE], notes[BEFORE], notes[AFTER] = (
                score,
                task,
                mode,
                before,
                after,
            )


@inner
def _try_shift(g: Graph, source: int, target: int, best: int) -> None:
    """Move the task at one place of the critical path to another in the same block."""
    task, other, forward = g.path[source], g.path[target], source < target
    if _may_reach(g, g.job_after[task], other) if forward else _may_reach(g, other, g.job_before[task]):
        return
    low, high, banned = min(source, target), max(source, target), False
    time = g.end[g.before[g.path[low]]]
    for at in range(low, high + 1):
        each = task if at == target else g.path[at + 1 if forward else at - 1]
        g.spare[at] = max(time, g.end[g.job_before[each]])
        time = g.spare[at] + g.length[each]
        banned |= g.banned_arcs[_arc(g, each, task) if forward else _arc(g, task, each)] > g.notes[TURN]
    tail, estimate = g.tail[g.after[g.path[high]]], 0
    for at in range(high, low - 1, -1):
        each = task if at == target else g.path[at + 1 if forward else at - 1]
        tail = max(tail, g.tail[g.job_after[each]]) + g.length[each]
        estimate = max(estimate, g.spare[at] + tail)
    g.notes[WORK] += 2 * (high - low) + 6
    score = NEVER if banned and estimate >= best else 4 * estimate
    before, after = (other, g.after[other]) if forward else (g.before[other], other)
    _offer(g, score, task, g.mode[task], before, after)


@inner
def _try_machine(g: Graph, task: int, mode: int, best: int) -> None:
    earlier, later, none = g.job_before[task], g.job_after[task], len(g.order)
    before, after, banned = none, g.first_on[g.machine[mode]], g.banned_modes[mode] > g.notes[TURN]
    left = g.end[g.before[task]] + g.tail[g.after[task]]
    while after != none and g.end[after] <= g.end[earlier] and g.tail[after] > g.tail[later]:
        before, after = after, g.after[after]
        g.notes[WORK] += 1
    while not _may_reach(g, later, before):
        g.notes[WORK] += 5
        if not _may_reach(g, after, earlier):
            estimate = (
                max(g.end[earlier], g.end[before]) + g.duration[mode] + max(g.tail[later], g.tail[after])
            )
            estimate = max(estimate, left)
            # Among moves that look alike, less work in all leaves more room later.
            score = 4 * estimate + g.duration[mode] - g.length[task]
            _offer(g, NEVER if banned and estimate >= best else score, task, mode, before, after)
        if g.tail[after] <= g.tail[later]:
            break
        before, after = after, g.after[after]


@inner
def _critical_path(g: Graph) -> int:
    """One of them, drawn at random. Returns how many tasks it has."""
    task, ties, count = len(g.order), 0, 0
    for first in g.first_on:
        if first != len(g.order) and g.tail[first] >= g.tail[task]:
            ties = ties + 1 if g.tail[first] == g.tail[task] else 1
            task = first if _draw(g) % ties == 0 else task
    while task != len(g.order):
        g.path[count] = task
        count += 1
        one, two = g.job_after[task], g.after[task]
        task = one if g.tail[one] > g.tail[two] or (g.tail[one] == g.tail[two] and _draw(g) & 64) else two
    return count


@inner
def _choose(g: Graph, count: int, best: int) -> None:
    g.notes[SCORE], g.notes[TIES], g.notes[TASK], low = NEVER, 0, NONE, 0
    for high in range(count):
        task = g.path[high]
        for mode in range(g.first_mode[task], g.first_mode[task + 1]):
            if mode != g.mode[task]:
                _try_machine(g, task, mode, best)
        if high + 1 < count and g.after[task] == g.path[high + 1]:
            continue
        # Only a new first task can shorten the last block, and only a new last task the first.
        for side in range(0 if low else 1, 2 if high + 1 < count else 1):
            edge = high if side else low
            for other in range(low, high + 1):
                for way in range(min(abs(other - edge), 2)):
                    _try_shift(g, edge if way else other, other if way else edge, best)
        low = high + 1


@inner
def _reorder(g: Graph, task: int, goal: int, step: int, one: Ints, two: Ints) -> None:
    """Carry the task past the place `goal`, with all that hang on it through the arcs `one` and `two`."""
    at, carried = g.place[task], 0
    for index in range(g.place[task], goal + step, step):
        each = g.order[index]
        if each == task or g.marked[one[each]] or g.marked[two[each]]:
            g.marked[each], g.spare[carried] = 1, each
            carried += 1
        else:
            g.order[at], g.place[each] = each, at
            at += step
    for index in range(carried):
        each = g.spare[index]
        g.order[at], g.place[each], g.marked[each] = each, at, 0
        at += step


@inner
def _move(g: Graph, count: int) -> None:
    task, mode, before, after = g.notes[TASK], g.notes[MODE], g.notes[BEFORE], g.notes[AFTER]
    none, old, low = len(g.order), g.mode[task], g.place[task]
    forward, high = before != none and g.place[before] > low, low
    until = g.notes[TURN] + LEAST_BAN + _draw(g) % BAN_SPREAD
    if mode != old:
        g.banned_modes[old] = until + _draw(g) % (1 + count)
    else:
        each = task
        while each != (before if forward else after):
            each = g.after[each] if forward else g.before[each]
            g.banned_arcs[_arc(g, task, each) if forward else _arc(g, each, task)] = until
    _link(g, g.machine[old], g.before[task], g.after[task])
    _link(g, g.machine[mode], before, task)
    _link(g, g.machine[mode], task, after)
    g.mode[task], g.length[task] = mode, g.duration[mode]
    if forward:
        high = g.place[before]
        _reorder(g, task, high, 1, g.job_before, g.before)
    elif after != none and g.place[after] < low:
        low = g.place[after]
        _reorder(g, task, low, -1, g.job_after, g.after)
    _time(g, low, high)
    g.notes[WORK] += none + 3 * (high - low) + 4 * count


@inner
def _load(g: Graph, order: Ints, mode: Ints) -> None:
    none = len(order)
    for machine in range(len(g.first_on)):
        g.first_on[machine] = none
    for at in range(none - 1, -1, -1):
        task = order[at]
        g.order[at], g.place[task], g.mode[task], g.length[task] = (
            task,
            at,
            mode[task],
            g.duration[mode[task]],
        )
        machine = g.machine[mode[task]]
        _link(g, machine, task, g.first_on[machine])
        _link(g, machine, none, task)
    _time(g, 0, none - 1)
    g.notes[TURN] += 10 * none + 100


@loop
def improve(g: Graph, order: Ints, mode: Ints, bound: int, work: int) -> int:
    """Leaves the best order and modes in place of those given, and returns their makespan."""
    _load(g, order, mode)
    best, until = NEVER, g.notes[WORK] + work
    while True:
        count = _critical_path(g)
        if g.tail[g.path[0]] < best:
            best = g.tail[g.path[0]]
            for at in range(len(order)):
                order[at], mode[at] = g.order[at], g.mode[at]
        if best <= bound or g.notes[WORK] >= until:
            return best
        g.notes[TURN] += 1
        _choose(g, count, best)
        if g.notes[TASK] == NONE:
            g.notes[WORK] += len(order) + 50
        else:
            _move(g, count)

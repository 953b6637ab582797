"""A genetic search over priorities, for any goal and any rule.

Children are crossed over a window of time, as in Debels and Vanhoucke (2007), and then justified right and
left, as in Valls, Ballestín and Quintanilla (2005). Each competes only with the parent that it is more like.
"""

from typing import NamedTuple

from solvers.scheduling.engine.arrays import COSTS, NONE, RANDOM, WORK, Bench, Ints, Shop
from solvers.scheduling.engine.loops import inner, loop
from solvers.scheduling.engine.placing import build

FINE = 256
"""Keys are times in these parts, which leaves room to break ties."""
FAR = 2**52


class Herd(NamedTuple):
    start: Ints
    mode: Ints
    cost: Ints


@inner
def _draw(bench: Bench) -> int:
    bench.counters[RANDOM] = bench.counters[RANDOM] * 48271 % 2_147_483_647
    return int(bench.counters[RANDOM])


@inner
def _cross(bench: Bench, herd: Herd, mother: int, father: int) -> None:
    """The mother's order inside a window, and the father's before and after it."""
    tasks = len(bench.key)
    one, two = herd.start[mother, _draw(bench) % tasks], herd.start[mother, _draw(bench) % tasks]
    for task in range(tasks):
        time = herd.start[mother, task]
        side = 0 if mother == father else -1 if time < min(one, two) else 1 if time > max(one, two) else 0
        parent = father if side else mother
        bench.key[task] = side * FAR + herd.start[parent, task] * FINE + _draw(bench) % FINE
        bench.mode[task] = herd.mode[parent, task]


@inner
def _mutate(shop: Shop, bench: Bench, herd: Herd, parent: int, span: int) -> None:
    """Move a task or its whole job in time, put it beside one of its family, or change its machine."""
    tasks = len(bench.key)
    task, kind = _draw(bench) % tasks, _draw(bench) % 4
    shift = (_draw(bench) % (2 * span + 1) - span) * FINE >> (_draw(bench) % 6)
    modes = shop.first_mode[task + 1] - shop.first_mode[task]
    if kind == 0 and len(shop.due) > 1:
        afresh = _draw(bench) % 2
        for other in range(tasks):
            if shop.job[other] == shop.job[task]:
                bench.key[other] += shift
                bench.mode[other] = NONE if afresh else bench.mode[other]
    elif kind == 1 and modes > 1:
        bench.mode[task] = shop.first_mode[task] + _draw(bench) % modes
    elif kind == 2 and len(shop.changeovers):
        for _ in range(tasks):
            other = _draw(bench) % tasks
            mode = shop.first_mode[task] + _draw(bench) % modes
            alike = other != task and shop.family[other] == shop.family[task]
            if alike and shop.machine[mode] == shop.machine[herd.mode[parent, other]]:
                bench.key[task], bench.mode[task] = bench.key[other] + _draw(bench) % 2 * 2 - 1, mode
                break
    else:
        bench.key[task] += shift


@inner
def _turn(shop: Shop, bench: Bench) -> None:
    """Build again with time running the other way, the last to end going first."""
    for task in range(len(bench.key)):
        bench.key[task] = _draw(bench) % FINE - bench.end[task] * FINE
    build(shop, bench)


@inner
def _nearer(bench: Bench, herd: Herd, mother: int, father: int) -> int:
    lead = 0
    for task in range(len(bench.key)):
        lead += abs(bench.start[task] - herd.start[mother, task]) - abs(
            bench.start[task] - herd.start[father, task]
        )
    return father if lead > 0 else mother


@inner
def _keep(bench: Bench, herd: Herd, member: int, compared: int) -> None:
    """It takes the member's place unless the first few parts of its cost are worse."""
    for part in range(compared):
        if bench.cost[part] > herd.cost[member, part]:
            return
        if bench.cost[part] < herd.cost[member, part]:
            break
    for part in range(COSTS):
        herd.cost[member, part] = bench.cost[part]
    for task in range(len(bench.key)):
        herd.start[member, task], herd.mode[member, task] = bench.start[task], bench.mode[task]


@loop
def breed(shop: Shop, mirror: Shop, justify: bool, bench: Bench, herd: Herd, span: int, work: int) -> None:
    """`mirror` is the shop with its links reversed, and `span` about the length of a schedule."""
    size, until = len(herd.cost), bench.counters[WORK] + work
    while bench.counters[WORK] < until:
        mother = father = _draw(bench) % size
        if justify or _draw(bench) % 4 == 0:
            father = _draw(bench) % size
        _cross(bench, herd, mother, father)
        for _ in range(1 + _draw(bench) % 3):
            _mutate(shop, bench, herd, mother, span)
        build(shop, bench)
        if justify:
            _turn(mirror, bench)
            _turn(shop, bench)
        _keep(bench, herd, _nearer(bench, herd, mother, father), COSTS - 1 if justify else COSTS)

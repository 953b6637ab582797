"""The compiled loops: the most valuable bin, and a search that empties some bins and fills them again."""

import numpy as np
from numpy.typing import NDArray

from solvers.compiled import compiled

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


@compiled
def best_fills(sizes: Ints, most: Ints, values: Floats, room: int, fills: Ints) -> float:
    """The bounded knapsack in one measure, by dynamic programming. Returns its value.

    The last row of `fills` is the best, and each other row the best that has one more of that sort.
    """
    sorts, lots = np.empty(64 * len(sizes), np.int64), np.empty(64 * len(sizes), np.int64)
    count = 0
    for sort in range(len(sizes)):
        left, lot = most[sort] if values[sort] > 1e-12 else 0, 1
        while left > 0:
            sorts[count], lots[count] = sort, min(lot, left)
            left, lot, count = left - lots[count], 2 * lot, count + 1
    best, taken = np.zeros(room + 1), np.zeros((count, room + 1), np.bool_)
    for at in range(count):
        size, value = lots[at] * sizes[sorts[at]], lots[at] * values[sorts[at]]
        for space in range(room, size - 1, -1):
            if best[space - size] + value > best[space] + 1e-12:
                best[space], taken[at, space] = best[space - size] + value, True
    for row in range(len(sizes) + 1):
        space = room
        if row < len(sizes):
            if most[row] == 0:
                continue
            space, fills[row, row] = room - sizes[row], 1
        for at in range(count - 1, -1, -1):
            if taken[at, space]:
                fills[row, sorts[at]] += lots[at]
                space -= lots[at] * sizes[sorts[at]]
    return float(best[room])


@compiled
def good_fills(
    sizes: Ints,
    most: Ints,
    values: Floats,
    weights: Floats,
    clashes: Flags,
    room: Ints,
    nodes: int,
    fills: Ints,
) -> tuple[float, int]:
    """The knapsack in several measures and with clashes, by branch and bound.

    Sorts come in order of value for their `weights`, which add up to at most 1 in any bin. `fills` gets the
    last few that were the best so far. Returns the best value and the nodes left: with none it is not proved.
    """
    count, measures = sizes.shape
    held, path, free = np.zeros(count, np.int64), np.empty(most.sum() + 1, np.int64), room.copy()
    depth, sort, value, weight, best, found = 0, 0, 0.0, 0.0, 0.0, 0
    while nodes > 0:
        nodes -= 1
        if sort < count and (
            weights[sort] <= 0 or value + (1 - weight) * values[sort] / weights[sort] > best + 1e-9
        ):
            fits = held[sort] < most[sort]
            for measure in range(measures):
                fits = fits and sizes[sort, measure] <= free[measure]
            for at in range(depth if fits else 0):
                fits = fits and not clashes[sort, path[at]]
            if not fits:
                sort += 1
                continue
            change = 1
            path[depth] = sort
        elif depth == 0:
            break
        else:
            change, sort = -1, path[depth - 1]
        depth, value, weight = depth + change, value + change * values[sort], weight + change * weights[sort]
        held[sort] += change
        for measure in range(measures):
            free[measure] -= change * sizes[sort, measure]
        if change < 0:
            sort += 1
        elif value > best + 1e-9:
            best, found = value, found + 1
            for each in range(count):
                fills[found % len(fills), each] = held[each]
    return best, nodes


@compiled
def _tally(sizes: Ints, sorts: Ints, homes: Ints, loads: Ints, heads: Ints, nexts: Ints, top: int) -> None:
    for slot in range(top):
        heads[slot] = -1
        for measure in range(sizes.shape[1]):
            loads[slot, measure] = 0
    for piece in range(len(sorts)):
        slot = homes[piece]
        if slot >= 0:
            nexts[piece], heads[slot] = heads[slot], piece
            for measure in range(sizes.shape[1]):
                loads[slot, measure] += sizes[sorts[piece], measure]


@compiled(inline="always")
def _fill(sizes: Ints, sort: int, loads: Ints, slot: int, rooms: Ints, kind: int) -> float:
    """The mean square of the shares used, with one more of a sort unless that is -1. It is -1 if over."""
    total = 0.0
    for measure in range(rooms.shape[1]):
        load = loads[slot, measure] + (sizes[sort, measure] if sort >= 0 else 0)
        if load > rooms[kind, measure]:
            return -1.0
        total += (load / max(rooms[kind, measure], 1)) ** 2
    return float(total / rooms.shape[1])


@compiled
def refill(
    sizes: Ints, rooms: Ints, stocks: Ints, prices: Floats, allowed: Flags, camps: Ints, clashes: Flags,
    bulks: Floats, sorts: Ints, plans: Ints, scores: Floats, steps: int, bound: float, seed: int,
) -> None:  # fmt: skip
    """Ruin and recreate (Schrimpf et al., 2000), which favours full bins beside empty ones.

    `plans` holds the present and the best plan, each as the pieces' slots and the slots' types. `scores`
    holds for each the bulk left out and the cost, which for the present plan counts the fullness too.
    """
    np.random.seed(seed)
    count, kinds, clashing = len(sorts), len(prices), clashes.any()
    homes, types, used = np.empty(count, np.int64), np.empty(count, np.int64), np.zeros(kinds, np.int64)
    loads, heads = np.zeros((count, rooms.shape[1]), np.int64), np.full(count, -1, np.int64)
    nexts, loose, keys = np.empty(count, np.int64), np.empty(count, np.int64), np.empty(count)
    dearest = max(prices.max(), 1e-9)
    for _ in range(steps):
        top = 0
        for piece in range(count):
            homes[piece], types[piece] = plans[0, piece], plans[1, piece]
            top = max(top, homes[piece] + 1)
        _tally(sizes, sorts, homes, loads, heads, nexts, top)
        for turn in range(np.random.randint(2, 7) if top else 0):
            slot, whole = np.random.randint(top), turn < 2 or np.random.random() < 0.5
            for _ in range(top // 3 if turn == 0 else np.random.randint(3)):
                other = np.random.randint(top)
                emptier = _fill(sizes, -1, loads, other, rooms, types[other]) < _fill(
                    sizes, -1, loads, slot, rooms, types[slot]
                )
                slot = other if heads[other] >= 0 and (emptier or heads[slot] < 0) else slot
            piece = heads[slot]
            while piece >= 0:
                homes[piece] = -1 if whole or np.random.random() < 0.4 else homes[piece]
                piece = nexts[piece]
        _tally(sizes, sorts, homes, loads, heads, nexts, top)
        waiting, noise = 0, np.random.random() ** 2 * (2 if top else 0)
        for piece in range(count):
            if homes[piece] < 0:
                loose[waiting], keys[waiting] = piece, -bulks[sorts[piece]] * (1 + noise * np.random.random())
                waiting += 1
        for kind in range(kinds):
            used[kind] = 0
        for slot in range(top):
            used[types[slot]] += heads[slot] >= 0
        left, blink = 0.0, 0.03 if top else 0.0
        for at in np.argsort(keys[:waiting]):
            piece = loose[at]
            sort, home, best, vacant = sorts[piece], -1, -1.0, top
            for slot in range(top):
                if heads[slot] < 0:
                    vacant = slot
                    continue
                fill = _fill(sizes, sort, loads, slot, rooms, types[slot])
                if fill <= best or not allowed[sort, types[slot]] or np.random.random() < blink:
                    continue
                other = heads[slot] if clashing else -1
                while other >= 0 and not clashes[camps[sort], camps[sorts[other]]]:
                    other = nexts[other]
                if other < 0:
                    home, best = slot, fill
            if home < 0:
                for kind in range(kinds):
                    appeal = np.random.random() + 1 / (
                        1 + prices[kind] / dearest / max(rooms[kind, 0] / max(rooms[:, 0].max(), 1), 1e-9)
                    )
                    if allowed[sort, kind] and used[kind] < stocks[kind] and appeal > best:
                        home, best, types[vacant] = vacant, appeal, kind
                if home < 0:
                    left += bulks[sort]
                    continue
                used[types[home]], heads[home], top = used[types[home]] + 1, -1, max(top, home + 1)
                for measure in range(rooms.shape[1]):
                    loads[home, measure] = 0
            homes[piece], nexts[piece], heads[home] = home, heads[home], piece
            for measure in range(rooms.shape[1]):
                loads[home, measure] += sizes[sort, measure]
        cost, guide = 0.0, 0.0
        for slot in range(top):
            if heads[slot] < 0:
                continue
            for kind in range(kinds):
                if prices[kind] < prices[types[slot]] and used[kind] < stocks[kind]:
                    piece = heads[slot] if _fill(sizes, -1, loads, slot, rooms, kind) >= 0 else -2
                    while piece >= 0 and allowed[sorts[piece], kind]:
                        piece = nexts[piece]
                    if piece == -1:
                        used[kind], used[types[slot]], types[slot] = (
                            used[kind] + 1,
                            used[types[slot]] - 1,
                            kind,
                        )
            cost += prices[types[slot]]
            guide += prices[types[slot]] - 0.1 * max(prices[types[slot]], 0.01 * dearest) * _fill(
                sizes, -1, loads, slot, rooms, types[slot]
            )
        slack = 0.001 * dearest * np.log(np.random.random() + 1e-300)
        for row, score in ((0, guide + slack), (1, cost + 1e-9)):
            if left < scores[row, 0] - 1e-12 or (left < scores[row, 0] + 1e-12 and score < scores[row, 1]):
                scores[row, 0], scores[row, 1] = left, cost if row else guide
                for piece in range(count):
                    plans[2 * row, piece], plans[2 * row + 1, piece] = homes[piece], types[piece]
        if scores[1, 0] == 0 and scores[1, 1] <= bound + 1e-9:
            return

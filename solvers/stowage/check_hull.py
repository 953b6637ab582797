"""The checker's own hydrostatics."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ontology.classes.stowage.problem import Hull
from ontology.classes.stowage.wording import limit
from ontology.phrasing import number
from ontology.plan import Row

TOLERANCE = 1e-6


class Weight(NamedTuple):
    tonnes: float
    bay: str
    lcg: float
    tcg: float
    vcg: float


def check_hull(hull: Hull, boxes: list[Weight], ballast: list[Row]) -> tuple[dict[str, float], list[str]]:
    """The figures, and the limits that are broken."""
    import numpy as np

    water, broken = _water(hull, ballast)
    every = [*boxes, *water, Weight(hull.weight, "", hull.lcg, 0, hull.vcg)]
    total, sizes = math.fsum(each.tonnes for each in every), [each.displacement for each in hull.draughts]
    lcg, tcg, vcg = (
        math.fsum(e.tonnes * getattr(e, name) for e in every) / (total or 1) for name in Weight._fields[2:]
    )
    found = {"displacement": total, "lcg": lcg, "tcg": tcg, "vcg": vcg, "vertical_moment": vcg * total}
    found |= {"cargo": sum(e.tonnes for e in boxes), "ballast": sum(e.tonnes for e in water)}
    if len(sizes) > 1 and not sizes[0] - TOLERANCE <= total <= sizes[-1] + TOLERANCE:
        span = f"{number(sizes[0])} to {number(sizes[-1])} t"
        return found, [
            *broken,
            f"The displacement is {number(total)} t, outside the hydrostatic table's {span}.",
        ]
    table = {
        name: float(np.interp(total, sizes, [getattr(each, name) for each in hull.draughts]))
        for name in ("km", "min_lcg", "max_lcg", "lcb", "lever")
        if getattr(hull.draughts[0], name) is not None
    }
    if "km" in table:
        found["gm"] = table["km"] - vcg
        found["list"] = math.degrees(math.atan2(tcg, found["gm"]))
    if "lever" in table:
        found["trim"] = (table["lcb"] - lcg) / table["lever"]
    for name, bound in [*hull.limits.items(), *(each for each in table.items() if each[0].endswith("_lcg"))]:
        side, _, figure = name.partition("_")
        value = abs(found[figure]) if figure in ("trim", "tcg", "list") else found[figure]
        if (bound - value if side == "min" else value - bound) > TOLERANCE:
            broken.append(f"The limit that {limit(name, bound)} is broken, at {number(value, 3)}.")
    if hull.stations:
        shares, faults = _girder(hull, every, total)
        found, broken = found | shares, broken + faults
    return found, broken


def _water(hull: Hull, ballast: list[Row]) -> tuple[list[Weight], list[str]]:
    tanks, water, broken = {tank.name: tank for tank in hull.tanks}, list[Weight](), []
    for row in ballast:
        tank, held = tanks.pop(str(row["tank"]), None), float(row["tonnes"] or 0)
        if tank is None or not 0 <= held <= tank.capacity + TOLERANCE:
            broken.append(f"The tank {row['tank']} cannot hold {number(held)} t.")
        elif held:
            vcg = (tank.vcg_empty * (tank.capacity - held) + tank.vcg_full * held) / tank.capacity
            water += [
                Weight(held * part, bay, tank.lcg, tank.tcg, vcg)
                for bay, part in (tank.shares or {"": 1}).items()
            ]
    return water, broken


def _girder(hull: Hull, every: Sequence[Weight], total: float) -> tuple[dict[str, float], list[str]]:
    """The hull trims until its buoyancy has the moment of its weights. Shares are of the nearest limit."""
    import numpy as np

    sizes, x = [each.displacement for each in hull.draughts], np.array([each.lcg for each in hull.stations])
    weights = np.array([e.weight + sum(w.tonnes for w in every if w.bay == e.name) for e in hull.stations])
    lift = np.array([np.interp(total, sizes, each.buoyancy) for each in hull.stations])
    lift *= weights.sum() / lift.sum()
    above = int(np.clip(np.searchsorted(sizes, total, side="right"), 1, len(sizes) - 1))
    plane = np.array([max(e.buoyancy[above] - e.buoyancy[above - 1], 1e-9) for e in hull.stations])
    sinkage, slope = np.linalg.solve(
        [[plane.sum(), plane @ x], [plane @ x, plane @ x**2]], [0, (weights - lift) @ x]
    )
    net = weights - lift - plane * (sinkage + slope * x)
    shears, bendings, broken = [0.0], [0.0], []
    for at, each in enumerate(hull.stations):
        shear, bending = float(net[: at + 1].sum()), abs(float(net[:at] @ (x[:at] - x[at])))
        for most, sign in ((each.max_shear, 1), (each.min_shear, -1)):
            shears += [shear / most] if most and sign * shear > 0 else []
            if most is not None and sign * (shear - most) > 1e-3:
                broken.append(
                    f"The shear force at bay {each.name} is {number(shear)} t, beyond {number(most)} t."
                )
        bendings += [bending / each.max_bending] if each.max_bending else []
        if each.max_bending is not None and bending > each.max_bending + 0.1:
            broken.append(
                f"Bay {each.name} bends by {number(bending)} t·m, over {number(each.max_bending)} t·m."
            )
    return {"shear_percent": 100 * max(shears), "bending_percent": 100 * max(bendings)}, broken

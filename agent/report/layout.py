"""Where each part of a picture goes on the page. The template writes the markup, and escapes the text."""

import math

from agent.report.drawing import drawing
from agent.report.maps import map_layout
from agent.report.sizes import (
    CHART_HEIGHT,
    LETTER,
    LINE,
    LONGEST_NAME,
    MARGIN,
    WIDTH,
    Layout,
    Spot,
    shortened,
)
from ontology.phrasing import number
from ontology.picture import (
    Bars,
    Block,
    Drawing,
    Gantt,
    LineChart,
    Map,
    Picture,
    round_step,
    span,
)

MOST_BARS = 40
MOST_BLOCKS, MOST_GROUPS = 6000, 40


def layout(picture: Picture) -> Layout:
    match picture:
        case Map():
            parts = map_layout(picture)
        case Bars():
            parts = _bars(picture)
        case LineChart():
            parts = _chart(picture)
        case Gantt():
            parts = _gantt(picture)
        case Drawing():
            parts = drawing(picture, WIDTH)
    return {"kind": picture.kind, "title": picture.title, "width": WIDTH, **parts}


def _bars(picture: Bars) -> Layout:
    bars = picture.bars[:MOST_BARS]
    low, high = span([0, *(bar.value for bar in bars), *(bar.limit or 0 for bar in bars)])

    def extent(value: float) -> str:
        share = 100 / (high - low)
        return f"left:{share * (min(value, 0) - low):.2f}%;width:{share * abs(value):.2f}%"

    return {
        "bars": [
            {"label": bar.label, "value": extent(bar.value), "limit": extent(bar.limit or 0)}
            | {"text": bar.amount(picture.unit)}
            for bar in bars
        ],
        "more": len(picture.bars) - len(bars),
    }


def _chart(picture: LineChart) -> Layout:
    points = [point for series in picture.series for point in series.points]
    xs, ys = _ticks([point.x for point in points], 8), _ticks([point.y for point in points], 4)
    left = round(MARGIN + LETTER * max(len(number(y)) for y in ys))
    right, top, bottom = WIDTH - MARGIN, MARGIN + LINE, CHART_HEIGHT - 48

    def place(x: float, y: float, label: str) -> Spot:
        across, up = (x - xs[0]) / (xs[-1] - xs[0]), (y - ys[0]) / (ys[-1] - ys[0])
        return Spot(round(left + across * (right - left), 1), round(bottom - up * (bottom - top), 1), label)

    return {
        "height": CHART_HEIGHT,
        "left": left,
        "right": right,
        "x_label": picture.x_label,
        "y_label": picture.y_label,
        "x_ticks": [place(x, ys[0], number(x)) for x in xs],
        "y_ticks": [place(xs[0], y, number(y)) for y in ys],
        "series": [
            {"name": series.name, "spots": [place(p.x, p.y, p.label or number(p.y)) for p in series.points]}
            for series in picture.series
        ],
    }


def _gantt(picture: Gantt) -> Layout:
    (low, high), stacks = picture.span(), [lane.rows() for lane in picture.lanes]
    left = round(16 + LETTER * min(max((len(lane.name) for lane in picture.lanes), default=0), LONGEST_NAME))
    right, tall = WIDTH - MARGIN, 22 if sum(map(len, stacks)) <= 30 else 14
    names = dict.fromkeys(block.group for lane in picture.lanes for block in lane.blocks)
    groups = {name: index % 10 for index, name in enumerate(names)}

    def across(time: float) -> float:
        return round(left + (min(max(time, low), high) - low) / (high - low) * (right - left), 1)

    def box(start: float, end: float, y: float) -> Layout:
        return {"x": across(start), "y": y, "wide": round(max(across(end) - across(start), 1), 1)}

    def drawn(block: Block, y: float) -> Layout:
        place = box(block.start, block.end, y)
        return place | {
            "style": f"c{groups[block.group]} {block.look}",
            "tip": f"{block.label}: {picture.when(block.start)} to {picture.when(block.end)}",
            "text": block.label * (LETTER * len(block.label) < place["wide"]),
        }

    lanes, y, count = [], 26, 0
    for lane, rows in zip(picture.lanes, stacks, strict=True):
        if count > MOST_BLOCKS:
            break
        name = shortened(lane.name)
        closed = [box(start, end, y) for start, end in lane.closed if across(start) < across(end)]
        blocks = [drawn(block, y + 2 + tall * at) for at, row in enumerate(rows) for block in row]
        lanes.append({"name": name, "y": y, "high": tall * len(rows) + 2, "closed": closed, "blocks": blocks})
        y, count = y + tall * len(rows) + 2, count + len(blocks) + len(closed)
    return {
        "height": y + 10,
        "left": left,
        "right": right,
        "tall": tall - 2,
        "lanes": lanes,
        "more": len(picture.lanes) - len(lanes),
        "ticks": [Spot(across(time), y, text) for time, text in picture.ticks(10)],
        "now": across(picture.now) if picture.now is not None and low <= picture.now <= high else None,
        "groups": groups if 1 < len(groups) <= MOST_GROUPS else {},
    }


def _ticks(values: list[float], most: int) -> list[float]:
    low, high = span(values)
    step = round_step((high - low) / most)
    step = max(step, 1) if all(value == round(value) for value in values) else step
    return [index * step for index in range(math.floor(low / step), math.ceil(high / step) + 1)]

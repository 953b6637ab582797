"""From turning counts, with a row for each movement, approach or interval, to each junction's movements."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath

from ontology.classes.shared.names import Index, as_first_spelt, key, labels
from ontology.classes.shared.values import column, whole
from ontology.classes.signals.compass import heading_of, is_arm, meant, parted
from ontology.classes.signals.periods import carried, period_of
from ontology.classes.signals.problem import VOCABULARY, Movement
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import listed, number

MOST_JUNCTIONS, MOST_FLOW, MOST_LANES = 200, 20_000, 10
HEAVY = 2
"""The cars that a lorry or a bus counts as."""
_HEAVY = re.compile(r"(?i)\b(hgv|ogv\d?|heav(y|ies)|truck|lorr(y|ies)|bus(es)?|psv|coach(es)?|artic\w*)s?\b")
_LIGHT = re.compile(r"(?i)\b(car|lgv|light|van|taxi|auto|motorcycle|motorbike)s?\b")
_WALKING = re.compile(r"(?i)\b(ped\w*|bikes?|bicycles?|cyclists?|crosswalk)\b")
_ASIDE = re.compile(r"(?i)%|\b(total|phf|pct|percent|share|speed|width|length|grade|delay|queue|sat\w*)\b")
_AMOUNT = re.compile(r"(?i)\b(vol|count|flow|veh|vph|pcu|demand|traffic)")


@dataclass(frozen=True)
class _Entry:
    """One number of a sheet."""

    row: int
    approach: str
    turn: str
    value: float
    kind: str = ""


def read_movements(instance: Instance, assumed: list[str], unused: list[str]) -> dict[str, list[Movement]]:
    """By junction."""
    table = instance.tables["counts"]
    entries, lanes = _entries(table, "count", unused)
    if not entries:
        raise InputError(
            f"{table.origin or 'The table'} has no counts that I can place. Give the columns Approach, Left, "
            "Through and Right, or Approach, Turn and Volume, or a column for each movement, such as NBL."
        )
    names = junction_names(table)
    if len(set(names)) > MOST_JUNCTIONS:
        raise InputError(
            f"There are {len(set(names)):,} junctions, and the most is {MOST_JUNCTIONS}. Split them."
        )
    junctions = _counted(instance, table, names, entries, assumed)
    for movements in junctions.values():
        _orient(movements)
    _equip(table, [[name] for name in names], lanes, junctions)
    if sheet := instance.tables.get("lanes"):
        _equip(sheet, junctions_of(sheet, list(junctions)), _entries(sheet, "lanes", unused)[1], junctions)
    every = [each for movements in junctions.values() for each in movements]
    if arm := next((e.approach for e in every if e.heading is not None and is_arm(e.approach)), ""):
        assumed.append(f"An approach such as “{arm}” is the arm that its traffic comes from")
    return junctions


def junction_names(table: Table) -> list[str]:
    """Of each row. A lone junction with no name goes by that of its file."""
    names = as_first_spelt(carried(labels(table, "junction")))
    return [name or PurePath(table.origin).stem or "junction" for name in names]


def junctions_of(table: Table, names: list[str]) -> list[list[str]]:
    """For each row of a further table, the junction that it names, or all of them."""
    index, cells = Index(names, "junction"), carried(labels(table, "junction"))
    if len(names) == 1 and len(set(cells)) == 1:
        return [names] * len(cells)
    return [[names[index.at(cell, table.place(row))]] if cell else names for row, cell in enumerate(cells)]


def _entries(table: Table, usual: str, unused: list[str]) -> tuple[list[_Entry], list[_Entry]]:
    """The counts, and the numbers of lanes. `usual` is what stands under a header such as "Left"."""
    own = {each: table.headers.get(each, each) for each in table.columns if not _is_declared(each, table)}
    texts = {each: header.replace("_", " ") for each, header in own.items()}
    counts, lanes, amounts = dict[str, str](), {"lanes": ""}, dict[str, str]()
    for each, header in texts.items():
        approach, turn = parted(re.sub(r"(?i)\blane\b", "", header))
        if _WALKING.search(header) or _ASIDE.search(header):
            continue
        if turn or heading_of(approach) is not None:
            (lanes if usual == "lanes" or re.search(r"(?i)\blanes?\b", header) else counts)[each] = header
        elif _AMOUNT.search(header) or _HEAVY.search(header) or _LIGHT.search(header):
            amounts[each] = header
    if not counts and usual == "count":
        classes = {e: text for e, text in amounts.items() if _HEAVY.search(text) or _LIGHT.search(text)}
        if "count" not in table.columns and not classes and len(amounts) > 1:
            found = listed([f'"{own[each]}"' for each in amounts], word="or")
            raise InputError(f'{table.origin}: is the count under {found}? Head that column "Volume".')
        counts = {"count": ""} if "count" in table.columns else classes or dict.fromkeys(amounts, "")
    spare = [f'"{header}"' for each, header in own.items() if each not in counts | lanes]
    spare += ["the totals"] * ("count" in table.columns and "count" not in counts)
    unused += [f"{table.origin}: {listed(spare, 30)}"] * bool(spare)
    return sorted(_cells(table, counts), key=lambda each: each.row), list(_cells(table, lanes))


def _is_declared(name: str, table: Table) -> bool:
    return name not in table.headers and (name in VOCABULARY.tables["counts"] or name == "time.day")


def _said(table: Table) -> list[str]:
    """The words by which each row names its approach, and perhaps its turn."""
    turns = labels(table, "turn")
    if {"l", "r"} & {key(each) for each in turns}:
        turns = ["through" if key(each) in ("s", "a") else each for each in turns]
    if table.columns.keys().isdisjoint(("street", "approach", "turn")):
        turns = labels(table, "phase")  # a row for each phase, with its critical flow
    parts = carried(labels(table, "street")), carried(labels(table, "approach")), turns, labels(table, "to")
    return [
        f"{street} {approach} {turn}" + f" to {to}" * bool(to)
        for street, approach, turn, to in zip(*parts, strict=True)
    ]


def _cells(table: Table, headers: dict[str, str]) -> Iterator[_Entry]:
    said, kinds, known = _said(table), labels(table, "kind"), dict[str, tuple[str, str]]()
    for name, header in headers.items():
        plain = re.sub(r"(?i)\blane\b", "", _HEAVY.sub("", _LIGHT.sub("", header)))
        for row, value in enumerate(column(table, name)):
            if value is None or _WALKING.search(kinds[row]):
                continue
            if (text := f"{said[row]} {plain}") not in known:
                known[text] = parted(text)
            yield _Entry(row, *known[text], value, f"{kinds[row]} {header}")


def _counted(
    instance: Instance, table: Table, names: list[str], entries: list[_Entry], assumed: list[str]
) -> dict[str, list[Movement]]:
    totals = [0.0] * len(table)
    for entry in entries:
        totals[entry.row] += entry.value
    period = period_of(instance, table, totals, assumed)
    dates = carried([a or b for a, b in zip(labels(table, "date"), labels(table, "time.day"), strict=True)])
    days, seen = defaultdict[object, set[str]](set), dict[object, int]()
    taken = [entry for entry in entries if period.slots[entry.row] in period.chosen]
    for entry in taken:
        days[names[entry.row], period.slots[entry.row]].add(dates[entry.row])
    for name in dict.fromkeys(names):
        if any((name, slot) not in days for slot in period.chosen):
            raise InputError(
                f"{name} has no counts for some of the time that is planned. Add them, or name another time."
            )
    found: dict[str, dict[tuple[str, str], Movement]] = {name: {} for name in names}
    for entry in taken:
        name, slot, place = names[entry.row], period.slots[entry.row], table.place(entry.row)
        if not entry.approach:
            raise InputError(f'{place} does not say which approach it counts. Add a column "Approach".')
        which = key(entry.approach), entry.turn or "through"
        spelt = next((e.approach for at, e in found[name].items() if at[0] == which[0]), entry.approach)
        movement = found[name].setdefault(which, Movement(spelt, which[1], place))
        if (first := seen.setdefault((movement, slot, dates[entry.row], entry.kind), entry.row)) != entry.row:
            raise InputError(
                f"{movement.name} is counted twice: {table.place(first)} and {place}. "
                "Remove one, or add a column for the junction, the turn or the time."
            )
        cars = entry.value * (HEAVY if _HEAVY.search(entry.kind) else 1)
        movement.flow = movement.counted = movement.counted + cars * 60 / period.minutes / len(
            days[name, slot]
        )
        if movement.flow > MOST_FLOW:
            raise InputError(
                f"{place}: {movement.name} has {number(movement.flow, 0)} vehicles an hour, and the most is "
                f"{MOST_FLOW:,}. If the count is longer than an hour, say how long."
            )
    assumed += ["Counts of several days are averaged"] * any(len(each) > 1 for each in days.values())
    assumed += [f"A lorry or a bus counts as {HEAVY} cars"] * any(_HEAVY.search(each.kind) for each in taken)
    return {name: list(movements.values()) for name, movements in found.items()}


def _orient(movements: list[Movement]) -> None:
    headings = {each.approach: heading_of(each.approach) for each in movements}
    known = not any(each.turn.startswith("to ") for each in movements)
    if known and len(set(headings.values()) - {None}) == len(headings):
        for each in movements:
            each.heading = headings[each.approach]


def _equip(
    table: Table, homes: list[list[str]], lanes: list[_Entry], junctions: dict[str, list[Movement]]
) -> None:
    """Lanes, saturation flows and phases. A whole approach's lanes are shared by its turns."""
    known: dict[tuple[str, str], list[Movement]] = {}

    def named(row: int, text: str) -> Iterator[list[Movement]]:
        for home in homes[row]:
            if (home, text) not in known:
                known[home, text] = meant(text, junctions[home]) if text.strip() else junctions[home]
            yield known[home, text]

    for entry in sorted(lanes, key=lambda each: not each.turn):
        count, place = lane_count(entry.value, table.place(entry.row)), table.place(entry.row)
        groups = list(named(entry.row, f"{entry.approach} {entry.turn}"))
        if count and not any(groups):
            raise InputError(
                f"{place}: {entry.approach} {entry.turn} has lanes and no count. Add its count, which may "
                f"be 0."
            )
        for group in groups:
            for each in group if entry.turn else ():
                each.lanes = count
            for approach in () if entry.turn else {each.approach for each in group}:
                own = [each for each in group if each.approach == approach]
                main = max(own, key=lambda each: (each.turn == "through", each.flow))
                for each in own:
                    each.lanes = each.lanes or 0
                main.lanes = max(1, count - sum(each.lanes or 0 for each in own if each is not main))
    rows = zip(_said(table), column(table, "saturation"), labels(table, "phase"), strict=True)
    for row, (text, saturation, phases) in enumerate(rows):
        for each in (e for group in named(row, text) for e in group) if saturation or phases else ():
            each.saturation = saturation or each.saturation
            each.stages = [
                part.strip() for part in re.split(r"[,;+&]|\band\b|(?<=\d)/", phases) if part.strip()
            ] or each.stages


def lane_count(value: float, place: str) -> int:
    if value > MOST_LANES:
        raise InputError(f"{place}: {number(value)} lanes are too many. Give at most {MOST_LANES}.")
    return whole(value, f"{place}, the lanes", 0)

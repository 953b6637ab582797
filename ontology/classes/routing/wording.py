"""Amounts, and the names of a plan's columns, in the user's units."""

import re

from ontology import phrasing
from ontology.classes.routing.problem import Break, Goal, Stop, Units
from ontology.classes.shared.values import amount as in_unit
from ontology.classes.shared.values import units_differ_in_size

KM_PER_MILE = 1.609344
_TIME_CELL = re.compile(r"(\d\d):(\d\d)(?: \(\+(\d+) days?\))?")
_OTHER_COLUMNS = (
    *("vehicle", "stop", "stops", "distance", "duration", "leaves", "returns", "arrival", "wait"),
    *("service", "late", "trip", "trips", "cost", "origin", "destination"),
)


def minutes_in(cell: float | str | None) -> float | None:
    """The time in a plan's cell, or None if it holds none."""
    if not isinstance(cell, str):
        return cell
    time = _TIME_CELL.fullmatch(cell)
    return int(time[3] or 0) * phrasing.DAY + 60 * int(time[1]) + int(time[2]) if time else None


class Wording:
    def __init__(self, units: Units) -> None:
        self._units = units
        self._sized = {m: unit for m, unit in units.loads.items() if units_differ_in_size(unit)}
        self.distance_figure = "distance" if units.standard else "distance_km"
        self.distance_column = "distance" if units.standard else f"distance_{units.length}"
        self.duration_column = "duration" if units.standard else "duration_min"
        self.wait_column = self.minutes_column("wait")

    def minutes_column(self, name: str) -> str:
        return name if self._units.standard else f"{name}_min"

    def figure(self, goal: Goal) -> str:
        """Its name among a plan's figures."""
        return {
            "distance": self.distance_figure,
            "duration": self.duration_column,
            "vehicles": "vehicles_used",
            "cost": "cost",
            "longest": f"longest_{self.duration_column}",
            "farthest": f"longest_{self.distance_figure}",
            "busiest": "most_stops",
        }[goal]

    def goal(self, goal: Goal) -> str:
        return {
            "distance": "the total distance",
            "duration": "the total time",
            "vehicles": f"the number of {phrasing.plural(self._units.vehicle)} used",
            "cost": "the cost",
            "longest": "the time of the longest route",
            "farthest": "the distance of the longest route",
            "busiest": "the size of the busiest route",
        }[goal]

    def amount(self, goal: Goal, value: float) -> str:
        if goal in ("distance", "farthest", "duration", "longest"):
            return self.distance(value) if goal in ("distance", "farthest") else self.duration(value)
        if goal == "busiest":
            return phrasing.counted(value, self._units.stop)
        return self.money(value) if goal == "cost" else phrasing.number(value)

    def money(self, value: float) -> str:
        return in_unit(value, self._units.currency)

    def rest(self, rest: Break) -> str:
        times = f"between {self.time(rest.earliest)} and {self.time(rest.latest + rest.length)}"
        return f"a break of {self.duration(rest.length)} {times}"

    def load_column(self, measure: str) -> str:
        if measure in self._sized:
            return f"{measure}_{self._sized[measure]}"
        return f"load_{measure}" if measure in _OTHER_COLUMNS else measure

    def load(self, measure: str, amount: float) -> str:
        if self._units.standard:
            return f"{phrasing.number(amount)} {'unit' if amount == 1 else 'units'}"
        if measure in self._sized:
            return f"{phrasing.number(amount, 3)} {self._sized[measure]}"
        noun = self._units.loads[measure] or measure
        if noun.endswith("s") and not noun.endswith("ss"):
            return f"{phrasing.number(amount)} {noun}"
        return phrasing.counted(amount, noun)

    def loads(self, amounts: dict[str, float]) -> str:
        return phrasing.listed([self.load(measure, amount) for measure, amount in amounts.items()])

    def vehicles(self, count: int) -> str:
        return phrasing.counted(count, self._units.vehicle)

    def stops(self, count: int) -> str:
        return phrasing.counted(count, self._units.stop)

    def length(self, km: float) -> float:
        return km / KM_PER_MILE if self._units.length == "mi" else km

    def distance(self, km: float) -> str:
        if self._units.standard:
            return f"{phrasing.number(km)} distance units"
        return f"{phrasing.number(self.length(km), 1)} {self._units.length}"

    def duration(self, minutes: float) -> str:
        return (
            f"{phrasing.number(minutes)} time units" if self._units.standard else phrasing.duration(minutes)
        )

    def time(self, minutes: float) -> str:
        return f"time {phrasing.number(minutes)}" if self._units.standard else phrasing.clock(minutes)

    def time_cell(self, minutes: float) -> float | str:
        return round(minutes, 2) if self._units.standard else phrasing.clock(minutes)

    def stop(self, name: str) -> str:
        """A bare number would read as an amount."""
        return f"{self._units.stop} {name}" if name.isdigit() else name

    def window(self, stop: Stop) -> str:
        times = [stop.earliest, *(time for gap in stop.closed for time in gap), stop.latest]
        ends = [
            "" if time is None else f"{'until' if at % 2 else 'from'} {self.time(time)}"
            for at, time in enumerate(times)
        ]
        return phrasing.listed([" ".join(ends[at : at + 2]).strip() for at in range(0, len(ends), 2)])

"""Amounts, and the names of a plan's columns, in the user's units."""

from ontology import phrasing
from ontology.classes.routing.problem import Stop, Units
from ontology.classes.routing.values import units_differ_in_size

KM_PER_MILE = 1.609344
_OTHER_COLUMNS = ("vehicle", "stop", "stops", "distance", "duration", "leaves", "returns", "arrival", "wait")


class Wording:
    def __init__(self, units: Units) -> None:
        self._units = units
        self._sized = {m: unit for m, unit in units.loads.items() if units_differ_in_size(unit)}
        self.distance_figure = "distance" if units.standard else "distance_km"
        self.distance_column = "distance" if units.standard else f"distance_{units.length}"
        self.duration_column = "duration" if units.standard else "duration_min"
        self.wait_column = "wait" if units.standard else "wait_min"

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
        opens = "" if stop.earliest is None else f"from {self.time(stop.earliest)}"
        closes = "" if stop.latest is None else f"until {self.time(stop.latest)}"
        return f"{opens} {closes}".strip()

"""Reads the routes that are driven today from a table, as people write them."""

import re
from collections.abc import Sequence

from ontology.classes.routing.problem import RoutingProblem
from ontology.errors import InputError
from ontology.phrasing import counted, listed
from ontology.plan import Row
from ontology.tables import Ambiguous, Kind, Sheet, read_column, split_header
from ontology.tables.cells import Cells, as_text, has_value
from solvers.hooks import Given

_VEHICLE = (
    "vehicle",
    "van",
    "truck",
    "lorry",
    "car",
    "bike",
    "route",
    "round",
    "run",
    "tour",
    "driver",
    "courier",
)
_ORDER = ("sequence", "seq", "position", "pos", "order", "rank", "step", "no", "nr", "number", "num", "")
_TIME = ("arrival", "arrive", "arrives", "eta", "time")
_BETWEEN_STOPS = re.compile(r"\s*(?:->|→|>|;|,|\|| - | – )\s*")
_SHAPES = "Give a row for each visit, with columns such as Vehicle, Stop and Order."


def read(problem: RoutingProblem, sheet: Sheet) -> Given:
    reader = _Reader(problem, sheet)
    routes = reader.routes()
    fleet = reader.fleet(list(routes))
    visits: list[Row] = [
        {"vehicle": fleet[name], "stop": stop} for name, route in routes.items() for stop in route
    ]
    return Given({"visits": visits}, notes=reader.notes)


class _Reader:
    """Columns of stops are known by their cells, and the others by their headers."""

    def __init__(self, problem: RoutingProblem, sheet: Sheet) -> None:
        self._problem, self._sheet = problem, sheet
        self._stops = {_key(site.name): site.name for site in (problem.depot, *problem.stops)}
        self._exact = {stop.name for stop in problem.stops}
        self._headers = [split_header(header)[0].split() or [""] for header in sheet.headers]
        self._columns = [
            [as_text(row[at]).strip() if has_value(row[at]) else "" for row in sheet.rows]
            for at in range(len(sheet.headers))
        ]
        self.notes: list[str] = []

    def routes(self) -> dict[str, list[str]]:
        """By the sheet's name for each vehicle."""
        every = range(len(self._columns))
        vehicle = self._vehicle_column()
        order = self._headed(_ORDER, [at for at in every if at != vehicle and self._is_numbers(at)])
        found = {
            at: sum(name != "" for cell in self._columns[at] for name in self._known(cell)) for at in every
        }
        holding = [at for at in every if at != vehicle and found[at]]
        if len(holding) > 1 and order is not None:
            holding = [at for at in holding if at != order]
        if not holding:
            raise InputError(
                f"{self._sheet.origin} has no column that names the stops as the problem does. {_SHAPES}"
            )
        by_column = all(
            self._vehicle(self._sheet.headers[at]) or {*_VEHICLE} & {*self._headers[at]} for at in holding
        )
        if vehicle is None and len(holding) > 1 and by_column:
            return self._resolved({self._sheet.headers[at]: self._columns[at] for at in holding})
        if vehicle is None and len(self._problem.vehicles) > 1:
            raise InputError(f"{self._sheet.origin} has no column that says who serves each stop. {_SHAPES}")
        if (
            len(
                {
                    " ".join(w for w in self._headers[at] if not w.isdigit()).rstrip("0123456789")
                    for at in holding
                }
            )
            > 1
        ):
            holding = [
                max(
                    holding, key=lambda at: (len({*map(_key, self._columns[at])} & {*self._stops}), found[at])
                )
            ]
        return self._resolved(self._by_rows(vehicle, holding, None if order in holding else order))

    def fleet(self, called: Sequence[str]) -> dict[str, str]:
        """Names that the fleet lacks take its free vehicles in turn, if it makes no difference which."""
        matched: dict[str, str] = {}
        for name in called:
            if (own := self._vehicle(name)) and own not in matched.values():
                matched[name] = own
        free = [vehicle for vehicle in self._problem.vehicles if vehicle.name not in matched.values()]
        others = [name for name in called if name not in matched]
        if others and len(self._problem.model_copy(update={"vehicles": free}).kinds()) > 1:
            raise InputError(
                f'{self._sheet.origin}: "{others[0]}" is not in the fleet, and the free vehicles differ. '
                f"Call it by one of these names: {listed([vehicle.name for vehicle in free], word='or')}."
            )
        taken = {name: vehicle.name for name, vehicle in zip(others, free, strict=False)}
        if renamed := [f"{name} as {own}" for name, own in taken.items() if name]:
            self.notes.append(f"I read {listed(renamed)}.")
        return {name: name for name in called} | matched | taken

    def _vehicle_column(self) -> int | None:
        plain = [
            at
            for at, cells in enumerate(self._columns)
            if not self._mostly_stops(cells) or self._is_numbers(at)
        ]
        by_cells = [
            at
            for at in plain
            if not self._is_numbers(at)
            and any(self._columns[at])
            and all(map(self._vehicle, filter(None, self._columns[at])))
        ]
        worded = [at for at in plain if not self._vehicle(self._sheet.headers[at])]
        return by_cells[0] if by_cells else self._headed((self._problem.units.vehicle, *_VEHICLE), worded)

    def _by_rows(
        self, vehicle: int | None, holding: Sequence[int], order: int | None
    ) -> dict[str, list[str]]:
        """An empty vehicle cell repeats the one above, as under a merged cell."""
        rows: dict[str, list[int]] = {}
        spelt: dict[str, str] = {}
        name = ""
        for row in range(len(self._sheet.rows)):
            name = name if vehicle is None else self._columns[vehicle][row] or name
            if any(self._columns[at][row] for at in holding):
                if vehicle is not None and not name:
                    raise Cells(self._sheet, holding[0]).error(
                        row, "has no vehicle. Say which one serves it."
                    )
                rows.setdefault(spelt.setdefault(self._vehicle(name) or _key(name), name), []).append(row)
        timed = self._headed(
            _TIME, [at for at in range(len(self._columns)) if at not in holding and self._is_times(at)]
        )
        if (by := timed if order is None else order) is not None:
            keys = self._order(by, "clock" if order is None else "number")
            for own in rows.values():
                visits = [
                    row
                    for row in own
                    if self._known(self._columns[holding[0]][row]) != [self._problem.depot.name]
                ]
                if blank := [row for row in visits if keys[row] is None]:
                    raise Cells(self._sheet, by).error(blank[0], "leaves the order open. Fill in every row.")
                times = [float(keys[row] or 0) for row in visits]
                overnight = order is None and max(times, default=0) - min(times, default=0) > 18 * 60
                own[:] = sorted(
                    visits,
                    key=lambda row: (float(keys[row] or 0) + 720 * overnight) % (1440 if overnight else 1e18),
                )
        return {name: [self._columns[at][row] for row in own for at in holding] for name, own in rows.items()}

    def _order(self, at: int, kind: Kind) -> list[float | str | None]:
        try:
            return read_column(self._sheet, at, kind).cells
        except Ambiguous:
            place = f'{self._sheet.origin}, "{self._sheet.headers[at]}"'
            raise InputError(f"{place} can be read in two ways. Number the visits 1, 2, 3 instead.") from None

    def _resolved(self, routes: dict[str, list[str]]) -> dict[str, list[str]]:
        """A second visit to a name goes to the next order at that place, if there is one."""
        seen: set[str] = set()
        found: dict[str, list[str]] = {}
        strangers = []
        for vehicle, cells in routes.items():
            for text in (text for cell in cells if cell for text in self._parts(cell)):
                if not (name := self._stop(text)):
                    strangers += [text] * (_key(text) != "depot")
                elif name != self._problem.depot.name:
                    copies = [name]
                    while (copy := f"{name} ({len(copies) + 1})") in self._exact:
                        copies.append(copy)
                    found.setdefault(vehicle, []).append(next((n for n in copies if n not in seen), name))
                    seen.add(found[vehicle][-1])
        if strangers:
            subject = f"{counted(len(strangers), 'name')} that the problem lacks"
            self.notes.append(f"{self._sheet.origin} has {subject}, which I left out: {listed(strangers)}.")
        return found

    def _parts(self, cell: str) -> list[str]:
        parts = [part for part in _BETWEEN_STOPS.split(cell) if part]
        return parts if not self._stop(cell) and sum(map(bool, map(self._stop, parts))) > 1 else [cell]

    def _known(self, cell: str) -> list[str]:
        return [self._stop(part) for part in self._parts(cell)]

    def _stop(self, text: str) -> str:
        key = _key(text)
        return (
            text
            if text in self._exact
            else self._stops.get(key) or self._stops.get(key.removeprefix("stop"), "")
        )

    def _vehicle(self, text: str) -> str:
        """The fleet's name for "Van 2", "van2" or a bare "2"."""
        wanted = (_key(text), _key(f"{self._problem.units.vehicle} {text.lstrip('0')}"))
        return next((vehicle.name for vehicle in self._problem.vehicles if _key(vehicle.name) in wanted), "")

    def _headed(self, words: Sequence[str], columns: Sequence[int]) -> int | None:
        return next((at for word in words for at in columns if word in self._headers[at]), None)

    def _mostly_stops(self, cells: Sequence[str]) -> bool:
        return 2 * sum(any(self._known(cell)) for cell in cells) > sum(map(bool, cells))

    def _is_numbers(self, at: int) -> bool:
        return any(self._columns[at]) and all(re.fullmatch(r"[\d.,]*", cell) for cell in self._columns[at])

    def _is_times(self, at: int) -> bool:
        return any(re.search(r"\d(:\d\d|\s*[ap]m)", cell, re.IGNORECASE) for cell in self._columns[at])


def _key(name: str) -> str:
    return "".join(name.casefold().split())

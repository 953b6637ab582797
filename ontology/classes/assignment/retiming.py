"""A time that the user has said is the time that holds, whatever delay was known before it."""

from ontology.classes.shared.names import labels
from ontology.classes.shared.values import column
from ontology.gaps import Review
from ontology.instance import Cell, Table
from ontology.phrasing import DAY, clock

_ENDS = ("start", "end")


def retime(review: Review) -> None:
    table, said = review.instance.tables["items"], dict[str, dict[str, Cell]]()
    for (name, row, key), was in review.replaced.items():
        if name == "items":
            said.setdefault(row, {})[key] = was
    for at, name in enumerate(table.names()):
        if not (cells := said.get(name, {})).keys() & _ENDS:
            continue
        start, end = (cells.get(key, _cell(table, key, at)) for key in _ENDS)
        if isinstance(start, float) and isinstance(now := _cell(table, "start", at), float):
            table.columns["start"][at] = now + DAY * (start - now > DAY / 2)  # from 23:30 to 00:10
        _drop_earlier_delays(table, at, list(cells))
        if "end" not in cells and isinstance(start, float) and isinstance(end, float) and start < end:
            _keep_length(review, at, end - start)


def _cell(table: Table, key: str, row: int) -> Cell:
    return table.columns[key][row] if key in table.columns else None


def _drop_earlier_delays(table: Table, row: int, said: list[str]) -> None:
    """A delay still moves the other end, which was not said again."""

    def since(key: str) -> set[str]:
        return set(said[said.index(key) + 1 :] if key in said else said).intersection(_ENDS)

    if "overstay" in table.columns and "end" in since("overstay"):
        table.columns["overstay"][row] = None
    if since("delay") and (delay := column(table, "delay", "min", signed=True)[row]):
        table.columns["delay"][row] = None
        for key in set(_ENDS) - since("delay"):
            if isinstance(time := _cell(table, key, row), float):
                table.columns[key][row] = max(time + delay, 0)


def _keep_length(review: Review, row: int, length: float) -> None:
    """One that now comes after it was to leave would otherwise stay until that time on the next day."""
    table = review.instance.tables["items"]
    start, end = (_cell(table, key, row) for key in _ENDS)
    same_day = labels(table, "end.day")[row] in ("", labels(table, "start.day")[row])
    if same_day and isinstance(start, float) and isinstance(end, float) and end <= start:
        table.columns["end"][row] = start + length
        review.assumptions.append(
            f"{table.names()[row]} stays as long as before, so it now leaves at {clock(start + length)}"
        )

"""Reads the roster that is in use today from a table."""

from ontology.classes.rostering.problem import RosterProblem
from ontology.classes.shared.names import Index, key, label
from ontology.errors import InputError
from ontology.plan import Row
from ontology.tables import Sheet, read_column
from ontology.tables.cells import has_value
from ontology.tables.days import headed, is_day
from solvers.discrete.placing import column_of, left_out
from solvers.hooks import Given
from solvers.rostering.hooks_decisions import shift_index

_OFF = ("off", "x", "o", "rest", "leave", "al")
_SHAPE = "Give a row for each person with a column for each day, or columns for Person, Day and Shift."


def read(problem: RosterProblem, sheet: Sheet) -> Given:
    """A grid of people by days, or a row for each shift. A shift may be written by its initial."""
    staff, shifts = Index([person.name for person in problem.staff], "person"), shift_index(problem)
    who = column_of(sheet, staff, _SHAPE)
    if across := [at for at, header in enumerate(sheet.headers) if at != who and is_day(header)]:
        calendar = problem.calendar
        days = [
            calendar.cell(calendar.day(day, sheet.origin))
            for day in headed([sheet.headers[at] for at in across])
        ]
        cells = [(row[who], day, row[at]) for row in sheet.rows for at, day in zip(across, days, strict=True)]
    else:
        what = column_of(sheet, shifts, _SHAPE, who)
        when = [
            at
            for at in range(len(sheet.headers))
            if at not in (who, what) and is_day(label(sheet.rows[0][at]))
        ]
        if not when:
            raise InputError(f"{sheet.origin} has no column of days. {_SHAPE}")
        cells = [
            (row[who], day, row[what])
            for row, day in zip(sheet.rows, _days(problem, sheet, when[0]), strict=True)
        ]
    rows: list[Row] = []
    strangers = []
    for names, day, cell in (each for each in cells if has_value(each[2])):
        initials = [at for at, name in enumerate(shifts.names) if key(name).startswith(key(label(cell)))]
        shift = initials[0] if len(initials) == 1 else shifts.find(label(cell))
        strangers += [label(cell)] * (shift is None and key(label(cell)) not in _OFF)
        for name in staff.parts(names) if shift is not None else ():
            if (person := staff.find(name)) is None:
                strangers.append(name)
            else:
                rows.append({"person": staff.names[person], "day": day, "shift": shifts.names[shift or 0]})
    return Given({"shifts": rows}, notes=left_out(sheet, strangers))


def _days(problem: RosterProblem, sheet: Sheet, index: int) -> list[str]:
    calendar, texts = problem.calendar, map(label, read_column(sheet, index, "day").cells)
    return [calendar.cell(calendar.day(text, sheet.origin)) if text else "no day" for text in texts]

"""Turns a grid into a row for each of its cells."""

from ontology.errors import InputError
from ontology.instance import Cell
from ontology.phrasing import counted, listed
from ontology.preparation.bench import places_of, position, taken
from ontology.preparation.steps import Unpivot
from ontology.tables import Sheet, split_header
from ontology.tables.cells import has_value
from ontology.tables.limits import MAX_ROWS, too_many_rows


def unpivoted(sheet: Sheet, step: Unpivot) -> tuple[Sheet, str]:
    kept = [position(sheet, header) for header in step.kept]
    across = [index for index in range(len(sheet.headers)) if index not in kept]
    filled = [(row, at) for row, cells in enumerate(sheet.rows) for at in across if has_value(cells[at])]
    if not filled:
        raise InputError(f"{sheet.origin} has no filled cell beside {listed(step.kept)}.")
    if len(filled) > MAX_ROWS:
        raise too_many_rows(f"{sheet.origin}, with a row for each cell,")
    stated = {at: split_header(sheet.headers[at])[1] for at in across}
    # One header that happens to end like a unit, as "Site M" does, states none.
    if not all(stated.values()):
        stated = dict.fromkeys(across, "")
    if len(set(stated.values())) > 1:
        found = listed(sorted(set(stated.values())))
        raise InputError(f"The columns of {sheet.origin} are in {found}. Name only those that share a unit.")
    unit = stated[across[0]]
    value = f"{step.value} ({unit})" if unit and not split_header(step.value)[1] else step.value
    labels = {
        at: sheet.headers[at].rpartition("(")[0].strip() * bool(unit) or sheet.headers[at] for at in across
    }
    rows: list[list[Cell]] = [
        [*(sheet.rows[row][index] for index in kept), labels[at], sheet.rows[row][at]] for row, at in filled
    ]
    homes = {at: places_of(sheet, sheet.headers[at]) for at in across}
    long = taken(sheet, [row for row, _ in filled])
    places = {**long.places, value: [f'{homes[at][row]}, under "{sheet.headers[at]}"' for row, at in filled]}
    headers = [*(sheet.headers[index] for index in kept), step.name, value]
    turned = listed(list(labels.values()), 3)
    said = f"turned {turned} into {counted(len(rows), 'row')} of {step.name} and {value}"
    if blank := len(sheet.rows) * len(across) - len(filled):
        said += f", and left out {counted(blank, 'blank cell')}"
    return long.model_copy(update={"headers": headers, "rows": rows, "places": places}), said

"""Reads the timing that runs today from a table."""

from ontology.classes.shared.names import Index, label
from ontology.classes.signals.phasing import phase_key
from ontology.classes.signals.problem import Junction, SignalProblem
from ontology.errors import InputError
from ontology.phrasing import listed
from ontology.tables import Sheet, read_column, split_header
from solvers.hooks import Given


def read(problem: SignalProblem, sheet: Sheet) -> Given:
    """A row for each phase, by its name or its number, with its green."""
    headers = [set(split_header(each)[0].split()) for each in sheet.headers]

    def under(*words: str) -> int | None:
        return next(
            (at for at, own in enumerate(headers) if own & {*words} and not own & {"min", "max", "minimum"}),
            None,
        )

    home, phase, green = under("junction", "intersection", "site"), under("phase", "stage"), under("green")
    if phase is None or green is None or (home is None and len(problem.junctions) > 1):
        raise InputError(
            f"{sheet.origin} needs the columns Junction, Phase and Green, with a row for each phase."
        )
    index, rows = Index([each.name for each in problem.junctions], "junction"), []
    for row, cell in zip(
        sheet.rows, read_column(sheet, green, "number", unit="s", bare_unit="s").cells, strict=True
    ):
        several = home is not None and len(problem.junctions) > 1
        junction = problem.junctions[index.at(label(row[home or 0]), sheet.origin) if several else 0]
        rows.append(
            {
                "junction": junction.name,
                "phase": _named(junction, label(row[phase]), sheet.origin),
                "green_s": cell,
            }
        )
    return Given({"greens": rows})


def _named(junction: Junction, name: str, place: str) -> str:
    known = {str(at): each.name for at, each in enumerate(junction.phases, 1)}
    known |= {phase_key(each.name): each.name for each in junction.phases}
    if phase_key(name) not in known:
        raise InputError(
            f'{place}: there is no phase "{name}". Use {listed([e.name for e in junction.phases], 8, "or")}.'
        )
    return known[phase_key(name)]

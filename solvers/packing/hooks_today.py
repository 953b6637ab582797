"""Reads the packing that is in use today from a table."""

from collections import Counter

from ontology.classes.packing.problem import PackingProblem
from ontology.classes.packing.wording import Wording
from ontology.classes.shared.names import Index, label
from ontology.errors import InputError
from ontology.phrasing import plural
from ontology.tables import Sheet, read_column, split_header
from ontology.tables.cells import has_value
from solvers.discrete.placing import column_of, left_out
from solvers.hooks import Given
from solvers.packing.report import Bin, loads_of, plan_of, spare_of


def read(problem: PackingProblem, sheet: Sheet) -> Given:
    """Each bin is of the type that its row or its name gives, or else of the cheapest that holds it."""
    said, headers = Wording(problem), [split_header(each)[0] for each in sheet.headers]
    items, types = (
        Index([e.name for e in problem.items], said.item),
        Index([e.name for e in problem.bins], "type"),
    )
    shape = f"Give a row for each {said.item}, with its {said.bin}."
    first = column_of(sheet, items, shape)
    words = {said.bin, "bin", "truck", "vehicle", "container", "load", "bar", "roll"}
    if (
        second := next((at for at, e in enumerate(headers) if at != first and words & set(e.split())), None)
    ) is None:
        raise InputError(f"{sheet.origin} has no column that names the {plural(said.bin)}. {shape}")
    counts = next(
        (
            read_column(sheet, at, "number").cells
            for at, e in enumerate(headers)
            if e in ("quantity", "qty", "count")
        ),
        [],
    )
    held, stated, strangers = dict[str, Counter[str]](), dict[str, int](), []
    for at, row in enumerate(sheet.rows):
        if not (has_value(row[first]) and has_value(row[second])):
            continue
        stated |= {label(row[second]): kind for cell in row if (kind := types.find(label(cell))) is not None}
        for name in items.parts(row[first]):
            if (item := items.find(name)) is None:
                strangers.append(name)
            else:
                count = counts[at] if counts and counts[at] is not None else 1
                held.setdefault(label(row[second]), Counter())[items.names[item]] += int(count or 0)
    bins = [
        Bin(problem.bins[stated[name]], own, name) if name in stated else _cheapest(problem, own, name)
        for name, own in held.items()
    ]
    return Given(plan_of(problem, bins).tables, notes=left_out(sheet, strangers))


def _cheapest(problem: PackingProblem, contents: Counter[str], name: str) -> Bin:
    options = [Bin(kind, contents, name) for kind in problem.bins]
    (load,) = loads_of(problem, options[:1])

    def misfit(each: Bin) -> tuple[float, float]:
        over = [-(spare_of(problem, each, at, size) or 0) / (size or 1) for at, size in enumerate(load)]
        return max(0, *over), problem.price(each.kind)

    return min(options, key=misfit)

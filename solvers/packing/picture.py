"""How full each bin is."""

from ontology.classes.packing.problem import PackingProblem
from ontology.classes.packing.wording import Wording
from ontology.picture import Bar, Bars, Picture
from ontology.plan import Plan
from solvers.packing.report import Bin, bins_in, loads_of, written

MOST_BARS = 40


def picture(problem: PackingProblem, plan: Plan) -> list[Picture]:
    """Bins that are filled alike share a bar. The measure in which they are fullest comes first."""
    said, alike = Wording(problem), dict[object, list[Bin]]()
    for each in bins_in(problem, plan.tables):
        alike.setdefault((each.kind, frozenset(each.contents.items())), []).append(each)
    groups = sorted(alike.values(), key=len, reverse=True)[:MOST_BARS]
    labels = [f"{len(e)} of: {written(e[0].contents, 4)}" if e[1:] else e[0].name for e in groups]
    rows = list(zip(labels, groups, loads_of(problem, [each[0] for each in groups]), strict=True))
    order = sorted(enumerate(problem.measures), key=lambda each: -plan.figures.get(f"{each[1]}_percent", 0))
    return [
        Bars(
            title=f"{name.capitalize()} used of each {said.bin}"
            + f", for the first {MOST_BARS}" * (len(alike) > MOST_BARS),
            bars=[
                Bar(label=label, value=load[at], limit=each[0].kind.capacities[at])
                for label, each, load in rows
            ],
            unit=said.size(at, 2).partition(" ")[2],
        )
        for at, name in order
        if rows
    ]

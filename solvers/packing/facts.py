"""What may be said about a packing."""

from collections import Counter, defaultdict

from ontology.classes.packing.problem import PackingProblem
from ontology.classes.packing.wording import Wording
from ontology.phrasing import counted, listed, number, plural
from ontology.plan import Fact, Plan
from solvers.packing.report import Bin, bins_in, left_out, loads_of, spare_of, written

MOST_DETAILS = 500
METHOD = (
    "Each piece goes whole into one bin. In each measure, the sizes in a bin add up to at most its capacity.",
    "Sizes only add up: shapes and positions within a bin play no part.",
    "By length, each cut between two pieces takes the kerf, and each bin loses the trim.",
    "Items of different kinds never share a bin, and a bin of some kind takes no item of another.",
    "Where not everything fits, the least bulk is left out, as a share of the largest bin.",
    "Unless the plan is proved best, another solver may find one as good or better.",
)


def facts(problem: PackingProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        return [Fact(role="decision", text="No plan was found.")]
    said, bins = Wording(problem), bins_in(problem, plan.tables)
    counts, left = Counter(each.kind for each in bins), left_out(problem, bins)
    pieces = counted(sum(each.contents.total() for each in bins), said.item)
    mix = f": {listed([said.bins(count, kind.name) for kind, count in counts.items()])}" * (
        len(problem.bins) > 1 and bool(bins)
    )
    texts = [f"The plan packs {pieces} into {counted(len(bins), said.bin)}{mix}.", _objective(plan, said)]
    texts += [f"It leaves out {written({item.name: count for item, count in left.items()}, 6)}."] * bool(left)
    used = [
        Fact(role="limit", text=f"All the {said.bins(count, kind.name)} are in use.", names=[kind.name])
        for kind, count in counts.items()
        if 1 < count == kind.count
    ]
    return [
        *(Fact(role="decision", text=text) for text in texts),
        *_fullness(problem, plan, bins),
        *used,
        *_details(problem, bins),
    ]


def _objective(plan: Plan, said: Wording) -> str:
    proof = ", which is proved to be the least" if plan.optimal else ""
    if plan.bound and not plan.optimal:
        proof = f", and no plan can go below {said.price(plan.bound)}"
    return f"{said.objective[0].upper()}{said.objective[1:]} is {said.price(plan.objective or 0)}{proof}."


def _fullness(problem: PackingProblem, plan: Plan, bins: list[Bin]) -> list[Fact]:
    said = Wording(problem)
    shares = {
        name: plan.figures[key] for name in problem.measures if (key := f"{name}_percent") in plan.figures
    }
    if not shares:
        return []
    if problem.measures == ["length"]:
        ends = [
            spare_of(problem, e, 0, load[0]) or 0
            for e, load in zip(bins, loads_of(problem, bins), strict=True)
        ]
        waste = number(100 - shares["length"], 1)
        text = f"The waste is {waste}%, and the longest offcut is {said.size(0, max(ends))}."
    else:
        parts = [
            f"{number(shares[name], 1)}% full" + f" by {name}" * (name != "units")
            for name in sorted(shares, key=lambda n: -shares[n])
        ]
        text = f"The {plural(said.bin)} are {listed(parts)}."
    return [Fact(role="limit", text=text)]


def _details(problem: PackingProblem, bins: list[Bin]) -> list[Fact]:
    said, found, homes = Wording(problem), [], defaultdict[str, list[str]](list)
    for each, load in zip(bins, loads_of(problem, bins), strict=True):
        sizes = listed([said.size(at, value) for at, value in enumerate(load)])
        found.append(
            Fact(
                role="detail",
                text=f"{each.name} takes {written(each.contents, 12)}: {sizes}.",
                names=[each.name],
            )
        )
        for name in each.contents:
            homes[name].append(each.name)
    places = [
        Fact(role="detail", text=f"{name} goes in {listed(homes[name])}.", names=[name])
        for name in list(homes)[:MOST_DETAILS]
    ]
    return found[:MOST_DETAILS] + places

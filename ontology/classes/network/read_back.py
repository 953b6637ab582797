"""A network in plain words."""

from ontology.classes.network.problem import NetworkProblem
from ontology.classes.network.wording import Wording
from ontology.phrasing import counted, listed, number, plural


def read_back(problem: NetworkProblem) -> list[str]:
    said = Wording(problem)
    lines = [_demand(problem, said), *_sources(problem, said), *_sites(problem, said), _lanes(problem, said)]
    if len(periods := problem.periods) > 1:
        shown = periods if len(periods) < 7 else [*periods[:3], "...", periods[-1]]
        lines.append(
            f"{len(periods)} periods, in this order: {', '.join(shown)}. Stock is carried between them"
        )
    lines += [f"Lift: {listed([said.cap(cap) for cap in problem.lift.values()], 4)}"] * bool(problem.lift)
    for rule in problem.rules:
        price = f", or else {said.money(rule.penalty)} for each unit" if rule.penalty is not None else ""
        lines.append(f"Rule: {said.rule(rule)}{price}")
    least = "at the least cost" if problem.priced else "with the least haulage"
    goals = {
        "cost": f"meet all the demand {least}",
        "fair": f"serve the demand in order of priority, share any shortfall evenly, and do so {least}",
        "most": f"deliver the most, in order of priority, {least}",
    }
    return [*lines, f"Goal: {goals[problem.goal]}"]


def _demand(problem: NetworkProblem, said: Wording) -> str:
    goods = list(dict.fromkeys(each.product for each in problem.demands if each.product))
    ranks, total = {each.priority for each in problem.demands}, sum(each.amount for each in problem.demands)
    optional = sum(each.penalty is not None for each in problem.demands)
    return (
        f"Demand: {said.amount(total)}{f' of {listed(goods, 4)}' * bool(goods)}"
        f", for {counted(len(problem.customers), said.customer)}"
        + f", in {len(ranks)} priorities" * (len(ranks) > 1)
        + f". {counted(optional, 'row')} may fall short at a price" * bool(optional)
    )


def _sources(problem: NetworkProblem, said: Wording) -> list[str]:
    suppliers = list(dict.fromkeys(place for place, _, _ in problem.supplies))
    stocked = list(dict.fromkeys(place for place, _ in problem.stock))
    recipes = [
        f"{each.place} makes {each.product}"
        + f" from {listed([f'{number(ratio)} {name}' for name, ratio in each.inputs.items()])}"
        * bool(each.inputs)
        for each in problem.recipes.values()
    ]
    lines = [f"Supply from {listed(suppliers)}"] * bool(suppliers)
    lines += [f"In stock: {said.amount(sum(problem.stock.values()))} at {listed(stocked)}"] * bool(stocked)
    return lines + [f"Conversion: {listed(recipes, 4)}"] * bool(recipes)


def _sites(problem: NetworkProblem, said: Wording) -> list[str]:
    if not (names := problem.candidates):
        return []
    limits = [("at least", problem.fewest_open), ("at most", problem.most_open)]
    counts = " and ".join(f"{word} {count}" for word, count in limits if count is not None)
    subject = f"{plural(said.site).capitalize()} that may be opened: {listed(names)}"
    return [subject + f". Of these, {counts}" * bool(counts)]


def _lanes(problem: NetworkProblem, said: Wording) -> str:
    lanes = problem.lanes.values()
    limited, slow = sum(bool(each.capacity) for each in lanes), sum(bool(each.delay) for each in lanes)
    parts = [f"{number(limited)} with a capacity"] * bool(limited)
    parts += [f"{number(slow)} taking a period or more"] * bool(slow)
    return ", ".join([counted(len(lanes), said.lane), *parts])

"""Where each product can get to, whatever the capacities and the rules."""

from collections import defaultdict

from ontology.classes.network.problem import Demand, NetworkProblem


def reach(problem: NetworkProblem) -> dict[str, set[str]]:
    """By place, the products that can be there."""
    found: dict[str, set[str]] = defaultdict(set)
    onward: dict[str, list[tuple[str, str | None]]] = defaultdict(list)
    for origin, destination, _, product in problem.lanes:
        onward[origin].append((destination, product))
    for place, product, _ in problem.supplies:
        found[place].update(problem.bought if product is None else [product])
    for place, product in problem.stock:
        found[place].add(product)
    waiting = list(dict.fromkeys([*found, *(place for place, _ in problem.recipes)]))
    while waiting:
        here = found[place := waiting.pop()]
        recipes = [each for good in problem.products if (each := problem.recipes.get((place, good)))]
        while made := {each.product for each in recipes if each.inputs.keys() <= here} - here:
            here |= made
        for destination, product in onward.get(place, ()):
            if not (carried := here if product is None else here & {product}) <= found[destination]:
                found[destination] |= carried
                waiting.append(destination)
    return found


def cut_off(problem: NetworkProblem) -> list[Demand]:
    """Demand that has to be met, and that nothing can reach."""
    there = reach(problem)
    return [d for d in problem.demands if d.amount and d.penalty is None and d.product not in there[d.place]]

"""The checker's reading of the rules. A rule about a stop that is not served says nothing, except "serve"."""

from collections.abc import Iterator

from ontology.classes.routing.problem import Condition, RoutingProblem
from ontology.classes.routing.rules import spoken
from ontology.classes.routing.wording import Wording
from ontology.phrasing import listed
from solvers.routing.replay import Replay


def missed(problem: RoutingProblem, driven: dict[str, Replay]) -> Iterator[tuple[Condition, float, str]]:
    """Each rule that does not hold, with the size of the breach and a sentence about it."""
    places = {stop.name: (name, at) for name, route in driven.items() for at, stop in enumerate(route.stops)}
    for rule in problem.rules:
        size, truth = _breach(problem, rule, driven, places)
        if size > 1e-6:
            yield rule, size, f"The rule that {spoken(rule, problem)} is broken: {truth}."


def _breach(
    problem: RoutingProblem, rule: Condition, driven: dict[str, Replay], places: dict[str, tuple[str, int]]
) -> tuple[float, str]:
    words, named = Wording(problem.units), [problem.stops[index].name for index in rule.stops]
    served = [name for name in named if name in places]

    def where(names: list[str]) -> str:
        return listed([f"{words.stop(n)} is number {places[n][1] + 1} for {places[n][0]}" for n in names], 3)

    match rule.form:
        case "on" | "not_on":
            wrong = [name for name in served if (places[name][0] in rule.vehicles) != (rule.form == "on")]
            return len(wrong), where(wrong)
        case "with" | "not_with" | "before":
            if len(served) < 2:
                return 0, ""
            (one, first), (other, second) = places[named[0]], places[named[1]]
            holds = {
                "with": one == other,
                "not_with": one != other,
                "before": one == other and first < second,
            }
            return not holds[rule.form], where(served)
        case "serve":
            wrong = [words.stop(name) for name in named if name not in places]
            return len(wrong), f"no route has {listed(wrong, 3, 'or')}"
        case "use" | "do_not_use":
            wrong = [name for name in rule.vehicles if (name in driven) != (rule.form == "use")]
            return len(wrong), f"there are {'no ' * (rule.form == 'use')}stops for {listed(wrong, 3)}"
        case "vehicles":
            return len(driven) - rule.most, f"it uses {len(driven)}"
        case "distance":
            total = sum(route.distance for route in driven.values())
            return total - rule.most, f"it is {words.distance(total)}"
        case "duration":
            total = sum(route.returns - route.leaves for route in driven.values())
            return total - rule.most, f"it is {words.duration(total)}"

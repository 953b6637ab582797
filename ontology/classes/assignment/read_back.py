"""An assignment problem in plain words."""

from collections.abc import Iterator

from ontology.classes.assignment.problem import LIMITS, AssignmentProblem, sign
from ontology.classes.assignment.rules import clause
from ontology.classes.assignment.wording import Wording
from ontology.classes.shared.names import article
from ontology.classes.shared.rules import sentence
from ontology.phrasing import counted, duration, listed, number, plural


def read_back(problem: AssignmentProblem) -> list[str]:
    rules = [sentence(rule, clause(problem, rule)) for rule in problem.rules]
    return [*_things(problem), *_limits(problem), *_fitting(problem), *rules, _aims(problem)]


def _things(problem: AssignmentProblem) -> Iterator[str]:
    words, items = Wording(problem), problem.items
    times = [time for item in items for span in item.spans for time in span]
    yield (
        words.items(len(items))
        + f", from {words.time(min(times))} to {words.time(max(times))}" * problem.timed
    )
    yield listed(supply(problem))
    if frozen := sum(item.frozen for item in items):
        yield (
            f"It is {words.time(problem.now or 0)}, "
            f"and what has begun stays where it is: {words.items(frozen)}"
        )
    if (levels := max(item.importance for item in items)) > 1:
        yield f"If not all fit, leaving out one of the highest priority counts as {levels} of the lowest"


def supply(problem: AssignmentProblem) -> list[str]:
    """As "8 gates" and "2 remote stands"."""
    usual, spare = (
        sum(
            place.limits.get("spaces", 1) if place.limits.keys() == {"spaces"} else 1
            for place in problem.places
            if place.overflow == side
        )
        for side in (False, True)
    )
    if any("most" in place.limits or "capacity" in place.limits for place in problem.places):
        usual = sum(not place.overflow for place in problem.places)
    return [counted(usual, problem.nouns.place), *[counted(spare, problem.units.overflow)] * bool(spare)]


def _limits(problem: AssignmentProblem) -> Iterator[str]:
    words, noun = Wording(problem), problem.nouns.place
    for name in LIMITS:
        sizes = sorted(
            {each.limits[name] for each in problem.places if name in each.limits and not each.spare}
        )
        if len(sizes) == 1:
            yield (
                f"The limit of each {noun if sizes == [1] or name != 'spaces' else 'row'} "
                f"is {words.limit(name, sizes[0])}"
            )
        elif sizes:
            yield f"Limits run from {words.limit(name, sizes[0])} to {words.limit(name, sizes[-1])}"
    if problem.buffer:
        yield (
            f"{article(noun).capitalize()} stays free for "
            f"{duration(problem.buffer)} between {plural(problem.nouns.item)}"
        )


def _fitting(problem: AssignmentProblem) -> Iterator[str]:
    return (text[0].upper() + text[1:] for text in conditions(problem).values())


def conditions(problem: AssignmentProblem) -> dict[str, str]:
    """By the name of its requirement, each thing that keeps an item off a place, as a clause."""
    items, places, nouns = problem.items, problem.places, problem.nouns
    goes = f"each {nouns.item} goes {nouns.on} {article(nouns.place)}"
    needs = list(dict.fromkeys(need for item in items for need in item.needs))
    found = {
        "sizes": any(each.size for each in places) and f"{goes} that is large enough",
        "kinds": any(each.kinds or each.groups for each in places) and f"{goes} that takes its kind",
        "needs": bool(needs) and f"{goes} with what it needs ({listed(needs)})",
        "allowed": any(
            each.allowed is not None or (each.costs is not None and len(each.costs) < len(places))
            for each in items
        )
        and f"{goes} that is listed for it",
        "neighbours": any(each.wide for each in items)
        and any(each.neighbours for each in places)
        and f"two wide ones are never {nouns.on} neighbouring {plural(nouns.place)} at once",
        **{
            f"reserved.{feature}": f"{feature} {plural(nouns.place)} are kept for those who need them"
            for feature in problem.reserved
            if any(feature in each.offers for each in places)
        },
    }
    return {name: text for name, text in found.items() if text}


def _aims(problem: AssignmentProblem) -> str:
    words, parts = Wording(problem), []
    for stage in problem.stages()[1:]:
        name, *others = stage
        worth = (
            f", where one {problem.nouns.on} {article(problem.units.overflow)} "
            f"counts as {number(problem.overflow_worth)}"
        )
        parts.append(
            f"{'maximise' if sign(name) < 0 else 'minimise'} {words.label(name)}"
            + worth * ("overflow" in others)
        )
    return f"Goal: {'; then '.join(parts)}"

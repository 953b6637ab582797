"""The flows on a map, who goes short, and how full the limits are."""

from collections import defaultdict

from ontology.classes.network.problem import NetworkProblem
from ontology.classes.network.wording import Wording
from ontology.phrasing import plural
from ontology.picture import Bar, Bars, LineChart, Map, Picture, Point, Series
from ontology.plan import Plan
from solvers.network.account import Account, account_of

MOST_BARS = 30


def picture(problem: NetworkProblem, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    account, said = account_of(problem, plan), Wording(problem)
    found = [
        _service(account, said),
        _map(account, said),
        _flows(account, said),
        _limits(account),
        _stock(account),
    ]
    return [each for each in found if each]


def _service(account: Account, said: Wording) -> Bars | None:
    demands = [each for each in account.problem.demands if each.amount]
    demands.sort(key=lambda each: (each not in account.short, each.priority))
    bars = [
        Bar(label=said.demand(each), value=100 - 100 * account.short.get(each, 0) / each.amount, limit=100)
        for each in demands[:MOST_BARS]
    ]
    return Bars(title="Demand that is met", bars=bars, unit="%") if account.short else None


def _map(account: Account, said: Wording) -> Map | None:
    """Each site's lanes are one path, out and back."""
    problem, ends = account.problem, defaultdict[str, dict[str, None]](dict)
    for lane, _, _ in account.moves.flows:
        ends[lane.origin][lane.destination] = None
    if not ends or not all(name in problem.points for a in ends for name in (a, *ends[a])):
        return None

    def point(name: str, marked: bool = True) -> Point:
        return Point(x=problem.points[name][0], y=problem.points[name][1], label=name * marked)

    paths = [
        Series(name=a, points=[each for b in ends[a] for each in (point(a, False), point(b, b not in ends))])
        for a in ends
    ]
    idle = [point(name) for name in problem.candidates if name not in ends and name in problem.points]
    title = f"{plural(said.lane).capitalize()} in use"
    return Map(title=title, paths=paths, bases=[*map(point, ends)], left_out=idle, unit=problem.length)


def _flows(account: Account, said: Wording) -> Bars | None:
    sizes: dict[str, float] = defaultdict(float)
    for (lane, _, _), size in account.moves.flows.items():
        sizes[f"{lane.origin} → {lane.destination}"] += size
    bars = [Bar(label=name, value=sizes[name]) for name in sorted(sizes, key=lambda name: -sizes[name])]
    title = (
        f"The {MOST_BARS} busiest {plural(said.lane)}" if bars[MOST_BARS:] else f"Sent along each {said.lane}"
    )
    return Bars(title=title, bars=bars[:MOST_BARS], unit=account.problem.unit) if bars else None


def _limits(account: Account) -> Bars | None:
    shares = {cap.subject: 100 * account.peak(cap)[0] / cap.most for cap in list(account.used) if cap.most}
    bars = [
        Bar(label=name, value=shares[name], limit=100) for name in sorted(shares, key=lambda n: -shares[n])
    ]
    return (
        Bars(title="The most that is used of each limit", bars=bars[:MOST_BARS], unit="%") if bars else None
    )


def _stock(account: Account) -> LineChart | None:
    count, levels = (
        len(account.problem.periods),
        defaultdict[str, dict[int, float]](lambda: defaultdict(float)),
    )
    for (place, _, period), size in account.stock.items():
        levels[place][period] += size
    series = [
        Series(name=place, points=[Point(x=period + 1, y=sizes[period]) for period in range(count)])
        for place, sizes in list(levels.items())[:8]
    ]
    if count == 1 or not series:
        return None
    return LineChart(
        title="Stock at the end of each period", x_label="period", y_label="stock", series=series
    )

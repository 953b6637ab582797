"""What may be said about a network's plan."""

from collections import defaultdict

from ontology.classes.network.problem import Cap, NetworkProblem
from ontology.classes.network.wording import Wording
from ontology.phrasing import counted, listed, number, plural
from ontology.plan import Fact, Plan, Row
from solvers.network.account import COSTS, Account, account_of

_MOST_DETAILS = 500
METHOD = (
    "For each place, product and period: the stock before, what arrives and what is supplied or made equal "
    "what is sent, converted and delivered, and the stock after.",
    "Only a place that can send holds stock. At the end, only what was in stock at the start may be left.",
    "Each capacity holds in each period. A site's is on what it sends, and its storage on its closing stock.",
    "A site with an opening cost sends nothing unless it is opened, and that cost is paid once.",
    "A demand is met in its period or, with a deadline, in any period up to it.",
    "Where a shortfall is allowed, each priority is served before the next, and the cost comes last.",
    "A fair shortfall is max-min fair: no share can grow unless one that is no larger shrinks.",
    "With no table of lanes, each place of an echelon has a lane to each of the next. Its cost is the rate "
    "times the detour factor times the straight line (the great circle, for latitude and longitude).",
)


def facts(problem: NetworkProblem, plan: Plan) -> list[Fact]:
    said = Wording(problem)
    if not plan.exists:
        text = (
            "No plan meets all the demand within the limits."
            if plan.status == "infeasible"
            else "No plan was found."
        )
        return [Fact(role="decision", text=text)]
    account = account_of(problem, plan)
    texts = [
        *_service(account, said),
        _cost(account, plan, said),
        *_sites(account, said),
        *losses(plan, said),
    ]
    full = [cap for cap in problem.caps() if is_full(account, cap)]
    return [
        *(Fact(role="decision", text=text) for text in texts),
        *(
            Fact(role="limit", text=standing(account, cap), names=list(cap.about))
            for cap in full[:_MOST_DETAILS]
        ),
        *_places(account, said),
    ]


def is_full(account: Account, cap: Cap) -> bool:
    """With whole units, also where not one more would fit."""
    used = account.peak(cap)[0]
    least = min(filter(None, cap.sizes.values()), default=0) * account.problem.whole
    return used > 0 and cap.most - used < max(least - 1e-6, 1e-6 * cap.most)


def standing(account: Account, cap: Cap) -> str:
    said, (used, period) = Wording(account.problem), account.peak(cap)
    subject, most = (
        cap.subject[0].upper() + cap.subject[1:] if cap.at[0] == "lift" else cap.subject,
        said.amount(cap.most, cap.unit),
    )
    when = said.when(period) * bool(used)
    if is_full(account, cap):
        return f"{subject} all that it can{when}: {most}."
    return f"{subject} {number(used)} of {most}{when}{', its busiest' * (len(account.used[cap]) > 1)}."


def _service(account: Account, said: Wording) -> list[str]:
    problem, short = account.problem, account.short
    total = sum(each.amount for each in problem.demands)
    if not short:
        return [
            f"All the demand is met: {said.amount(total)} "
            f"to {counted(len(problem.customers), said.customer)}."
        ]
    texts = [f"Of a demand of {said.amount(total)}, the plan is short by {said.amount(sum(short.values()))}."]
    levels = sorted({each.priority for each in problem.demands})
    for level in levels:
        own = sorted((e for e in short if e.priority == level), key=lambda e: -short[e] / e.amount)
        subject = said.priority(level).capitalize() if len(levels) > 1 else "The demand"
        shares = [f"{number(100 - 100 * short[e] / e.amount, 0)}% at {said.demand(e)}" for e in own]
        texts.append(f"{subject} is met {f'only by {listed(shares, 4)}' if own else 'in full'}.")
    return texts


def _cost(account: Account, plan: Plan, said: Wording) -> str:
    parts = [f"{said.money(cost)} for {COSTS[name]}" for name, cost in account.costs.items() if cost]
    total, proof = plan.objective or 0, ""
    if plan.optimal:
        proof = ", which is proved to be the least" + " for these deliveries" * (plan.status == "partial")
    elif plan.bound is not None and total:
        proof = (
            f", which is within {max(0.01, 100 * (total - plan.bound) / total):.2f}% of the least possible"
        )
    split = f": {listed(parts, len(parts))}" * (len(parts) > 1)
    return f"{said.objective.capitalize()} is {said.money(total)}{proof}{split}."


def _sites(account: Account, said: Wording) -> list[str]:
    if not (names := account.problem.candidates):
        return []
    opened = [name for name in names if name in account.moves.opened]
    return [f"It opens {len(opened)} of {counted(len(names), said.site)}: {listed(opened, 10) or 'none'}."]


def losses(plan: Plan, said: Wording) -> list[str]:
    rows, texts = plan.tables.get("losses", []), []
    for kind in (said.site, said.lane):
        if worst := next((row for row in rows if row["kind"] == kind), None):
            texts.append(f"The worst {kind} to lose is {worst['lost']}: {_effect(worst, said)}.")
    if rows:
        harmless = sum(
            "short" in row and not row.get("first_priority_hit") and float(row["more_short"] or 0) <= 0
            for row in rows
        )
        things = f"{plural(said.lane)} and {plural(said.site)}"
        texts.append(
            f"Of the {len(rows)} {things} that were tried, {harmless} can be lost with nobody the shorter."
        )
    return texts


def _effect(row: Row, said: Wording) -> str:
    if "effect" in row:
        return str(row["effect"])
    more, hit = float(row["more_short"] or 0), row.get("first_priority_hit")
    if more > 0 or hit:
        first = f", and {said.priority(float(hit))} is hit" if hit else ""
        return f"the shortfall would be {said.amount(float(row['short'] or 0))}{first}"
    dearer = float(row.get("more_cost", row.get("more_haulage")) or 0)
    verb = "rise" if dearer >= 0 else "fall"
    return f"no more would be short, and {said.objective} would {verb} by {said.money(abs(dearer))}"


def _places(account: Account, said: Wording) -> list[Fact]:
    sends: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    gets: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for (lane, _, _), size in account.moves.flows.items():
        sends[lane.origin][lane.destination] += size
        gets[lane.destination][lane.origin] += size
    found = []
    for partners, verb, word in ((sends, "sends", "to"), (gets, "gets", "from")):
        for place, sizes in list(partners.items())[:_MOST_DETAILS]:
            parts = [
                f"{said.amount(sizes[name])} {word} {name}" for name in sorted(sizes, key=lambda n: -sizes[n])
            ]
            found.append(Fact(role="detail", text=f"{place} {verb} {listed(parts)}.", names=[place]))
    idle = [name for name in account.problem.sites if name not in sends]
    return found + [
        Fact(role="detail", text=f"{name} sends nothing.", names=[name]) for name in idle[:_MOST_DETAILS]
    ]

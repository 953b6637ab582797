"""What may be said about a signal plan."""

from ontology.classes.signals.problem import SUMO, SignalProblem
from ontology.classes.signals.wording import phase_name, seconds
from ontology.phrasing import counted, listed, number
from ontology.plan import Fact, Plan, Row
from solvers.signals.report import timings_in

_MOST_SAID, _PRACTICAL = 3, 90
METHOD = (
    "Phases run in order. Their greens, in whole seconds, and their intergreens add up to the cycle.",
    "A queue leaves at its saturation flow for as long as the green shows, and the intergreen is lost.",
    "A turn across oncoming traffic that has green too needs a gap of 4.5 s, and 2.5 s for each further "
    "vehicle.",
    "The delay is that of even arrivals, plus the overflow delay of random ones over an hour, for each "
    "junction passed.",
    "Junctions are timed one by one, with no offsets. Those with no cycle of their own share one.",
    "A prior is a curve of delay fitted to other junctions' trials. A Gaussian process adapts it to the "
    "trials here.",
)


def facts(problem: SignalProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        return [Fact(role="decision", text="No timing fits the cycle.")]
    found, timings = list[Fact](), timings_in(problem, plan.tables)
    few = len(problem.junctions) <= _MOST_SAID
    for junction, greens, row in zip(problem.junctions, timings, plan.tables["junctions"], strict=True):
        split = listed(
            [
                f"{seconds(green)} for {_phase(e.name)}"
                for e, green in zip(junction.phases, greens, strict=True)
            ],
            8,
        )
        text = f"At {junction.name}, in a cycle of {seconds(value(row, 'cycle_s'))}, the green is {split}."
        found.append(Fact(role="decision" if few else "detail", text=text, names=[junction.name]))
        text = (
            f"At {junction.name} the mean delay is {seconds(value(row, 'delay_s'))}, which is level of "
            f"service {row['level_of_service']}."
        )
        found.append(Fact(role="detail", text=text, names=[junction.name]))
    texts = [f"The plan times {counted(len(timings), 'junction')}, in a cycle of {_cycles(plan)}."] * (
        not few
    )
    found += [
        Fact(role="decision", text=text) for text in [*texts, _delay(problem, plan), *_basis(problem, plan)]
    ]
    held = [
        phase_name(problem, junction, at)
        for junction, greens in zip(problem.junctions, timings, strict=True)
        for at, low in enumerate(junction.ranges()[0])
        if greens[at] == low
    ]
    found += [Fact(role="limit", text=f"The green is the least allowed for {listed(held, 4)}.")] * bool(held)
    return found + _loads(problem, plan)


def _phase(name: str) -> str:
    return f"phase {name}" if len(name) == 1 or name.isdigit() else name


def value(row: Row, name: str) -> float:
    return float(row[name] or 0)


def _cycles(plan: Plan) -> str:
    return listed(
        [seconds(each) for each in sorted({value(row, "cycle_s") for row in plan.tables["junctions"]})],
        word="or",
    )


def _delay(problem: SignalProblem, plan: Plan) -> str:
    titles = {"webster_delay_s": "Webster's split of that cycle", "today_delay_s": "today's timing"}
    others = [
        f"{seconds(plan.figures[name])} with {title}"
        for name, title in titles.items()
        if name in plan.figures
    ]
    where = " at each junction that it passes" * (len(problem.junctions) > 1)
    against = f", against {listed(others)}" * bool(others)
    return (
        f"By the queue model a vehicle is delayed {seconds(plan.objective or 0)} on average{where}{against}."
    )


def _basis(problem: SignalProblem, plan: Plan) -> list[str]:
    if rows := plan.tables.get("trials"):
        trials = counted(len(rows) // len(problem.junctions), "trial")
        return [f"It is the best of {trials} in {'the ' * (problem.simulator != SUMO)}{problem.simulator}."]
    if measured := [each.delay for junction in problem.junctions for each in junction.measured]:
        best = f", of which the best had a delay of {seconds(min(measured))}" * (len(problem.junctions) == 1)
        return [
            f"It is the timing to try next, after {counted(len(measured), 'measured trial')}{best}. Add "
            f"its delay to them."
        ]
    return ["That is an estimate, which no measurement or simulation has checked."] * (not plan.evidence)


def lane_name(problem: SignalProblem, row: Row) -> str:
    return f"{row['movements']}" + f" at {row['junction']}" * (len(problem.junctions) > 1)


def _loads(problem: SignalProblem, plan: Plan) -> list[Fact]:
    rows = sorted(plan.tables["lanes"], key=lambda row: -value(row, "saturation_percent"))
    most = value(rows[0], "saturation_percent")
    text = f"The fullest queue is {lane_name(problem, rows[0])}, at {number(most, 0)}% of its capacity"
    found = [Fact(role="limit", text=text + ", which leaves little in reserve" * (most > _PRACTICAL) + ".")]
    if over := [
        f"{lane_name(problem, e)} ({number(value(e, 'saturation_percent'), 0)}%)"
        for e in rows
        if value(e, "saturation_percent") > 100
    ]:
        text = (
            f"Traffic is over capacity on {listed(over, 4)}, so queues grow all hour. Check the lanes and "
            f"the cycle."
        )
        found = [Fact(role="decision", text=text)]
    for row in rows[:500]:
        text = (
            f"{lane_name(problem, row)} has {number(value(row, 'flow'))} vehicles an hour, a capacity of "
            f"{number(value(row, 'capacity'))} and a delay of {seconds(value(row, 'delay_s'))}."
        )
        found.append(Fact(role="detail", text=text, names=[str(row["movements"]), str(row["junction"])]))
    return found

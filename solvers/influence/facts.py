"""What can be said of a policy."""

from ontology.classes.influence.diagram import spoken
from ontology.classes.influence.problem import InfluenceProblem
from ontology.classes.influence.wording import aim, money, percent
from ontology.phrasing import listed
from ontology.plan import Fact, Plan, Row
from solvers.influence.report import conditions, rule

METHOD = (
    "Decisions are taken in order. Each knows the earlier ones and all that was learned before them. "
    "Payoffs add "
    "up, and the policy has the highest expected sum.",
    "The diagram is solved exactly by variable elimination, from the last decision to the first.",
    "The worth of information is the best expected payoff with it, less that without it.",
    "For a flip point one probability moves, and the other states of its uncertainty keep their proportions.",
)
MOST_SAID = 3


def facts(problem: InfluenceProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        return []
    said = [f"{rule(plan.tables['policy'], name)}." for name in problem.decisions]
    said.append(
        f"The {aim(problem)} is "
        f"{money(problem, plan.objective or 0)}{', and no policy does better' * plan.optimal}."
    )
    found = [Fact(role="decision", text=text) for text in said]
    found += [
        _options(problem, plan, name, first=not at)
        for at, name in enumerate(problem.decisions)
        if "options" in plan.tables
    ]
    worths = sorted(plan.tables.get("information", []), key=lambda row: -float(row["worth"] or 0))
    found += _ranked([(_information(problem, row), row) for row in worths])
    flips = sorted(
        plan.tables.get("flips", []),
        key=lambda row: abs(float(row["flips_at"] or 0) - float(row["now"] or 0)),
    )
    nearest = {
        (row["variable"], row["side"]): row for row in reversed(flips) if row["state"] == _first(flips, row)
    }
    ordered = sorted(flips, key=lambda row: row not in nearest.values())
    points = _ranked([(_flip(row), row) for row in ordered], min(len(nearest), MOST_SAID))
    found += [each.model_copy(update={"tipping": True}) for each in points]
    if plan.optimal and not (flips or plan.notes):
        found.append(
            Fact(role="decision", text="No change in one probability of an outcome would change the choice.")
        )
    return [each for each in found if each.text]


def _first(flips: list[Row], row: Row) -> object:
    """Of its variable's states, the one that is nearest to a flip."""
    return next(each["state"] for each in flips if each["variable"] == row["variable"])


def _ranked(texts: list[tuple[str, Row]], most: int = MOST_SAID) -> list[Fact]:
    return [
        Fact(
            role="decision" if at < most else "detail",
            text=text,
            names=[str(row[e]) for e in ("variable", "state") if e in row],
        )
        for at, (text, row) in enumerate(texts)
    ]


def _options(problem: InfluenceProblem, plan: Plan, name: str, first: bool) -> Fact:
    taken = {row["choose"] for row in plan.tables["policy"] if row["decision"] == name}
    others = [row for row in plan.tables["options"] if row["decision"] == name and {row["option"]} != taken]
    values = [f"{money(problem, float(row['expected'] or 0))} with {row['option']}" for row in others]
    text = (
        f"If {name} were settled {'otherwise' if len(taken) == 1 else 'in advance'}, it would be "
        f"{listed(values)}."
    )
    return Fact(
        role="decision" if first else "detail",
        text=text.replace(" it would", f" the {aim(problem)} would") * bool(values),
        names=[name],
    )


def _information(problem: InfluenceProblem, row: Row) -> str:
    name, worth = row["variable"], money(problem, float(row["worth"] or 0))
    if row["kind"] == "observed":
        price = f", against a price of {money(problem, float(row['price'] or 0))}" * bool(row["price"])
        return f"Seeing {name} before {row['before']} is worth {worth}{price}."
    text = f"Perfect information on {name} is worth {money(problem, float(row['worth_alone'] or 0))}"
    if row["worth"] == row["worth_alone"]:
        return f"{text}, so pay no more than that for any study of it."
    return f"{text} against having no information, and {worth} against this policy."


def _flip(row: Row) -> str:
    when = f" when {spoken(conditions(row))}" * bool(conditions(row))
    now, then = (percent(float(row[name] or 0)) for name in ("now", "flips_at"))
    named = not str(row["variable"]).lower().endswith("outcome")
    event = f"that {row['variable']} is {row['state']}" if named else f"of “{row['state']}”"
    return (
        f"The choice flips if the chance {event}{when} goes {row['side']} "
        f"{then}, "
        f"from {now} now ({row['becomes']})."
    )

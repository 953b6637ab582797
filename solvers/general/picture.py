"""The values that a model chose, and how much of each limit they use."""

from ontology.picture import Bar, Bars, Picture
from ontology.plan import Plan, Row

MOST_LIMITS = 40
"""Of more, only a wall of full bars would be shown."""


def picture(_: object, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    found = [_values(plan.tables.get("variables", [])), _limits(plan.tables.get("rules", []))]
    return [bars for bars in found if len(bars.bars) > 1]


def _values(variables: list[Row]) -> Bars:
    bars = [
        Bar(label=str(row["name"]), value=value)
        for row in variables
        if isinstance(value := row["value"], int | float) and value
    ]
    # Equal bars, as of yes-or-no choices, say nothing that the table does not.
    bars = bars if len({bar.value for bar in bars}) > 1 else []
    title = "Values" if len(bars) == len(variables) else "Values other than 0"
    return Bars(title=title, bars=sorted(bars, key=lambda bar: -abs(bar.value)))


def _limits(rules: list[Row]) -> Bars:
    bars = [
        Bar(label=str(row["name"]), value=round(100 * used / most, 1), limit=100)
        for row in rules
        if row.get("sense") in ("<=", "<")
        and isinstance(used := row.get("left"), int | float)
        and isinstance(most := row.get("right"), int | float)
        and used >= 0 < most
    ]
    bars = bars if len(bars) <= MOST_LIMITS else []
    return Bars(title="Use of each upper limit", bars=sorted(bars, key=lambda bar: -bar.value), unit="%")

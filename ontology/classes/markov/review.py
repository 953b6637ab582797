"""What is missing, in doubt or unused in a partial Markov decision process."""

from rapidfuzz import process

from ontology.classes.markov.schema import Transitions, schema
from ontology.classes.shared import doubts
from ontology.classes.shared.doubts import ask
from ontology.classes.shared.names import Index, labels
from ontology.edits import BindColumn, SetObjective
from ontology.errors import InputError
from ontology.gaps import Option, Review, settle
from ontology.instance import Cell, Objective, Table
from ontology.phrasing import listed, number

RESCALE, ENDS = "scale them to add up to 1", "yes, it ends there"
_NEARLY = 0.021
"""How far from 1 the sum of rounded probabilities may be."""
_NEEDED = {"state": "the state that an action is taken in", "next": "the state that follows"}


def review(review: Review) -> None:
    _matrices(review)
    try:
        if review.instance.tables.get("transitions") and not doubts.in_turn(
            review, _columns, _rows, _criterion
        ):
            return
    except InputError as error:
        ask(review, "tables", "missing", str(error))
    doubts.unreadable_rules(review, schema)


def _matrices(review: Review) -> None:
    """Next states may run across the top of the transitions, and actions across that of the rewards."""
    tables = review.instance.tables
    if (
        "transitions" not in tables
        and "rewards" in tables
        and _across(tables["rewards"], tables["rewards"], "state")
    ):
        tables["transitions"] = tables.pop("rewards")
        review.gaps[:] = [gap for gap in review.gaps if gap.about != "transitions"]
    moves, rewards = tables.get("transitions", Table()), tables.get("rewards", Table())
    if "next" not in moves.columns and _across(moves, moves, "state"):
        # A state that nothing leaves has a column and no row.
        shares = [e for e in moves.headers if all(0 <= (c or 0) <= 1 for c in doubts.numbers(moves, e))]
        named = dict.fromkeys([*_across(moves, moves, "state"), *(e for e in shares if e in moves.units)])
        _lengthen(moves, list(named), "next", "probability")
    if "action" not in rewards.columns and (across := _across(rewards, moves, "action")):
        kind = "cost" if "cost" in rewards.origin.lower() else "reward"
        review.assumptions.append(f"The numbers in {rewards.origin} are {kind}s")
        _lengthen(rewards, across, "action", kind)


def _across(table: Table, source: Table, column: str) -> list[str]:
    if not table.headers:
        return []
    known = Index(list(dict.fromkeys(labels(source, column))), column)
    return [name for name, header in table.headers.items() if known.find(header) is not None]


def _lengthen(table: Table, across: list[str], names: str, numbers: str) -> None:
    filled = [(row, e) for row in range(len(table)) for e in across if table.columns[e][row] is not None]
    columns: dict[str, list[Cell]] = {
        name: [cells[row] for row, _ in filled] for name, cells in table.columns.items() if name not in across
    }
    columns[names] = [table.headers[name] for _, name in filled]
    columns[numbers] = [table.columns[name][row] for row, name in filled]
    table.units[numbers] = table.units.get(across[0], "")
    table.columns, table.row_numbers = columns, [table.row_numbers[row] for row, _ in filled]
    table.headers = {name: header for name, header in table.headers.items() if name not in across}


def _columns(review: Review) -> None:
    tables = review.instance.tables
    moves, held = tables["transitions"], {name for table in tables.values() for name in table.columns}
    wanted = {name: meaning for name, meaning in _NEEDED.items() if name not in moves.columns}
    pairs = list(zip(labels(moves, "state"), labels(moves, "action"), strict=True))
    if "action" not in moves.columns and any(name not in moves.units for name in moves.headers):
        wanted["action"] = "the action"
    if "probability" not in moves.columns and len(set(pairs)) < len(pairs):
        wanted["probability"] = "the probability of each transition"
    if held.isdisjoint(["reward", "cost", "final"]):
        wanted["reward"] = "what an action earns"
    for name, meaning in list(wanted.items())[: 1 if moves.headers else 0]:
        options = [
            Option(
                label=header + f" is a {column}" * (name == "reward"),
                edits=[BindColumn(origin=moves.origin, header=header, table="transitions", column=column)],
            )
            for header in moves.headers.values()
            for column in [name, *["cost"] * (name == "reward")]
        ]
        ask(
            review,
            f"transitions.{name}",
            "missing",
            f"Which column of {moves.origin} holds {meaning}?",
            options,
            suggest_first=len(options) == 1,
        )
    for table in (each for each in tables.values() if each.headers):
        review.unused.append(
            f"{table.origin}: " + listed([f'column "{e}"' for e in table.headers.values()], 30)
        )
        for name in table.headers:
            doubts.remove_column(table, name)
        table.headers = {}


def _rows(review: Review) -> None:
    table = review.instance.tables["transitions"]
    read = Transitions(table)
    if all(abs(total / 100 - 1) < _NEARLY for total in read.sums):
        table.units["probability"] = "%"
        review.assumptions.append(f"The probabilities in {table.origin or 'the table'} are in percent")
        read = Transitions(table)
    if wrong := read.unbalanced():
        sums = [
            f"{number(read.sums[at], 4)} for {read.named(at)} ({table.place(read.sources.index(at))})"
            for at in wrong[:4]
        ]
        found = listed(sums) + f", and {len(wrong) - 4:,} more are off" * (len(wrong) > 4)
        about, near = f"transitions.probability: {found}", all(abs(e - 1) < _NEARLY for e in read.sums)
        text = f"The probabilities should add up to 1, and they add up to {found}. Which are wrong?"
        ask(review, about, "contradictory", text, [settle(about, RESCALE)] * all(read.sums), near)
        if about in review.settled:
            pairs = zip(read.sources, read.chances, strict=True)
            table.columns["probability"] = [chance / (read.sums[source] or 1) for source, chance in pairs]
            table.units["probability"] = ""
            review.assumptions.append(f"Probabilities were scaled to add up to 1. They added up to {found}")
    if ends := read.states[read.acting :]:
        about, acting = f"transitions.next: {listed(ends)}", read.states[: read.acting]
        words = [name for name in ends[:20] if not any(map(str.isdigit, name))]
        alike = [e[0] for name in words if (e := process.extractOne(name, acting, score_cutoff=85))]
        text = f"No row says what happens in {listed(ends)}. Does the process end there?"
        text += f" If you meant {listed(alike)}, correct the file." * bool(alike)
        ask(review, about, "ambiguous", text, [settle(about, ENDS)], suggest_first=not alike)


def _criterion(review: Review) -> None:
    instance = review.instance
    problem = schema(instance.model_copy(update={"rules": []}))
    if not (instance.objective or {"discount", "horizon"} & instance.parameters.keys()):
        average = Option(
            label="the long-run average", edits=[SetObjective(objective=Objective(text="average"))]
        )
        options = [settle("discount", "the total until it ends"), average]
        options = options if problem.criterion == "total" else [settle("discount", average.label)]
        options.append(Option(label="a discount factor of 0.95", edits=[doubts.set_value("discount", 0.95)]))
        text = "How much does the future count? Give a discount factor or a number of periods, or choose."
        ask(review, "discount", "ambiguous", text, options, suggest_first=True)
    for name in ("discount", "horizon") if problem.criterion == "average" else ():
        doubts.set_aside(review, name, f"the {name}: the goal is the long-run average")
    if any(problem.finals) and not problem.horizon:
        review.unused.append("the final values of states that do not end the process: there is no horizon")
    if "start" not in instance.parameters:
        review.assumptions.append(f"The process starts in {problem.states[0]}, the first state of the table")

"""Questions that any class's review may put, each with the rows that it is about."""

from collections.abc import Callable, Collection, Sequence
from typing import Literal

from rapidfuzz import process

from ontology.check.rows import remove_rows
from ontology.classes.shared.names import Index, labels, repeats, row_names, told_apart
from ontology.edits import AddRule, DropRule, SetCell, SetValue
from ontology.errors import InputError
from ontology.gaps import Gap, Option, Review, settle
from ontology.instance import Instance, Parameter, Rule, Source, Table
from ontology.phrasing import listed, number, plural

SEPARATE, FIRST_ONLY, IGNORE = "they are different", "keep the first of each", "ignore what is unknown"
_MOST_NAMED = 5


def in_turn(
    review: Review, *steps: Callable[[Review], None], asking: Callable[[InputError], Gap] | None = None
) -> bool:
    """Takes each step only once those before it have nothing to ask. Returns whether none had.

    With `asking`, what a step refuses becomes a question.
    """
    asked = len(review.gaps)
    for step in steps:
        try:
            step(review)
        except InputError as error:
            if not asking:
                raise
            review.gaps.append(asking(error))
        if len(review.gaps) > asked:
            return False
    return True


def lacking_data(error: InputError, about: str = "tables") -> Gap:
    return Gap(about=about, kind="missing", text=str(error))


def rule_option(label: str, text: str) -> Option:
    """An answer that adds a rule, under its own text as its name."""
    return Option(label=label, edits=[AddRule(rule=Rule(name=text, text=text))])


def ask(
    review: Review,
    about: str,
    kind: Literal["missing", "ambiguous", "contradictory", "implausible"],
    text: str,
    options: Sequence[Option] = (),
    suggest_first: bool = False,
) -> None:
    if about not in review.settled:
        suggested = options[0].label if suggest_first else None
        review.gaps.append(Gap(about=about, kind=kind, text=text, options=list(options), suggested=suggested))


def set_value(name: str, value: float | str, unit: str = "") -> SetValue:
    source = Source(kind="words", text="an answer to a question")
    return SetValue(name=name, to=Parameter(value=value, unit=unit, source=source))


def cell_options(
    name: str, table: Table, rows: Sequence[int], column: str, words: Sequence[str]
) -> list[Option]:
    """Each puts one of the words into these rows. Rows with no name cannot be reached, and give none."""
    every = labels(table, "name")
    called = [every[row] for row in rows]
    return [
        Option(
            label=word,
            edits=[SetCell(table=name, row=row, column=column, to=Parameter(value=word)) for row in called],
        )
        for word in words
        if all(called)
    ]


def named(table: Table, rows: Sequence[int]) -> str:
    """As "Mill Road (stops.csv, row 4) and Quay (stops.csv, row 9)"."""
    called = labels(table, "name")
    return listed([f"{called[r]} ({table.place(r)})" if called[r] else table.place(r) for r in rows], 3)


def numbers(table: Table, column: str) -> list[float | None]:
    """A column as it stands. Text counts as empty here, and the schema names it later."""
    cells = table.columns.get(column, [None] * len(table))
    return [None if isinstance(cell, str) else cell for cell in cells]


def is_default(review: Review, name: str) -> bool:
    parameter = review.instance.parameters.get(name)
    return bool(parameter and parameter.source and parameter.source.kind == "default")


def set_aside(review: Review, name: str, note: str) -> None:
    """Remove a parameter that plays no part. Only one that the user gave is listed as unused."""
    if name in review.instance.parameters and not is_default(review, name):
        review.unused.append(note)
    review.instance.parameters.pop(name, None)


def remove_column(table: Table, column: str) -> None:
    table.columns.pop(column, None)
    table.units.pop(column, None)


def duplicates(review: Review, name: str, noun: str, names: Sequence[str] | None = None) -> None:
    """Rows of a table that share a name. Give `names` where more than the `name` column tells them apart."""
    table = review.instance.tables.get(name, Table())
    names = row_names(table) if names is None else names
    if not (groups := repeats(names)):
        return
    found = [f"{names[rows[0]]} ({' and '.join(map(table.place, rows[:3]))})" for rows in groups]
    about = f"{name}.name: {listed(found, _MOST_NAMED)}"
    later = {row for rows in groups for row in rows[1:]}
    if review.settled.get(about) == FIRST_ONLY:
        review.unused.append(f"{named(table, sorted(later))}: the name stands in an earlier row")
        remove_rows(table, later)
    elif review.settled.get(about) == SEPARATE:
        own, unique = row_names(table), told_apart(names)
        table.columns["name"] = [a + b.removeprefix(c) for a, b, c in zip(own, unique, names, strict=True)]
        review.assumptions.append(f"These are {plural(noun)} of their own: {named(table, sorted(later))}")
    else:
        text = f"The same {noun} stands in more than one row: {listed(found, _MOST_NAMED)}. Which is right?"
        ask(review, about, "contradictory", text, [settle(about, FIRST_ONLY), settle(about, SEPARATE)])


def references(review: Review, name: str, column: str, known: Index, needed: bool = False) -> None:
    """A column that names the rows of another table. Where one is `needed`, a row left with none goes."""
    table = review.instance.tables.get(name, Table())
    cells = [known.parts(text) for text in labels(table, column)]
    strangers: dict[str, int] = {}
    for row, parts in enumerate(cells):
        strangers |= {part: row for part in parts if part not in strangers and known.find(part) is None}
    if not strangers:
        return
    found = listed([f'"{part}" ({table.place(row)})' for part, row in strangers.items()], _MOST_NAMED)
    about = f"{name}.{column}: {found}"
    near = {part: process.extractOne(part, known.names, score_cutoff=80) for part in list(strangers)[:50]}
    meant = {part: match[0] for part, match in near.items() if match}
    mending = "I meant " + listed(list(meant.values()), _MOST_NAMED)
    answer = review.settled.get(about)
    if answer not in (IGNORE, mending):
        labelled = [mending] * (len(meant) == len(strangers)) + [IGNORE]
        text = f"There is no {known.noun} {found}. Correct the file, or say what to do."
        options = [settle(about, each) for each in labelled]
        review.gaps.append(Gap(about=about, kind="contradictory", text=text, options=options))
        return
    if answer == IGNORE:
        review.unused.append(f"{found}: there is no such {known.noun}")
    else:
        review.assumptions += [f'"{part}" means {other}' for part, other in meant.items()]
        cells = [[meant.get(part, part) for part in parts] for parts in cells]
    kept = [[part for part in parts if part not in strangers] for parts in cells]
    table.columns[column] = ["; ".join(parts) or None for parts in kept]
    remove_rows(table, {row for row, parts in enumerate(kept) if needed and cells[row] and not parts})


def negative_cells(review: Review, signed: Collection[str] = ()) -> None:
    """`signed` names, as table.column, those that may be below 0."""
    for name, table in review.instance.tables.items():
        for column in (each for each in table.columns if f"{name}.{each}" not in signed):
            cells = numbers(table, column)
            if rows := [row for row, cell in enumerate(cells) if cell is not None and cell < 0]:
                values = listed([number(cells[row] or 0) for row in rows], 3)
                subject = column.rpartition(".")[2].replace("_", " ")
                text = f"The {subject} is negative for {named(table, rows)}: {values}. What should it be?"
                ask(review, f"{name}.{column}", "implausible", text)


def unreadable_rules(review: Review, schema: Callable[[Instance], object]) -> None:
    """Offers to drop each rule that no longer fits, such as one that names a row that has gone."""

    def fault(*kept: int) -> InputError | None:
        try:
            schema(review.instance.model_copy(update={"rules": [review.instance.rules[at] for at in kept]}))
        except InputError as error:
            return error
        return None

    count = len(review.instance.rules)
    # A fault that is there without any rule is reported by the solve.
    if review.gaps or not count or not fault(*range(count)) or fault():
        return
    for at, rule in enumerate(review.instance.rules):
        if error := fault(at):
            drop = Option(label="drop the rule", edits=[DropRule(name=rule.name)])
            ask(review, f"rules.{rule.name}", "contradictory", f"{error} Or shall I drop the rule?", [drop])


def unusable_goal(review: Review, schema: Callable[[Instance], object]) -> None:
    """A goal that there is no data for is asked about, and may be given up for the usual one."""
    instance = review.instance
    if review.gaps or not instance.objective:
        return
    about = f"goal: {instance.objective.text}"
    schema(instance.model_copy(update={"rules": [], "objective": None}))
    try:
        schema(instance.model_copy(update={"rules": []}))
    except InputError as error:
        ask(review, about, "missing", f"{error} Or add the data.", [settle(about, "use the usual goal")])
        if about in review.settled:
            review.unused.append(f"“{instance.objective.words or about}”: there is no data for it")
            instance.objective = None

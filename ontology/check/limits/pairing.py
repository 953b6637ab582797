"""Finds the host's column for each row of limits, and brings it to the row's unit."""

import re

from ontology.algebra.tables import TableView
from ontology.check.limits.cells import UNIT, converted, measure, unit_in
from ontology.check.limits.likeness import paired, plain_name
from ontology.check.limits.pair import SPOKEN, Pair
from ontology.check.rows import remove_rows
from ontology.domain import Domain
from ontology.draft import Draft
from ontology.edits import RemoveRow
from ontology.errors import InputError
from ontology.gaps import Gap, Review, settle
from ontology.instance import Instance, Table
from ontology.phrasing import listed

WITHOUT, NO_LIMIT = "plan without it", "no limit"
MOST_OPTIONS = 6


def pair_limits(review: Review, draft: Draft, domain: Domain) -> None:
    for pair in _present(review.instance, domain):
        table, host = review.instance.tables[pair.limits], review.instance.tables[pair.host]
        stated = [
            unit_in(str(row.get(UNIT, ""))) or unit_in(str(row.get("name", ""))) for row in table.rows()
        ]
        table.columns["name"] = [_without_unit(name) or None for name in table.names()]
        gone = {
            edit.row for edit in draft.row_edits if isinstance(edit, RemoveRow) and edit.table == pair.limits
        }
        columns, waived = _columns(review, pair, dict(zip(table.names(), stated, strict=True)), gone)
        for row, (name, unit) in enumerate(zip(table.names(), stated, strict=True)):
            if name in columns:
                _align(review, table.place(row), name, unit, host, columns[name])
        remove_rows(table, {row for row, name in enumerate(table.names()) if name in waived})
        _ask_for_limits(review, pair, [each for each in open_columns(host) if each not in columns.values()])


def row_units(instance: Instance, domain: Domain) -> dict[tuple[str, str], str]:
    """By table and row name, where a file states one."""
    found = {}
    for pair in _present(instance, domain):
        view = TableView(pair.host, instance.tables[pair.host])
        for name in instance.tables[pair.limits].names():
            if unit := view.table.units.get(view.column_for(name) or ""):
                found[pair.limits, name] = unit
    return found


def open_columns(host: Table) -> dict[str, str]:
    """The headers of the columns of numbers that the domain does not declare."""
    return {column: header for column, header in host.headers.items() if column in host.units}


def column_unit(host: Table, column: str) -> str:
    return host.units.get(column) or unit_in(host.headers.get(column, ""))


def _present(instance: Instance, domain: Domain) -> list[Pair]:
    tables = instance.tables
    return [
        pair
        for pair in Pair.all_of(domain)
        if pair.host in tables and "name" in tables.get(pair.limits, Table()).columns
    ]


def _without_unit(name: str) -> str:
    bracket = re.search(r"\s*[(\[].*[)\]]$", name)
    return name[: bracket.start()] if bracket and unit_in(name) else name


def _columns(
    review: Review, pair: Pair, stated: dict[str, str], gone: set[str]
) -> tuple[dict[str, str], set[str]]:
    """Each name's column, which is headed by that name from now on; and the names that are done without."""
    host = review.instance.tables[pair.host]
    view = TableView(pair.host, host)
    found = {name: column for name in stated if name and (column := view.column_for(name))}
    free = {column: header for column, header in open_columns(host).items() if column not in found.values()}
    guessed = paired([name for name in stated if name and name not in found], free)
    review.assumptions += [
        f'{view.origin}, "{free[each]}" is read as {name}' for name, each in guessed.items()
    ]
    lone, waived = [name for name in stated if name and name not in {*found, *guessed, *gone}], set()
    for name in lone:
        fitting = {
            header: column
            for column, header in free.items()
            if column not in guessed.values()
            and len({measure(stated[name]), measure(column_unit(host, column))} - {None}) < 2
        }
        about = f"{pair.limits}: {name}"
        if (answer := review.settled.get(about)) in fitting:
            guessed[name] = fitting[str(answer)]
        elif answer == WITHOUT:
            waived.add(name)
            review.unused.append(f"{name}: {view.origin} has no column for it")
        else:
            timed = [each for each in fitting if measure(column_unit(host, fitting[each]))] or list(fitting)
            sure = len(lone) == 1 == len(timed) and bool(stated[name] or column_unit(host, fitting[timed[0]]))
            review.gaps.append(_which_column(about, name, view.origin, timed, sure))
    for name, column in guessed.items():
        host.units[column], host.headers[column] = column_unit(host, column), name
    return found | guessed, waived


def _which_column(about: str, name: str, origin: str, headers: list[str], sure: bool) -> Gap:
    options = [settle(about, label) for label in [WITHOUT, *headers[:MOST_OPTIONS]]]
    if sure:
        text = f'{origin} has no column called {name}. Is it "{headers[0]}"?'
        return Gap(about=about, kind="ambiguous", text=text, options=options[::-1], suggested=headers[0])
    which = "Which is it, or shall" if headers else "Shall"
    text = f"{origin} has no column called {name}. {which} I plan without it?"
    return Gap(about=about, kind="unsupported", text=text, options=options)


def _align(review: Review, place: str, name: str, unit: str, host: Table, column: str) -> None:
    own, header, cells = column_unit(host, column), host.headers.get(column, column), host.columns[column]
    if column in host.headers and None in cells:
        empty = listed([each for each, cell in zip(host.names(), cells, strict=True) if cell is None])
        review.assumptions.append(f'{host.origin}, "{header}" is empty for {empty}, which counts as 0')
        cells = [0.0 if cell is None else cell for cell in cells]
    if own and not unit and measure(own) != "share":
        review.assumptions.append(f"The figure for {name} is in {own}, as its column in {host.origin} is")
    try:
        host.columns[column] = [
            converted(cell, own or unit, unit or own) if isinstance(cell, float) else cell for cell in cells
        ]
    except InputError:
        raise InputError(
            f'{place}: {name} is in {unit}, but "{header}" of {host.origin} is in {own}. '
            "Give both in one kind of unit."
        ) from None
    if unit or own:
        host.units[column] = unit or own


def _ask_for_limits(review: Review, pair: Pair, spare: list[str]) -> None:
    """A list in words may well leave one out, where each thing that is measured can run short."""
    host, required = review.instance.tables[pair.host], pair.spec.columns[pair.columns[0]]
    spoken = review.instance.tables[pair.limits].origin == SPOKEN
    for column in spare if required.question else ():
        name, kind = plain_name(host.headers[column]), measure(column_unit(host, column))
        about = f"{pair.limits}.{pair.columns[0]}: {name}"
        if about not in review.settled and spoken and kind not in (None, "money", "share"):
            text = f"What is the {required.label} for {name}?"
            options = [settle(about, NO_LIMIT)]
            review.gaps.append(
                Gap(about=about, kind="ambiguous", text=text, options=options, suggested=NO_LIMIT)
            )

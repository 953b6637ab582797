"""Columns and cells that a table lacks: asked for, or filled by an announced default."""

from ontology.check.inferred import bound, candidates
from ontology.domain import Domain, spoken
from ontology.draft import Draft
from ontology.edits import BindColumn
from ontology.gaps import Gap, Option, Review
from ontology.instance import Parameter, Table
from ontology.phrasing import listed

MOST_OPTIONS = 8


def complete_columns(review: Review, draft: Draft, domain: Domain) -> None:
    for name, content in domain.tables.items():
        if (table := review.instance.tables.get(name)) is None:
            continue
        for column, spec in content.columns.items():
            cells = table.columns.get(column, [None] * len(table))
            empty = [row for row, cell in enumerate(cells) if cell is None]
            names = listed([str(table.columns.get("name", cells)[row] or table.place(row)) for row in empty])
            if empty and spec.default is not None:
                table.columns[column] = [spec.default if cell is None else cell for cell in cells]
                value = spoken(Parameter(value=spec.default, unit=table.units.get(column, "")))
                subject = names if len(empty) < len(cells) else f"all the {name}"
                review.assumptions.append(f"The {spec.label or column} is {value} for {subject}")
            elif spec.question and table.columns.keys().isdisjoint([column, *spec.instead]):
                review.gaps.append(_which_header(draft, domain, name, table, column))
            elif spec.question and empty and not spec.instead:
                text = f"What is the {spec.label or column} for {names}? {table.place(empty[0])} has none."
                review.gaps.append(Gap(about=f"{name}.{column}", kind="missing", text=text))
            elif domain.declarations and spec.label:
                # A bare number, as in "at least 20 stools", is offered only to columns that are there.
                table.columns[column] = cells


def _which_header(draft: Draft, domain: Domain, name: str, table: Table, column: str) -> Gap:
    """The headers whose cells could be its own come first, and a lone one is suggested."""
    spec, headers, able = domain.tables[name].columns[column], list[str](), list[str]()
    if sheet := draft.sheets.get(table.origin):
        found = bound(sheet, name, domain, draft.bindings, draft.sheets.values())
        able = candidates(sheet, spec, {sheet.headers[each.index] for each in found})
        headers = list(dict.fromkeys([*able, *sheet.headers[spec.kind != "text" :]]))
    options = [
        Option(
            label=header, edits=[BindColumn(origin=table.origin, header=header, table=name, column=column)]
        )
        for header in headers[:MOST_OPTIONS]
    ]
    # A domain's own lines may have a use for any header.
    suggested = able[0] if len(able) == 1 and not domain.declarations else None
    return Gap(
        about=f"{name}.{column}", kind="missing", text=spec.question, options=options, suggested=suggested
    )

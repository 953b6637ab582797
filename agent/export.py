"""Writes the plan as a workbook and CSV files, and the instance as JSON that `optalk solve` takes."""

import csv
import re
from pathlib import Path

import xlsxwriter

from ontology.errors import InputError
from ontology.plan import Plan, Row
from ontology.saved import Saved

INSTANCE, WORKBOOK = "instance.json", "plan.xlsx"


def require_free(folder: Path) -> None:
    """So that a solve is not run only to be refused at the end."""
    if folder.is_file():
        raise InputError(f"{folder} is a file. Name a folder to write to.")
    _refuse_existing([folder / INSTANCE, folder / WORKBOOK])


def export(saved: Saved, folder: Path) -> list[Path]:
    """Overwrites nothing. Returns the files written."""
    plan = saved.plan
    tables = {folder / f"{name}.csv": rows for name, rows in plan.tables.items() if rows} if plan else {}
    require_free(folder)
    _refuse_existing(list(tables))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / INSTANCE).write_text(saved.model_dump_json(indent=1, exclude_none=True), encoding="utf-8")
        for path, rows in tables.items():
            _write_csv(path, rows)
        if plan and tables:
            _write_workbook(folder / WORKBOOK, plan)
    except (OSError, xlsxwriter.exceptions.FileCreateError) as error:
        raise InputError(f"{folder} cannot be written: {error}. Name another folder.") from None
    return [folder / INSTANCE, *([folder / WORKBOOK] if tables else []), *tables]


def headers(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row))


def _refuse_existing(paths: list[Path]) -> None:
    if taken := [path for path in paths if path.exists()]:
        raise InputError(f"{taken[0]} already exists, and nothing is overwritten. Name another folder.")


def _write_csv(path: Path, rows: list[Row]) -> None:
    # The byte order mark makes Excel read UTF-8. The apostrophe keeps it from running text as a formula.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer, names = csv.writer(file), headers(rows)
        writer.writerow(names)
        for cells in ([row.get(name) for name in names] for row in rows):
            writer.writerow(
                f"'{cell}" if isinstance(cell, str) and re.match(r"[-=+@\t\r]", cell) else cell
                for cell in cells
            )


def _write_workbook(path: Path, plan: Plan) -> None:
    with xlsxwriter.Workbook(path) as workbook:
        for name, rows in plan.tables.items():
            if not rows:
                continue
            sheet, names = workbook.add_worksheet(name), headers(rows)
            for column, header in enumerate(names):
                sheet.write_string(0, column, header, workbook.add_format({"bold": True}))
                for index, row in enumerate(rows, 1):
                    if (cell := row.get(header)) is not None:
                        (sheet.write_string if isinstance(cell, str) else sheet.write_number)(
                            index, column, cell
                        )
            sheet.freeze_panes(1, 0)
            sheet.autofit()

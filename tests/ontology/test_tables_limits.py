import zipfile

import pytest
import xlsxwriter

from ontology.errors import InputError
from ontology.tables import read_file, unpacking

WIDE = ",".join(f"c{at}" for at in range(4_000))
TEXTS = {
    "larger than 50 MB": lambda: "x" * (50 * 1024 * 1024 + 1),
    "more than 250,000 rows": lambda: "Stop,Kg\n" + "A,1\n" * 250_000,
    "has more than 250,000 rows": lambda: "Stop,Kg\n" + "\n" * 1_100_000 + "A,1",
    "more than 5,000 columns": lambda: f"{WIDE},{WIDE}\n1,2\n",
    "more than 10,000,000 cells": lambda: ("1," * 999 + "1\n") * 10_100,
    "has more than 10,000,000 cells": lambda: WIDE + "\na,1" * 3_000,
    "row 2 has 1,200,000 characters": lambda: "Stop,Kg\n" + "a," * 600_000,
}
CELL = '<row r="{1}"><c r="{0}{1}"><v>1</v></c></row>'.format


@pytest.mark.parametrize("message", TEXTS)
def test_text_past_a_limit_is_refused(tmp_path, message):
    (path := tmp_path / "stops.csv").write_text(TEXTS[message]())
    with pytest.raises(InputError, match=message):
        read_file(path)


def workbook(folder, rows, shared="x"):
    """It does not state its extent, so only its cells can tell."""
    with xlsxwriter.Workbook(folder / "plain.xlsx") as book:
        book.add_worksheet("Stops").write("A1", "x")
    own = {
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        "xl/sharedStrings.xml": f"<sst><si><t>{shared}</t></si></sst>",
    }
    with (
        zipfile.ZipFile(folder / "plain.xlsx") as plain,
        zipfile.ZipFile(folder / "plan.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        for name in plain.namelist():
            archive.writestr(name, own.get(name) or plain.read(name))
    return folder / "plan.xlsx"


@pytest.mark.parametrize(
    ("rows", "times", "message"),
    [
        ("<row><c><v>1</v></c></row>", 260_000, "more than 250,000 rows"),
        (CELL("A", 1) + CELL("XFD", 1_048_576), 1, "spans more than 10,000,000 cells"),
        (CELL("A", 1) + CELL("XFD", 620), 1, "sheet Stops reaches to cell XFD620"),
    ],
)
def test_a_workbook_past_a_limit_is_refused(tmp_path, rows, times, message):
    with pytest.raises(InputError, match=message):
        read_file(workbook(tmp_path, rows * times))


def test_a_row_that_an_open_document_repeats_too_often_is_refused(tmp_path):
    cell = '<table:table-cell office:value-type="float" office:value="1"/>'
    rows = f'<table:table-row table:number-rows-repeated="250001">{cell}</table:table-row>'
    with zipfile.ZipFile(tmp_path / "plan.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="Stops">{rows}</table:table>')
    with pytest.raises(InputError, match=r"A sheet of plan\.ods has more than 250,000 rows"):
        read_file(tmp_path / "plan.ods")


def test_a_small_workbook_that_fills_the_memory_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_MEMORY", 60 * unpacking.MEGABYTE)
    path = workbook(tmp_path, '<row><c t="s"><v>0</v></c></row>' * 20_000, shared="y" * 30_000)
    assert path.stat().st_size < 20_000
    with pytest.raises(InputError, match="takes over 60 MB to open"):
        read_file(path)


def test_a_row_far_below_a_table_is_only_listed(tmp_path):
    text = '<row r="{0}"><c r="A{0}" t="s"><v>0</v></c></row>'.format
    [sheet] = read_file(workbook(tmp_path, text(1) + CELL("A", 2) + text(300_000), shared="Kg"))
    assert (sheet.rows, sheet.skipped) == ([[1]], ['row 300000, the header again: "Kg"'])

import zipfile
from datetime import date, datetime, time, timedelta

import pytest
import xlsxwriter

from ontology.errors import InputError
from ontology.tables import read_column, read_file

CLEAN = "Stop,Lat,Weight (kg),From\n007,51.507,1200.5,08:30\nNA,51.6,12,09:00\nMüller,51.75,3,14:15\n"
HEADER, *ROWS = CLEAN.splitlines(keepends=True)
BODY = "".join(ROWS)
GERMAN = "Stop;Lat;Weight (kg);From\n007;51,507;1.200,5;8.30\nNA;51,6;12;9.00\nMüller;51,75;3;14.15\n"
MEANING = [["007", "NA", "Müller"], [51.507, 51.6, 51.75], [1200.5, 12, 3], [510, 540, 855]]


@pytest.fixture
def read(tmp_path):
    def read(content, name="stops.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        [sheet] = read_file(tmp_path / name)
        return sheet

    return read


@pytest.fixture
def workbook(tmp_path):
    def workbook(sheets, corner=(0, 0), hidden=()):
        with xlsxwriter.Workbook(tmp_path / "plan.xlsx") as book:
            codes = {time: "hh:mm", timedelta: "[h]:mm", date: "dd/mm/yyyy", datetime: "dd/mm/yyyy hh:mm"}
            formats = {kind: book.add_format({"num_format": code}) for kind, code in codes.items()}
            for title, rows in sheets.items():
                sheet = book.add_worksheet(title)
                if title in hidden:
                    sheet.hide()
                for number, row in enumerate(rows, corner[0]):
                    for index, cell in enumerate(row, corner[1]):
                        sheet.write(number, index, cell, formats.get(type(cell)))
        return tmp_path / "plan.xlsx"

    return workbook


def meaning(sheet):
    kinds = [("text", ""), ("number", ""), ("number", "kg"), ("clock", "")]
    assert len(sheet.headers) == len(kinds)
    return [read_column(sheet, index, kind, unit=unit).cells for index, (kind, unit) in enumerate(kinds)]


SAVED = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "pipes": CLEAN.replace(",", "|"),
    "spaces": CLEAN.replace(",", "    "),
    "padded": CLEAN.replace(",", " , "),
    "decimal commas": GERMAN,
    "decimal commas and tabs": GERMAN.replace(";", "\t"),
    "sep line": "sep=;\n" + GERMAN,
    "windows": GERMAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "title": "Deliveries, Monday\n\n" + CLEAN,
    "titles with commas": "North, south, east\nDraft, not final\n" + GERMAN,
    "padded title": "Deliveries,,,\nDate:,2025-03-14,,\n,,,\n" + CLEAN,
    "blank rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "blank columns": "".join(f",{line.replace(',', ',,', 1)},\n" for line in CLEAN.splitlines()),
    "trailing separators": HEADER + BODY.replace("\n", ",\n"),
    "total": CLEAN + "Total,,1215.5,\n",
    "total of every column": CLEAN + "TOTAL,154.857,1215.5,0\n",
    "named total": CLEAN + "Total weight,,1215.5,\n",
    "unlabelled total": CLEAN + ",,1215.5,\n",
    "subtotals": HEADER + ROWS[0] + ROWS[1] + "North total,,1212.5,\n" + ROWS[2] + "Grand total,,1215.5,\n",
    "repeated header": HEADER + ROWS[0] + HEADER + ROWS[1] + ROWS[2],
    "footer": CLEAN + "\nChecked by Ann\nExported on 3 March, 10:00\n",
    "footer with no gap": CLEAN + "Source: the warehouse\n",
    "units row": "Stop,Lat,Weight,From\n,deg,t,hh:mm\n"
    "007,51.507,1.2005,8:30\nNA,51.6,0.012,9\nMüller,51.75,3 kg,2.15pm",
    "code fence": f"```csv\n{CLEAN}```\n",
    "full-width digits": CLEAN.replace("51.6", "５１．６"),
    "formula ids": CLEAN.replace("007", '="007"'),
}


@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_means_what_the_clean_file_means(read, way):
    assert meaning(read(SAVED[way])) == MEANING


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["Müller", "Café", "Peña", "É", "à côté", "€5", "O’Neil", "Straße 5", "m³"])
def test_short_western_files_keep_their_letters(read, encoding, name):
    assert read(f"Stop,Kg\n{name},1\n".encode(encoding)).rows == [[name, "1"]]
    assert read(f"{name};Kg\nA;1\n".encode(encoding)).headers == [name, "Kg"]


def test_names_that_look_alike_are_equal(read):
    sheet = read("Stop,Kg\nCaf\u00e9 Nord,1\nCafe\u0301\u00a0Nord\u200b,2\n")
    assert [row[0] for row in sheet.rows] == ["Caf\u00e9 Nord"] * 2


def test_rows_set_aside_are_listed_and_the_rest_keep_their_numbers(read):
    sheet = read("Monday\n\nStop,Kg\nA,5\n\nB,7\nTotal,12\n\nSee you\n")
    assert (sheet.origin, sheet.row_numbers) == ("stops.csv", [4, 6])
    assert sheet.skipped == [
        'row 1, above the header: "Monday"',
        'row 7, a total: "Total, 12"',
        'row 9, a note: "See you"',
    ]


@pytest.mark.parametrize(
    "last", ["Total Wine,51.2,12", "Total,51.2,4", "Total Wine,,4", "#12,51.2,4", "Zed,,"]
)
def test_a_real_stop_is_never_taken_for_a_total_or_a_note(read, last):
    sheet = read(f"Stop,Lat,Kg\nA,51.5,5\nB,51.6,7\n{last}\n")
    assert (sheet.rows[-1][0], sheet.skipped) == (last.split(",")[0], [])


@pytest.mark.parametrize(
    ("rows", "kept"),
    [("good,3\nAverage,5\npoor,2", 3), ("good,3\npoor,2\nAverage,5", 3), ("A,3\nB,7\nAverage,5", 2)],
)
def test_average_may_be_a_grade(read, rows, kept):
    assert len(read(f"Year,Odds\n{rows}\n").rows) == kept


def test_a_stop_whose_weight_happens_to_be_the_sum_is_kept(read):
    assert len(read("Stop,Kg\nA,5\nB,7\nTotal Wine,12\n").rows) == 3


def test_a_sparse_table_keeps_its_header_and_all_its_rows(read):
    sheet = read("Driver,Ann\nStop,Kg,From,To,Note\nDepot,,,,\nA,5,,,\n\nB,6,,,\n\nC,,,,ring\n")
    assert sheet.headers == ["Stop", "Kg", "From", "To", "Note"]
    assert [row[0] for row in sheet.rows] == ["Depot", "A", "B", "C"]


def test_a_row_of_words_after_a_gap_is_not_a_new_header(read):
    assert read("Stop,Kg\nA,1\n\nB,heavy\nC,3\n").rows == [["A", "1"], ["B", "heavy"], ["C", "3"]]


def test_quoted_cells_may_hold_separators_and_line_ends(read):
    sheet = read('Stop,"Weight\n(kg)"\n"Smith, J; ""Jo""\nrear door","1,200.5"\nB,2\n')
    assert sheet.headers == ["Stop", "Weight (kg)"]
    assert sheet.rows == [['Smith, J; "Jo"\nrear door', "1,200.5"], ["B", "2"]]


def test_one_column_may_have_decimal_commas(read):
    assert read_column(read("Weight\n1,5\n2,25\n3\n"), 0, "number").cells == [1.5, 2.25, 3]


@pytest.mark.parametrize(
    ("text", "headers"),
    [
        (",A,B\nA,0,5\nB,6,0\n", ["", "A", "B"]),
        ("A,B\nA,0,5\nB,6,0\n", ["", "A", "B"]),
        ("Distances\nfrom/to;A;B\nA;0;5\nB;6;0\n", ["from/to", "A", "B"]),
        ("km,17,3\n17,0,5\n3,6,0\n", ["km", "17", "3"]),
        (",0,1\n0,0,5\n1,6,0\n", ["", "0", "1"]),
    ],
)
def test_a_matrix_is_an_ordinary_sheet(read, text, headers):
    sheet = read(text)
    assert sheet.headers == headers
    assert sheet.rows == [[headers[1], "0", "5"], [headers[2], "6", "0"]]


def test_empty_cells_may_be_left_off_the_end_of_a_row(read):
    sheet = read("Stop,Lat,Kg,From\nDepot,51.5074\nA,51.6001,5\nB,51.7001,6,8:30\n")
    assert sheet.rows[:2] == [["Depot", "51.5074", None, None], ["A", "51.6001", "5", None]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "stops.csv is empty"),
        (" \n,,\n", "stops.csv is empty"),
        ("Stop,Kg\n", r"stops.csv has a header \(row 1\) and no rows"),
        ("A,51.5,3\nB,51.6,4\n", 'row 1: "A, 51.5, 3" looks like data'),
        ("Stop,Kg,kg\nA,1,2\n", 'row 1: two columns are headed "kg"'),
        ("Stop,Kg\nA,1\nB,1,5\nC,2\n", 'row 3: "B,1,5" has 3 cells, but the header has 2. Put quotes'),
        ("Stop,Kg\nA,1,5\nB,1,5\nC,2,5\n", 'row 2: "A,1,5" has 3 cells'),
        ("Stop,Kg,Min\nA,1,\nB,1,5,\nC,2,3\n", "row 3: .* has 4 cells"),
        ("Stop,X,Y,Kg\nA,1,2,3\nB,4,6\nC,7,8,9\n", 'row 3: "B,4,6" has 3 cells, but the header has 4'),
        ('Stop,Kg\nA,1\n"B,2\nC,3\n', "row 3: .* has a quote that is never closed"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a table that can be read"),
        ('{"stops": [1, 2]}', "not a table that can be read"),
        (b"PK\x03\x04 cut short", "damaged or is not a workbook"),
        (b"\xd0\xcf\x11\xe0 cut short", "damaged or is not a workbook"),
    ],
)
def test_a_bad_file_is_refused_with_its_place_and_cause(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_a_path_that_is_not_a_file_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"gone\.csv does not exist"):
        read_file(tmp_path / "gone.csv")
    with pytest.raises(InputError, match="is a folder"):
        read_file(tmp_path)


def test_a_workbook_means_what_the_clean_file_means(workbook):
    rows = [
        ["Deliveries"],
        [],
        ["Stop", "Lat", "Weight (kg)", "From"],
        ["007", 51.507, 1200.5, time(8, 30)],
        ["NA", 51.6, 12, 0.375],
        ["Müller", 51.75, "3 kg", datetime(2025, 3, 14, 14, 15)],
        ["Total", None, 1215.5],
    ]
    [sheet] = read_file(workbook({"Monday": rows}, corner=(2, 1)))
    assert (sheet.origin, sheet.row_numbers) == ("plan.xlsx, sheet Monday", [6, 7, 8])
    assert meaning(sheet) == MEANING


def test_a_workbooks_ids_dates_and_durations_read_as_they_are_shown(workbook):
    rows = [["Id", "Day", "Service"], [7, date(2025, 3, 4), timedelta(hours=26)], [8.5, 45000, time(0, 15)]]
    [sheet] = read_file(workbook({"Jobs": rows}))
    assert read_column(sheet, 0, "text").cells == ["7", "8.5"]
    assert read_column(sheet, 1, "date").cells == ["2025-03-04", "2023-03-15"]
    assert read_column(sheet, 2, "number", unit="min").cells == [1560, 15]


def test_sheets_without_a_visible_table_are_listed(workbook):
    table = [["Name", "Kg"], ["A", 1]]
    path = workbook(
        {"Read me": [["Hello"]], "Stops": table, "Empty": [], "Vans": table, "Old": table}, hidden=["Old"]
    )
    stops, vans = read_file(path)
    assert (stops.origin, vans.origin) == ("plan.xlsx, sheet Stops", "plan.xlsx, sheet Vans")
    assert stops.skipped == [
        "sheet Read me, which has no header with rows under it",
        "sheet Old, which is hidden",
    ]


def test_a_failed_formula_is_an_error_and_not_a_blank(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "plan.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Kg", 4])
        sheet.write_formula(2, 0, "=1/0", None, "#DIV/0!")
    with pytest.raises(InputError, match='row 3, "Kg": "#DIV/0!" is not a weight'):
        read_column(read_file(tmp_path / "plan.xlsx")[0], 0, "number", unit="kg")


def test_formulas_that_were_never_worked_out_are_listed(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "plan.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Kg", 4])
        sheet.write_formula(2, 0, "=A2*2", None, "")
    [note] = read_file(tmp_path / "plan.xlsx")[0].skipped
    assert note.startswith("formulas with no saved result, as in A3,")


def test_an_open_document_spreadsheet_is_read(tmp_path):
    text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    number = '<table:table-cell office:value-type="float" office:value="2.5"/>'
    rows = "".join(
        f"<table:table-row>{row}</table:table-row>" for row in (text("Stop") + text("Kg"), text("A") + number)
    )
    with zipfile.ZipFile(tmp_path / "plan.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="Stops">{rows}</table:table>')
    [sheet] = read_file(tmp_path / "plan.ods")
    assert (sheet.headers, sheet.rows) == (["Stop", "Kg"], [["A", 2.5]])

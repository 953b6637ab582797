import pytest

from ontology.errors import InputError
from ontology.tables import split_message

PASTED = {
    "tabs": "Stop\tLat\tKg\nOld Mill\t51.5\t3\n007\t51.6\t4",
    "commas": "Stop,Lat,Kg\nOld Mill,51.5,3\n007,51.6,4",
    "commas and spaces": "Stop, Lat, Kg\nOld Mill, 51.5, 3\n007, 51.6, 4",
    "semicolons": "Stop;Lat;Kg\r\nOld Mill;51.5;3\r\n007;51.6;4",
    "markdown": "| Stop | Lat | Kg |\n|:--|--:|---|\n| **Old Mill** | 51.5 | 3 |\n| 007 | 51.6 | 4 |",
    "bare pipes": "Stop | Lat | Kg\nOld Mill | 51.5 | 3\n007 | 51.6 | 4",
    "aligned": "Stop      Lat   Kg\n--------  ----  --\nOld Mill  51.5   3\n007       51.6   4",
    "fenced": "```csv\nStop,Lat,Kg\nOld Mill,51.5,3\n007,51.6,4\n```",
}


@pytest.mark.parametrize("style", PASTED)
@pytest.mark.parametrize("after", ["We have 2 vans, 800 kg each.", "2 vans of 1,200 kg", "Thanks, Ann"])
def test_a_pasted_table_is_taken_out_of_the_words(style, after):
    words, [sheet] = split_message(f"Plan these, please\n{PASTED[style]}\n{after}")
    assert words == f"Plan these, please\n{after}"
    assert (sheet.origin, sheet.headers) == ("pasted table", ["Stop", "Lat", "Kg"])
    assert sheet.rows == [["Old Mill", "51.5", "3"], ["007", "51.6", "4"]]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Hello, team\nWe have 5 vans, 3 drivers\nStart at 8, finish at 6",
        "A baker makes bread, cakes, and pies.\nBread takes 2, cakes 3, pies 4.\nOvens, sadly, are few.",
        "Hi,\nplan today,\nthanks,\nAnn",
        "Our fleet, roughly:\n- small, 3\n- large, 2",
        "1.\tvans, 5\n2.\ttrucks, 3\n3.\tbikes, 1",
        "maximise 3x + 2y\nx + y <= 4\nx, y >= 0",
        "max  3 x  +  2 y\nc1:  x  +  y  <=  4\nc2:  x  -  y  >=  1",
        "\tx + y <= 4\n\tx - y >= 1",
        "|x| <= 3\n|y| <= 4\n|z| <= 5",
        "We sell chairs.  Tables too.\nChairs earn 5.  Tables earn 9.\nWood is short.  Help.",
        "The budget is $1,200 a day\nand fuel costs $2,500 a week\nwith 3,000 km to drive",
    ],
)
def test_prose_lists_and_algebra_are_left_alone(text):
    assert split_message(text) == (text, [])


def test_several_tables_are_numbered():
    words, sheets = split_message("Stops: Stop,Kg\nA,1\nB,2\n\nDistances:\n\tA\tB\nA\t0\t5\nB\t6\t0")
    assert words == "Stops:\n\nDistances:"
    assert [(sheet.origin, sheet.headers) for sheet in sheets] == [
        ("pasted table", ["Stop", "Kg"]),
        ("pasted table 2", ["", "A", "B"]),
    ]


def test_position_says_which_cell_of_an_aligned_row_is_empty():
    _, [sheet] = split_message("Stop   Kg   From\nDepot       8:00\nA      5    9:00\nB      6    9:30")
    assert sheet.rows[0] == ["Depot", None, "8:00"]


def test_an_aligned_matrix_needs_no_corner():
    _, [sheet] = split_message("    A   B\nA   0   5\nB   6   0")
    assert (sheet.headers, sheet.rows) == (["", "A", "B"], [["A", "0", "5"], ["B", "6", "0"]])


def test_single_spaces_separate_a_table_of_numbers():
    _, [sheet] = split_message("stop x y\nA 1 2\nB 3 4\nuse 2 vans")
    assert sheet.rows == [["A", "1", "2"], ["B", "3", "4"]]


def test_a_blank_line_inside_a_table_does_not_end_it():
    words, [sheet] = split_message("Stop,Lat,Kg\nA,51.5,1\nB,51.6,2\n\nC,51.7,3\n\nUse 2 vans")
    assert (words, sheet.row_numbers) == ("Use 2 vans", [2, 3, 5])


def test_a_ragged_pasted_row_is_an_error():
    with pytest.raises(InputError, match="pasted table, row 3"):
        split_message("Stop,Lat,Kg\nA,51.5,1\nB,51,6,2\nC,51.7,3")

import io

from rich.console import Console

from agent.terminal.screen import Screen

ROWS = [{"vehicle": "van 1", "stop": "Mill\x1b[2J Road", "arrival": "08:15", "weight_kg": 1250.5}]


def shown(width):
    screen, file = Screen(), io.StringIO()
    screen.console = Console(file=file, width=width, force_terminal=True, color_system=None)
    screen.table("visits", ROWS)
    return file.getvalue()


def test_a_narrow_terminal_cuts_no_figure():
    text = shown(20)
    assert "1,250.5" in text and "08:15" in text
    assert max(map(len, text.splitlines())) <= 20


def test_escape_codes_in_a_cell_are_not_sent_to_the_terminal():
    assert "\x1b" not in shown(80)

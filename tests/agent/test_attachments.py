import pytest

from agent.attachments import compose
from ontology.errors import InputError


def test_a_name_with_spaces_is_read_when_quoted_or_escaped(stops):
    path = stops.rename(stops.with_name("my stops.csv"))
    for typed in (f'"{path}"', str(path).replace(" ", "\\ ")):
        message = compose(f"Plan {typed}, please")
        assert (message.text, message.sheets[0].origin) == ("Plan the file, please", "my stops.csv")


def test_a_file_name_in_a_pasted_cell_is_only_data(stops):
    assert compose(f"Stop\tNote\nA\t{stops}\nB\tnone").sheets == []


def test_a_named_file_that_is_missing_is_an_error():
    with pytest.raises(InputError, match=r"nowhere\.csv"):
        compose("use nowhere.csv")

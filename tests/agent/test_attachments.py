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


@pytest.mark.parametrize("piece", ["We have 3 vans. ", "a\n", "1", " ", "a.csv,b "])
def test_a_message_with_too_many_words_is_refused(piece):
    with pytest.raises(InputError, match="over 20,000 characters outside its tables"):
        compose("Plan " + piece * (30_000 // len(piece)) + "it")
    with pytest.raises(InputError, match="2,000,000 is the most"):
        compose(piece * 2_000_001)


def test_a_pasted_table_and_a_typed_model_may_be_longer_than_prose():
    table = "Plan these\nStop,Weight (kg)\n" + "\n".join(f"Corner shop number {at},3" for at in range(1000))
    model = "var x\n" + "\n".join(f"limit_number_{at}: x <= {at}" for at in range(1000))
    assert min(len(table), len(model)) > 20_000
    assert [compose(text).text for text in (table, model)] == [table, model]


def test_a_table_that_is_too_large_is_refused_before_any_class_is_asked(tmp_path, monkeypatch):
    monkeypatch.delattr("agent.attachments.read_standard")
    (path := tmp_path / "stops.csv").write_text("Stop,Kg\n" + '"A",1\n' * 250_000)
    with pytest.raises(InputError, match="more than 250,000 rows"):
        compose("Plan these", [path])

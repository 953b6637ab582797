from agent.attachments import compose
from ontology import units
from ontology.check.headers import tables_for
from ontology.domain import Domain
from ontology.instance import Instance, Table
from ontology.tables import Sheet
from solvers.problem_class import FileFormat


def test_a_format_that_allows_it_gives_a_conversation_its_tables(tmp_path, monkeypatch):
    def read(path):
        table = Table(columns={"size": [float(path.read_text())]}, units={"size": "kg"}, origin=path.name)
        return Instance(problem_class="packing", domain="loading", tables={"items": table})

    monkeypatch.setattr("agent.solving.formats", lambda: {"one": FileFormat((".one",), read, as_sheets=True)})
    (path := tmp_path / "a.one").write_text("7")
    for message in (compose("load it", [path]), compose(f"load {path}.")):
        (sheet,) = message.sheets
        assert (sheet.origin, sheet.headers, sheet.rows) == ("a.one, sheet items", ["size (kg)"], [[7]])
        assert message.domain == "loading"
    assert not compose("load every.one").sheets


def test_the_name_of_a_sheet_tells_like_tables_apart(tmp_path):
    table = {"signs": ["x"], "columns": {"x": {"synonyms": ["x"]}}}
    tables = {"homes": table, "shops": table | {"called": ["shop"]}}
    domain = Domain(name="d", summary="s", about="a", folder=tmp_path, tables=tables, **{"class": "general"})
    for origin, meant in [
        ("my_shops.csv", "shops"),
        ("shops.xlsx, sheet List", "homes"),
        ("bishop.csv", "homes"),
    ]:
        assert tables_for(Sheet(origin=origin, headers=["x"], rows=[["1"]], row_numbers=[2]), domain) == [
            meant
        ]


def test_micrometres_are_a_length():
    assert {units.spelled(each) for each in ("µm", "μm", "microns", "um")} == {"um"}

"""The files that people type or edit, other than tables, as other programs save them."""

import pytest

from agent.solving import read_instance
from ontology.configuration import config_file, configured
from ontology.decoding import LARGEST_FILE, decoded, json_in, text_of
from ontology.definition import read_yaml
from ontology.errors import InputError

FOREIGN = {
    "cp1251": "Склад №1",
    "cp932": "東京センター",
    "gb18030": "上海分公司",
    "cp949": "서울",
    "cp1253": "Αθήνα",
}
SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "trailing spaces": lambda text: (text.replace("\n", " \n") + "\n\n").encode(),
    "web page": lambda text: text.replace(" ", "\xa0").encode(),
}
STANDARD = {
    "a.vrp": "NAME : a\nTYPE : CVRP\nDIMENSION : 2\nCAPACITY : 9\nEDGE_WEIGHT_TYPE : EUC_2D\n"
    "NODE_COORD_SECTION\n1 0 0\n2 3 4\nDEMAND_SECTION\n1 0\n2 5\nDEPOT_SECTION\n1\n-1\nEOF\n",
    "a.mps": "NAME a\nROWS\n N cost\n L most\nCOLUMNS\n x cost -1.5 most 1\nRHS\n r most 9\nENDATA\n",
    "a.jsp": "2 2\n0 3 1 4\n1 2 0 5\n",
    "known by its content.txt": "1\nfirst\n10 2 1\n4\n5\n",
    "transitions.csv": "state,action,next,probability,reward\nnew,run,new,1,5\n",
}


@pytest.mark.parametrize("encoding", FOREIGN)
def test_another_script_is_refused_until_its_encoding_is_named(encoding, monkeypatch):
    text = f"Stop,Kg\n{FOREIGN[encoding]},1\n"
    with pytest.raises(InputError, match=r"stops\.csv.* OPTALK_ENCODING="):
        decoded(text.encode(encoding), "stops.csv")
    monkeypatch.setenv("OPTALK_ENCODING", encoding)
    assert [decoded(text.encode(each), "") for each in (encoding, "utf-8", "utf-16")] == [text] * 3


def test_two_encodings_in_one_file_and_an_unknown_one_are_refused(monkeypatch):
    with pytest.raises(InputError, match='line 2: "Ã©" is garbled'):
        decoded("Stop\nCafé\n".encode() + "Müller\n".encode("cp1252"), "stops.csv")
    monkeypatch.setenv("OPTALK_ENCODING", "cyril")
    with pytest.raises(InputError, match='"cyril", which is no encoding'):
        decoded(b"Stop", "stops.csv")


@pytest.mark.parametrize("name", STANDARD)
def test_a_standard_file_means_the_same_however_it_is_saved(tmp_path, name):
    (path := tmp_path / name).write_text(STANDARD[name])
    clean = read_instance([path], None, [])
    for way in SAVED.keys() - {"web page"}:
        path.write_bytes(SAVED[way](STANDARD[name]))
        assert read_instance([path], None, []) == clean, way


@pytest.mark.parametrize("way", SAVED)
def test_settings_and_a_domain_mean_the_same_however_they_are_saved(tmp_path, way):
    config_file().write_bytes(SAVED[way]('model = "café"\n[services]\nosrm = "none"\n'))
    assert configured() == {"model": "café", "services": {"osrm": "none"}}
    (path := tmp_path / "ontology.yaml").write_bytes(SAVED[way]("a:\n  b: [no, 08:00, “kg”, ‘5’, café]\n"))
    assert read_yaml(path).data == {"a": {"b": ["no", "08:00", "kg", "5", "café"]}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("model = “a”", "curly quotes"),
        ("a = 1\na = 2", "each setting once"),
        ("a = " + "[" * 5000, "nested too deep"),
    ],
    ids=["curly", "twice", "deep"],
)
def test_faulty_settings_are_refused_with_the_cause(text, message):
    config_file().write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        configured()


@pytest.mark.parametrize(
    ("text", "message"),
    [("{“a”: 1}", "curly quotes"), ('[{"a": 1, "a": 2}]', '"a" twice'), ("[" * 100_000, "nested too deep")],
    ids=["curly", "twice", "deep"],
)
def test_faulty_json_is_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        json_in(text, "a.json", "Correct it.")


def test_a_huge_file_is_refused_unread(tmp_path):
    with (path := tmp_path / "a.mps").open("wb") as file:
        file.truncate(LARGEST_FILE + 1)
    with pytest.raises(InputError, match="over 500 MB"):
        text_of(path)

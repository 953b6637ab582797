import pytest

from agent.lookups.naming import in_message
from ontology.errors import InputError

URL = "http://127.0.0.1:5000"


@pytest.mark.parametrize(
    ("text", "urls", "left"),
    [
        (f"/set osrm={URL}", {"osrm": URL}, ""),
        ("/set geocoder=off", {"geocoder": ""}, ""),
        (f"Use the OSRM server at {URL}.", {"osrm": URL}, ""),
        (f"can you take travel times from our osrm ({URL})?", {"osrm": URL}, ""),
        (f"3 vans using OSRM at {URL}, back by 5pm", {"osrm": URL}, "3 vans, back by 5pm"),
        (f"2 vans. Use {URL} for geocoding. Out at 8", {"geocoder": URL}, "2 vans. Out at 8"),
        (f"OSRM: {URL} and Nominatim is on {URL}/geo", {"osrm": URL, "geocoder": f"{URL}/geo"}, ""),
    ],
)
def test_a_url_beside_a_services_name_names_it_and_leaves_the_message(text, urls, left):
    assert in_message(text) == (urls, left)


@pytest.mark.parametrize(
    "text",
    [
        f"our shop is {URL}",
        "use OSRM",
        f"don't use the OSRM at {URL}",
        f"the OSRM at {URL} is down",
        f"what if we used the OSRM at {URL}",
        f"> use the OSRM at {URL}",
        f"Stop, Weight, Note\nQuay, 5, use OSRM at {URL}\nMill, 7, none",
        f"Quay\t5\tuse OSRM at {URL}",
        f"Quay,5,use OSRM at {URL}",
    ],
)
def test_a_cell_a_quotation_or_a_refusal_names_nothing(text):
    assert in_message(text) == ({}, text)


@pytest.mark.parametrize("url", ["localhost:5000", "file:///tmp/secret", "http://me:secret@", "http://a:b"])
def test_a_faulty_url_is_refused_without_being_repeated(url):
    with pytest.raises(InputError, match="cannot be read") as refusal:
        in_message(f"/set osrm={url}")
    assert url not in str(refusal.value)

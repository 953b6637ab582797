"""Rough word stems, by which phrases are found to be about the same thing."""

import re

from ontology.units import measure

WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_]+|\d+")


def stems(text: str) -> set[str]:
    """ "Large boxes" meets large_box. A lone capital stays, as in "plant A"."""
    return {
        re.sub(r"(?<=...)[es]+$|(?<=....)ing$", "", word.lower().replace("ies", "y"))[:6]
        for word in WORD.findall(text)
        if word != "a"
    }


EMPTY = stems(
    "an the of per each every in on for at by from is are be unit units worth total available their his her "
    "its day daily week month only and or to with that as it respectively"
)
_MONEY = stems(
    "cost price profit budget spend revenue earnings wage bill billing dollar margin gain fee net money "
    "cheapest"
)


def topic(text: str) -> set[str]:
    """The words that say what a text is about. Those for money meet the currency sign."""
    words = stems(text) - EMPTY
    return words | ({"$"} if words & _MONEY else set())


def kind_of(unit: str) -> set[str]:
    """What a unit adds to a topic: hours meet minutes, and the word "time"."""
    kind = measure(unit) or ""
    return {"$"} if kind == "money" else ({unit} | stems(kind)) - {""}

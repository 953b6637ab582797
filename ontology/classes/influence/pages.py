"""What each column of a sheet holds, by its header and its cells."""

import re
from functools import cached_property

from ontology import units
from ontology.classes.influence.diagram import scale_of
from ontology.classes.shared.names import label
from ontology.classes.shared.records import own_columns
from ontology.errors import InputError
from ontology.instance import Cell, Table
from ontology.quantities import quantities
from ontology.tables import split_header

CHANCE = re.compile(
    r"(?i)^\W*(p|pr)\b(?![&\w])|\b(prob(abilit(y|ies)|s)?|chances?|likelihoods?|priors?|odds|cpt)\b"
)
COST = re.compile(r"(?i)\b(costs?|loss(es)?|price|fee|expenses?|penalty|damages?|investment|outlay|capex)\b")
GAIN = re.compile(
    r"(?i)\b(pay-? ?(offs?|outs?)|utilit(y|ies)|profits?|values?|npv|revenues?|gains?|returns?|benefits?"
    r"|income"
    r"|rewards?|margin|savings?|earnings)\b"
)
_ROLES = {
    "decision": r"decisions?( name| node| point)?",
    "option": r"(decision )?(options?|choices?|alternatives?|actions?|acts?|strategy|strategies)",
    "variable": r"(uncertain |random |chance )?(variable|event|node|factor)|uncertaint(y|ies)|chance",
    "state": r"states?( of nature)?|outcomes?|value|level|scenarios?|cases?|",
    "given": r"given|if|when|conditions?|parents?( states?)?|depends on|conditional on",
    "known": r".*\b(know\w*|observ\w+|info\w*|seen?|sees)\b.*",
    "reveals": r"reveals?|shows|tells( us)?",
    "order": r"order|step|stage|sequence|no",
    "note": r"notes?|comments?|description|source|remarks?|total|sum|check|units?|type|kind|emv|expected .*",
}
_ANY = {"", "-", "–", "*", "any", "all", "either", "n/a"}
_UNIT = re.compile(
    r"(?i)[(\[]([^()\[\]]*(?:[$€£¥₹%]|usd|eur|gbp|000|thousand|million|\b[km]\b)[^()\[\]]*)[)\]]"
)


class Page:
    def __init__(self, name: str, table: Table) -> None:
        self.table, self.keys = table, own_columns(table)
        self.origin = table.origin or name
        file, _, sheet = self.origin.partition(", sheet ")
        self.title = re.sub(r"[_\s]+", " ", sheet or re.sub(r"\.\w+$", "", file))
        self.headers = list(self.keys)
        valued = [
            each
            for at, each in enumerate(self.headers)
            if self._holds_amounts(each) and (at or self._kind(each))
        ]
        first = next((at for at, each in enumerate(self.headers) if each in valued and self._kind(each)), 0)
        # A demand of 100 or 200, before the column of probabilities, is a state.
        states = self.headers[:first] if first and not any(map(self.sense, self.headers[:first])) else []
        self.roles = {
            each: self._role(each, each in valued and each not in states[:3]) for each in self.headers
        }
        self.labels = self._labels()

    def having(self, *roles: str) -> list[str]:
        return [header for header, role in self.roles.items() if role in roles]

    def text(self, role: str, row: int) -> str:
        return next((self.labels[header][row] for header in self.having(role)), "")

    @cached_property
    def chance_row(self) -> int | None:
        """A payoff grid's row of probabilities."""
        first = next(iter(self.labels.values()), [])
        found = (row for row, text in enumerate(first) if CHANCE.match(text.removeprefix("State ")))
        return next(found, None) if self.having("grid") else None

    @property
    def rows(self) -> list[int]:
        return [row for row in range(len(self.table)) if row != self.chance_row]

    def amount(self, header: str, row: int) -> float | None:
        """Raises InputError."""
        cell = self.table.columns[self.keys[header]][row]
        if cell is None or label(cell).casefold() in _ANY:
            return None
        if (value := _amount(cell)) is None:
            raise InputError(
                f'{self.table.place(row)}, "{header}": "{cell}" is not a number. Write it in digits.'
            )
        own = self.table.units.get(self.keys[header], "")
        return value * (scale_of(own) if isinstance(cell, float) and not _UNIT.search(header) else 1)

    def unit(self, header: str) -> str:
        own = self.table.units.get(self.keys[header], "")
        written = (match[1] for text in (header, self.headers[0]) if (match := _UNIT.search(text)))
        return next((each for each in written if each != "%"), own * (units.measure(own) == "money"))

    @staticmethod
    def sense(text: str) -> int:
        """1 for a gain, -1 for a cost, and 0 where the words do not say."""
        text = text.replace("_", " ")
        return 1 if GAIN.search(text) else -1 if COST.search(text) else 0

    def _kind(self, header: str) -> str:
        if CHANCE.search(header.replace("_", " ")):
            return "chance"
        return "payoff" if self.sense(header) and header != self.headers[0] else ""

    def _holds_amounts(self, header: str) -> bool:
        cells = [cell for cell in self.table.columns[self.keys[header]] if label(cell).casefold() not in _ANY]
        return 2 * sum(_amount(cell) is not None for cell in cells) >= max(len(cells), 1)

    def _role(self, header: str, valued: bool) -> str:
        name = split_header(header)[0]
        role = next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, name)), "label")
        if role in ("known", "reveals") and not any(
            split_header(each)[0].startswith("decision") for each in self.headers
        ):
            role = "label"
        if role == "note" and header == self.headers[0]:
            return "label"
        if valued and role != "note" and (role != "order" or name == "no"):
            if role == "state" and any(
                re.fullmatch(_ROLES["variable"], split_header(e)[0]) for e in self.headers
            ):
                return role
            return self._kind(header) or "grid"
        empty = not any(map(label, self.table.columns[self.keys[header]]))
        return "note" if empty and role not in ("known", "given") else role

    def _labels(self) -> dict[str, list[str]]:
        """An empty cell at the start of a row repeats the one above, as under a merged cell."""
        headers = [
            each for each in self.headers if self.roles[each] not in ("chance", "payoff", "grid", "note")
        ]
        found = {each: [label(cell) for cell in self.table.columns[self.keys[each]]] for each in headers}
        for row in range(1, len(self.table)):
            for header in headers[:-1]:
                if found[header][row] or self.roles[header] in ("given", "known", "reveals"):
                    break
                found[header][row] = found[header][row - 1]
        return {
            each: ["" if text.casefold() in _ANY else text for text in texts] for each, texts in found.items()
        }


def plain(header: str) -> str:
    """What a header or a title names, without the words that say what its numbers are."""
    text = _UNIT.sub(" ", header.replace("_", " "))
    for pattern in (CHANCE, GAIN, COST):
        text = pattern.sub(" ", text)
    text = re.split(r"(?i)\||\bgiven\b", text)[0]
    text = re.sub(
        r"(?i)^\W*((of|it|this|that|each|happening|if|when|with|under|for|conditional|net"
        r"|pasted|table|sheet ?\d*)\b\W*)*",
        "",
        text,
    )
    return " ".join(text.strip(" ()[]:-").split())


def _amount(cell: Cell) -> float | None:
    """Also "1/3", "30%" and "$1.2m"."""
    if not isinstance(cell, str):
        return cell
    found = quantities(text := re.sub(r"(?i)(?<=\d) ?(m|bn)$", "", cell.strip()))
    if (
        len(found) != 1
        or found[0].text != text
        or text.isalpha()
        or units.measure(found[0].unit) not in (None, "money", "share")
    ):
        return None
    return found[0].plain * scale_of(cell.strip().removeprefix(text))

"""A word problem cut into clauses, each with the lines that it could mean."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

from agent.formulator.algebra.catalogue import Catalogue
from agent.formulator.algebra.clauses import Clause, analyse
from agent.formulator.algebra.mentions import mentions
from agent.formulator.algebra.offers import Offers
from agent.formulator.algebra.resources import Resources
from agent.formulator.algebra.unknowns import Unknowns
from agent.formulator.algebra.words import stems
from ontology import units
from ontology.quantities import quantities

_AIM = re.compile(r"(?i)\b(?:m(?:ini|axi)mi[sz]|m(?:in|ax) (?=\d*[a-z]\b))")
_ANY_AIM = re.compile(
    r"(?i)m(ini|axi)mi[sz]|(?<!\d )\bm(in|ax)\b(?! \W?\d| orders?)|cheap|(is|find|determine) the m(ini"
    r"|axi)mum|m(ini|axi)mum (\w+ )?(total"
    r"|cost|profit|number|amount)|optim|reduc"
    r"|increas|decreas|(?<!at )(?<!at the )\b(most|least|best)\b|(?<!near)(?<!inv)(?<!inter)est\b"
    r"|as (few|many|much|little|cheap)\w* .*possible"
)
_SUBJECT = re.compile(
    r"(?i)(?:\b(?:an?|each|every|one) |^|[.,] )((?:(?!an? |each |the )[a-z-]+ )?[a-z-]+) (?:[a-z]+s"
    r"|can [a-z]+) \$?\d"
)


class Outline:
    def __init__(
        self, sentences: Sequence[str], names: Sequence[str], catalogue: Catalogue | None = None
    ) -> None:
        self.sentences, self.text = sentences, ". ".join(sentences)
        self.unknowns = Unknowns(names, self.text, catalogue.total if catalogue else "")
        self.mentions = mentions(sentences, self.unknowns)
        clauses, self.rates = analyse(sentences, self.mentions, self.unknowns)
        self.rates += catalogue.rates if catalogue else []
        self._passed = [clause for clause in clauses if self._goes_without_saying(clause)]
        self.clauses = [clause for clause in clauses if clause not in self._passed]

    @cached_property
    def offers(self) -> Offers:
        goal = aim(self.sentences) or ""
        return Offers(Resources(self.unknowns, self.clauses, self.rates, self.text, goal), self.clauses, goal)

    def numbers(self, among: Sequence[str]) -> list[tuple[float, str]]:
        """Those of these sentences that a line should hold, each with its words."""
        passed = [clause.limit for clause in self._passed]
        placed = {each for column in self.rates for each in column.mentions}
        placed |= {each for clause in self.clauses for each in [clause.limit, *clause.others] if each}
        return [
            (each.quantity.plain, each.quantity.text + each.phrase.rstrip())
            for each in self.mentions
            if each.sentence in among
            and each not in passed
            and (each in placed or not each.quantity.text.isalpha())
        ]

    def _goes_without_saying(self, clause: Clause) -> bool:
        """No quantity is negative."""
        zero = clause.limit and not clause.limit.quantity.value and clause.sense == ">=" and not clause.others
        return bool(zero and not re.search(r"differ|minus|less|subtract| - ", clause.text))


def aim(sentences: Sequence[str]) -> str | None:
    """The words that say what is to be made least or most."""
    # "Maximise quality while minimising cost" is settled by what is asked for in the end.
    aims = [each for each in sentences if len({found[:3].lower() for found in _AIM.findall(each)}) == 1] or [
        each for each in sentences if _ANY_AIM.search(each)
    ]
    if not aims or not (start := _AIM.search(aims[-1])):
        if not aims or not quantities(aims[-1]):
            return aims[-1] if aims else None
        pieces = [piece for piece in aims[-1].split(", ") if _ANY_AIM.search(piece)]
        return min(reversed(pieces or aims), key=lambda piece: len(quantities(piece)))
    return re.split(r" while | subject | where | such that | with |[,;?]", aims[-1][start.start() :])[0]


def counted(text: str) -> bool | None:
    """Whether the unknowns are whole, where the request says so or asks for them by count or by measure."""
    if re.search(r"(?i)\bfraction\w* (\w+ )?(is|are) (fine|allowed|ok)|\bor partial\b", text):
        return False
    if re.search(
        r"(?i)(?<!nearest )\b(integers?|whole \w+s|(finished|complete) \w+s|no partial|indivisible)\b", text
    ):
        return True
    asked = re.findall(r"(?i)\bhow many (\w+)", text)
    if asked or re.search(r"(?i)\bnumber of\b", text):
        return not any(map(units.spelled, asked))
    bases = re.findall(r"(?:\$[\d.,]+ (?:per|a)|\b(?:per|each)(?= \w+ of)) (\w+)", text)
    return False if any(map(units.spelled, bases)) else None


def grounded(names: Sequence[str], sentences: Sequence[str]) -> list[str]:
    """A small model tends to go on, and to list totals and resources after the real unknowns.

    Where its names fit the numbers less well than the subjects of "a jug takes 3" do, those are taken.
    """
    text = " ".join(sentences)
    said = [
        name
        for name in names
        if not re.match(r"(?i)total|units_of_|\w+_m(in|ax)$", name) and stems(name) & stems(text)
    ]
    names = said if len(said) > 1 else names

    def lined_up(chosen: Sequence[str]) -> int:
        return sum(
            len(chosen) for each in Outline(sentences, chosen).rates if each.size == len(chosen) and each.even
        )

    choices = [names[:size] for size in range(len(names), 1, -1)] + list(combinations(names[:5], 2))
    subjects = [re.sub(r"\W", "_", words.lower()) for words in _SUBJECT.findall(". ".join(sentences))]
    choices += [list(dict.fromkeys(subjects))] * (len(set(subjects)) > 1)
    return list(max(choices, key=lined_up, default=names))

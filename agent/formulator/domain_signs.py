"""What speaks for each domain in a message and its sheets. A domain's score is a weighted sum of these signs.

No sign names a domain, so one that is added is weighed like the rest.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from agent.formulator.algebra.notes.gate import line_up
from agent.formulator.claims import LONGEST, PASTED, Claim, Claims
from agent.formulator.domain_cues import LOG_ROWS, count_cues, is_log
from agent.formulator.domain_words import Lexicons, stems, terms
from agent.formulator.sayings.frames import is_told_in_frames
from ontology import units
from ontology.check.headers import is_grid
from ontology.domain import Domain
from ontology.phrasing import CLOCK
from ontology.quantities import quantities
from ontology.tables import Sheet
from ontology.tables.grid import shape
from solvers import registry

WEIGHTS: dict[str, float] = {
    "is named": 2,
    "says its trade's words": 4.75,
    "says its other words": 1.75,
    "headed with its trade's words": 2.75,
    "headed with its other words": 0.75,
    "a cue": 4.25,
    "a second cue": 1.5,
    "cues beside a log": 2,
    "a cue in a header": 3,
    "told in its frames": 4,
    "owns a sheet": 1.5,
    "rare headers known": 2.25,
    "share of sheets used": 3.75,
    "wants a table that is not there": -2.25,
    "aims at a column that it does not know": -3,
    "learns from a log": 3,
    "share of numbers with a place": 4,
    "numbers with no place and no sheet": -0.75,
    "a sum set in numbers with no place": -1.5,
    "word problem": -1.75,
    "word problem: numbers": 2.75,
    "word problem: a story": 3.5,
    "word problem: a formal goal": 2,
    "word problem: asks for each amount": 9,
    "word problem: an aim": 1.75,
    "word problem: aims at a column": 0.75,
    "word problem: a table of options and limits in words": 5.5,
    "word problem: notes that line up": 3,
    "word problem: a time of day": -1.5,
    "word problem: a pasted table": 1.25,
}
"""Points for each sign. They were set from a conditional logit, fitted to model-labelled requests and to
public word problems, and the surest signs were raised. A lead of one point is odds of about 3 to 1.
"""

BRIEF, STORY = 30, 50
"""In words. People ask for a plan more briefly than a word problem is told."""
LONGEST_READ = 6000
"""In characters. What a message is about shows long before that."""
_SEEKS = re.compile(r"(?i)m(ini|axi)mi[sz]|\b(formulate|determine|the m(ini|axi)mum)\b")
_ASKS_AMOUNTS = re.compile(r"(?i)\bhow (many|much|few)\b")
_ASKS_EACH = re.compile(r"(?i)\bhow (many|much) (\w+ ){0,3}of each\b")
_AIMS = re.compile(
    r"(?i)\b(m(in|ax)(imi[sz]e)?|best|most|biggest|largest|highest|lowest|least|fewest|cheap\w*)\b"
)

_lexicons: dict[tuple[int, ...], tuple[list[Domain], Lexicons]] = {}


class Signs:
    def __init__(self, text: str, sheets: Sequence[Sheet], held: Claims) -> None:
        self.text, self.sheets, self.held = text[:LONGEST_READ], sheets, held
        self.lexicons = _installed()
        self.said = terms([self.text])
        headers = [header for sheet in sheets if not is_grid(sheet) for header in sheet.headers]
        self.headed = terms([*headers, *(sheet.origin for sheet in sheets)])
        self.length = len(self.text.split())
        self.numbers = [each for each in quantities(self.text) if each.text.lower() != "one"]
        self._knowers = Counter(
            header for name, claim in held.items() for header in claim.known - _inherited(name, held)
        )
        self.logs = any(map(is_log, sheets))

    def ranking(self, among: Sequence[Domain]) -> dict[str, float]:
        """Scores by name, the best first. A domain and one that extends it both stand only where the words
        leave that open: "field technicians" is also routing, but whoever names it does not mean routing.
        """
        scores = {each.name: round(self.score(each), 6) for each in among}
        passed = {each.extends for each in among if self.names(each)}
        passed |= {each.name for each in among if each.extends in scores and not self._adds(each)}
        ranked = sorted(scores, key=lambda name: -scores[name])
        return {name: scores[name] for name in ranked if name not in passed}

    def score(self, domain: Domain) -> float:
        return sum(WEIGHTS[sign] * size for sign, size in self.of(domain).items())

    def of(self, domain: Domain) -> dict[str, float]:
        claim = self.held[domain.name]
        fit = self._word_problem() if domain.word_problems else self._sheets(domain, claim)
        return self._words(domain) | self._cues(domain) | fit

    def names(self, domain: Domain) -> bool:
        return set() < stems([domain.name]) <= self.said

    def _adds(self, domain: Domain) -> bool:
        """Whether anything speaks for it that does not speak for the domain that it extends."""
        own, parent = self.lexicons.of[domain.name], self.lexicons.of[str(domain.extends)]
        added = own.trade - parent.trade - (parent.rest - stems([domain.name, domain.about]))
        return bool(
            added & (self.said | self.headed)
            or self.held[domain.name].known - _inherited(domain.name, self.held)
            or count_cues(domain.cues, self.text)
        )

    def _words(self, domain: Domain) -> dict[str, float]:
        # A long story touches on many trades by chance.
        dilution = max(1.0, self.length / BRIEF) ** 0.75
        trade, rest = (each / dilution for each in self.lexicons.weights(domain.name, self.said))
        on_top = self.lexicons.weights(domain.name, self.headed)
        return {
            "is named": self.names(domain) / dilution,
            "says its trade's words": math.log1p(trade),
            "says its other words": rest,
            "headed with its trade's words": math.sqrt(on_top[0]),
            "headed with its other words": math.sqrt(on_top[1]),
        }

    def _cues(self, domain: Domain) -> dict[str, float]:
        top = [each.replace("_", " ") for sheet in self.sheets for each in (sheet.origin, *sheet.headers)]
        # A first column is mostly the names of things, and holds headings only where any layout is taken.
        side = [str(row[0]) for sheet in self.sheets for row in sheet.rows[:LONGEST] if domain.open_tables]
        cues = count_cues(domain.cues, self.text)
        return {
            "a cue": min(cues, 1),
            "a second cue": cues > 1,
            "cues beside a log": self.logs and math.sqrt(count_cues(domain.log_cues, self.text)),
            "a cue in a header": bool(count_cues(domain.header_cues, " ".join(top + side))),
            "told in its frames": not self.sheets and is_told_in_frames(self.text, domain),
        }

    def _sheets(self, domain: Domain, claim: Claim) -> dict[str, float]:
        learns = self.logs and bool(domain.log_cues)
        open_ended = domain.open_tables or any(each.open_ended for each in domain.tables.values())
        needy = any(each.question for each in domain.tables.values())
        spare = (self._kinds - _places(domain)).total()
        return {
            "owns a sheet": claim.owns,
            "rare headers known": math.sqrt(sum(1 / self._knowers[header] for header in claim.known)),
            "share of sheets used": claim.used * (len(self.sheets) > 1),
            "wants a table that is not there": needy and not (claim.served or learns) and bool(self.sheets),
            "aims at a column that it does not know": bool(self._aimed_at - claim.known) and not open_ended,
            "learns from a log": learns,
            "share of numbers with a place": (len(self.numbers) - spare) / (len(self.numbers) + 1),
            "numbers with no place and no sheet": math.log1p(spare) * (needy and not self.sheets),
            "a sum set in numbers with no place": math.log1p(spare) * (self._sets_a_sum and needy),
        }

    def _word_problem(self) -> dict[str, float]:
        filed = any(not sheet.origin.startswith(PASTED) for sheet in self.sheets)
        return {
            "word problem": 1,
            "word problem: numbers": math.log1p(len(self.numbers)),
            "word problem: a story": not filed and min(max(self.length / STORY - 0.6, 0), 1),
            "word problem: a formal goal": bool(_SEEKS.search(self.text)),
            "word problem: asks for each amount": bool(_ASKS_EACH.search(self.text)),
            "word problem: an aim": bool(_AIMS.search(self.text)),
            "word problem: aims at a column": bool(self._aimed_at),
            "word problem: a table of options and limits in words": self._weighs_options(),
            "word problem: notes that line up": not self.sheets
            and len(self.numbers) > 3
            and line_up(self.text),
            "word problem: a time of day": CLOCK in self._kinds,
            "word problem: a pasted table": bool(self.sheets) and not filed,
        }

    def _weighs_options(self) -> bool:
        """One short table with a name and then only numbers in each row, an aim, and some figures."""
        if len(self.sheets) != 1 or len(self.sheets[0].rows) >= LOG_ROWS or not self.numbers:
            return False
        shapes = [
            {shape(cell) for cell in cells} - {"blank"} for cells in zip(*self.sheets[0].rows, strict=True)
        ]
        return (
            bool(_AIMS.search(self.text))
            and shapes[:1] == [{"text"}]
            and all(each == {"number"} for each in shapes[1:])
        )

    @cached_property
    def _aimed_at(self) -> set[str]:
        """The headers that an aim names, as "the most value" does beside a list of weights and values."""
        aims = stems(" ".join(self.text[aim.end() :].split()[:3]) for aim in _AIMS.finditer(self.text))
        return {header for sheet in self.sheets for header in sheet.headers[1:] if stems([header]) & aims}

    @cached_property
    def _sets_a_sum(self) -> bool:
        """It has no file, and asks for the amounts that are best."""
        asks = _SEEKS.search(self.text) or (_ASKS_AMOUNTS.search(self.text) and _AIMS.search(self.text))
        return bool(asks) and all(sheet.origin.startswith(PASTED) for sheet in self.sheets)

    @cached_property
    def _kinds(self) -> Counter[str]:
        """How many of the numbers there are of each measure, and of each noun."""
        return Counter(
            CLOCK if each.unit == CLOCK else units.measure(each.unit) or min(stems([each.noun]), default="")
            for each in self.numbers
        )


def _inherited(name: str, held: Claims) -> frozenset[str]:
    parent = held.get(registry.domain(name).extends or "")
    return parent.known if parent else frozenset()


def _places(domain: Domain) -> Counter[str]:
    """How many values of each measure, and how many counts of each noun, the domain takes in words."""
    return Counter(
        kind
        for spec in domain.parameters.values()
        for kind in stems(spec.nouns) or [units.measure(spec.unit) or spec.unit or "?"]
    )


def _installed() -> Lexicons:
    """Made once for a set of domains. They are kept beside it, so that no id is used again."""
    domains = list(registry.domains().values())
    if (key := tuple(map(id, domains))) not in _lexicons:
        _lexicons.clear()
        _lexicons[key] = domains, Lexicons(domains)
    return _lexicons[key][1]

"""A part of a message: a quantity with its own words, or a clause that has none."""

import re
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import distance

from agent.formulator.amounts import ways
from agent.formulator.values.rows import Row
from ontology.edits import Remark
from ontology.phrasing import CLOCK, plural
from ontology.quantities import Quantity

_HOUR = r"\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b(?: thirty| fifteen)?"
TIME = (
    rf"(?:half (?:past )?|quarter \w+ )?(?:(?:\d[\d:.h]*|{_HOUR})(?: ?[ap]m| o.clock)?|noon|midday|midnight)"
)
_RANGE = re.compile(
    rf"(?i)({TIME}) ?(?:-|–|to|till?|until|thru|through) ?({TIME})"
    r"(?! ?(?:[\d%]|k[gm]|kilo|mi[nl]|h(?:ou)?r|[tl]\b|ton|l[bt]|lit))"
)
_SPAN = re.compile(r"(\d[\d.,]*) ?%? ?(?:-|–|to) ?(\d[\d.,]*)")
_CHANGED = re.compile(
    r"(?i)\b((in|de)creas\w+|reduc\w+|rais\w+|lower\w*|gone|went|cut|rose|fell|dropped|bump\w*|upped"
    r"|order\w*|chang\w+|moved?|pushed|brought)\b"
    r"[\w ]*(?<! to) from\b"
)
_TIMELY = r"open\w*|clos(?:e[sd]?|ing)|shuts?|deadline|cut.?off|start\w*|finish\w*"
_LEADS_TO_TIME = re.compile(
    rf"(\b(before|after|past|until|till?|by|from|(later|earlier) than|as (late|early) as|{_TIMELY})"
    rf"|\b({_TIMELY}|window|slot|receiving|arriv\w+|appointment|booked|due)\b.*\b(at|to|is|now|for)"
    r"|\b(take (it|them|deliver\w+)|fine|ok(ay)?) up to|\b(leav\w+|depart\w*|out|back|home|off|there"
    r"|in)\b.*\bat|\b(be|get) (at|to|there)\b.*\bfor):? (about |around )?$"
)
_THINGS = re.compile(
    r"(?!(onwards|unless|works|suits|pls|thanks|tops|its|was|has|times)$)[a-z]{2,}(?<![isu])s"
)
_HELD_AT = re.compile(r"(\b(are|stay\w*|keep|cap\w*|rated|set|it|them|am)|['’](re|m)) at $")
REFERS = re.compile(
    r"(?i)\b(that (one|row|line)|sorry|le(?:ave|ft) out|s?he|they|them|their|theirs|it|its|there|order"
    r"|open\w*|clos\w+|shuts?|em|her|him|those|(drop|skip|cancel|pull) that|slot|window|make that"
    r"|(to|for) (un|off)load\w*|wants?"
    r"|no (delivery|visit|order)|(not|\w+n['’]?t) (deliver|visit|go(ing)?$|send)|(cancel\w*|skip|scrap)$)\b"
)
_SLIGHT = re.compile(
    r"(\W|\b(so|say|about|around|roughly|maybe|like|at|now|each|call it|make it|today|pls)\b)*"
)
ONLY_A_TIME = re.compile(rf"(?i)(so |and )?(at|by|before|after|from|not before|until) {TIME}\W*")
EACH = re.compile(r"(?i)\b(each|ea|a ?piece|every|all|both|per|a (head|pop)|every\w+|others|the rest)\b")


@dataclass(frozen=True)
class Part:
    text: str
    clause: str
    sentence: str
    quantity: Quantity | None = None
    """Its `start` counts from the start of `text`."""
    rows: tuple[Row, ...] = ()
    named: bool = False
    """Whether its own clause names the rows."""
    carried: bool = False
    """Whether an earlier clause of its sentence names them, and nothing has turned from them since."""
    message: str = ""
    lead: str = ""
    """The clause before it in its sentence, if that has no number: "they shut early" before "1pm"."""
    asked: tuple[str, ...] = ()
    """What the questions that the message answers are about."""
    said: tuple[str, ...] = ()
    """The parameters that the quantities before it in the message may be."""
    earlier: tuple[str, ...] = ()
    """The parameters that the quantity before it may be."""

    @property
    def about_rows(self) -> bool:
        bare = self.quantity and not self.quantity.unit and not self.is_time
        rambles = (
            bare
            and len(self.clause.split()) > 4
            and not re.search(r"\b(by|before|after|at|now)\W*$", self.before)
        )
        counted = bool(re.search(r"\b(extra|more|fewer|less|wants?|needs?)\b", self.clause))
        shared = len(self.rows) == 1 and EACH.search(self.clause)
        refers = REFERS.search(self.clause) and (counted or not rambles) and not shared
        return self.named or bool(
            self.rows and (refers or self.carried or ONLY_A_TIME.fullmatch(self.clause))
        )

    @property
    def leans_on(self) -> str:
        """Other words of its sentence that say what it is, where its own clause is hardly more than it."""
        onward = re.search(
            r"(?i)(\w+ ){0,2}(before|by|after|until) (?=then|that\b)", self.sentence.partition(self.text)[2]
        )
        if onward and self.is_time:
            return onward[0].lower()
        return self.lead.lower() if _SLIGHT.fullmatch(f"{self.before} {self.after}") else ""

    @property
    def end_of_range(self) -> int | None:
        """0 or 1 for the two times of "8 til 4" and "07:00-15:00"."""
        return self._end_of(_RANGE)

    @property
    def end_of_span(self) -> int | None:
        """The same for two amounts, as in "from 10% to 25%"."""
        return self._end_of(_SPAN)

    @property
    def counts_things(self) -> bool:
        """As "three flights" and "one lathe" do."""
        if not self.quantity or self.quantity.unit:
            return False
        return (
            bool(_THINGS.fullmatch(self.quantity.noun))
            or self.quantity.text.lower() == "one" != self.text.split()[-1]
        )

    @property
    def is_time(self) -> bool:
        """Whether the words make it a time of day, as in "before 10" and "closes at 9h30"."""
        quantity = self.quantity
        if not quantity or quantity.unit == CLOCK:
            return bool(quantity)
        if (quantity.unit and not re.fullmatch(r"\d+ ?h\d*", quantity.text)) or _THINGS.fullmatch(
            quantity.noun
        ):
            return False
        if self.end_of_range is not None:
            return True
        if self.before.endswith(" at ") and quantity.value <= 24 and not _HELD_AT.search(self.before):
            return not EACH.match(self.after.strip()) and not self.counts_things
        shifts = self.before.endswith("by ") and ways(self.text, quantity) != ["becomes"]
        return bool(_LEADS_TO_TIME.search(self.before)) and not (shifts or _CHANGED.search(self.before))

    @property
    def multiplies(self) -> bool:
        """As the first number of "3 x 800 kg" and of "three 2 t vans" does."""
        follows = self.clause.partition(self.text)[2]
        return self.after.strip() == "x" or (
            not self.after and bool(re.match(r" \d[\d.,]*[ -]?[a-z]+ [A-Za-z]+s\b", follows))
        )

    def _end_of(self, pair: re.Pattern[str]) -> int | None:
        whole = re.search(rf"(?:(?<!\d)|(?!\d)){re.escape(self.text)}(?!\d)", self.clause)  # 9 is not in 900
        at = (whole.start() if whole else self.clause.find(self.text)) + len(self.before)
        for found in () if _CHANGED.search(self.clause) else pair.finditer(self.clause):
            for end in (0, 1):
                if found.start(end + 1) <= at < found.end(end + 1):
                    return end
        return None

    @property
    def unused(self) -> Remark:
        return Remark(kind="unused", text=f"“{self.text.strip()}”")

    @property
    def before(self) -> str:
        return self.text[: self.quantity.start].lower() if self.quantity else ""

    @property
    def after(self) -> str:
        return self.text[self.quantity.end :].lower() if self.quantity else ""


def counted_noun(part: Part, nouns: list[str]) -> str | None:
    """The noun that the next few words end in, as in "3 big vans", allowing for a slip of one letter."""
    words = re.findall(
        r"[^\W\d]+", re.split(r"\b(?:per|each|a|of|for|to|at|in|on|with|that|is|are)\b", part.after)[0]
    )[:3]
    if words[-1:] == ["time"]:
        return None  # "double the stop time"
    if not words and (lead := re.search(r"(\w+)(?: per \w+ ?[:=]?|\s*(?:[:=]|to|is))\s*$", part.before)):
        words = [lead[1]]
    found = [
        next((noun for noun in nouns if word.removeprefix("x") in (noun, plural(noun))), None)
        for word in words
    ]
    if found and found[0] and not part.clause.startswith(part.text):
        return found[0]
    # In "2 box vans" the last noun is the thing, but not in "2 x 8 pallet vans".
    return next(
        (noun for noun, following in pairwise([*found, None]) if noun and not following), None
    ) or next(
        (
            noun
            for word in words[:2]
            for noun in nouns
            if len(word) > 3 and word[0] == noun[0] and distance.OSA.distance(word, plural(noun)) == 1
        ),
        None,
    )

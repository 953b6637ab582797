"""Headers that say a synonym in another way: "Orig Dur", "No. of stalls", "Class of supply"."""

import re
from functools import cache, lru_cache

from ontology import units
from ontology.domain import ColumnSpec
from ontology.tables import split_header

LOOSE = 2
"""Up to this closeness, a word of the header is passed over."""
_SHORT = (
    "op:operation oper:operation ctr:centre cntr:centre center:centre dur:duration equip:equipment"
    " eqpt:equipment mach:machine desc:description descr:description qty:quantity dept:department"
    " emp:employee req:required reqd:required avail:available cap:capacity loc:location dest:destination"
    " seq:sequence pri:priority prio:priority len:length lgth:length wt:weight wgt:weight vol:volume"
    " arr:arrival arriving:arrival dep:departure departing:departure leaving:leave cust:customer"
    " whse:warehouse matl:material veh:vehicle acft:aircraft flt:flight wk:week hrs:hours maximum:max"
    " minimum:min pref:preferred rqd:required act:activity pred:predecessor proc:process prod:product"
    " ord:order cont:container disch:discharge del:delivery deliv:delivery amt:amount"
    " pcs:pieces pc:pieces mins:minutes hr:hours temp:temperature ht:height hgt:height wd:width dia:diameter"
    " pos:position stn:station addr:address svc:service serv:service pax:passengers mfg:manufacturing"
    " shortest:min smallest:min lowest:min longest:max largest:max highest:max"
)
_IN_FULL = dict(pair.split(":") for pair in _SHORT.split())
_IDLE = frozenset(["of", "the", "a", "per"])
_NAMING = frozenset(["no", "nr", "nbr", "num", "number", "id", "code", "name", "ref"])
_COUNTING = re.compile(r"(no|nr|num|number|count|qty|quantity) of |^of |how many (?=\w)")
_HOW_MANY = re.compile(r"(no|nos|nr|num|number|count|qty|quantity|how many) (to \w+|req\w*|rqd|\w+ed)")
"""As "No. reqd" and "Number to cut" are."""
_QUALIFYING = re.compile(
    r"est|estimated?|approx|orig|original|planned|plan|sched|scheduled|expected|std|standard|annual|yearly"
    r"|required|needed|assigned|primary|main|wanted|ordered|allocated|agreed|quoted|nominal|typical|usual"
    r"|forecast|projected|budgeted|declared|confirmed|allowed|permitted|which|what|our"
)
"""They leave a thing what it is. "Total", "actual" and "max" may not."""
_ANOTHER_THING = re.compile(
    r"actual|prev\w*|last|old|prior|past|next|min|max|avg|average|mean|extra|spare|used|remaining|not|non|no"
    r"|return\w*|pickup|empty|tare|net|overtime|late|home|billing|invoice|contact|total|lunch|break"
)
"""Before a synonym, they make it the name of something else."""
_VAGUE = frozenset(
    [
        "time",
        "date",
        "day",
        "hour",
        "cost",
        "price",
        "rate",
        "type",
        "size",
        "name",
        "code",
        "id",
        "number",
        "no",
        "weight",
        "in",
        "out",
        "to",
        "from",
        "by",
        "off",
        "ref",
        "status",
        "limit",
        "value",
    ]
)
"""They take their meaning from the word before them."""
_LIGHT = {
    "text": ("type", "set", "list", "used", "at", "on"),
    "number": ("count", "qty", "quantity"),
    "clock": ("date", "day", "time", "for", "at", "on"),
    "date": ("date", "day", "for", "on"),
}
"""After a synonym, they add nothing to it."""
_ASIDE = re.compile(
    r"\b(notes?|comments?|remarks?|memo|info|customer|client|contact|phone|tel|mobile|e ?mail|owner|planner"
    r"|author|manager|supplier|vendor|shipper|consignee|contractor|surveyor|rev|revision|version|drawing|po"
    r"|asset tag|barcode|firmware|ext|account|acct|zip|postcode|payroll|licen[cs]e|locker"
    r"|invoice|permit|serial|seal|status|priority|year|created|entered|raised|received|placed|updated|issued"
    r"|order(ed)? (date|on)|date ordered|actual|prev\w*|last|old|prior|past|tare|spare|lead)\b"
)


def is_aside(header: str) -> bool:
    """Whether it is of the paperwork that any list carries, or of the past."""
    return bool(_ASIDE.search(" ".join(map(_full, split_header(header)[0].split()))))


class Wording:
    """A header's words and unit, over cells that are all `numeric` or not."""

    def __init__(self, words: str, unit: str, numeric: bool) -> None:
        words = "quantity" if numeric and _HOW_MANY.fullmatch(words) else words
        words = words.replace(" ", "") if re.fullmatch(r"[a-z]( [a-z])+", words) else words  # "W/O"
        counting = _COUNTING.match(words)
        said = words[counting.end() if counting else 0 :].split()
        said = said[1:] if unit and said[1:] and units.spelled(said[0]) == unit else said
        self._naming, self._numeric = bool(said[1:]) and said[-1] in _NAMING, numeric
        said = said[: len(said) - self._naming]
        self._whole = _bag(" ".join(said))
        self._plain = _bag(" ".join(word for word in said if not _QUALIFYING.fullmatch(_full(word))))
        self._measured = self._whole | _bag(units.measure(unit) or "")
        self._lead, self._last = (said[0], said[-1]) if said[1:] and not self._naming else ("", "")
        self._head, self._stem = _bag(" ".join(said[1:])), _bag(" ".join(said[:-1]))

    def closeness(self, column: str, spec: ColumnSpec) -> int:
        """To one of the column's synonyms, from 0 for none."""
        is_text, whole = spec.kind == "text", self._whole
        if not whole or (self._naming and not is_text) or (is_text and self._numeric and not self._naming):
            return 0
        known = _bags(tuple(spec.synonyms))
        # A total is not what each piece has, and is the same as a column that is per nothing.
        same = not _ANOTHER_THING.fullmatch(_full(self._lead)) or (self._lead == "total" and not spec.per)
        loosely = bool(self._lead) and column != "name"
        ways = [
            loosely and same and self._head in known and not self._head <= _VAGUE,  # "Cust due"
            loosely and self._last in _LIGHT.get(spec.kind, ()) and self._stem in known,  # "Skill set"
            len(whole) > 1 and all(frozenset([word]) in known for word in whole),  # "Throughput limit"
            self._plain in known,
            self._measured in known,  # "Max CBM"
            whole in known,
        ]
        return max((rank for rank, holds in enumerate(ways, 1) if holds), default=0)


def counts_in(header: str, spec: ColumnSpec) -> bool:
    """Whether it ends with what the column counts, as "Due out (boxes)" does, and is nothing else."""
    said = re.fullmatch(r"(.*)\((\w+)\)\s*", header.lower())
    if not (said and spec.unit and not units.measure(spec.unit) and said[2] in spec.synonyms):
        return False
    return not any(_ANOTHER_THING.fullmatch(word) or word in ("collect", "pick") for word in said[1].split())


def _full(word: str) -> str:
    return _IN_FULL.get(word, word)


@lru_cache(maxsize=4096)
def _bag(words: str) -> frozenset[str]:
    return frozenset(re.sub(r"(?<=..[^s])s$", "", _full(w)) for w in words.split() if w not in _IDLE)


@cache
def _bags(synonyms: tuple[str, ...]) -> frozenset[frozenset[str]]:
    return frozenset(filter(None, map(_bag, synonyms)))

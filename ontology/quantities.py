"""Finds the numbers in a sentence, each with its unit or the noun that it counts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ontology import units
from ontology.phrasing import CLOCK

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_UNITS = {word: value for value, word in enumerate(f"{_SMALL} sixteen seventeen eighteen nineteen".split())}
_TENS = dict(
    zip(
        ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"],
        range(20, 100, 10),
        strict=True,
    )
)
_SCALES = {
    "dozen": 12,
    "hundred": 100,
    "k": 1e3,
    "thousand": 1e3,
    "lakh": 1e5,
    "crore": 1e7,
    "million": 1e6,
    "billion": 1e9,
}
_PARTS = {"third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}
_FACTORS = {"half": 0.5, "twice": 2, "double": 2, "thrice": 3, "triple": 3, "quadruple": 4}
_VULGAR = {"½": 0.5, "¼": 0.25, "¾": 0.75}
_NAMED_TIMES = {"noon": 720, "midday": 720, "midnight": 1440}

_WORD = rf"(?:{'|'.join(_TENS)})(?:[- ](?:{'|'.join(list(_UNITS)[1:10])}))?|{'|'.join(reversed(_UNITS))}"
_HOUR_WORD = "|".join(list(_UNITS)[12:0:-1])
_HALF_DAY = r"[ap]\.?m\b"
_HOUR = r"\d{1,2}(?:[:.]?[0-5]\d)??"
_PAST = r"twenty[ -]five|twenty|ten|five"
_MINUTE_WORD = r"(?:twenty|thirty|forty|fifty)[ -]five|thirty|fifteen"
_PATTERN = re.compile(
    rf"""
    (?P<date>\b\d{{4}}-\d\d-\d\d\b | \b\d{{1,2}}(?P<mark>[/.])\d{{1,2}}(?P=mark)\d{{2,4}}\b
      | \b\d\d?/0[1-9]\b)
  | (?<![\w.])(?:
        (?P<time>{_HOUR}\ ?{_HALF_DAY} | \d{{1,2}}:[0-5]\d[ap]\b
          | \d{{1,2}}[ap](?=\ ?[-–]\ ?\d) | (?<=[ap]-)\d{{1,2}}[ap]\b
          | \d{{1,2}}:[0-5]\d(?::00)?h? | \d{{1,2}}\ o['’]?clock
          | (?:half(?:[ -]past)?|(?:a\ )?(?:quarter|quater|qtr)\ (?:past|after|to)
              | (?:{_PAST}|25|20|10|5)\ past | (?<=\bat\ )(?:{_PAST})\ to)\ (?:1[0-2]|[1-9]|{_HOUR_WORD})
            (?:\ ?{_HALF_DAY}|\b(?![.,]?\d))
          | (?:{_HOUR_WORD})[ -](?:{_MINUTE_WORD}|o['’]?clock)(?:\ ?{_HALF_DAY}|\b)
          | (?:{_HOUR_WORD})\ {_HALF_DAY} | 0\d[0-5]\d\b | (?:12\ )?(?:{"|".join(_NAMED_TIMES)})\b)
      | (?P<early>{_HOUR})(?=\ ?(?:-|–|to|till|until)\ ?{_HOUR}\ ?{_HALF_DAY})
      | (?P<hours>\d+)\ ?h(?:rs?|ours?)?\ ?(?:and\ )?(?P<minutes>[0-5]\d|\d(?=\ ?min))
        (?:\ ?m(?:in(?:ute)?s?)?)?\b
      | (?:(?P<whole>\d+)\ ?)?(?P<vulgar>[½¼¾])(?:\ an?(?=\ ))?
      | (?P<mixed>\d+)\ (?P<over>[13])/(?P<under>[24])\b
      | (?P<six>half\ a\ dozen)\b
      | (?P<above>\d+)/(?P<below>[1-9]\d*)\b
      | (?P<parts>a|{_WORD})[- ](?P<part>{"|".join(_PARTS)})s?\b(?:\ of(?:\ an?)?(?=\ (?:hour|ton)))?
      | (?P<quarter>quarter\ (?:of\ )?(?:an\ )?(?=hour))
      | (?:(?:one|a)[- ])?(?P<factor>{"|".join(_FACTORS)})\b(?:\ an?(?=\ ))?
    )
  | (?:(?<![\w.])|(?<=\d[x×])|(?<=^x)(?=\d+\ [a-z]+s\b))
    (?P<minus>(?<![\w)%])[-−](?=[$€£]?\d))?(?P<currency>[$€£¥₹]\ ?)?
    (?: (?P<digits>\d{{1,3}}(?:,\d{{3}})+(?!\d)(?:\.\d+)? | \d{{1,3}}(?:['\u00a0\u202f]\d{{3}})+(?!\d)
          | \d{{1,2}}(?:\ \d{{3}})(?=\ ?(?:kg|kilo|l\b|litre|liter|lb|km))
          | \d+,\d{{1,2}}(?![\d,]|\.\d) | \d*\.\d+ | \d+)(?!\d*(?:st|nd|rd|th)\b)
      | (?P<word>(?:{_WORD})\b | an?(?=\ (?:dozen|hundred|thousand|million|hour|tonne|ton|minute\ and)\b))
    )
    (?:(?P<and_half>[ -]and[ -]a[ -]half)|\ point\ (?P<tenths>{"|".join(list(_UNITS)[1:10])})\b)?
    (?:\ ?(?(currency)|(?!k/h\b))(?P<scale>{"|".join(_SCALES)})\b)?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_REST = re.compile(rf"(?i)(?: and)? ({_WORD})\b(?![ -](?:{'|'.join(_PARTS)}))( hundred\b)?( thousand\b)?")
_AND_PART = re.compile(r" and a (half|quarter)\b")
_NEXT_WORD = re.compile(r"[ -]?(%|[€£¥₹](?! ?\d)|[^\W\d][\w/³²]*)")
"""A "$" after a number is left alone, as it may close a formula."""
_FOLDED = str.maketrans("İıſ", "Iis")
"""To a pattern these are the plain letters, but their lower case is not."""
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z][a-z])(?<!\bMrs)(?<!\be\.g)(?<!\bi\.e)(?<!\bapprox)(?<!\b[ap]\.m)(?<!^\d)"
    r"(?:(?<!\bno)|(?<=\bor no))(?<!\bnos)[.!?]+(?:\s+|$|(?=[A-Z][a-z]))"
    r"|(?<=[ap]\.m)\.\s+(?=[A-Z])|\n+",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Quantity:
    """`unit` is canonical, "clock" for a time of day in minutes, or "". `noun` is the word that follows."""

    text: str
    start: int
    value: float
    unit: str = ""
    noun: str = ""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def plain(self) -> float:
        """The number that arithmetic needs: 0.3 for 30%."""
        return round(self.value / 100, 12) if self.unit == "%" else self.value


def sentences(text: str) -> list[str]:
    """Split at full stops and line ends. A question keeps its question mark."""
    found, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        found.append(text[start : end.start()].strip() + "?" * ("?" in end[0]))
        start = end.end()
    return [part for part in [*found, text[start:].strip()] if any(map(str.isalnum, part))]


def quantities(text: str) -> list[Quantity]:
    """In order of appearance. Digits inside a name, as in A7, and dates are not quantities."""
    found = list(_scan(text))
    for index, (first, second) in enumerate(zip(found, found[1:], strict=False)):  # noqa: RUF007
        # In "1-5pm" the first time borrows the second's half of the day, unless that reverses them.
        open_hour = first.unit == CLOCK == second.unit and re.fullmatch(r"[1-9]\d?([:.]\d\d)?", first.text)
        if open_hour and "p" in second.text.lower() and first.value + 720 < second.value:
            found[index] = Quantity(first.text, first.start, first.value + 720, CLOCK)
    return found


def _scan(text: str) -> Iterator[Quantity]:
    position, folded = 0, text.translate(_FOLDED)
    while match := _PATTERN.search(folded, position):
        position = match.end()
        if match["date"]:
            continue
        said = text[match.start() : position]
        if (minutes := _minutes(match["time"] or match["early"])) is not None:
            yield Quantity(said, match.start(), minutes, CLOCK)
        elif match["hours"]:
            yield Quantity(said, match.start(), 60 * int(match["hours"]) + int(match["minutes"]), "min")
        elif (value := _value(match)) is not None:
            if match["word"] and match["scale"]:
                value, position = _spelt_out(text, position, value, _SCALES[match["scale"].lower()])
            unit, noun, position = _follower(text, position)
            if unit and (more := _AND_PART.match(text, position)):
                value, position = value + (0.5 if more[1] == "half" else 0.25), more.end()
            unit = (match["currency"] or "").strip() or unit
            yield Quantity(text[match.start() : position], match.start(), value, unit, noun)


def _spelt_out(text: str, position: int, value: float, scale: float) -> tuple[float, int]:
    """The rest of "two thousand four hundred and fifty". Each step is smaller than the scale before it."""
    while scale >= 100 and (rest := _REST.match(text, position)):
        size = (100 if rest[2] else 1) * (1000 if rest[3] else 1)
        if scale == 100 and size == 1000:
            value, scale = (value + _spelled(rest[1])) * size, size
        elif _spelled(rest[1]) * size < scale:
            value, scale = value + _spelled(rest[1]) * size, size
        else:
            break
        position = rest.end()
    if scale == 100 and text.startswith(" thousand", position):
        return value * 1000, position + len(" thousand")
    return value, position


def _minutes(time: str | None) -> float | None:
    if not time:
        return None
    time = time.lower()
    if named := _NAMED_TIMES.get(time.removeprefix("12 ")):
        return named
    past = 0.0
    if lead := re.match(r"(half)(?:.past)? |(?:a )?(.+) (past|after|to) ", time):
        amount, time = lead[1] or lead[2], time[lead.end() :]
        past = 30 if lead[1] else 15 if amount[0] == "q" else _spelled(amount)
        past *= -1 if lead[3] == "to" else 1
    time = re.sub(rf"[ -]({_MINUTE_WORD})", lambda word: f":{_spelled(word[1]):.0f}", time)
    time = re.sub(rf"\b({_HOUR_WORD})\b", lambda word: str(_UNITS[word[0]]), time)
    hour, minute = re.findall(r"(\d\d??)(?:[:.]?(\d\d))?(?!\d)", time)[0]
    past += int(minute or 0)
    half_day = re.search(r"([ap])(?:\.?m|$)", time)
    if half_day and int(hour) <= 12:
        return (int(hour) % 12 + 12 * (half_day[1] == "p")) * 60 + past
    return int(hour) * 60 + past


def _value(match: re.Match[str]) -> float | None:
    if match["vulgar"]:
        return int(match["whole"] or 0) + _VULGAR[match["vulgar"]]
    if match["mixed"]:
        return int(match["mixed"]) + int(match["over"]) / int(match["under"])
    if match["six"]:
        return 6
    if match["above"]:
        return int(match["above"]) / int(match["below"])
    if match["part"]:
        return _spelled(match["parts"]) / _PARTS[match["part"].lower()]
    if match["quarter"]:
        return 0.25
    if match["factor"]:
        return _FACTORS[match["factor"].lower()]
    if digits := match["digits"]:
        digits = re.sub(r",(?=\d\d?$)", ".", digits) if "." not in digits else digits
        value = float(re.sub(r"[^\d.]", "", digits))
    else:
        value = _spelled(match["word"])
    value += 0.5 if match["and_half"] else _spelled(match["tenths"]) / 10 if match["tenths"] else 0
    value = value * _SCALES.get((match["scale"] or "").lower(), 1)
    return (-value if match["minus"] else value) if value < 1e300 else None


def _spelled(words: str) -> float:
    """The article in "a third" and "an hour" counts as one."""
    if words.isdigit():
        return float(words)
    return float(sum({**_UNITS, **_TENS}.get(word, 1) for word in re.split("[- ]", words.lower())))


def _follower(text: str, position: int) -> tuple[str, str, int]:
    """The unit after a number and where it ends, or else the noun that follows."""
    ends: list[int] = []
    end = position
    while len(ends) < 3 and (word := _NEXT_WORD.match(text, end)):
        ends.append(end := word.end())
    # In "8 min/stop" the unit ends at the stroke.
    for end in [
        *reversed(ends),
        *(text.index("/", position) for end in ends[:1] if "/" in text[position:end]),
    ]:
        if unit := units.spelled(text[position:end].lstrip(" -")):
            return unit, "", end
    noun = text[position : ends[0]].lstrip(" -").lower() if ends else ""
    unit = _misspelt_unit(noun) if 3 < len(noun) < 12 else ""
    return (unit, "", ends[0]) if unit else ("", noun, position)


@lru_cache(maxsize=4096)
def _misspelt_unit(word: str) -> str:
    """With two letters the wrong way round, as in "mintues", or one missing from a long word."""
    swaps = [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1)]
    gaps = [
        word[:at] + letter + word[at:] for at in range(2, len(word)) for letter in "aeioulnrt" if word[4:]
    ]
    return next(filter(None, map(units.spelled, [*swaps, *gaps])), "")

"""Rewrites spoken ways of giving a number as the plain ones that the readers know."""

import re
from collections.abc import Callable
from itertools import pairwise

from agent.formulator.amounts import is_share, ways
from agent.problem import Problem
from ontology import units
from ontology.phrasing import plural
from ontology.quantities import quantities, sentences
from ontology.tables import split_header

_HOUR = (
    r"(?:1[01]|[1-9])(?:[:.]\d\d)?"
    r"|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven)(?: (?:thirty|fifteen|forty.five))?"
)
_AT = r"\b(at|by|from|before|after|until|till?|late as|early as|than)"
_AT_HAND = "available|running|working|free|usable|on the road|in service|going out|today|tomorrow"
_LINKS = re.compile(r"to|and|or|of|from|per|at|by|x|not|with|for|each|in|on|is|than|till?|until|then|but|an?")
_ORDINALS = ["second", "third", "fourth", "fifth", "sixth"]
_OUT_OF = re.compile(r"(?i)(?: \w+s)? (?:out of|outta|in)(?: every)? ")
_KEYED = re.compile(r"(?i)(?<=[a-z]{3}):(?=\d)")
"""As in "vans:3 cap:900"."""
_ONE_IN = r"(?:one|1) in ([1-9]\d*|two|three|four|five|six|eight|ten|twenty)"
_IDIOMS: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"\b(a )?(couple|pair) of\b(?! (hour|min|minute|thing|day|note|change)s?\b)": "2",
    r"\b(\d+) ?k['’]?s? (an|per|a) h(ou)?r\b": r"\1 km/h",
    r"\b((?:averag|speed)\w* (?:\w+ )?\d+) ?k['’]?s?\b(?!/)": r"\1 km/h",
    r"(?<=\d) ?k['’]?s\b": " km",
    r"\bk['’]s\b": "kms",
    r"\bone['’]?s (?=(in|off|down|out|away|broken)\b)": "one is ",
    r"\bone['’]s (?=got\b)": "one has ",
    r"(?<=[a-z] )\(([a-z]+)\)": r"\1",
    r"\b(just|only) the one\b(?= ?($|[,.;]))": r"\1 1",
    r"(?<![\w:.])(\d[\d:.]*(?:[ap]m)?) (start|out) "
    r"(\d[\d:.]*(?:[ap]m)?) (finish|end|back)\b(?! *(by |at )?\d)": r"\2 \1, \4 \3",
    r"\b(out (?:at )?\d[\d:.]*(?:[ap]m)?),? in (?=(at )?\d[\d:.]*([ap]m)?($|[,.;]))": r"\1, back ",
    r"(?<![\w.-])(\d\d?-\d\d?) (?=[a-z]+ \d+($|[,.;]))(?!(to|by|and|or|min\w*|h\w*|of|x)\b)": r"\1, ",
    r"\bis more (realistic|accurate|like it|sensible|reasonable|likely|typical|usual)\b": "is right",
    r"\b(0\d[0-5]\d|\d\d?:\d\d) ?> ?(?=[12]\d:?[0-5]\d\b)": r"\1-",
    r"(?<![\w.,$€£])(\d\d?)m(?= (reload|break|brk|lunch|turnaround)\b)": r"\1 min",
    r"\b(reload|break|brk|lunch|turnaround)(:? \d\d?)m\b": r"\1\2 min",
    r"^\*(\d[\d.,:]*(?: ?[a-z]+)?)$|^(\d[\d.,:]*(?: ?[a-z]+)?)\*$": r"sorry, \1\2",
    r"\b(a )?couple of (?=min\w* (per|an?|at|each)\b)": "2 ",
    r"(?<![\d ] )(?<!\d)\b(u+m+|uh|erm),? ": "",
    r"\b(from|between) one (?=(to|till?|until) (two|three|four|five|six)\b)": r"\1 1 ",
    r"(?<=\d\d)#": " lb",
    rf"\b{_ONE_IN}(?= (chance|risk|probab))": lambda said: _as_percent(said[1]),
    rf"\b((?:chance|risk|probab|odds)[\w ]* ){_ONE_IN}\b": lambda said: said[1] + _as_percent(said[2]),
    r"\ba (?:dollar|buck) (\w+ty(?:[ -]\w+)?)(?= (?:a|per) )": lambda said: (
        "".join(f"${1 + each.value / 100:.2f}" for each in quantities(said[1])[:1]) or said[0]
    ),
    r"(\d+\.\d{3,}) ?°? ?[NE]\b": r"\1",
    r"(\d+\.\d{3,}) ?°? ?[SW]\b": r"-\1",
    r"\b(more like|closer to|nearer)\b(?= \d| an?\b| half)": "actually",
    r"(?<=\d) nos?\.? (?=[a-z])": " ",
    r"(?<=[\dm])[ -]?ish\b": "",
    rf"{_AT} one(?= ?($|[,.;]))": r"\1 1",
    r"\b(?:an|1|one) (?:hour|hr) and (ten|fifteen|(?:twenty|forty)(?:.five)?)\b(?: min\w*)?": lambda said: (
        f"{60 + quantities(said[1])[0].value:g} min"
    ),
    r"\b(extra|another) (?=hundred|thousand|dozen)": r"\1 one ",
    r"(\d ?\w*) instead (?=\d)": r"\1 instead of ",
    r"(?<=\d) ?mn\b": " min",
    r"(?<=\d) to\.(?= )": " t",
    r"(?<![\d.])(\d\d?) ?(?:p|pence) (?=an? |per )": lambda said: f"£0.{said[1]:0>2} ",
    r"(?<![\d.])(\d\d?) ?(?:c|cents?) (?=an? |per )": lambda said: f"$0.{said[1]:0>2} ",
    r"(?<![\w.])(\d\d?)['’][ -]?(\d\d?(?:\.\d+)?)(?:''|[\"”″])": lambda said: (
        f"{12 * int(said[1]) + float(said[2]):g} inch"
    ),
    r"(?<![\w.'‘])(\d\d?)['’](?= [a-z]|$|[,.;])": r"\1 ft",
    r"(?<=\d)(?:''|[\"”″])": lambda mark: mark[0] if re.search(r'(^|\s)["“]\w', mark.string) else " inch",
    r"(\d/(?:2|4|8|16|32|64))(?:ths?|nds?)? ?(?:in\b\.?(?= ?($|[,.;])| (?:kerf|blade|thick|wide|per|for)\b)"
    r"|of an inch)": r"\1 inch",
    r"\b(?:an?|one) (quarter|eighth|sixteenth)(?: of an)? inch\b": lambda said: (
        f"1/{ {'q': 4, 'e': 8, 's': 16}[said[1][0].lower()] } inch"
    ),
    r"\b(0\d|1\d|2[0-3])\.(00|15|30|45) ?h\b": lambda time: (
        f"{time[1]}:{time[2]}"
        if re.search(rf"(?i)({_AT}|\bto|-|day) ?$", time.string[: time.start()])
        else time[0]
    ),
    r"(?<![\w.,])(\d+(?:\.\d+)?)(?! ?(?:l|lit\w+|gal\w*|kwh)\b)((?: [^\W\d]+){0,4}?)(?: per | ?/ ?)"
    r"(1000?) ?(km|mile)s?\b": lambda rate: f"{float(rate[1]) / int(rate[3]):.10g}{rate[2]} per {rate[4]}",
    r"\bw/ ": "with ",
    r"\b((?:twelve|12|noon) (?:to|till?|until)) one\b(?= ?($|[,.;]))": r"\1 1",
    r"\b(\d\d? (?:till?|until) \d\d?)(?= (days|nights)\b)": r"\1,",
    r"\b(one|two|\d) and half\b": r"\1 and a half",
    r"\bRs\.? ?(?=\d)": "₹",
    r"\b([1-9]\d?)\.(\d00)(?= ?(kg|kilo|l\b|lit))": r"\1\2",
    r"\b(\d\d?)(?:[.:](\d\d))? ?uhr\b": lambda time: f"{time[1]:0>2}:{time[2] or '00'}",
    rf"{_AT} ({_HOUR}) (in the|this|tomorrow) morning": r"\1 \2 am",
    rf"{_AT} ({_HOUR}) ((in the|this|tomorrow) (afternoon|arvo|evening)|tonight|at night)": r"\1 \2 pm",
    r"(^|[,.] )(?=(ton(ne)?|hour) (each|apiece|and a half))": r"\1a ",
    r"(?<=\ba )(?=hour\b)": "1 ",
}


def _as_percent(whole: str) -> str:
    return f"{100 / quantities(whole)[0].value:.4g}%"


def unidiomatic(text: str) -> str:
    if " comma " in text and "," not in text:  # dictated
        text = re.sub(r" (period|full stop)\b", ".", text.replace(" comma ", ", "))
    for spoken, plain in _IDIOMS.items():
        text = re.sub(spoken, plain, text, flags=re.IGNORECASE)
    return text


def in_own_terms(text: str, problem: Problem) -> str:
    """For the ways of saying a number that only the user's files or the domain explain."""
    for phrase, plain in problem.domain.rewords.items():
        text = plain.join(re.split(rf"(?i)(?<!\w){re.escape(phrase)}(?!\w)", text))
    if len(_KEYED.findall(text)) > 1:
        text = _KEYED.sub("=", text)
    text = re.sub(r"(?i)(?<=\d[ap])\b(?= \w+=|$)", "m", text) if "=" in text else text
    text = re.sub(r"(?i)\b(up|down) by (\S+ \w+) and (?=\d)", r"\1 by \2 and \1 by ", text)
    text = re.sub(r"(?i)(?<=\w) (?=[a-z]+=\d)|(?<=\d) (?=[a-z]{3,}: \d)", ", ", text)
    # "Gone up to 40" is a new level, where "up to 40" is a limit.
    text = re.sub(
        r"(?i)\b((?:gone|went|going|put|bump\w*|mov\w+|push\w*)\b[\w' ]{0,25}?) up to\b", r"\1 to", text
    )
    text = re.sub(r"\b(\d[\d.]*)( to | ?[-–] ?)(\d[\d.]*) ?(%|percent)", r"\1% to \3%", text)
    text = _in_percent(text, problem)
    text = _parted(text, problem)
    text = _in_whole_money(re.sub(r"(?i)(?<![\w£.,])(\d[\d.,]*) quid\b", r"£\1", text), problem)
    return _with_commas(_with_counts(_with_units(text, problem), problem), problem)


def _in_percent(text: str, problem: Problem) -> str:
    """ "A quarter" and "9 out of 10", in a sentence that speaks of a value in percent."""
    specs = [spec for spec in problem.domain.parameters.values() if (spec.also_in or [spec.unit]) == ["%"]]
    hints = [hint for spec in specs for hint in spec.hints if len(hint) > 3]
    for sentence in (each for each in sentences(text) if any(hint in each.lower() for hint in hints)):
        found, plain = quantities(sentence), sentence
        for part, whole in pairwise(found):
            between = sentence[part.end : whole.start]
            if _OUT_OF.fullmatch(between) and part.value < whole.value and whole.value in (10, 20, 100):
                plain = plain.replace(
                    sentence[part.start : whole.end], f"{100 * part.value / whole.value:g}%"
                )
        for each in found:
            if (
                is_share(each)
                and not each.unit
                and each.value < 1
                and ways(sentence, each) == ["is multiplied by"]
            ):
                plain = plain.replace(each.text, f"{100 * each.value:.4g}%")
        text = text.replace(sentence, plain)
    return text


def _in_whole_money(text: str, problem: Problem) -> str:
    """Where values keep their currency, "30 cents" is 0.3 of the one in use."""
    if not any("$" in spec.also_in for spec in problem.domain.parameters.values()):
        return text
    used = text + "".join(each.unit for each in problem.draft.values.values())
    sign = next((each for each in "$€" if each in used), "")
    return re.sub(
        r"(?i)(?<![\w.,$€£])(\d+(?:\.\d+)?)(?:(p| ?pence)|c| ?(?:¢|cents?|cts?))(?!\w)",
        lambda said: f"{'£' if said[2] else sign}{float(said[1]) / 100:g}",
        text,
    )


def _with_commas(text: str, problem: Problem) -> str:
    """In "mean 100 sd 15" each name stands before its number."""
    specs = [spec for spec in problem.domain.parameters.values() if spec.against]
    names = "|".join(re.escape(hint) for spec in specs for hint in spec.hints if hint.isalpha())
    named = rf"(?:{names})\w*(?: \w+)? [$€£]?[\d.]*\d%?"
    return re.sub(rf"(?i)\b({named}) (?={named})", r"\1, ", text) if names else text


def _parted(text: str, problem: Problem) -> str:
    """In "amber 4 all red 1" each value's name stands before its number, as the last one shows."""
    specs = problem.domain.parameters.values()
    hints = [each for spec in specs for each in spec.hints if len(each) > 2 and not _LINKS.fullmatch(each)]
    nouns = {each for spec in specs for noun in spec.nouns for each in (noun, plural(noun))}
    found, named = quantities(text), False
    for one, other in reversed(list(pairwise(found))):
        before, between = text[: one.start].split()[-1:], text[one.end : other.start]
        ends = named or not re.match(r" ?\w", text[other.end :])
        words = between.lower().split()
        named = (
            ends
            and bool(re.fullmatch(r"( [A-Za-z-]+){1,3} ", between))
            and not (words[0] in nouns or any(map(_LINKS.fullmatch, words)))
            and all(
                any(word.startswith(each) for each in hints) for word in [words[-1], *map(str.lower, before)]
            )
            and bool(before)
            and one.text != "one"  # "storing one costs 2"
        )
        text = f"{text[: one.end]},{text[one.end :]}" if named else text
    return text


def _with_units(text: str, problem: Problem) -> str:
    """Users count in their file's own words: "14 cubes", where a header is "Cube (m3)"."""
    for sheet in problem.draft.sheets.values():
        for words, unit in map(split_header, sheet.headers):
            if units.measure(unit) in ("weight", "volume") and words.isalpha() and not units.spelled(words):
                text = re.sub(rf"(?i)(?<=\d) ?{words.removesuffix('s')}s?\b", f" {unit}", text)
            if units.measure(unit) == "volume":
                cube = unit if unit == "ft3" else "m3"
                text = re.sub(r"(?i)(?<=\d) ?cubes?\b(?! (van|truck))", f" {cube}", text)
    # "45m" is minutes where nothing is measured in lengths that short.
    used = {spec.unit for spec in problem.domain.parameters.values()}
    used |= {spec.unit for table in problem.domain.tables.values() for spec in table.columns.values()}
    if "km" in used:
        text = re.sub(
            r"(?i)\b((?:under|over|than|within) \d\d+) ?k\b(?= ?($|[,.;]|each|a day|per))", r"\1 km", text
        )
    if "mm" in used:
        text = re.sub(r"(?i)(?<=\d) ?in\b(?= ?($|[,.;])| (long|wide|thick|kerf|blade)\b)", " inch", text)
    short = used & {"mm", "cm", "m", "inch", "ft"}
    return text if short else re.sub(r"\b(\d\d?)m\b", r"\1 min", text)


def _with_counts(text: str, problem: Problem) -> str:
    """ "A third van" makes three. "Both vans" is the count, where nothing else gives it."""
    for name, spec in problem.domain.parameters.items():
        if not (spec.question and spec.nouns):
            continue
        one, many = "|".join(spec.nouns), "|".join(map(plural, spec.nouns))
        text = re.sub(
            rf"(?i)\ba ({'|'.join(_ORDINALS)}) ({one})\b",
            lambda said: f"now {_ORDINALS.index(said[1].lower()) + 2} {plural(said[2])}",
            text,
        )
        text = re.sub(
            rf"(?i)\b({one}|{many}) [x×] ?(\d\d?)\b(?![.,]\d)(?= ?($|[,.;@(]|at |of |with ))", r"\2 \1", text
        )
        text = re.sub(
            rf"(?i)\b(\d+ ?(?:{one}|{many})) ?@ ?(\d{{3,}})(?= ?($|[,;]|\.\s))", r"\1, \2 each", text
        )
        some = rf"(\w+) of (?:the|our|my) (?:\w+ )?({many})\b"
        text = re.sub(rf"(?i)\b{some}(?= (are |is )?({_AT_HAND}))", _some_of, text)
        text = re.sub(
            rf"(?i)\b(?:use|send|run) (?:only |just |at most |no more than |up to )?{some}", _some_of, text
        )
        counted = any(not each.unit and re.fullmatch(f"{one}|{many}", each.noun) for each in quantities(text))
        if not counted and any(gap.about == name and gap.kind == "missing" for gap in problem.gaps):
            text = re.sub(r"(?i)\b(just|only) me\b(?! and (?!my\b))", f"1 {spec.nouns[0]}", text, count=1)
            if not re.search(rf"(?i)\b({many}|each|per|every|others?|of us)\b(?! (stop|drop))", text):
                alone = rf"(?i)\b(?:my|our|the)(?: only)? ({one})(?= (is|has|can|will|[a-z]+[^s]s)\b)"
                text = re.sub(alone, r"1 \1", text, count=1)
                text = re.sub(
                    rf"(?i)(^|\b(?:have|got) )an? ({one})(?= (with|of|that)\b|,)", r"\g<1>1 \2", text, count=1
                )
            text = re.sub(
                rf"(?i)\bboth (?:of )?(?:the |our |my )?(?=(\w+ )?({many})\b)", "the 2 ", text, count=1
            )
    return text


def _some_of(said: re.Match[str]) -> str:
    """ "3 of our 5 vans" are 3 vans."""
    return f"{said[1]} {said[2]}" if quantities(said[1]) else said[0]

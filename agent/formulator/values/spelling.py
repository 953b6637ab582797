"""Puts a mistyped word right, where it is one slip from a word that the domain listens for."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from agent.problem import Problem
from ontology import units
from ontology.phrasing import plural

SHORTEST, LONG = 4, 7
"""In letters. A short word with a letter wrong is mostly another word."""

_WORD = re.compile(r"(?<![\w'’@./-])[A-Za-z][a-z]{3,15}(?![\w'’@])")
_LEADS_TO_NUMBER = re.compile(r"(?: (?:at|by|is|of|to))?[ :=]+\d")
_COUNTS = ("three", "four", "five", "seven", "eight", "twelve")
_ALIKE = ("aeiou", "csz", "mn")
_OTHER_WORDS = (
    "aide arms bath bats beast beat beer beet bellow bend beta bets blast blow boots bows bras busy camp"
    " career carte cartoon clan confirm cots deed diner dispatches dive diver diving drives ears easing"
    " eating eats fame fats favor fights filing finnish fist fright greet guess gusts hose kids lads last"
    " latte latter lean leaned leaning lien lies loose lost lots mats meal modes mopped moth nose nothing"
    " offices overshot pace panned pants patent peek pies pint pips plans poison preset props rage reel"
    " refer renal repay reply rooster sable sack sage sale sand says sear seep self serves sever shard"
    " sheer shoot shred sick silt sits sitter sitting sock sore sort stared staring stars stated stating"
    " stats steep stoked stoop string swig tack takers temps though tied ties tire tired toner tots trail"
    " trough trust tubs tuck tuned vale waist warp were widow"
)
"""Words in their own right that are one such slip from a word of some trade."""


def respelt(text: str, problem: Problem) -> str:
    """Names are left alone: the words of the user's tables, and those with a capital inside a sentence."""
    domain = problem.domain
    specs = domain.parameters.values()
    nouns = {form for spec in specs for noun in spec.nouns for form in (noun, plural(noun))}
    heard = _words([*nouns, *(each for spec in specs for each in (spec.label, *spec.hints, *spec.cues))])
    cues = _words(cue for each in domain.sayings.values() for cue in each.cues)
    cues |= _words(cue for each in domain.goals.values() for cue in each.cues)
    told = [
        *(spec.assumption or "" for spec in specs),
        *(part for each in domain.phrasings for part in each.parts),
    ]
    known = heard | cues | _words([*told, *domain.trade_words, *domain.openers, *_COUNTS])
    # Hints are often stems, and the cues of sayings have the whole words.
    stems = tuple(each for each in heard if len(each) >= SHORTEST)
    wanted = heard | {each for each in known if each.startswith(stems)}
    known |= _words([_OTHER_WORDS])

    def mended(word: re.Match[str]) -> str:
        said, before, after = word[0].lower(), text[: word.start()], text[word.end() :]
        if word[0].istitle() and not re.search(r"(^|[.!?\n])\s*$", before[-9:]):
            return word[0]
        counted = bool(re.search(r"\d ?$", before[-2:]))
        meant = _meant(said, known, wanted, counted=counted, leads=bool(_LEADS_TO_NUMBER.match(after)))
        following = re.split(r"\W+", after[:20].strip())[0]
        if not meant and said not in known and nouns.intersection([following, *_swapped(following)]):
            slips = {*_swapped(said), *_filled(said), f"{said}e"}
            meant = next((each for each in _COUNTS if each in slips), "")
        if not meant or _is_in_a_table(said, problem):
            return word[0]
        return meant.capitalize() if word[0].istitle() else meant

    return _WORD.sub(mended, text)


def _words(phrases: Iterable[str]) -> frozenset[str]:
    return frozenset(re.findall(r"[a-z]+", " ".join(phrases).lower()))


def _is_in_a_table(word: str, problem: Problem) -> bool:
    cells = (cell for sheet in problem.draft.sheets.values() for cell in chain(sheet.headers, *sheet.rows))
    return any(word in cell.lower() for cell in cells if isinstance(cell, str))


@lru_cache(maxsize=4096)
def _meant(word: str, known: frozenset[str], wanted: frozenset[str], *, counted: bool, leads: bool) -> str:
    """A short word may lack a letter only if it is `counted` by a number or `leads` to one."""
    if known & {word, word[:-1], re.sub(r"(e?s|e?d|ing|ly)$", "", word)} or units.spelled(word):
        return ""
    slips = {*_swapped(word), *(_doubled(word) if len(word) > SHORTEST else ())}
    if counted or leads or len(word) >= LONG:
        slips |= {*_filled(word), word.replace("ee", "ea")}
    if len(word) >= LONG and not word.endswith(("ing", "ed")):
        slips |= set(_misheard(word))
    slips |= {each for each in _misheard(word) if counted and units.spelled(each)}
    found = {each for each in slips if each in wanted or (counted and units.spelled(each))}
    return found.pop() if len(found) == 1 else ""


def _swapped(word: str) -> Iterator[str]:
    return (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1))


def _doubled(word: str) -> Iterator[str]:
    """With a double letter made single, or the other way round."""
    for at in range(1, len(word) - 1):
        yield word[:at] + word[at] * 2 * (word[at] != word[at + 1]) + word[at + 1 :]


def _filled(word: str) -> Iterator[str]:
    return (word[:at] + letter + word[at:] for at in range(1, len(word)) for letter in "aeiouchlnrst")


def _misheard(word: str) -> Iterator[str]:
    """With an inner letter replaced by one that may sound the same."""
    for at in range(2, len(word) - 1):
        for letters in (each for each in _ALIKE if word[at] in each):
            yield from (word[:at] + letter + word[at + 1 :] for letter in letters)

"""The kinds of follow-up that a message could be.

A capable model is given all that are `possible`. A small one is `offered` the few that the words point to.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from agent.formulator.algebra.corrections import correction_in
from agent.formulator.algebra.gist import gist
from agent.formulator.questions import wording
from agent.formulator.questions.aims import goal_options
from agent.formulator.questions.clues import Clues
from agent.formulator.questions.decisions import decisions_in
from agent.formulator.questions.keyed import changes_cells
from agent.formulator.sayings import says_one
from agent.formulator.topic import may_start_anew
from agent.scenarios import Notebook
from ontology.phrasing import CLOCK

Kind = Literal[
    "what_if", "sweep", "why", "by_hand", "limits", "diagnose", "lookup", "today", "soften", "priorities",
    "curve", "list", "compare", "adopt", "bound", "change", "chat",
]  # fmt: skip

_ASSENT = gist(
    "yes ok okay please let thanks good great fine sounds looks like ll one plan scenario base latest"
)
_BESIDE_HEADINGS = re.compile(
    r"(?i)total|average|overall|time|eta|load|finish|of|on|for|per|at|the|in|by|each|s"
)
_WEIGHING = (
    r"can\b|could|able|possib|feasib|viab"
    r"|influenc|outcome|result|implicat|chang|alter|mean\b|matter|signific|role|in what way"
    r"|what now|now what|what (do|should|shall) (we|i) do( now| then| instead)?\W*$"
)
LONGEST_FOLLOWUP = 50
"""In words. A longer message with a whole problem in it is that problem, even if it says "suppose"."""


@dataclass(frozen=True)
class Situation:
    clues: Clues
    notebook: Notebook
    scenarios: Sequence[str]

    @property
    def lacks_plan(self) -> bool:
        return bool(self.notebook.stuck) or self.clues.subject.plan.status != "solved"

    @property
    def can_adopt(self) -> bool:
        """Words of its own, as in "go with 4 vans" or "go for the shortest time", make it a change."""
        clues, labels = self.clues, [each.label for each in self.notebook.scenarios]
        if self.scenarios or clues.numbers or clues.named:
            return bool(self.scenarios)
        rest = gist(without_cues(clues.text, "adopt")) - _ASSENT
        if clues.subject.plan.status != "solved":
            return not (rest and goal_options(clues))
        return bool(labels) and rest <= gist(" ".join(labels))

    @property
    def can_compare(self) -> bool:
        expected = self.notebook.scenarios or _has("compar", self.clues.text)
        return bool(self.scenarios or (expected and not (self.clues.numbers or self.clues.named)))

    @property
    def has_change(self) -> bool:
        clues = self.clues
        cue = re.search(r"(?i)\b(if|without|drop|remov|scrap|los[et]|another|an extra)", clues.text)
        return bool(cue or wording.supposes(clues.text) or clues.numbers or clues.named or clues.sheets)

    @property
    def has_move(self) -> bool:
        """ "Set the price of desks to 20" names a quantity and a value too, but corrects the problem."""
        problem, text = self.clues.subject.problem, self.clues.text
        if wording.supposes(text) or not decisions_in(self.clues, by_hand=True):
            return False
        correction = correction_in(text, problem) if problem.problem_class.takes_algebra else None
        return not (correction and correction.sure)

    @property
    def has_ranking(self) -> bool:
        return not self.clues.numbers and len(goal_options(self.clues)) > 1

    @property
    def prefers_a_goal(self) -> bool:
        clues = self.clues
        return _has(r"prefer the \w+est", clues.text) and not clues.numbers and bool(goal_options(clues))

    @property
    def has_range(self) -> bool:
        """ "8am to 2pm" is a shift, and "from 3 to 4" a change, unless the words say to go through them."""
        found, text = self.clues.range, self.clues.text
        if found is None or _has(r"sweep|vary|steps?\b|increment|range|any(where|thing)", text):
            return found is not None
        tried = _has(r"try|test|run\b(?!( \w+)? again)|each of|compare", text)
        if found.listed:
            return tried or len(found.listed) > 2 or _has(r"or\b", text)
        return found.unit != CLOCK and (tried or (found.first < found.last and not _has("from", text)))

    @property
    def tallies(self) -> bool:
        """Whether its numbers only pick out rows of the plan: "which stops are after 11?"."""
        text = self.clues.text
        picks = self.clues.threshold and _has(
            r"which|who|how many|list|show|any(?!way|how)|what \w+s\b", text
        )
        counts = wording.adds_up(text) and all(each.text.isalpha() for each in self.clues.numbers)
        return bool(picks or counts) and not _has(wording.MAY_SUPPOSE, text)

    @property
    def is_heading(self) -> bool:
        """Whether it is made only of the plan's own names and headings, as "van 2 distance" is."""
        plan = self.clues.subject.plan
        headers = [
            *plan.figures,
            *(column for rows in plan.tables.values() for row in rows[:1] for column in row),
        ]
        known = gist(" ".join([*headers, *plan.tables]).replace("_", " "))
        words = re.findall(r"[^\W_]+", self.clues.unnamed)
        return any(len(word) > 2 for word in words) and all(
            _BESIDE_HEADINGS.fullmatch(word) or set() < gist(word) <= known for word in words
        )

    @property
    def steps_evenly(self) -> bool:
        """140, 160 and 180 are values to try. A list of data is seldom so regular."""
        listed = self.clues.range.listed if self.clues.range else ()
        return (
            len(listed) > 2
            and len({round(b - a, 9) for a, b in pairwise(listed)}) == 1
            and listed[0] != listed[1]
        )

    @property
    def asks_about_a_change(self) -> bool:
        """A question that gives cells a new number, or that weighs one of the domain's rules."""
        text, problem = self.clues.text, self.clues.subject.problem
        if wording.requests(text) or (self.clues.threshold and self.tallies):
            return False
        weighs = _has(rf"{wording.MAY_SUPPOSE}|{_WEIGHING}", text)
        return changes_cells(text, problem) or (weighs and says_one(text, problem))

    @property
    def places_something(self) -> bool:
        """A stop and a van in one order can only be a move, whatever the verb."""
        kinds = {kind.name: kind for kind in self.clues.kinds}
        moves = decisions_in(self.clues, by_hand=True).values()
        return any(len({slot.label for slot in kinds[each.kind].slots}) > 1 for each in moves)


@dataclass(frozen=True)
class _Offer:
    """A kind is offered where it `fits` and the words have a cue. A `sure` cue shuts out a mere `hint`."""

    label: str
    sure: str = "(?!)"
    hint: str = "(?!)"
    fits: Callable[[Situation], object] = lambda _: True


def _asks(at: Situation) -> bool:
    return wording.asks(at.clues.text)


def _weighs(at: Situation) -> bool:
    return _asks(at) and not wording.supposes(at.clues.text)


_WHY = r"why|how come|reasons?\b"
OFFERS: dict[Kind, _Offer] = {
    "sweep": _Offer(
        "several values to try",
        sure=r"try|sweep|var(y|ies)|range|run\b|test|steps?\b|each of|compare"
        r"|if\b|would|how|what|give me|show",
        hint=r"\w",
        fits=lambda at: at.has_range,
    ),
    "what_if": _Offer("a what-if", hint=wording.MAY_SUPPOSE, fits=lambda at: at.has_change),
    "why": _Offer(
        "asks why",
        sure=rf"{_WHY}|what (stops|prevents|keeps)|justif|rationale|motiv"
        r"|what (led|made|makes(?! up)|prompt|dr[io]ve|factors)|on what (basis|grounds)"
        r"|how did \w+ (end up|come to)"
        r"|(logic|thinking|thought|idea|purpose|benefit|advantage)s? (behind|of \w+ing)"
        r"|explain \w+ (choice|selection|decision)",
        hint="explain(?! how| what)|thinking|logic|purpose|point of",
        fits=lambda at: decisions_in(at.clues),
    ),
    "by_hand": _Offer(
        "moves something by hand",
        sure=r"move|switch|swap|exchange|trade|(re)?assign|transfer|set\b|by hand|manual",
        hint=r"put|give|shift|hand|send|let \w+ \w+ (do|take)",
        fits=lambda at: at.has_move,
    ),
    "diagnose": _Offer(
        "how to make it possible",
        sure=r"possible|(in)?feasib|conflict|clash|fix|take to|no (solution|plan)",
        hint=rf"{_WHY}|work\b|wrong|has to|have to|need|relax|every|all\b",
        fits=lambda at: (
            at.lacks_plan and _weighs(at) and all(each.text.isalpha() for each in at.clues.numbers)
        ),
    ),
    "limits": _Offer(
        "bottlenecks, or what more is worth",
        sure=r"binding|bottleneck|hold\w*\b.* back|worth|shadow|marginal|dual\b|limit(s|ing) (me|us|the)"
        r"|(price|cost)s? of\b.*\brules?\b|rules?\b.*\b(cost(s|ing)?|adds?|price)\b"
        r"|(against|than|over|vs|versus|compared (to|with)) the (shortest|cheapest|quickest)",
        hint=rf"{_WHY}|limit|bind|constrain|tight|slack|pay for|value of|restrict|(stop|keep)\w* us|gain"
        r"|help|benefit",
        fits=lambda at: (
            _weighs(at) and at.clues.subject.plan.exists and all(each.value == 1 for each in at.clues.numbers)
        ),
    ),
    "today": _Offer(
        "the plan in use, to check",
        sure=r"(current|existing|usual|today['’]?s|own|old) (plan|route|round|schedule)|compar|check|better",
        hint=r"today|current|now\b|moment|present|usual|normal|plan|route|ours?\b",
        fits=lambda at: at.clues.plan_sheet,
    ),
    "soften": _Offer(
        "lets a rule bend",
        sure=r"soften|soft(?= rule| constraint| limit|\W*$|,| at | with )"
        r"|penalt|nice to have|(n['’]?t|not) (a )?(strict|hard)"
        r"|(may|can) be(?= (broken|missed|exceeded|late))"
        r"|(may|can|allowed to|ok(ay)? to) (miss|exceed|fall short|go (over|under|above|below))",
        hint=r"flexib|fined?\b (of|per|for)|if possible|bend|prefer|optional|overtime"
        r"|(each|per|every) \w* ?(short|over|late|extra)",
        fits=lambda at: not (re.match(r"(?i)\W*why", at.clues.text) or at.prefers_a_goal),
    ),
    "priorities": _Offer(
        "ranks goals",
        sure=r"priorit|first|most important|above all|more important|matters? mo|then\b|tie.?break",
        fits=lambda at: at.has_ranking,
    ),
    "curve": _Offer(
        "trade-off curve",
        sure=r"trad(e|ing).?offs?|pareto|frontier|(plot|chart|graph)\b.*\b(against|versus|vs)",
        hint=r"trade\b|curve|versus|vs\b",
        fits=lambda at: not at.scenarios,
    ),
    "compare": _Offer(
        "compares the scenarios",
        sure=r"compar|side by side",
        hint=r"versus|vs\b|against|differ|better|best|cheap|stack up",
        fits=lambda at: at.can_compare,
    ),
    "list": _Offer(
        "lists the scenarios",
        hint=r"scenarios|what.?ifs|(we|i)('ve| have)? tried",
        fits=lambda at: not at.clues.numbers,
    ),
    "adopt": _Offer(
        "picks one of the options",
        sure=r"adopt|go (ahead )?(with|for)|accept|apply|commit|lock|"
        r"(take|keep|use|do|choose|pick) (it|that|this)\W*$"
        r"|the (first|second|third|last)( one| option| of th\w+|\W*$)|option",
        hint=r"take|keep|use|do (it|th)|make (it|th)|switch|choose|pick",
        fits=lambda at: at.can_adopt and wording.requests(at.clues.text),
    ),
    "lookup": _Offer(
        "looks up a figure",
        fits=lambda at: at.clues.subject.plan.exists and (not at.clues.numbers or at.tallies),
    ),
    "change": _Offer("corrects the data", fits=lambda at: wording.requests(at.clues.text)),
    "chat": _Offer("small talk", fits=lambda at: not (at.clues.numbers or at.clues.named)),
}
NARROW = 3
"""A table of so few columns has no room for a plan and for data too."""


def possible(at: Situation) -> list[Kind]:
    """Every kind that there is the means to answer, whatever the wording."""
    clues, plan = at.clues, at.clues.subject.plan
    if clues.sheets:
        return ["today", "what_if", "change"] if clues.plan_sheet else ["what_if", "change"]
    if not clues.text.strip(" .!?") and not at.scenarios:
        return ["change"]
    needs: dict[Kind, object] = {
        "sweep": clues.range,
        "by_hand": decisions_in(clues, by_hand=True),
        "diagnose": at.lacks_plan,
        "limits": plan.exists,
        "lookup": plan.exists,
        "today": clues.plan_sheet,
        "adopt": at.notebook.scenarios or plan.status != "solved",
    }
    return [kind for kind in OFFERS if needs.get(kind, True)]


def offered(at: Situation) -> list[Kind]:
    """The kinds that the words point to and, unless they leave no doubt, the plain reading beside them."""
    text = at.clues.text
    if at.clues.sheets:
        return _for_a_table(at)
    if not text.strip(" .!?"):
        return ["lookup" if at.scenarios else "change"]
    sure, hinted = (
        [kind for kind, offer in OFFERS.items() if _has(getattr(offer, cue), text) and offer.fits(at)]
        for cue in ("sure", "hint")
    )
    follows = (wording.supposes(text) or "today" in sure + hinted) and len(text.split()) <= LONGEST_FOLLOWUP
    if may_start_anew(text) and not follows:
        return ["change"]
    if sure:
        return sure
    if re.match(r"(?i)\W*(sorry|oops|correction|my mistake)\b[^?]*$", text) and not wording.supposes(text):
        return ["change"]  # the "if" of "sorry, it pays 9 if it rains" is part of the fact
    if wording.states_a_change(text):
        return ["change"]
    if at.steps_evenly:
        return ["sweep"]
    if "why" not in hinted and at.asks_about_a_change:
        return ["what_if"]
    if not (hinted or _asks(at)) and changes_cells(text, at.clues.subject.problem):
        return ["change"]
    if at.clues.subject.plan.exists and (at.tallies if at.clues.numbers else at.is_heading):
        return ["lookup"]
    if _has(_WHY, text) and "diagnose" in hinted:
        return ["diagnose"]
    if wording.supposes(text) or (at.scenarios and hinted):
        return hinted
    stated = wording.requests(text) and not {"what_if", "by_hand"}.intersection(hinted)
    if stated and says_one(text, at.clues.subject.problem):
        return ["change"]
    if wording.requests(text) and "what_if" not in hinted and at.places_something:
        return ["by_hand"]
    if not hinted:
        return _uncued(at) if _asks(at) else ["change"]
    plain: Kind = "change" if wording.requests(text) else "what_if" if at.clues.numbers else "lookup"
    return list(dict.fromkeys([*hinted, *[plain] * bool(OFFERS[plain].fits(at))]))


def _uncued(at: Situation) -> list[Kind]:
    """For a question whose words point nowhere, what it holds must do."""
    numbers, named = at.clues.numbers, {each.start for each in at.clues.named}
    likely: dict[Kind, object] = {
        "lookup": True,
        "what_if": numbers,
        "why": len(named) > 1,
        "limits": not (named or numbers or _has("left|spare|unused", at.clues.text)),
        "diagnose": at.clues.subject.plan.status != "solved",
        "change": True,
        "chat": True,
    }
    return [kind for kind, is_likely in likely.items() if is_likely and OFFERS[kind].fits(at)] or ["change"]


def _for_a_table(at: Situation) -> list[Kind]:
    """One that reads as a plan is one, unless it is also a whole table of the problem's data."""
    clues, today = at.clues, OFFERS["today"]
    data: Kind = "what_if" if wording.supposes(clues.text) else "change"
    if not clues.plan_sheet:
        return [data]
    given, sheet = clues.subject.problem.draft.given, clues.plan_sheet
    if sheet.origin not in given and not any(
        set(each.headers) <= set(sheet.headers) for each in given.values()
    ):
        return ["today"] if len(sheet.headers) <= NARROW or _has(today.sure, clues.text) else ["today", data]
    return ["today", data] if _has(f"{today.sure}|{today.hint}", clues.text) else [data]


def _has(cue: str, text: str) -> bool:
    return bool(re.search(rf"(?i)\b(?:{cue})", text))


def without_cues(text: str, kind: Kind) -> str:
    """What is left says what the follow-up is about."""
    return re.sub(rf"(?i)\b(?:{OFFERS[kind].sure}|{OFFERS[kind].hint})\w*", " ", text)

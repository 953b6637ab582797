"""Which kind of follow-up a message is. Code offers the kinds that could apply, and the model chooses."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import prompts
from agent.formulator.algebra.corrections import correction_in
from agent.formulator.domain_choice import excerpt
from agent.formulator.names import masked, named_in
from agent.formulator.questions import wording
from agent.formulator.questions.clues import SCENARIO_NOUNS, Clues
from agent.formulator.questions.decisions import decisions_in
from agent.formulator.topic import CUE, LABELS, may_start_anew
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request
from agent.scenarios import Notebook, Subject
from ontology.instance import Data
from ontology.phrasing import CLOCK
from ontology.tables import Sheet

Kind = Literal[
    "what_if", "sweep", "why", "by_hand", "limits", "diagnose", "lookup", "today", "soften", "priorities",
    "curve", "list", "compare", "adopt", "bound", "change", "chat",
]  # fmt: skip
COMMANDS: dict[str, tuple[Kind, str]] = {
    "/whatif": ("what_if", "try a change and keep the base: /whatif vehicles.count=4"),
    "/sweep": ("sweep", "try a range: /sweep vehicles.count=3..8"),
    "/scenarios": ("list", "list the scenarios"),
    "/compare": ("compare", "set scenarios beside the base: /compare 1 2"),
    "/adopt": ("adopt", "make a scenario the base: /adopt 2"),
    "/why": ("why", "price a decision's alternative, or say why there is no plan"),
    "/limits": ("limits", "what holds the plan back, and what more of it is worth"),
    "/today": ("today", "check the plan in use now, and compare: /today routes.csv"),
}


class Followup(Data):
    kind: Kind
    text: str = ""
    """Without the command, and without the names of scenarios."""
    scenarios: list[str] = []
    """Those that it names."""
    name: str | None = None
    """For the scenario that it makes."""
    repair: int | None = None
    """The place among those offered of the repair that it takes."""


@dataclass(frozen=True)
class _Situation:
    clues: Clues
    notebook: Notebook
    scenarios: Sequence[str]

    @property
    def lacks_plan(self) -> bool:
        last = self.notebook.named(self.notebook.last).plan if self.notebook.last else self.clues.subject.plan
        return last.status != "solved" or self.clues.subject.plan.status != "solved"

    @property
    def can_adopt(self) -> bool:
        """A number of its own makes "go with 4 vans" a change."""
        offered = self.notebook.scenarios or self.clues.subject.plan.status != "solved"
        return bool(self.scenarios or (offered and not self.clues.numbers and not self.clues.named))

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
    def has_range(self) -> bool:
        """ "8am to 2pm" is a shift and "from 3 to 4" a change, unless the words say to go through them."""
        found, text = self.clues.range, self.clues.text
        if found is None or re.search(
            r"(?i)\b(sweep|vary|steps?|increments?|range|any(where|thing))\b", text
        ):
            return found is not None
        stated = re.search(r"(?i)\bfrom\b", text) and not re.search(r"(?i)\b(try|test|run|each)\b", text)
        return bool(found.listed) or not (found.unit == CLOCK or stated)


@dataclass(frozen=True)
class _Offer:
    """A kind is offered where it `fits`, if its `cue` is in the words or if no kind's cue is."""

    label: str
    cue: str
    fits: Callable[[_Situation], object] = lambda _: True


def _asks(at: _Situation) -> bool:
    return wording.asks(at.clues.text)


_OFFERS: dict[Kind, _Offer] = {
    "sweep": _Offer(
        "a range of values to try",
        r"try|sweep|var(y|ies)|range|run|test|steps?|compare|if\b|about|each of|would",
        lambda at: at.has_range,
    ),
    "what_if": _Offer("a what-if", wording.MAY_SUPPOSE, lambda at: at.has_change),
    "why": _Offer(
        "a why question",
        r"why|how come|reason|what (stops|prevents|keeps)|explain|justif",
        lambda at: decisions_in(at.clues),
    ),
    "by_hand": _Offer(
        "a manual move",
        r"move|put|give|swap|switch|shift|(re)?assign|transfer|hand|set\b|manual|let \w+ \w+ (do|take)",
        lambda at: at.has_move,
    ),
    "diagnose": _Offer(
        "a search for a fix",
        r"why|possible|(in)?feasib|conflict|clash|fix|work\b|wrong|take to|has to|have to|need|relax|every",
        lambda at: at.lacks_plan and _asks(at) and not at.clues.numbers,
    ),
    "limits": _Offer(
        "a bottleneck question",
        r"why|limit|bind|bottleneck|hold\w*\b.* back|constrain|tight|worth|shadow|marginal|dual|slack|pay for"
        r"|value of|restrict|(stop|keep)\w* us|gain",
        lambda at: _asks(at) and at.clues.subject.plan.exists and not wording.supposes(at.clues.text),
    ),
    "today": _Offer(
        "our current plan, to compare",
        r"today|current|now\b|moment|present|existing|usual|normal|compar|check|plan|route|ours?\b",
        lambda at: at.clues.plan_sheet,
    ),
    "soften": _Offer(
        "a soft rule",
        r"soft|strict|penal|flexib|nice to have|if possible|bend|prefer|optional|not (a )?hard|overtime"
        r"|(may|can) be (broken|missed|exceeded|late)|(each|per|every) \w* ?(short|over|late|extra)",
        lambda at: not re.match(r"(?i)\W*why", at.clues.text),
    ),
    "priorities": _Offer(
        "an order of priorities",
        r"priorit|(first|most|above all)\b.*\b(then|second|next|after that)|more important|matters? more"
        r"|(m(ini|axi)mi[sz]e|fewest|shortest|least)\b.*\bthen\b|tie.?break",
    ),
    "curve": _Offer("a trade-off curve", r"trad(e|ing).?off|trade\b|pareto|frontier|curve|plot|chart|graph"),
    "compare": _Offer(
        "a comparison of scenarios",
        r"compar|side by side|versus|vs\b|against|differ|bet+er|best|cheap|stack up",
        lambda at: at.scenarios or (at.notebook.scenarios and not at.clues.numbers and not at.clues.sheets),
    ),
    "list": _Offer(
        "a list of scenarios",
        r"scenarios|what.?ifs|(we|i)('ve| have)? tried",
        lambda at: not at.clues.numbers,
    ),
    "adopt": _Offer(
        "a choice to adopt",
        r"adopt|go (ahead )?(with|for)|take|keep|use|accept|apply|do (it|th)|make (it|th)|switch|choose|pick"
        r"|commit|lock|first|second|third|last|option",
        lambda at: at.can_adopt and wording.requests(at.clues.text),
    ),
    "lookup": _Offer("a question about the plan", r"(?!)", lambda at: not at.clues.numbers),
    "change": _Offer(LABELS["change"], r"(?!)", lambda at: wording.requests(at.clues.text)),
    "chat": _Offer(LABELS["chat"], r"(?!)", lambda at: not (at.clues.numbers or at.clues.named)),
}
_UNCUED: tuple[Kind, ...] = ("lookup", "what_if", "limits", "diagnose", "change", "chat")


def read_followup(
    model: Model, text: str, sheets: Sequence[Sheet], base: Subject, notebook: Notebook
) -> Followup:
    """The kind is "change" where the message is for the rest of the Formulator."""
    command, rest = re.split(r"\s+|$", text.strip(), maxsplit=1)
    kind = COMMANDS[command.lower()][0] if command.lower() in COMMANDS else None
    if kind in ("compare", "adopt"):
        rest = re.sub(r"(?i)(scenario )?\b(\d+)\b", r"scenario \2", rest)
    words, name = wording.called(rest if kind else text)
    words, scenarios = _without_scenarios(words, notebook)
    if not kind:
        clues = Clues(words, base, sheets)
        kind = _chosen(
            model, text if not clues.sheets else clues.text, _Situation(clues, notebook, scenarios)
        )
    return Followup(kind=kind, text=words, scenarios=scenarios, name=name)


def without_cues(text: str, kind: Kind) -> str:
    """What is left says what the follow-up is about."""
    return re.sub(rf"(?i)\b(?:{_OFFERS[kind].cue})\w*", " ", text)


def _without_scenarios(text: str, notebook: Notebook) -> tuple[str, list[str]]:
    """One that there is not is still named, so that the reply can say so."""
    numbered = [f"scenario {number}" for number in re.findall(r"(?i)\bscenario (\d+)\b", text)]
    text = re.sub(r"(?i)\bscenarios ((?:\d+(?:,| and| or| with| vs\.?)+ )+\d+)\b", _each_named, text)
    found = named_in(text, [*notebook.names, *numbered], SCENARIO_NOUNS) if notebook.names or numbered else []
    blanked = masked(text, found)
    rest = re.sub(r"(?i)\b((in|on|under|from) )?(the )?_{3,}\b,?", "", blanked) if found else text
    return rest.strip(), list(dict.fromkeys(each.name for each in found))


def _each_named(match: re.Match[str]) -> str:
    return re.sub(r"\d+", r"scenario \g<0>", match[1])


def _chosen(model: Model, text: str, at: _Situation) -> Kind:
    kinds = {_OFFERS[kind].label: kind for kind in _offered(at)}
    if len(kinds) == 1:
        return next(iter(kinds.values()))
    examples = [
        Exchange(
            prompts.render("followups_message", text=each["text"], headers=each.get("headers", [])),
            Form([Blank(CUE)]),
            [[_OFFERS[each["kind"]].label]],
        )
        for each in prompts.examples("followups")
    ]
    headers = [header for sheet in at.clues.sheets for header in sheet.headers[:12]]
    message = prompts.render("followups_message", text=excerpt(text), headers=headers)
    request = Request(prompts.render("followups"), examples, message, Form([Blank(CUE, list(kinds))]))
    return kinds[model.fill(request).answers[0][0]]


def _offered(at: _Situation) -> list[Kind]:
    """The kinds that the words point to, and the plain reading beside them."""
    text = at.clues.text
    if may_start_anew(text) and not wording.supposes(text):
        return ["change"]
    cued = [
        kind
        for kind, offer in _OFFERS.items()
        if re.search(rf"(?i)\b(?:{offer.cue})|^\W*$", text) and offer.fits(at)
    ]
    if at.clues.sheets:
        return [*(kind for kind in cued if kind == "today" or wording.supposes(text)), "change"]
    if not text.strip(" .!?"):
        return ["lookup" if at.scenarios else "change"]
    if wording.supposes(text):
        return cued
    if not cued:
        fitting = [kind for kind in _UNCUED if _OFFERS[kind].fits(at) and _asks(at)]
        return [kind for kind in fitting if kind != "what_if" or at.clues.numbers] or ["change"]
    plain: Kind = "change" if wording.requests(text) else "what_if" if at.clues.numbers else "lookup"
    return list(dict.fromkeys([*cued, plain]))

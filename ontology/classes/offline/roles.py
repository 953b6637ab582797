"""The part that each column of a log plays: as the rules say, or else as its header suggests."""

import re
from collections.abc import Sequence

from ontology import rule_forms
from ontology.classes.offline.problem import FORMS, ROLES
from ontology.classes.offline.shapes import ending, parting
from ontology.classes.shared.names import flag
from ontology.classes.shared.records import bare, header_named, is_numeric, own_columns
from ontology.errors import InputError
from ontology.instance import Rule, Table
from ontology.phrasing import listed

_ID = r"(?: (?:id|no|nr|num|number|name|code|index|idx))?"
_WHOLE = {
    "done": r"(?:is )?(?:done|terminal|terminated|finished|ended|episode end|game over)",
    "site": r"(?:site|shop|store|branch|plant|location|depot|warehouse|outlet|facility|kiosk|cafe|bakery"
    rf"|factory|station|clinic|hospital|farm|building|hotel|restaurant|filiale|task){_ID}",
    "episode": r"(?:episode|ep|run|trajectory|traj|rollout|session|batch|campaign|season|trial|game|case"
    r"|machine|unit|asset|pump|press|line|vehicle|truck|patient|customer|user|account|product|sku|item"
    rf"|field|turbine|device|engine){_ID}",
}
_TIMES = (
    r"(?:\w+ )?date(?: \w+)?|time ?stamp|date ?time",
    "time ?step|step|t|tick|time|period|epoch|stage|turn",
)
_CALENDAR = ("hour", "shift", "day", "week", "month", "year")
_REWARDS = (
    r"\b(?:rewards?|profit|payoff|margin|net|utility|earnings|contribution|gewinn)\b|^(?:r|rew|return)$"
)
_TAKINGS = r"\b(?:revenue|income|takings|gain|score|benefit)\b"
_COSTS = r"\b(?:costs?|loss|penalty|expenses?|spend|kosten)\b"
_WANTED = (
    r"\b(?:yield|output|growth|harvest|throughput|production|sales|points|clicks?|conversions?|uptime|quality"
    r"|efficiency|satisfaction|savings?|earned|turnover)\b"
)
_UNWANTED = (
    r"\b(?:fuel|energy|kwh|electricity|downtime|waste|scrap|defects?|rejects?|delay|wait\w*|bill|spent|outlay"
    r"|damage|errors?|failures?|complaints?|emissions?|regret)\b"
)
_ACTIONS = (
    r"\b(?:action|decision|aktion)\b|^(?:a|act)$",
    r"\b(?:order|ordered|reorder|replenish\w*|restock\w*|baked|dose|dosage|treatment|intervention|choice"
    r"|chosen|move|control|setting|setpoint|maintenance|work done|offer|irrigation|command|remedy)\b",
    r"\b(?:price|discount|quantity|qty|mode|produced|delivered)\b",
)
_ASIDE = (
    r"\b(?:prob\w*|propensity|notes?|comments?|remarks?|operator|id|unnamed|index|row|truncated|cumulative"
    r"|since|initials|(?:entered|logged|recorded) by|technician)\b"
)
_RESULTS = r"\b(?:sales|sold|demand|waste\w*|lost|unmet|shortage|left ?over|output|yield|downtime|result)\b"
_LATER = {
    "next",
    "nxt",
    "new",
    "after",
    "closing",
    "end",
    "ending",
    "final",
    "tomorrow",
    "prime",
    "post",
    "to",
}
_EARLIER = {
    "current",
    "now",
    "before",
    "opening",
    "start",
    "starting",
    "initial",
    "today",
    "old",
    "pre",
    "from",
}
_FILLERS = {"t", "of", "at", "day", "week", "period", "step", "morning"}


def _words(header: str) -> set[str]:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header).casefold()
    return set(re.findall(r"[^\W\d_]+|\d+", re.sub(r"t ?\+ ?1|['’′]$|(?<=^s)[2p]$", " next ", text)))


def _follows(later: str, earlier: str) -> bool:
    """As "Stock next day" does "Stock", and "Closing stock" does "Opening stock"."""
    one, other = _words(later), _words(earlier)
    same = one - _LATER - _FILLERS == other - _EARLIER - _FILLERS
    return same and bool(one & _LATER) and bool(other - _EARLIER - _FILLERS)


class Roles:
    def __init__(self, table: Table, rules: Sequence[Rule]) -> None:
        self.table, self.keys = table, own_columns(table)
        self.held: dict[str, list[str]] = {role: [] for role in ROLES}
        self.guessed: list[str] = []
        """The roles that headers gave."""
        for rule in rules:
            if (filled := rule_forms.read(rule, FORMS)).form in ROLES:
                try:
                    self._cast(filled.form, [header_named(table, name) for name in filled.names[0]])
                except InputError as error:
                    raise InputError(f'Rule "{rule.name}": {error}') from None
        self._guess()
        self.held["state"] += self.held["also"] * bool(self.held["state"])
        for header in (each for each in self["reward"] + self["cost"] if not is_numeric(table, each)):
            raise InputError(f'"{header}" holds no numbers, so it is no reward or cost. Name another column.')

    def __getitem__(self, role: str) -> list[str]:
        return self.held[role]

    @property
    def free(self) -> list[str]:
        taken = {header for headers in self.held.values() for header in headers}
        return [header for header in self.keys if header not in taken]

    def like(self, pattern: str) -> list[str]:
        return [each for each in self.free if re.search(pattern, bare(each))]

    def likely_actions(self) -> list[str]:
        aside = self.like(f"{_ASIDE}|{_COSTS}|{_REWARDS}|\\b(?:last|previous|prev|on order)\\b")
        found = ([each for each in self.like(pattern) if each not in aside] for pattern in _ACTIONS)
        return next(filter(None, found), [])

    def likely_outcomes(self) -> tuple[list[str], list[str]]:
        """Rewards and costs."""
        rewards, takings, costs = (
            [
                each
                for each in self.like(pattern)
                if is_numeric(self.table, each) and each not in self.like(_ASIDE)
            ]
            for pattern in (_REWARDS, _TAKINGS, _COSTS)
        )
        if rewards := [each for each in rewards if each not in costs]:
            return [each for each in rewards if bare(each) == "reward"] or rewards[:1], []
        return takings[:1], [each for each in costs if "total" in bare(each)][:1] or costs

    def sounding_outcomes(self) -> tuple[list[str], list[str]]:
        """The last column of what people mostly want more of, or less. It may as well be a state."""
        found = [each for each in self.like(f"{_WANTED}|{_UNWANTED}") if is_numeric(self.table, each)][-1:]
        return (found, []) if found and re.search(_WANTED, bare(found[0])) else ([], found)

    def likely_states(self) -> list[str]:
        """What sounds like a result of the step was not known when the action was chosen."""
        later = self.like(f"{_RESULTS}|{_REWARDS}|{_TAKINGS}|{_COSTS}|{_ASIDE}")
        known = self.like(r"\b(?:last|previous|prev|yesterday\w*|forecast|since)\b")
        return [each for each in self.free if each not in later or each in known]

    def followers(self) -> dict[str, str]:
        """By state column, the one that holds its next value."""
        found = {each: later for each in self["state"] for later in self["next"] if _follows(later, each)}
        states = [each for each in self["state"] if each not in found]
        if rest := [each for each in self["next"] if each not in found.values()]:
            if len(rest) > len(states):
                raise InputError(f"{listed(rest)} follows no column of the state. Name one for each of them.")
            found |= dict(zip(states, rest, strict=False))
        return found

    def _cast(self, role: str, headers: list[str]) -> None:
        """The state may include the time. Otherwise a column plays one part, the last that was said."""
        for other, held in self.held.items():
            if {role, other} not in ({"state", "time"}, {"also", "time"}):
                held[:] = [each for each in held if each not in headers]
        self.held[role] = self.held[role] * (role in ("ignored", "also")) + list(dict.fromkeys(headers))

    def _take(self, role: str, headers: list[str]) -> None:
        if headers and not self[role]:
            self.held[role] = headers
            self.guessed.append(role)

    def _guess(self) -> None:
        free = self.free
        self._take(
            "state", [each for each in free if any(_follows(later, each) for later in free + self["next"])]
        )
        self._take("state", self.like(r"^(?:current )?(?:state|obs|observation|zustand|s\d*$)"))
        states = self["state"] + self["also"]
        self._take("next", [later for later in self.free if any(_follows(later, each) for each in states)])
        self._take("next", self.like("^next state$") * (len(states) == 1))
        self._take("done", [each for each in self.like(f"^{_WHOLE['done']}$") if self._is_a_flag(each)][:1])
        self._take("site", self.like(f"^{_WHOLE['site']}$")[:1])
        spans = [
            each for span in _CALENDAR for each in self.like(f"^{span}{_ID}$") if is_numeric(self.table, each)
        ]
        clocks = [each for pattern in _TIMES for each in self.like(f"^(?:{pattern}){_ID}$")]
        # Beside a count of days, a count of weeks tells the episodes apart.
        counted = spans[1:] * (not clocks)
        self._take("time", (clocks or spans)[:1])
        self._take(
            "episode", self.like(f"^{_WHOLE['episode']}$") + [each for each in counted if each in self.free]
        )
        self._guess_by_shape()
        rewards, costs = self.likely_outcomes()
        if len(rewards + costs) == 1 and not self["reward"] + self["cost"]:
            self._take("reward" if rewards else "cost", rewards + costs)
        if len(actions := self.likely_actions()) == 1 and not re.search(_ACTIONS[-1], bare(actions[0])):
            self._take("action", actions)
        if self["action"] and self["reward"] + self["cost"] and len(self.free) == 1:
            self._take("state", self.likely_states())

    def _guess_by_shape(self) -> None:
        leading = [
            each for each in list(self.keys)[:2] if each in self.free and each not in self.likely_actions()
        ]
        if not self["episode"]:
            self._take(
                "episode", parting(self.table, leading, self["site"] + self["time"], bool(self["time"]))
            )
        if self["episode"]:
            flags = [each for each in self.free if self._is_a_flag(each)]
            self._take("done", ending(self.table, flags, self["site"] + self["episode"]))

    def _is_a_flag(self, header: str) -> bool:
        return all(
            cell is None or flag(cell) is not None for cell in set(self.table.columns[self.keys[header]])
        )

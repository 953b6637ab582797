"""Which of a saying's blanks each mention in a run goes to."""

import re
from collections.abc import Sequence

from agent.formulator.sayings.clauses import Clauses
from agent.formulator.sayings.days import days_between
from agent.formulator.sayings.mentions import DAY, Mention
from ontology.domain import Domain
from ontology.saying import Saying, kind_of

_THROUGH = re.compile(r"(?i) ?(-|–|to|till?|until|through|thru) ?")
_ALSO = re.compile(r"(?i)\b(?:(?:together|along|combined) with|as well as|and also)\b")
_NEXT = re.compile(
    r"(?:(?:,| and) last\b|[\s,;/>→–-]|\b(?:and|then|next|before|(?:on)?to|at|in|on|with|via|up|down|is"
    r"|we|she|go(?:es)?|first|second|third|fourth|finally|lastly|followed by|after that|afterwards"
    r"|from there|port|stop|(?:call|sail|end|finish)(?:e?s|ing)?|[A-Z]\w+)\b)*"
)
"""Between two names of a sequence. One that no table has may stand among them."""


class Filler:
    def __init__(self, clauses: Clauses, domain: Domain) -> None:
        self.text, self._clauses = clauses.text, clauses
        self._cues = tuple(cue for each in domain.sayings.values() for cue in each.cues if len(cue) > 2)

    def filled(self, saying: Saying, run: Sequence[Mention]) -> dict[str, list[Mention]] | None:
        """Every mention finds a blank, and every blank that may not be empty finds a mention."""
        filled: dict[str, list[Mention]] = {}
        for mention in sorted(run, key=lambda each: each.may_be_idle):
            able = [name for name, blank in saying.blanks.items() if mention.fills(kind_of(blank))]
            # The 12 of "lunch between 12 and 2" is no length of time.
            timed = [name for name in able if kind_of(saying.blanks[name]) == "clock"]
            able = (
                timed or able if not any(kind_of(saying.blanks[name]) == "number" for name in able) else able
            )
            able = self._unclaimed(able, mention, saying, run) if saying.marks else able
            empty = [name for name in able if name not in filled]
            lists = [name for name in able if name in filled and "+" in saying.blanks[name]]
            if (
                lists
                and saying.ordered
                and _NEXT.fullmatch(self.text[filled[lists[-1]][-1].end : mention.start])
            ):
                filled[lists[-1]].append(mention)
            elif lists and not mention.may_be_idle and (more := self._listed(filled[lists[-1]][-1], mention)):
                filled[lists[-1]] += more
            elif empty and (len(mention.names) < 2 or "+" in saying.blanks[empty[0]]):
                filled[self._best(empty, mention, saying, run)] = [mention]
            elif not mention.may_be_idle:
                return None
        # In "A and B go together" the list gives its last to the blank that is still empty.
        for name, blank in saying.blanks.items():
            spare = [each for each in filled.values() if len(each) > 1 and each[-1].fills(kind_of(blank))]
            if name not in filled and "?" not in blank and spare:
                filled[name] = [spare[0].pop()]
        return filled if all(name in filled or "?" in each for name, each in saying.blanks.items()) else None

    def _unclaimed(
        self, able: list[str], mention: Mention, saying: Saying, run: Sequence[Mention]
    ) -> list[str]:
        """The blank that the word before it marks, or else those that no later mention is marked for."""

        def marked(each: Mention) -> set[str]:
            lead = self.text[: each.start].lower().removesuffix("the ")
            return {
                name
                for name, words in saying.marks.items()
                if each.fills(kind_of(saying.blanks[name]))
                and any(re.search(rf"\b{re.escape(word)} $", lead) for word in words)
            }

        if own := marked(mention):
            return [name for name in able if name in own]
        later = {name for each in run if each.start > mention.start for name in marked(each)}
        return [name for name in able if name not in later]

    def _best(self, empty: list[str], mention: Mention, saying: Saying, run: Sequence[Mention]) -> str:
        """The first, except that a lone time or day after "until" is the end of a span."""
        alike = [name for name in empty if kind_of(saying.blanks[name]) == kind_of(saying.blanks[empty[0]])]
        later = [
            each
            for each in run
            if each.start > mention.start and each.fills(kind_of(saying.blanks[empty[0]]))
        ]
        ends = re.search(
            r"(?i)\b(until|till?|to|by|before)\b(?!.*\bfrom\b)[^,]{0,14}$", self.text[: mention.start]
        )
        if len(alike) > 1 and not later and "?" in saying.blanks[alike[0]]:
            return alike[1] if ends or "?" not in saying.blanks[alike[1]] else alike[0]
        others = [each for each in run if each.start > mention.start and each.is_thing]
        needs = [[name for name in empty if each.fills(kind_of(saying.blanks[name]))] for each in others]
        rest = [name for name in saying.blanks if name not in empty]
        # A blank is left to a later name that has no other.
        spoken_for = [
            names[0]
            for each, names in zip(others, needs, strict=True)
            if len(names) == 1 and not any(each.fills(kind_of(saying.blanks[name])) for name in rest)
        ]
        return next((name for name in empty if name not in spoken_for), empty[0])

    def _listed(self, last: Mention, mention: Mention) -> list[Mention]:
        """What the mention adds to a list, which is nothing unless only a comma or an "and" comes between."""
        between = _ALSO.sub("and", self.text[last.end : mention.start])
        if self._clauses.starts_anew(last, mention):
            return []
        if (verb := re.search(r"(?:,|\band) (\w+) $", between.lower())) and verb[1].startswith(self._cues):
            return [mention] * (verb[1] in ("the", "and") or verb[1] in self.text[: last.start].lower())
        if DAY in mention.kinds and _THROUGH.fullmatch(between):
            days = days_between(last.names[-1], mention.names[0])
            return [] if days is None else [Mention(last.end, last.end, mention.kinds, tuple(days)), mention]
        return [mention] * bool(
            re.fullmatch(r"(?i)[\s,&+/]*((and|or|nor|plus) )?(the |on |\w+ (?<!on )(?=$))?", between)
            and not re.search(r"(?i)\b(before|after|with|then|from|than|to|not)\b", between)
        )

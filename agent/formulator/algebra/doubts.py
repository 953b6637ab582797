"""Where the lines and the user's words do not match, the user is asked."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from agent.formulator.algebra.written import Line, Written
from ontology.algebra import numbers_stated
from ontology.algebra.statements import parse_statement, uncommented
from ontology.draft import Draft
from ontology.edits import AddRule, DropRule, Edit, Remark, SetObjective, Settle
from ontology.gaps import Gap, Option, settle
from ontology.instance import Objective
from ontology.phrasing import listed, number
from ontology.quantities import quantities, sentences

CONVERSIONS = {0, 1, 2, 7, 12, 24, 60, 100, 1000, 3600}
"""Numbers that a line may hold without the user having said them."""
MOST_COMPARED = 50
_WHICH_IS_RIGHT = "You said “{}” and “{}”. Which is right?"
_FRACTION = re.compile(r"(?<![\w.])(\d+) ?/ ?([1-9]\d*)(?![\d.])")


def rival_readings(lines: Sequence[Line], edits: Sequence[Edit]) -> list[Gap]:
    """`edits` are those that the lines made."""
    rules = {edit.rule.text: edit.rule for edit in edits if isinstance(edit, AddRule)}
    gaps = []
    for line in lines:
        if not line.rival:
            continue
        (rival,) = parse_statement(line.rival, line.words)
        other: Edit = (
            SetObjective(objective=rival)
            if isinstance(rival, Objective)
            else AddRule(rule=rules[line.text].model_copy(update={"text": line.rival}))
        )
        about = f"reading: {line.words}"
        labels = line.clash or (line.text, line.rival)
        options = [settle(about, label) for label in labels]
        options[1].edits.append(other)
        if line.clash:
            gap = Gap(
                about=about, kind="contradictory", text=_WHICH_IS_RIGHT.format(*labels), options=options
            )
        else:
            text = f"Which of these do you mean by “{line.words}”?"
            gap = Gap(about=about, kind="ambiguous", text=text, options=options)
        gaps.append(gap.model_copy(update={"suggested": labels[0]}))
    return gaps


def clashes(edits: Sequence[Edit]) -> list[Gap]:
    """Two different figures for what is plainly one limit."""
    rules = [edit.rule for edit in edits if isinstance(edit, AddRule) and edit.rule.words]
    gaps = []
    for one, other in combinations(rules[:MOST_COMPARED], 2):
        (left, figure), (other_left, other_figure) = (rule.text.rpartition(" ")[::2] for rule in (one, other))
        if (
            left == other_left
            and figure != other_figure
            and figure[0].isdigit()
            and other_figure[0].isdigit()
        ):
            about = f"reading: {one.name} or {other.name}"
            options = [settle(about, label) for label in (figure, other_figure, "both hold")]
            options[0].edits.append(DropRule(name=other.name))
            options[1].edits.append(DropRule(name=one.name))
            text = _WHICH_IS_RIGHT.format(one.words, other.words)
            gaps.append(
                Gap(about=about, kind="contradictory", text=text, options=options, suggested="both hold")
            )
    return gaps


def worries(written: Written) -> list[Gap]:
    if not written.worries:
        return []
    about = f"reading: {written.worries[0]}"
    text = f"{' '.join(written.worries)} Is the reading right? If not, say what is missing."
    return [Gap(about=about, kind="implausible", text=text, options=[settle(about, "yes")], suggested="yes")]


def unused_numbers(written: Written) -> list[Gap]:
    uses = Counter(value for line in written.lines for value in _values(line.text, positions=True))
    unused = []
    for value, words in written.numbers:
        # A line may count in percent or in thousands, or multiply where the user divided.
        forms = [value, 100 * value, value / 1e3, value / 1e6, 1 / value if 0 < value < 1 else value]
        if found := [form for form in map(_rounded, forms) if uses[form] > 0]:
            uses[found[0]] -= 1
        elif value not in (0, 1):
            unused.append(f"“{words}”")
    return no_place(unused)


def no_place(unused: Sequence[str]) -> list[Gap]:
    if not unused:
        return []
    about, one = f"unused: {', '.join(unused)}", len(unused) == 1
    remarks = [Remark(kind="unused", text=words) for words in unused]
    leave = Option(
        label=f"leave {'it' if one else 'them'} out", edits=[Settle(about=about, answer="unused"), *remarks]
    )
    text = (
        f"I found no place for {listed(unused)}. "
        f"If {'it matters' if one else 'they matter'}, say how, as in “at most 40 hours in all”."
    )
    return [Gap(about=about, kind="ambiguous", text=text, options=[leave], suggested=leave.label)]


def unsourced_numbers(lines: Sequence[Line], text: str) -> list[Gap]:
    said = [each for sentence in sentences(text) for each in quantities(sentence)]
    shares = [1 + sign * each.plain for each in said if each.plain < 1 for sign in (1, -1)]
    digits = map(float, re.findall(r"\d+(?:\.\d+)?", text))
    shares += [1 / each.plain for each in said if 0 < each.plain < 1]
    values = [*CONVERSIONS, *shares, *digits, *(each.value for each in said), *(each.plain for each in said)]
    known = {_rounded(value) for value in values}
    gaps = []
    for line in lines:
        whole = _FRACTION.sub(lambda part: "1" if _quotient(part) in known else part[0], line.text)
        if strange := [number(value, 6) for value in dict.fromkeys(_values(whole)) if value not in known]:
            about, shown = f"reading: {line.text}", uncommented(line.text)[0]
            question = (
                f"I wrote {shown}, but you did not give {listed(strange)}. Is that right? If not, correct it."
            )
            gaps.append(
                Gap(
                    about=about,
                    kind="ambiguous",
                    text=question,
                    options=[settle(about, "yes")],
                    suggested="yes",
                )
            )
    return gaps


def answered(text: str, draft: Draft) -> list[Edit]:
    """A model that was shown the whole problem again has dealt with the doubts about the old reading."""
    return [
        Settle(about=about, answer=text)
        for about in draft.doubts
        if about.startswith(("reading:", "unused:"))
    ]


def _values(line: str, positions: bool = False) -> list[float]:
    """With `positions`, also every number that could stand for one of the user's: 1/3 for "a third"."""
    values = [_rounded(value) for value in numbers_stated(line, positions)]
    if not positions:
        return values
    named = map(float, re.findall(r"(?<=[A-Za-z_])\d+|(?<=[A-Za-z] )\d+(?=[\"'])", line))
    return [*values, *named, *map(_quotient, _FRACTION.finditer(line))]


def _quotient(fraction: re.Match[str]) -> float:
    return _rounded(int(fraction[1]) / int(fraction[2]))


def _rounded(value: float) -> float:
    return round(abs(value), 9)

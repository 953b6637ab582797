"""A latitude and a longitude near those of a table. With a name that no row has, they make a new row."""

import re
from collections.abc import Mapping

from agent.formulator.values.evidence import cued
from agent.formulator.values.rows import Row, rows_in
from agent.problem import Problem
from ontology.edits import AddRow, Edit
from ontology.instance import Source
from ontology.quantities import quantities, sentences

NEAR, ASIDE = 2.0, 5
"""In degrees, and in words: a shorter clause beside a new row only introduces it."""

_PAIR = re.compile(
    r"(?i)(?:\bat |@ ?)?\(?(?:lat\w*[ :=]+)?(?<![\d.])(-?\d\d?\.\d+)(?:, ?| |, and | and | ?/ ?)"
    r"(?:l(?:on|ng)\w*[ :=]+)?(-?\d{1,3}\.\d+)\)?"
)
_ADDS = r"add|forgot|missed|include|plus|also|new \w+|extra \w+|one more(?: \w+)?|another(?: \w+)?|\w+ in"
_NAME = re.compile(
    r"(?<!\w)(?!(?:I|It|Its|They|That|She|He|GPS|Lat|Lon)\b)[A-Z][\w'’-]+(?: (?:& |of )?[A-Z][\w'’-]*)*"
)
_LOWER_NAME = re.compile(
    rf"(?i)(?:^|: |\b(?:{_ADDS}|for|called|named),? )((?:[a-z'’&]+ ){{0,2}}[a-z'’]+)\W*$"
)
_CLAUSE = re.compile(r"[,;.] | - | and (?!a half)|\n")


def with_points(text: str, rows: Mapping[str, Row], problem: Problem) -> tuple[list[Edit], str]:
    """Also the text, in which what else is said of a new row follows its name."""
    for title, table in problem.tables.items():
        columns = problem.domain.tables[title].columns.values() if title in problem.domain.tables else ()
        axes = next((each.gives for each in columns if each.kind == "pair" and each.gives), ())
        cells = [[cell for cell in table.columns.get(axis, []) if isinstance(cell, float)] for axis in axes]
        if cells and all(cells) and "name" in table.columns:
            return _read(text, title, dict(zip(axes, cells, strict=True)), rows, problem)
    return [], text


def _read(
    text: str, table: str, axes: dict[str, list[float]], rows: Mapping[str, Row], problem: Problem
) -> tuple[list[Edit], str]:
    edits, done = list[Edit](), list[str]()
    for sentence in sentences(text) if _PAIR.search(text) else ():
        pair = _PAIR.search(sentence)
        point = dict(zip(axes, map(float, pair.groups()), strict=True)) if pair else {}
        if not pair or any(not min(axes[a]) - NEAR <= at <= max(axes[a]) + NEAR for a, at in point.items()):
            done.append(sentence)
            continue
        lead, rest = sentence[: pair.start()], sentence[pair.end() :]
        # "I forgot Elm Garage. It is at ..."
        joined = bool(done) and bool(re.match(r"(?i)(it|they|that|she|he)", lead))
        lead = f"{done[-1]}, {lead}" if joined else lead
        if not (name := _new_name(lead, rows, problem)):
            exact = re.sub(r"\.\d+", lambda decimals: f"{decimals[0]:0<4}", pair[0])
            done.append(sentence.replace(pair[0], exact))
            continue
        start = max((cut.end() for cut in _CLAUSE.finditer(lead[: lead.rindex(name)])), default=0)
        source = Source(kind="words", text=f"{lead[start:]}{pair[0]}")
        edits.append(AddRow(table=table, cells={"name": name, **point}, source=source))
        earlier = re.sub(rf"(?i)(^|[,.] )({_ADDS})\W*$", "", lead[:start])
        done[len(done) - joined :] = [earlier, *_about(name, f"{lead[start:]}, {rest}")]
    return edits, "\n".join(filter(None, done)) if done else text


def _new_name(lead: str, rows: Mapping[str, Row], problem: Problem) -> str | None:
    """None where the point may be that of a row, or of what a parameter names, such as the depot."""
    bases = {name: spec for name, spec in problem.domain.parameters.items() if spec.row_of}
    capitals = [each for each in _NAME.finditer(lead) if each.start() or " " in each[0]][-1:]
    if capitals:
        name = re.sub(rf"(?i)^({_ADDS}|please|and) (?=\S)", "", capitals[0][0])
    elif said := _LOWER_NAME.search(lead):
        name = re.sub(rf"(?i)^({_ADDS}) ", "", said[1])
    else:
        return None
    around = _CLAUSE.split(lead[: lead.rindex(name)])[-1] + lead[lead.rindex(name) :]
    adds = re.search(rf"(?i)\b({_ADDS})\b", lead)
    if rows_in(name, rows, set()) or any(cued(around, spec.hints) for spec in bases.values()):
        return None
    return name if adds or (capitals and not any(gap.about in bases for gap in problem.gaps)) else None


def _about(name: str, words: str) -> list[str]:
    """A sentence for each clause that says more than that the row is new."""
    found = []
    for clause in _CLAUSE.split(words):
        if name in clause:
            lead, _, rest = clause.partition(name)
            amounts = [each for each in quantities(lead) if each.text.lower() != "one"]
            clause = (lead[amounts[0].start :] if amounts else "") + rest
        if re.search(r"(?i)\b(each|every|apiece)\b", clause) or not quantities(clause):
            found += [clause] * (len(clause.split()) >= ASIDE or bool(quantities(clause)))
        else:
            found.append(f"{name} {clause.strip(' ,:')}")
    return found

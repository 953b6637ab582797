"""From the entries that were gathered to whole tables. What they lack is asked for."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from ontology.classes.influence.diagram import Diagram, Doubt, Entry, When, by_rule, spoken
from ontology.classes.influence.problem import MOST_ENTRIES, OTHERWISE, UNSEEN, Factor
from ontology.errors import InputError
from ontology.phrasing import listed, number

ROUNDING = 0.021
Key = tuple[str, ...]


def combinations(diagram: Diagram, scope: Sequence[str], fixed: When | None = None) -> Iterator[Key]:
    choices = [[fixed[name]] if fixed and name in fixed else diagram.states[name] for name in scope]
    if (size := math.prod(map(len, choices))) > MOST_ENTRIES:
        raise InputError(
            f"A table over {listed(scope)} has {size:,} cells, and {MOST_ENTRIES:,} is the most. Split it "
            f"into several."
        )
    return product(*choices)


def scope_of(entries: Sequence[Entry]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for entry in entries for name in entry.when))


def add_unseen(diagram: Diagram) -> None:
    """An uncertainty with no rows at all for some option does not come about under it."""
    for name, entries in diagram.chances.items():
        for parent in (each for each in scope_of(entries) if each not in diagram.chances):
            for option in diagram.states[parent]:
                if all(each.when.get(parent, option) != option for each in entries):
                    diagram.states[name] += [UNSEEN] * (UNSEEN not in diagram.states[name])
                    whole = 100 if any(each.value > 1 for each in entries) else 1
                    entries.append(Entry({parent: option, name: UNSEEN}, whole, "no row"))


def chance_table(diagram: Diagram, name: str) -> Factor:
    entries = diagram.chances[name]
    if not entries:
        states = listed(diagram.states[name], 8, "or")
        text = (
            f"How likely is each of {states}? Say it as “{diagram.states[name][0]} has a 30% chance”, or "
            f"give a table."
        )
        raise Doubt(text, f"probabilities: {name}")
    parents, rows = tuple(each for each in scope_of(entries) if each != name), dict[Key, dict[str, Entry]]()
    for entry in sorted(entries, key=lambda each: len(each.when)):
        for key in combinations(diagram, parents, entry.when):
            _refuse_repeat(rows.setdefault(key, {}).get(entry.when[name]), entry)
            rows[key][entry.when[name]] = entry
    totals = sorted(sum(each.value for each in row.values()) for row in rows.values())
    whole, values = 100 if totals[len(totals) // 2] > 20 else 1, dict[Key, float]()
    for key in combinations(diagram, parents):
        when = f" when {spoken(dict(zip(parents, key, strict=True)))}" * bool(parents)
        if not (total := sum(each.value for each in rows.get(key, {}).values())):
            raise Doubt(f"What are the chances of {name}{when}? None are given.", f"probabilities: {name}")
        if abs(total / whole - 1) > 1e-6 and name not in diagram.scaled:
            raise _not_one(
                name, when, rows[key], total / whole, whole, max(abs(each / whole - 1) for each in totals)
            )
        values |= {(*key, state): each.value / total for state, each in rows[key].items()}
    diagram.assumptions += [f"The chances of {name} are scaled to add up to 1"] * (name in diagram.scaled)
    return Factor(name, (*parents, name), values)


def _not_one(name: str, when: str, row: dict[str, Entry], total: float, whole: int, worst: float) -> Doubt:
    """Only a slip of rounding is mended without being told to."""
    parts = listed([f"{state} {number(each.value / whole, 4)}" for state, each in row.items()], 8)
    text = (
        f"The probabilities of {name}{when} add up to {total:.6g}, and not to 1: {parts} "
        f"({next(iter(row.values())).place}). Which is wrong? Correct it, or have them scaled."
    )
    return Doubt(
        text,
        f"probabilities: {name}",
        [by_rule("scale them to add up to 1", "scale", name)],
        worst < ROUNDING,
    )


def _refuse_repeat(earlier: Entry | None, entry: Entry) -> None:
    if earlier and earlier.when == entry.when:
        raise InputError(
            f"{earlier.place} and {entry.place} are both for {spoken(entry.when) or 'all cases'}. Keep one."
        )


def payoff_tables(diagram: Diagram, chances: dict[str, Factor], whole: bool) -> list[Factor]:
    """One for each set of variables, and they add up. Typed ones may have holes unless they are `whole`."""
    found = []
    for term, entries in diagram.payoffs.items():
        parts: dict[Key, dict[Key, Entry]] = {}
        for entry in entries:
            scope = tuple(each for each in diagram.states if each in entry.when)
            key = tuple(entry.when[each] for each in scope)
            _refuse_repeat(parts.setdefault(scope, {}).get(key), entry)
            parts[scope][key] = entry
        title, _, origin = term.partition("\n")
        if not diagram.zeros and (whole or origin != "what you said"):
            _refuse_holes(diagram, parts, chances, origin)
        found += [
            Factor(title, scope, {k: each.value for k, each in part.items()}) for scope, part in parts.items()
        ]
    return [each for each in found if any(each.values.values())]


def _refuse_holes(
    diagram: Diagram, parts: dict[Key, dict[Key, Entry]], chances: dict[str, Factor], origin: str
) -> None:
    """An option that a table leaves out has no such payoff. One that is half there is asked about."""
    for scope, part in parts.items():
        options = [at for at, each in enumerate(scope) if each not in chances]
        begun = {tuple(key[at] for at in options) for key in part}
        within = [each for each in chances.values() if set(each.scope) <= set(scope)]
        for key in combinations(diagram, scope) if len(options) < len(scope) else ():
            when = dict(zip(scope, key, strict=True))
            if key in part or tuple(key[at] for at in options) not in begun:
                continue
            possible = all(each.values.get(tuple(when[name] for name in each.scope)) for each in within)
            covered = any(
                tuple(when.get(name) for name in other) in parts[other] for other in parts if other != scope
            )
            if possible and not covered:
                text = f"What is the payoff when {spoken(when)}? There is none in {origin}."
                zero = by_rule("count what is missing as 0", "zero")
                raise Doubt(text, "payoffs", [zero], sure=OTHERWISE in when.values())

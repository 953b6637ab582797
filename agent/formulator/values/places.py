"""The places that a part of a message could have, by its unit, its noun and the rows that it names."""

import re

from agent.formulator.amounts import is_share, ways
from agent.formulator.values.evidence import CORRECTION, cued, cues_in, is_within
from agent.formulator.values.offer import Meaning, fits, moves
from agent.formulator.values.parts import Part, counted_noun
from agent.formulator.values.row_places import of_cells, of_columns
from agent.problem import Problem
from ontology import units
from ontology.domain import ParameterSpec
from ontology.quantities import Quantity, quantities

FILLER, WANTS_PLAN, LEAVE_OUT = "greeting or filler", "asks for a plan", "leave it out"
PUT_BACK = "put it back in"
_LIFTED = re.compile(
    r"(?i)\b(scrap|drop|lift|remove|forget|ignore|no)\b(?=.*\b(limit|cap|max|deadline))|\b(limit|cap|max)\b"
)
_PASSING = ("from", "out of", "home", "leav")
_BRIEF = 6
"""Words."""
_EVERY = re.compile(r"(?i)\b(every|all|each)\b")


def places(part: Part, problem: Problem, supposed: bool) -> dict[str, Meaning]:
    """By label, as the model sees them."""
    return _of_quantity(part, part.quantity, problem, supposed) if part.quantity else _of_words(part, problem)


def _of_words(part: Part, problem: Problem) -> dict[str, Meaning]:
    domain = problem.domain
    tables = {table for table, _ in part.rows}
    # Words that name a row are never mere filler.
    nothing = {WANTS_PLAN: Meaning("nothing"), FILLER: Meaning("nothing")}
    found = {LEAVE_OUT: Meaning("remove")} if part.rows else nothing
    if len(tables) > 1 or (
        len(part.rows) > 1 and re.search(r"(?i)\b(can['’]?t|cannot|must ?n['’o]?t)\b", part.clause)
    ):
        found = {}  # it relates them, and calls none off
    elif part.rows and all(name not in problem.tables[table].columns["name"] for table, name in part.rows):
        found = {PUT_BACK: Meaning("restore"), LEAVE_OUT: Meaning("nothing")}
    unset = any(f"no {spec.label}" in part.clause.lower() for spec in domain.parameters.values())
    if not part.rows and (unset or len(_LIFTED.findall(part.clause)) > 1):
        found = found | {
            f"no {spec.label}": Meaning("clear", name)
            for name, spec in domain.parameters.items()
            if name in problem.draft.values
            and not spec.question
            and cued(_LIFTED.sub("", part.clause), spec.hints + spec.nouns)
        }
    if len(part.rows) == 1 and part.named:
        found |= {
            spec.label: Meaning("parameter", name)
            for name, spec in domain.parameters.items()
            if spec.row_of in tables
            and (
                not spec.hints
                or _singles_out(part, _telling(name, problem))
                or (name in part.asked and len(part.message.split()) <= len(part.rows[0][1].split()) + 3)
            )
        }
    wanted = re.split(r"(?<=\w) (?:instead of|rather than|not|over|more than|than)\b", part.clause)[0]
    goals = {name: goal for name, goal in domain.goals.items() if cued(wanted, goal.cues)}
    # In "least driver hours" the last noun says what is counted.
    heads = {name: goal for name, goal in goals.items() if cued(wanted.split()[-1], goal.cues)}
    return found | {goal.label: Meaning("goal", name) for name, goal in (heads or goals).items()}


def _telling(name: str, problem: Problem) -> list[str]:
    """Its hints. Once it has a row, a mere "from" is too little to give it another."""
    known = problem.readable and name in problem.readable.instance.parameters
    return [hint for hint in problem.domain.parameters[name].hints if not (known and hint in _PASSING)]


def _singles_out(part: Part, hints: list[str]) -> bool:
    """ "From Oak Farm" may, but neither "Oak Farm is not home" nor "Oak Farm ordered from us"."""
    clause = re.sub(
        r"(?i)\b(from|out of) (the |our )?(?!the |our )(\w+)",
        lambda said: said[0] * (said[3].lower() in part.rows[0][1].lower()),
        part.clause,
    )
    clause = re.sub(rf"(?i){re.escape(part.rows[0][1])}", "_", clause)  # "Elm Care Home" is nobody's home
    return cued(clause, hints) and not re.search(r"(?i)\b(not|nobody|no one)\b|n['’]t\b", clause)


def _of_quantity(part: Part, quantity: Quantity, problem: Problem, supposed: bool) -> dict[str, Meaning]:
    how = ways(part.text, quantity)
    if cleared := _forgotten(part, quantity, problem):
        return cleared
    if is_share(quantity) and (factors := _of_factors(part, problem)):
        return factors
    if quantity.unit == "%" and how == ["is multiplied by"] and (shares := _of_shares(part, problem)):
        return shares
    found = _of_values(part, quantity, problem, relative=how != ["becomes"])
    if not is_share(quantity):
        return found
    # A share has no unit to narrow by, so the words must. With no direction, it may be a value in itself.
    pointed = pointed_to(part, found, problem)
    if how == ["is multiplied by"] and quantity.unit == "%" and re.search(r"\bto $", part.before):
        # "6 m3, but only filled to 90%"
        pointed = pointed or {
            label: each for label, each in found.items() if each.relative and each.name in part.earlier
        }
    if how in (["goes up by"], ["goes down by"]):
        return pointed or found
    of_another = re.match(r" (of )?(the|our|their|my)\b", part.after) and not quantity.unit  # "half the day"
    plain = quantity.unit or not (supposed or of_another)
    stated = _of_values(part, quantity, problem, relative=False) if plain else {}
    return (
        {label: stated.get(label, each) if quantity.unit else each for label, each in pointed.items()}
        or stated
        or (found if supposed else {})
    )


def _forgotten(part: Part, quantity: Quantity, problem: Problem) -> dict[str, Meaning]:
    """ "Forget the 4pm finish" names the value that it lifts by its figure."""
    if part.rows or not re.search(
        r"\b(scrap|drop|lift|remove|forget( about)?|ignore) (the|that) $", part.before
    ):
        return {}
    return {
        f"no {spec.label}": Meaning("clear", name)
        for name, spec in problem.domain.parameters.items()
        if (given := problem.draft.values.get(name)) and not spec.question and given.value == quantity.value
    }


def _of_factors(part: Part, problem: Problem) -> dict[str, Meaning]:
    """ "40% on top of the straight line" is a factor of 1.4, and no change to the present one."""
    return {
        spec.label: Meaning("parameter", name)
        for name, spec in problem.domain.parameters.items()
        if "factor" in spec.label.split()
        and cued(part.text, [cue for cue in spec.cues if cue not in spec.label])
    }


def _of_shares(part: Part, problem: Problem) -> dict[str, Meaning]:
    """ "Test on 25% of the records" gives a value in percent, and does not scale one."""
    return {
        spec.label: Meaning("parameter", name)
        for name, spec in problem.domain.parameters.items()
        if spec.unit == "%" and not part.rows and cued(part.text, spec.cues) and cued(part.text, spec.hints)
    }


def _answered(part: Part, found: dict[str, Meaning], problem: Problem) -> dict[str, Meaning]:
    """A reply's only number is for what was asked, unless a word that the question lacks points elsewhere."""
    specs, asked = problem.domain.parameters, [gap for gap in problem.gaps if gap.about in part.asked]
    corrects = re.match(r"(?i)\W*(sorry|oops|typo|I meant)\b", part.message)
    if corrects or not asked or len(quantities(part.message)) != 1:
        return {}
    question = " ".join(gap.text for gap in asked)
    for each in (each for each in found.values() if each.name not in part.asked):
        if any(
            not cued(question, [hint])
            for hint in cues_in(part.text, specs[each.name].hints + specs[each.name].cues)
        ):
            return {}
    return {label: each for label, each in found.items() if each.name in part.asked}


def _of_values(part: Part, quantity: Quantity, problem: Problem, *, relative: bool) -> dict[str, Meaning]:
    found = of_cells(part, quantity, problem, relative) if part.rows else {}
    if not (part.about_rows and found):
        found |= _of_parameters(part, quantity, problem, relative)
    whole = relative and not part.rows and (is_share(quantity) or _EVERY.search(part.clause))
    return found | (of_columns(quantity, problem) if whole else {})


def pointed_to(part: Part, found: dict[str, Meaning], problem: Problem) -> dict[str, Meaning]:
    """Those whose label, or a header for whose column or for one of its family, is among the part's words."""
    domain, said = problem.domain, _words(part.text)
    common = _words(" ".join(["the each most per for", *domain.tables]))
    pointed = {}
    for label, meaning in found.items():
        table, _, column = (
            meaning.name.partition(".") if meaning.kind == "parameter" else (meaning.table, "", meaning.name)
        )
        family = column.partition(".")[0]
        columns = domain.tables[table].columns if table in domain.tables else {}
        headers = [
            each
            for name, spec in columns.items()
            if name.partition(".")[0] == family
            for each in spec.synonyms
        ]
        if said & _words(" ".join([label, *(each for each in headers if " " not in each)])) - common:
            pointed[label] = meaning
    return pointed


def _words(text: str) -> set[str]:
    return {re.sub(r"(ies|ing|ed|y|s)$", "", word) for word in re.findall(r"[a-z]{3,}", text.lower())}


def _of_parameters(part: Part, quantity: Quantity, problem: Problem, relative: bool) -> dict[str, Meaning]:
    domain, values, found = problem.domain, problem.draft.values, dict[str, Meaning]()
    so_far = part.sentence.partition(part.text)[0] + part.text
    specs = {
        name: spec
        for name, spec in domain.parameters.items()
        if not (spec.row_of or spec.words)
        and (
            not spec.cues
            # In "7 drops for 2 vans, 900 kg max" the limit is not on the drops.
            or cued(so_far if spec.nouns and len(quantities(part.sentence)) > 2 else part.sentence, spec.cues)
            or any(gap.about == name for gap in problem.gaps)
            or (
                name in values
                and spec.possible != (0, 1)
                and _restates(part, quantity, name, domain.parameters)
            )
        )
    }
    known = {noun for spec in domain.parameters.values() for noun in spec.nouns}
    if noun := None if quantity.unit else counted_noun(part, sorted(known)):
        specs = _for_noun(noun, quantity, specs)
    other = re.match(r" (more|extra|other) [a-z]{3}", part.after)  # "one more thing"
    every = problem.readable.instance.parameters if problem.readable else values
    present_values = [name for name, each in every.items() if each.value or name in values]  # no default of 0
    # Among those that share a label, a bare number goes to the one in use, or else to the one with no unit.
    for name, spec in sorted(
        specs.items(), key=lambda item: (item[0] in (*values, *part.said), not item[1].unit)
    ):
        steps = (
            quantity.unit
            or is_share(quantity)
            or noun
            or (spec.question and not other)
            or (cued(part.text, spec.hints) and quantity.text.lower() != "one")
        )
        if relative and steps and name in (*present_values, *part.said) and moves(quantity, spec.unit, spec):
            found[spec.label] = Meaning("parameter", name, relative=True)
        if not (spec.label in found and found[spec.label].relative) and fits(quantity, spec.unit, spec):
            found[spec.label] = Meaning("parameter", name)
    found = {label: each for label, each in found.items() if not cued(part.text, specs[each.name].against)}
    found = _answered(part, found, problem) or found
    found = {
        label: each
        for label, each in found.items()
        if specs[each.name].against and cued(part.text, specs[each.name].hints)
    } or found
    moved = {label: each for label, each in found.items() if each.relative}
    return moved if moved and is_share(quantity) else found


def _for_noun(noun: str, quantity: Quantity, specs: dict[str, ParameterSpec]) -> dict[str, ParameterSpec]:
    """Those that count it. But "6000 bars" are too many for a count, and so they are bars of that size."""
    usual = {name: spec for name, spec in specs.items() if is_within(quantity, spec, possible=False)}
    counts = {name: spec for name, spec in specs.items() if noun in spec.nouns}
    sizes = {
        name: spec
        for name, spec in usual.items()
        if spec.plausible and units.measure(spec.unit) == "length" and cued(noun, spec.hints)
    }
    return sizes if sizes and counts.keys().isdisjoint(usual) else counts


def _restates(part: Part, quantity: Quantity, name: str, specs: dict[str, ParameterSpec]) -> bool:
    """Whether a value may be given anew with no cue: in a correction, or as the only one of its measure."""
    if CORRECTION.search(part.sentence):
        return not part.counts_things or bool(counted_noun(part, specs[name].nouns))
    measure = units.measure(quantity.unit)
    alike = [each for each, spec in specs.items() if measure and units.measure(spec.unit) == measure]
    return alike == [name] and part.clause == part.sentence and len(part.message.split()) <= _BRIEF

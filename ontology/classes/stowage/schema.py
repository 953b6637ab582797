"""From an instance to a stowage problem. What cannot be read is an InputError."""

import re
from contextlib import suppress
from dataclasses import replace

from ontology.classes.shared.names import Index, key, labels, refuse_unknown
from ontology.classes.shared.rules import Condition, read_rules
from ontology.classes.shared.values import parameter, whole
from ontology.classes.stowage import cargo
from ontology.classes.stowage.given import code, particulars
from ontology.classes.stowage.hull import hull
from ontology.classes.stowage.layout import layout
from ontology.classes.stowage.problem import (
    COSTS,
    FORMS,
    GROUPS,
    VOCABULARY,
    Stack,
    StowageProblem,
    places_of,
)
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import listed

NO_BOXES = (
    "What is to be loaded? Give me a file (CSV, TSV or Excel) or paste a table, with a row for each "
    "container: "
    "its size, its weight and its port of discharge."
)
_ALSO = {
    **dict.fromkeys(["high cube boxes", "highcubes", "hi cubes", "hicubes", "HCs", "HQs"], "high cubes"),
    **dict.fromkeys(["refrigerated boxes", "refrigerated containers", "fridge boxes"], "reefers"),
    **{
        f"{said} {word}": f"{feet} ft boxes"
        for feet, spelt in ((20, "twenty"), (40, "forty"))
        for said in (feet, spelt)
        for word in ("ft containers", "footers", "foot boxes", "foot containers", "ft units", "ft")
    },
    "twenties": "20 ft boxes",
    "forties": "40 ft boxes",
}
"""Other names of the groups. With two names that hold it, "high" alone names nothing, as in "3 high"."""


class Misfits(InputError):
    def __init__(self, instance: Instance, reasons: dict[cargo.Line, str]) -> None:
        self.lines = list(reasons)
        self.named = listed(
            [f"{e.box.name} ({instance.tables[e.table].place(e.row)}: {why})" for e, why in reasons.items()],
            5,
        )
        super().__init__(f"No cell of the ship can take {self.named}. Correct the data, or leave it out.")

    def __reduce__(self) -> tuple[type[InputError], tuple[str]]:
        return InputError, (str(self),)


def schema(instance: Instance) -> StowageProblem:
    refuse_unknown(instance, VOCABULARY)
    tables = [instance.tables[name] for name in cargo.TABLES if instance.tables.get(name)]
    if not tables:
        raise InputError(NO_BOXES)
    if instance.objective:
        raise InputError("Stowage has one goal, a weighted cost. Change its weights, such as cost.overstows.")
    ship, values = layout(instance), particulars(instance)
    rules = read_rules(instance, FORMS, {})
    ports = cargo.rotation(instance, [rule.names[0] for rule in rules if rule.form == "calls"])
    lines = cargo.lines(instance, ship.stacks, ports)
    if reasons := cargo.misfits(lines, ship.stacks):
        raise Misfits(instance, reasons)
    if not any(line.box.aboard is None for line in lines) and "boxes" in instance.tables:
        ship.remarks.append("There is nothing to load, so only the ballast is planned")
    if (
        len(origins := {text for text in labels(instance.tables.get("boxes", Table()), "load_port") if text})
        > 1
    ):
        ship.remarks.append(
            f"The list names {len(origins)} ports of loading, and all of it is loaded in one call"
        )
    boxes, tiers = [line.box for line in lines], parameter(instance, "deck_tiers")
    removed = [name for table in tables for name in table.removed]
    known = Index([*(box.name for box in boxes), *ports, *GROUPS], "container", removed)
    problem = StowageProblem(
        boxes=boxes,
        ports=ports,
        stacks=ship.stacks,
        hull=hull(instance, ship, values),
        costs={name: values.get(f"cost.{name}", usual) for name, usual in COSTS.items()},
        rules=[_resolved(rule, known, ship.stacks) for rule in rules if rule.form != "calls"],
        deck_tiers=None if tiers is None else whole(tiers, "The tiers on deck", 0),
        heavier_by=values.get("heavier_by"),
        cranes=whole(values["cranes"], "The number of cranes") if "cranes" in values else None,
        crane_rate=values.get("crane_rate") or None,
        bays=ship.bays,
        origin=instance.tables["boxes"].origin if "boxes" in instance.tables else tables[0].origin,
        remarks=ship.remarks,
    )
    _refuse_moves(problem)
    return problem


def _resolved(rule: Condition, boxes: Index, stacks: list[Stack]) -> Condition:
    place = f'Rule "{rule.name}"'
    if rule.penalty is not None:
        raise InputError(f"{place} is kept or not, and takes no penalty. Try a what-if without it.")
    names = list(rule.names)
    if rule.form != "unused":
        names[0] = [boxes.names[boxes.at(_group(cargo.port_name(name), boxes), place)] for name in names[0]]
    if rule.form != "load":
        spelt = {_place_key(name): name for stack in stacks for name in places_of(stack)}
        spelt |= {"deck": "deck", "hold": "hold"}
        for name in (name for name in names[-1] if _place_key(name) not in spelt):
            raise InputError(f'{place}: the ship has no "{name}". Write deck, hold, bay 2 or bay 2 stack 3.')
        names[-1] = [spelt[_place_key(name)] for name in names[-1]]
    return replace(rule, names=names)


def _group(name: str, boxes: Index) -> str:
    """ "reefer" is "reefers", and a box may be named by a number."""
    name = _ALSO.get(name, name)
    spellings = (name.removeprefix("port "), name, f"{name}s", f"{name} boxes")
    return next((each for each in spellings if boxes.find(each) is not None), name)


def _place_key(name: str) -> str:
    if key(name) in ("deck", "hold"):
        return key(name)
    return " ".join(
        map(code, re.split(r"(?i),?\s+(?:stack|row)\s+", re.sub(r"(?i)^bay\s+", "", name.strip())))
    )


def _refuse_moves(problem: StowageProblem) -> None:
    aboard = {box.name for box in problem.boxes if box.aboard}
    for rule in (rule for rule in problem.rules if rule.form in ("only_in", "not_in")):
        if names := [name for name in rule.names[0] if name in aboard]:
            raise InputError(
                f'Rule "{rule.name}": {listed(names)} is aboard. To restow it, clear its position.'
            )


def things(instance: Instance) -> dict[str, list[str]]:
    ports = cargo.ports_named(instance)
    names = [
        name for table in cargo.TABLES for name in labels(instance.tables.get(table, Table()), "name") if name
    ]
    found = {"boxes": [*names, *ports, *GROUPS, *_ALSO], "ports": ports}
    with suppress(InputError):
        bays = layout(instance).bays
        found["bays"] = list(dict.fromkeys(f"bay {name}" for bay in bays for name in (bay, code(bay))))
    return found

"""Rules over many variables that have a formulation of their own."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from ontology.errors import InputError
from solvers.general.builder import Builder
from solvers.general.program import Form

MOST_VALUES = 200


def tour(builder: Builder, arcs: Mapping[tuple[Any, ...], Form]) -> None:
    """One unit flows from the first place to each other, along chosen arcs only.

    Gavish and Graves, 1978, "The travelling salesman problem and related problems".
    """
    places = list(dict.fromkeys(place for ends in arcs for place in ends))
    leaving, entering, kept = (defaultdict[Any, Form](Form) for _ in range(3))
    for (start, end), chosen in arcs.items():
        low, high = builder.bounds.span(chosen)
        if not builder.is_whole(chosen) or low < 0 or high > 1:
            raise InputError("a tour needs a binary variable. Declare it as binary.")
        if start == end and len(places) > 1:
            builder.row(chosen, lower=0)
            continue
        leaving[start].add(chosen)
        entering[end].add(chosen)
        if end != places[0]:
            most = len(places) - (1 if start == places[0] else 2)
            flow = Form({builder.column((0, most)): 1.0})
            builder.row(Form().add(flow).add(chosen, -most))
            kept[end].add(flow)
            kept[start].add(flow, -1)
    for place in places:
        for total in (leaving[place], entering[place], *[kept[place]] * (place != places[0])):
            builder.row(total, 1, 1)


def all_different(builder: Builder, forms: Sequence[Form], values: dict[int, dict[int, int]]) -> bool:
    """Each value is taken once at most. False, and nothing done, unless each form is one small whole column.

    `values` keeps each column's binary for each of its values, to be shared between rules.
    """
    for form in forms:
        if form.products or len(form.coefficients) > 1:
            return False
        for column in form.coefficients:
            low, high = builder.bounds.spans[column]
            if not builder.program.columns[column].whole or not high - low < MOST_VALUES:
                return False
    takers = defaultdict[float, Form](Form)
    for form in forms:
        if not form.coefficients:
            takers[round(form.constant, 9)].constant += 1
        for column, multiple in form.coefficients.items():
            if column not in values:
                values[column] = _spelt_out(builder, column)
            for value, switch in values[column].items():
                takers[round(form.constant + multiple * value, 9)].add(Form({switch: 1.0}))
    for total in takers.values():
        builder.row(total, upper=1)
    return True


def _spelt_out(builder: Builder, column: int) -> dict[int, int]:
    low, high = builder.bounds.spans[column]
    switches = {value: builder.binary() for value in range(round(low), round(high) + 1)}
    builder.row(Form(dict.fromkeys(switches.values(), 1.0)), 1, 1)
    builder.row(Form({switch: value for value, switch in switches.items() if value} | {column: -1}), lower=0)
    return switches

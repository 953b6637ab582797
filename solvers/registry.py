"""Finds problem classes and domains by their entry points. Built-ins load the way outside ones do."""

from functools import cache
from importlib.metadata import entry_points
from typing import Any

from ontology.domain import Domain
from ontology.errors import InputError
from solvers.problem_class import ProblemClass


@cache
def classes() -> dict[str, ProblemClass[Any]]:
    loaded = [point.load() for point in entry_points(group="optalk.classes")]
    return {each.name: each for each in loaded}


@cache
def domains() -> dict[str, Domain]:
    loaded = [Domain.load(point.load()) for point in entry_points(group="optalk.domains")]
    return {each.name: each for each in sorted(loaded, key=lambda each: each.name)}


def problem_class(name: str) -> ProblemClass[Any]:
    if name not in classes():
        raise InputError(f'"{name}" is not a problem class. Those installed are: {", ".join(classes())}.')
    return classes()[name]


def domain(name: str) -> Domain:
    if name not in domains():
        raise InputError(f'"{name}" is not a domain. Those installed are: {", ".join(domains())}.')
    return domains()[name]

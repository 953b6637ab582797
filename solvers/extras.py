"""Libraries that are installed only on request."""

from importlib.util import find_spec

from ontology.errors import InputError

_MODULES = {"learn": ["jax", "optax"], "sumo": ["sumo"]}


def has_extra(extra: str) -> bool:
    return all(map(find_spec, _MODULES[extra]))


def lacks_extra(extra: str, work: str) -> str:
    """`work` starts the sentence: "Training a network"."""
    return f'{work} needs the {extra} extra. In Optalk\'s checkout, run: pip install ".[{extra}]"'


def require_extra(extra: str, work: str) -> None:
    if not has_extra(extra):
        raise InputError(lacks_extra(extra, work))

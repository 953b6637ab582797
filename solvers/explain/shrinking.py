"""From requirements that conflict to the few that are needed for it."""

from collections.abc import Sequence
from dataclasses import dataclass

from solvers.hooks import Judge, Verdict


@dataclass(frozen=True)
class Core:
    names: list[str]
    minimal: bool
    reason: str


def shrunk(names: Sequence[str], proof: Verdict, judge: Judge) -> Core:
    """A deletion filter (Chinneck and Dravnieks, 1991) that drops runs, and whatever a proof did not use.

    The set in hand is always proved impossible, so the judge may stop deciding at any time. A requirement
    counts as needed only if the rest were proved possible without it.
    """
    needed: list[str] = []
    rest, minimal = _used(names, proof), True
    run = max(len(rest) // 2, 1) if proof.core is None else 1
    while rest:
        run = min(run, len(rest))
        verdict = judge([*needed, *rest[run:]])
        if verdict.possible is False:
            rest, proof, run = _used(rest[run:], verdict), verdict, 2 * run
        elif run > 1:
            run //= 2
        else:
            needed.append(rest.pop(0))
            minimal = minimal and verdict.possible is True
    return Core(needed, minimal, proof.reason)


def _used(names: Sequence[str], proof: Verdict) -> list[str]:
    core = set(names if proof.core is None else proof.core)
    return [name for name in names if name in core]

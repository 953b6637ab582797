"""Compares the problem that a conversation ended in with what its case expects, field by field."""

import math

TOLERANCE = 1e-4


def same_optimum(found: float, label: float) -> bool:
    """Relative to the label. Only a label of 0 gets room of its own, for the solver's rounding."""
    return math.fabs(found - label) <= (TOLERANCE * abs(label) or 1e-6)

"""Parameters and cells as numbers in the problem's units."""

from ontology.classes.shared.values import LARGEST, column, factor, parameter, units_differ_in_size, whole

__all__ = ["LARGEST", "column", "factor", "parameter", "units_differ_in_size", "whole"]

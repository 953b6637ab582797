"""Answers questions about an instance and its plan by solving again. No language model is involved."""

from solvers.explain.asking import answer, decision_kinds, goals, requirements

__all__ = ["answer", "decision_kinds", "goals", "requirements"]

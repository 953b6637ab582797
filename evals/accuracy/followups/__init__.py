"""Questions about a standing plan. Each right answer is computed from a typed query, with no model."""

from evals.accuracy.followups.scoring import followups

__all__ = ["followups"]

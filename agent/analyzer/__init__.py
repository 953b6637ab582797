"""Explains plans and answers follow-ups. Code computes every sentence, and the model only chooses."""

from agent.analyzer.no_plan import account_of, with_account

__all__ = ["account_of", "with_account"]

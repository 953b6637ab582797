"""Reads a message that follows a plan: which kind of follow-up it is, and what it names."""

from agent.formulator.questions.kinds import Followup, read_followup

__all__ = ["Followup", "read_followup"]

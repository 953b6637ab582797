"""Turns a message into edits of the draft. `questions` reads the follow-ups to a plan."""

from agent.formulator.formulator import Reading, formulate

__all__ = ["Reading", "formulate"]

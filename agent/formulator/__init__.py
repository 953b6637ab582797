"""Turns a message into edits of the draft, or finds that it is a question about the plan."""

from agent.formulator.formulator import Reading, formulate

__all__ = ["Reading", "formulate"]

"""Templates and worked examples as files, and their loader."""

from prompts.loader import examples, render

__all__ = ["examples", "render"]

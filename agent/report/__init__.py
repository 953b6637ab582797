"""One HTML page that holds the decision, its pictures and the whole problem, and needs nothing else."""

from agent.report.contents import Comparison, Handover
from agent.report.page import page

__all__ = ["Comparison", "Handover", "page"]

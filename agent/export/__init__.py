"""Hands a plan over as files: tables, the instance, the class's own formats and a report."""

from agent.export.files import export, require_free
from agent.export.folder import Consent, Occupied

__all__ = ["Consent", "Occupied", "export", "require_free"]

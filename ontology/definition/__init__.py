"""Reads a domain's folder. Whatever its files hold is data, and each fault is given with its line."""

from ontology.definition.document import Document, Faults, read_yaml
from ontology.definition.reading import ONTOLOGY, built, read_definition

__all__ = ["ONTOLOGY", "Document", "Faults", "built", "read_definition", "read_yaml"]

"""Imported once by the process from which workers are forked, so that each starts with everything loaded."""

import gc
import sys
from contextlib import redirect_stdout, suppress
from importlib import import_module

import agent.server.jobs  # noqa: F401
from ontology import units
from solvers import registry

with redirect_stdout(sys.stderr):
    registry.domains()
    units.convert(1, "t", "kg")
    for each in registry.classes().values():
        for module in each.preload:
            with suppress(Exception):  # the solve that needs it meets the error again, and reports it
                import_module(module)
gc.freeze()  # or each worker would sweep all of this, and so copy its pages

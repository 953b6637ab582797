"""Decorators for the small functions that the compiled loops are made of."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, TypeVar, cast

from numba.core import codegen, compiler
from numba.extending import register_jitable

from solvers.compiled import compiled

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
"""The loops allocate nothing, so they go without reference counts, for which two threads would contend."""


def part(function: Function, forceinline: bool = False) -> Function:
    """It is compiled and cached within the loops that call it.

    Left unsaid, `forceinline` would be inherited from the caller.
    """
    decorator = cast(Any, register_jitable)(pipeline_class=_Compiler, forceinline=forceinline, **_OPTIONS)
    return cast(Function, decorator(function))


def inlined(function: Function) -> Function:
    return part(function, forceinline=True)


def loop(function: Function) -> Function:
    """One that Python calls."""
    return compiled(**_OPTIONS)(function)


class _LinkedOnly(codegen.JITCodeLibrary):
    """numba would optimise and assemble each function together with all that it calls, at every level of
    calls anew. That takes most of the time to compile, and only the outermost result is ever run."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    @property
    def codegen(self) -> Any:
        return SimpleNamespace(set_env=lambda name, environment: None)


class _Compiler(compiler.Compiler):
    def define_pipelines(self) -> Any:
        library: Any = _LinkedOnly
        self.state.library = library(self.state.targetctx.codegen(), self.state.func_id.func_qualname)
        return cast(Any, super()).define_pipelines()

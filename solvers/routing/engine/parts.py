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
    return compiled(pipeline_class=_LoopCompiler, **_OPTIONS)(function)


class _OptimisedOnce(codegen.JITCodeLibrary):
    """numba's first of two optimisations only serves to remove reference counts."""

    def _optimize_final_module(self) -> None:
        manager, builder = self._codegen._module_pass_manager(loop_vectorize=False, slp_vectorize=False)
        manager.run(self._final_module, builder)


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
    library: Any = _LinkedOnly

    def define_pipelines(self) -> Any:
        self.state.library = self.library(self.state.targetctx.codegen(), self.state.func_id.func_qualname)
        self.state.library.enable_object_caching()
        return cast(Any, super()).define_pipelines()


class _LoopCompiler(_Compiler):
    library = _OptimisedOnce

"""How the kernels are compiled. They allocate nothing, so they do without slow reference counts."""

from solvers.compiled import compiled

loop = compiled(_nrt=False, no_cfunc_wrapper=True)
inner = compiled(_nrt=False, no_cfunc_wrapper=True, no_cpython_wrapper=True, forceinline=True)
"""For a function that only kernels call. Without a way in from Python it compiles in half the time."""

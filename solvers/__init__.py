"""How a problem is decided: one folder per class, and the running of solvers."""

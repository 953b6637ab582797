"""The search: ruin and recreate under annealing (Christiaens and Vanden Berghe, 2020), compiled by numba.

`model` writes a problem into the records of `layout`, and `search` runs two `chain`s of the loop in `anneal`.
"""

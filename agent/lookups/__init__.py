"""Lets a class look things up. Nothing is contacted unless the user gave its URL."""

from agent.problem import Problem, with_suggestions
from solvers.lookups import Desk

MOST_ROUNDS = 6
"""What is learnt can raise a doubt, whose answer leads to the next thing to look up."""


def looked_up(problem: Problem, desk: Desk, suggestions: bool = False) -> Problem:
    """What is learnt joins the last change, so that one undo takes back the whole turn.

    With `suggestions`, each doubt takes its suggested answer.
    """
    lookups = problem.problem_class.lookups
    for _ in range(MOST_ROUNDS):
        learnt = lookups.find(problem.review, desk) if lookups else []
        if learnt:
            *earlier, last = problem.changes
            problem = Problem([*earlier, last.model_copy(update={"edits": [*last.edits, *learnt]})])
        elif suggestions and (answered := with_suggestions(problem)) is not problem:
            problem = answered
        else:
            break
    return problem

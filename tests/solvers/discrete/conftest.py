"""Problems from tables as a user would paste them, solved and questioned in this process."""

import pytest

from agent.kit.unaided import stated
from ontology.applying import with_edits
from ontology.draft import Change
from ontology.edits import AddRule
from ontology.instance import Rule
from solvers import registry
from solvers.explain.answering import answer_here
from solvers.explain.case import Case


class Posed:
    def __init__(self, instance):
        self.instance, self.case = instance, Case(instance)

    @property
    def plan(self):
        if not hasattr(self, "_plan"):
            self._plan = self.case.verified(self.case.own_plan())
        return self._plan

    def ask(self, query):
        return answer_here(query, self.instance, self.plan)

    def after(self, *edits):
        """A text is a rule."""
        edits = [
            AddRule(rule=Rule(name=each, text=each)) if isinstance(each, str) else each for each in edits
        ]
        return Posed(with_edits(self.instance, edits))

    def broken(self, tables):
        return " ".join(self.case.priced(tables)[1])


@pytest.fixture
def drafted(tmp_path):
    """The review of these files' texts, by name, after the chosen answers to its first questions."""

    def draft(domain, values=None, answers=(), **files):
        for name, text in files.items():
            (tmp_path / f"{name}.csv").write_text(text)
        known = registry.domain(domain)
        paths = [tmp_path / f"{name}.csv" for name in files] or known.worked_example()[1]
        problem = stated(known, paths, values or {})
        for answer in answers:
            problem = problem.after(Change(edits=problem.review.gaps[0].edits_of(answer)))
        return problem.review

    return draft


@pytest.fixture
def posed(drafted):
    def pose(*arguments, **files):
        review = drafted(*arguments, **files)
        assert not review.gaps
        return Posed(review.instance)

    return pose

"""Whether a model can write algebra unaided. One that cannot is taken through it clause by clause."""

from fractions import Fraction

import prompts
from agent.models.form import Blank, Form
from agent.models.interface import Model, Request
from ontology.algebra import Comparison, Scope, parse_rule
from ontology.errors import InputError


def writes_unaided(model: Model) -> bool:
    """One request about a problem of our own, with none of the user's words. One slip is forgiven."""
    if (guided := model.guided) is None:
        (test,) = prompts.examples("aptitude")
        form = Form(Blank(cue, count=(1, 1)) for cue in test["lines"])
        answers = model.fill(Request(prompts.render("aptitude"), [], test["text"], form)).answers
        right = sum(
            [_normal(line) for line in written] == [_normal(wanted)]
            for written, wanted in zip(answers, test["lines"].values(), strict=True)
        )
        model.guided = guided = right < len(answers) - 1
    return not guided


def _normal(line: str) -> dict[str, Fraction] | None:
    """The same for every way of writing one inequality."""
    try:
        if not isinstance(tree := parse_rule(line), Comparison):
            return None
        ((left, sense, right),) = tree.links()
        linear = Scope(dict.fromkeys("abc")).difference(left, right)
        size = abs(linear.coefficients["a"]) * {"<=": 1, ">=": -1}[sense]
    except (InputError, KeyError, ValueError):
        return None
    values = {**linear.coefficients, "": linear.constant}
    return {
        str(name): (Fraction(value) / Fraction(size)).limit_denominator(100) for name, value in values.items()
    }

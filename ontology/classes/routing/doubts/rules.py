"""Rules that no longer fit, such as one that names a stop that has gone."""

from ontology.classes.routing.doubts.asking import ask
from ontology.classes.routing.rules import read_rule
from ontology.classes.routing.schema import schema
from ontology.edits import DropRule
from ontology.errors import InputError
from ontology.gaps import Option, Review


def unreadable(review: Review) -> None:
    if review.gaps or not review.instance.rules:
        return
    try:
        problem = schema(review.instance.model_copy(update={"rules": []}))
    except InputError:
        return  # the solve reports it
    for rule in review.instance.rules:
        try:
            read_rule(rule, problem)
        except InputError as error:
            text = f"{str(error).removesuffix(' Drop the rule.')} Shall I drop the rule?"
            drop = Option(label="drop the rule", edits=[DropRule(name=rule.name)])
            ask(review, f"rules.{rule.name}", "contradictory", text, [drop])

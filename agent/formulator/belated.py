"""Rules that were said before the table which has their names was handed over."""

from agent.formulator.sayings import read_sayings
from agent.models.interface import Model
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddRule, SetValue
from ontology.quantities import sentences

MOST_SENTENCES = 20


def belated_rules(model: Model, before: Problem, now: Problem) -> Change:
    """A value that was read into the same words for want of those names is taken back."""
    change = Change()
    if not any(gap.kind == "missing" and gap.about in now.tables for gap in before.gaps):
        return change
    heard = [edit.rule.words for each in before.changes for edit in each.edits if isinstance(edit, AddRule)]
    for sentence in [each for words in before.draft.words for each in sentences(words)][-MOST_SENTENCES:]:
        for edit in read_sayings(model, sentence, now.after(change), None)[0].edits:
            if isinstance(edit, AddRule) and not any(words and words in edit.rule.words for words in heard):
                change.edits += [
                    SetValue(name=name, to=None)
                    for name, value in before.draft.values.items()
                    if value.source and value.source.text and value.source.text in edit.rule.words
                ]
                change.edits.append(edit)
    return change

"""The question for a saying that nothing speaks for but the things that its clause names."""

from collections.abc import Sequence

from agent.formulator.sayings.fitting import Fit
from ontology.edits import AddRule, Edit, Remark, Settle
from ontology.gaps import Gap, Option

NEITHER = "it is only a remark"


def presumption(words: str, readings: Sequence[tuple[Fit, list[Edit]]]) -> Gap:
    """The first reading is suggested."""
    about = f"“{words}”: meaning"
    options = [
        Option(
            label=fit.label,
            edits=[*(_named_by_text(each) for each in edits), Settle(about=about, answer=fit.label)],
        )
        for fit, edits in readings
    ]
    unused: list[Edit] = [Remark(kind="unused", text=f"“{words}”"), Settle(about=about, answer=NEITHER)]
    return Gap(
        about=about,
        kind="ambiguous",
        text=f"What does “{words}” mean for the plan?",
        options=[*options, Option(label=NEITHER, edits=unused)],
        suggested=options[0].label,
    )


def _named_by_text(edit: Edit) -> Edit:
    """A numbered name may have been taken by the time that the question is answered."""
    if not isinstance(edit, AddRule):
        return edit
    return AddRule(rule=edit.rule.model_copy(update={"name": edit.rule.text.replace('"', "")}))

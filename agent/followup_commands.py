"""The slash commands that ask a follow-up, apart from their reader so that the chat can list them at once."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from agent.formulator.questions.offers import Kind

COMMANDS: dict[str, tuple["Kind", str]] = {
    "/whatif": ("what_if", "try a change and keep the base: /whatif vehicles.count=4"),
    "/sweep": ("sweep", "try a range: /sweep vehicles.count=3..8"),
    "/scenarios": ("list", "list the scenarios"),
    "/compare": ("compare", "set scenarios beside the base: /compare 1 2"),
    "/adopt": ("adopt", "make a scenario the base: /adopt 2"),
    "/why": ("why", "price a decision's alternative, or say why there is no plan"),
    "/limits": ("limits", "what holds the plan back, and what more of it is worth"),
    "/today": ("today", "check the plan in use now, and compare: /today routes.csv"),
}

"""The facts about a rule that a question asks after, as in "are any hours left?"."""

import re
from collections.abc import Sequence

from agent.formulator.algebra.gist import gist
from agent.formulator.names import named_in
from agent.formulator.options import best
from agent.scenarios import Subject
from ontology.instance import Rule
from ontology.quantities import quantities

_ROOM = re.compile(r"(?i)\b(spare|left|slack|remain|unused|used up|room|idle)")
_COUNTED = re.compile(r"( (?!must|of)\w+)?( of \w+)?")


def rule_facts(subject: Subject, text: str, rest: str, names: Sequence[str]) -> dict[str, list[str]]:
    """By the user's words for each rule that could be meant. `rest` is the text without these `names`."""
    rules, said = {rule.name: rule for rule in subject.instance.rules}, gist(rest)
    cases = [str(row.get("name")) for rows in subject.plan.tables.values() for row in rows]
    cases = [name for name in cases if name.partition("[")[0] in rules]
    found = list(dict.fromkeys(each.name for each in named_in(text, cases)))
    if names and not _ROOM.search(rest):
        found = [name for name in found if "[" not in name or gist(name.partition("[")[0]) & said]
    found = found or best({name: len(said & _limited(rule)) for name, rule in rules.items()})
    details = [each for each in subject.facts if each.role == "detail"] if found else []
    facts = {}
    for name in found:
        rule, *key = re.split(r"[\[,]", name.removesuffix("]"))
        if texts := [each.text for each in details if {rule, *key} <= set(each.names)]:
            facts[name if key else rules[rule].words or name] = texts
    return facts


def _limited(rule: Rule) -> set[str]:
    """Its name, and what each of its numbers counts: "hours of sanding"."""
    counted = [
        each.text + "".join(_COUNTED.findall(rule.words[each.end :])[0]) for each in quantities(rule.words)
    ]
    return gist(" ".join([re.sub(r"^rule \d+$", "", rule.name), *counted]))

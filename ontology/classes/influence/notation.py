"""Reads a sentence that lists the chances of several states, as "dry 0.5, wet 0.3 and soaking 0.2" does."""

import re

from ontology import rule_forms
from ontology.classes.influence.diagram import stems
from ontology.classes.influence.problem import FORMS, TESTS
from ontology.classes.influence.schema import gathered
from ontology.edits import AddRule, DropRule, Edit
from ontology.errors import InputError
from ontology.instance import Instance, Rule
from ontology.quantities import sentences

_LONGEST = 3000
_CHANCE = re.compile(r"(?i)(?<![\w.])(?:(\d{1,3}(?:\.\d+)?) ?(?:%|percent\b)|(0?\.\d+)(?![\w%]))")
_TELLING = re.compile(r"(?i)probab|chance|likel|odds|prior\b")
_GIVEN = re.compile(
    r"(?i)^(?:if|when|given(?: that)?|for) ([^,:\d]+?)(?:[,:]| then| (?=(?:it|the [\w ]+) (?:shows|says)))"
    r"|\b(?:if|when|given(?: that)?) ([^,:\d]+)$"
)
_PARTS = re.compile(r"(?i)[,;]? (?:and|or|but) |[,;] ")
_SUBJECT = re.compile(
    r"(?i).*(?:\b(?:is|are|be|shows?|says?|reads?|finds?|gives?|reports?|predicts?|indicates?"
    r"|comes? (?:out|back))\b|:)(?=.*\w)"
)
_FILLER = re.compile(
    r"(?i)\b(?:with|at|an?|of|for|that|the|about|only|either|respectively|probabilit\w+|prob|p|chances?"
    r"|likel\w+|odds|prior|time|maybe|roughly|around|(?:i|we)['’]?d say"
    r"|(?:i|we) (?:think|reckon|guess))\b|[()=]"
)
_OTHER = re.compile(r"(?i)\d|\b(?:if|when|given|right|accura\w+|reliable|discount|tax|interest|more|less)\b")
_EVEN = re.compile(
    r"(?i)equal(?:ly)? (?:likely|probab\w+|chances?|odds)|(?:same|even) (?:chance|odds)"
    r"|50 ?[-/:] ?50|fifty.fifty|toss.up|coin (?:toss|flip)"
)
_RATIO = re.compile(r"(?<![\d.])\d\d?(?: ?[/:] ?\d\d?)+(?![\d%])")
_AROUND_A_CHANCE = (
    "about around roughly maybe say d id think reckon guess chance probability odds likely and respectively "
    "sorry actually make meant no oops correction should call put at s more like or so order in"
)
_OVER_TIME = re.compile(
    r"(?i)\b(?:discount|stays|remains|transition|(?:each|next|per) (?:day|week|month|year))"
)


def read_notation(text: str, instance: Instance | None) -> tuple[list[Edit], str]:
    """The edits, and the words that are left. With no instance, only a test's results count."""
    if len(text) > _LONGEST or not (instance or (TESTS.search(text) and not _OVER_TIME.search(text))):
        return [], text
    edits, left, names = list[Edit](), [], {rule.name for rule in instance.rules} if instance else set()
    for sentence in sentences(text):
        words = sentence.strip().rstrip(".!?")
        found = _GIVEN.search(words)
        given = [(found[1] or found[2]).strip()] if found else []
        chances = _chances(_GIVEN.sub("", words, 1), bool(given)) if instance or given else []
        chances = chances or (_unnamed(words, instance) if instance and not given else [])
        left += [sentence] * (not chances)
        for state, chance in chances:
            name = " if ".join([f"chance of {state}", *given])
            rule = rule_forms.written(FORMS["chance_if" if given else "chance"], state, chance, *given)
            edits += [DropRule(name=name)] * (name in names)
            edits.append(AddRule(rule=Rule(name=name, text=rule, words=words)))
    return edits, "\n".join(left) if edits else text


def _chances(words: str, conditional: bool) -> list[tuple[str, float]]:
    """Nothing, unless each has one name and they come near 1. Whether they reach it is asked later."""
    values = _values(words)
    off = abs(sum(values) - 1)
    if len(values) < 2 or off > (0.31 if conditional or _TELLING.search(words) else 1e-6):
        return []
    parts = [" ".join(_FILLER.sub(" ", _CHANCE.sub(" ", part)).split()) for part in _PARTS.split(words)]
    states = [name for part in parts if (name := _state(part))]
    fit = len(set(states)) == len(states) == len(values) and all(len(each.split()) < 5 for each in states)
    return list(zip(states, values, strict=True)) if fit and not _OTHER.search(" ".join(parts)) else []


def _unnamed(words: str, instance: Instance) -> list[tuple[str, float]]:
    """Chances for the states that have none, in their order, or in place of the only one said."""
    if not (even := _EVEN.search(words)) and not re.search(r"\d", words):
        return []
    try:
        diagram, _ = gathered(instance)
    except InputError:
        return []
    states = next((diagram.states[name] for name, each in diagram.chances.items() if not each), [])
    if even and not re.search(r"\d", _EVEN.sub("", words)):
        share = round(1 / (len(states) or 1), 6)  # as a rule's text has it, so the last takes what is left
        return [(each, 1 - share * at if each == states[-1] else share) for at, each in enumerate(states)]
    words = _RATIO.sub(lambda found: "%, ".join(re.findall(r"\d+", found[0])) + "%", words)
    values, rest = _values(words), _CHANCE.sub("", words).casefold()
    named = sorted(
        (each for each in states if each.casefold() in rest), key=lambda e: rest.index(e.casefold())
    )
    if stems(rest) - stems(" ".join(named)) - stems(_AROUND_A_CHANCE) or not values:
        return []
    said = [rule_forms.read(rule, FORMS) for rule in instance.rules]
    stated = {each.names[0][0] for each in said if each.form in ("chance", "percent")}
    if not states and len(stated) == len(values) == 1:
        return [(stated.pop(), values[0])]
    whole = len(values) == len(named or states) > 1 or (len(values), len(states), named) == (1, 2, [])
    return list(zip(named or states, values, strict=False)) if whole else []


def _values(words: str) -> list[float]:
    return [float(fraction or 0) + float(percent or 0) / 100 for percent, fraction in _CHANCE.findall(words)]


def _state(part: str) -> str:
    """ "The hole is dry" speaks of dry, and "boom is" of boom."""
    part = re.sub(r"(?i)(?:^| )(?:is|are|was|were|has|have|:)$", "", part).strip(": ")
    return _SUBJECT.sub("", part).strip()

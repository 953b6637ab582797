"""The formula that a clause could mean. Its every word must be a header, a quantity or an operator."""

import re

from agent.formulator.amounts import is_share
from agent.formulator.preparation.lexicon import FILLERS, Clause, Lexicon
from ontology import units
from ontology.algebra import parse_expression
from ontology.errors import InputError
from ontology.phrasing import CLOCK
from ontology.preparation.steps import Derive, Step
from ontology.quantities import Quantity, quantities

_DEFINITION = re.compile(
    r"(?:(?:and|so|then|now|let|set|the|a|an|each|every|its|their|new|column|called|named|for|add|make|derive"
    r"|compute|calculate|work out|create|take|order['’]s|row['’]s) )*"
    r"['\"“]?(?P<name>[^\W\d][\w ()/€$£]{0,40}?)['\"”]?(?: (?:of|for) (?:an?|each|every"
    r"|the) \w+)?(?: column)?"
    r"(?: ?[=:] ?| (?:is|are|equals|as|be|to|should be|is equal to) )(?P<formula>.+)",
    re.IGNORECASE,
)
_WORDY = [
    (r"(?:the )?sum of (.+) and (.+)", r"\1 + \2"),
    (r"(?:the )?product of (.+) and (.+)", r"\1 * \2"),
    (r"(?:the )?difference between (.+) and (.+)", r"\1 - \2"),
]
_OPERATORS = {
    "*": r"times|multiplied by|x|at|per|for each|for every|of|[*×]",
    "/": r"divided by|over|[/÷]",
    "+": r"plus|\+",
    "-": r"minus|less|[-−–]",
    "(": r"\(",
    ")": r"\)",
}
_SILENT = r"number of|no\.? of|count of|the|its|their|just|simply|column|count|each|apiece|about|roughly"
_EACH = "each every a an one per weighs weigh weighing takes take up holds about roughly apiece"


def formulas(text: str, lexicon: Lexicon) -> list[Step]:
    match = _DEFINITION.fullmatch(text)
    name = match["name"].strip() if match else ""
    if match and len(name.split()) <= 4 and ("=" in text or not set(name.lower().split()) <= FILLERS):
        formula = _formula(match["formula"], lexicon)
        if formula:
            return [Derive(origin=lexicon.sheet.origin, name=name, formula=formula)]
    return _per_piece(text, lexicon)


def _formula(text: str, lexicon: Lexicon) -> str | None:
    for pattern, plain in _WORDY:
        text = re.sub(f"(?i)^{pattern}$", plain, text)
    clause = Clause(re.sub(r"(?<=[\w)])([-−])(?=[\d])| ([-−])(?=\d)", " - ", text))
    # In "boxes times 12 kg per box" the last words only explain the 12 kg.
    if re.search(r"(?i)[*×]|\b(times|multiplied|x|at)\b", clause.text):
        list(clause.take_all(r"(?:per|an?|for each) (?!(?:\w+ )?(?:times|x)\b)[a-z]+$"))
    numbers = [each for each in quantities(clause.rest) if each.unit]
    mentions = [
        each
        for each in lexicon.mentions(clause.rest, values=False)
        if not any(number.start < each.start < number.end for number in numbers)
    ]
    if not mentions or any(lexicon.kinds[each.header] not in ("number", "time") for each in mentions):
        return None
    tokens = {each.start: "`" + each.header.replace("`", "``") + "`" for each in mentions}
    for each in mentions:
        clause.blank(each.start, each.end)
    for number in quantities(clause.rest):
        if number.unit == CLOCK:
            return None
        tokens[number.start] = _constant(number)
        clause.blank(number.start, number.end)
    list(clause.take_all(_SILENT))
    for sign, pattern in _OPERATORS.items():
        for match in re.finditer(rf"(?i)(?:(?<![a-z])(?:{pattern})(?![a-z]))", clause.rest):
            tokens[match.start()] = sign
            clause.blank(*match.span())
    formula = " ".join(token for _, token in sorted(tokens.items()))
    if re.fullmatch(r"[\d.]+ `[^`]+`", formula) and not any(map(is_share, quantities(text))):
        return None  # "the limit is 12 pallets" counts them, and multiplies no column
    formula = re.sub(r"(?<=[\d%]) (?=`)", " * ", formula).replace("( ", "(").replace(" )", ")")
    return formula if len(tokens) > 1 and not clause.rest.strip(" .") and _parses(formula) else None


def _constant(number: Quantity) -> str:
    digits = f"{number.value:.12g}"
    return digits + number.unit if number.unit in ("", "%") else f"`{digits} {number.unit}`"


def _parses(formula: str) -> bool:
    try:
        parse_expression(formula)
    except InputError:
        return False
    return True


def _per_piece(text: str, lexicon: Lexicon) -> list[Step]:
    """For "each box weighs 12 kg", where the sheet counts boxes."""
    clause, numbers = Clause(text), [each for each in quantities(text) if each.text.lower() != "one"]
    if len(numbers) != 1 or (measure := units.measure(numbers[0].unit)) not in ("weight", "volume"):
        return []
    clause.blank(numbers[0].start, numbers[0].end)
    counts = [each.header for each in clause.take_mentions(lexicon)]
    if (
        len(counts) != 1
        or lexicon.kinds[counts[0]] != "number"
        or lexicon.unit(counts[0])
        or clause.foreign(_EACH)
    ):
        return []
    formula = f"`{counts[0].replace('`', '``')}` * {_constant(numbers[0])}"
    return [Derive(origin=lexicon.sheet.origin, name=str(measure), formula=formula)]

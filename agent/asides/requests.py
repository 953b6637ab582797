"""What a message asks of the memory and the set-ups. Code finds the candidates, and the model confirms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from agent.formulator.choosing import choose
from agent.formulator.preparation.lexicon import Clause
from agent.memory.store import ALL, Fact, Memory
from agent.models.interface import Model
from agent.setups.store import Setups
from ontology.errors import InputError
from ontology.quantities import quantities, sentences

Action = Literal["memory", "forget", "setups", "save", "use", "delete"]
LONGEST_SENTENCE, MOST_SENTENCES = 300, 20
_SETUP = r"(?:set[- ]?ups?|settings|config(?:uration)?|template|preset)"
_START = (
    r"(?i)(?:^|(?<=[,;:] )|(?<=\band ))(?:(?:please|now|then|ok|so|just|(?:can|could) you"
    r"|let['’]s|it['’]s) )*"
)
_END = r"(?: please)?(?=$|[,;?]| (?:but|and|with|for|on|using|except)\b| - )"
_NAME = r"['\"“]?(?P<name>\w[\w'’-]*(?: [\w'’-]+){0,2}?)['\"”]?"
_THEN = r"(?:yesterday|last (?:time|week|run|one)|before|usual|always)(?:['’]s)?"
_CALLED = rf"(?:(?:a|the|my|our) )?(?:{_SETUP} (?:called |named )?)?{_NAME}(?: {_SETUP})?"
_THIS = rf"(?:all|this|that|it|these|the|my|our|current|a|as|{_SETUP}|plan|problem)"
_PLAN_THIS = r"(?:(?:plan|solve|route|do|run|use) (?:it |this |these |the file )?)?"
_LIKE = r"(?:(?:the )?same(?: \w+)? as|as|like|repeat|re-?use|use)"
_PATTERNS: list[tuple[Action, str]] = [
    (
        "setups",
        rf"(?:list|show|what|which)(?: (?:me|my|our|the|all|are|saved))* {_SETUP}(?: \w{{1,5}}){{0,4}}",
    ),
    ("memory", r"(?:(?:show|tell|list)(?: me)? )?what (?:\w+ ){0,5}(?:remember\w*|memory)(?: about [\w ]+)?"),
    ("memory", r"(?:show|list)(?: \w+){0,3} (?:memory|memories|remembered \w+|you remember)"),
    ("delete", rf"(?:delete|remove|forget|erase|get rid of) {_CALLED}"),
    ("save", rf"(?:save|store|keep|remember)(?: {_THIS})*? (?:as|under|called|named|and call it) {_CALLED}"),
    ("save", rf"save(?: (?:this|the|my|our|current))+ {_SETUP}"),
    ("use", rf"{_PLAN_THIS}{_LIKE} (?:we did )?(?:the )?{_THEN}(?: {_SETUP}| plan)?"),
    ("use", r"(?:(?:do )?the )?same(?: \w+)? again|the usual"),
    ("use", rf"{_PLAN_THIS}(?:{_LIKE}|using|load|apply|run|with) {_CALLED}"),
]
_FORGET = re.compile(
    _START
    + r"(?:forget|stop remembering|(?:don['’]?t|no need to) remember|(?:clear|wipe|erase) (?=.*memory))(.*)"
)
_LABELS: dict[Action, str] = {
    "memory": "list what is remembered",
    "setups": "list the set-ups",
    "save": "save the set-up",
    "use": "use an earlier set-up",
    "delete": "delete the set-up",
}


@dataclass(frozen=True)
class Request:
    action: Action
    name: str = ""
    """Of a set-up, or of a book to forget. To use one with no name is to use the latest that fits."""
    facts: tuple[Fact, ...] = ()


def typed_request(line: str, memory: Memory) -> Request | None:
    command, _, rest = " ".join(line.replace("the file", "").split()).partition(" ")
    verb, _, name = rest.partition(" ")
    match command.lower():
        case "/memory":
            return Request("memory")
        case "/forget":
            return Request("forget", rest, tuple(memory.named(rest)))
        case "/save":
            return Request("save", rest)
        case "/setup":
            return Request("use", rest)
        case "/setups" if rest and (verb != "delete" or not name):
            raise InputError("Write /setups to list them, or /setups delete NAME.")
        case "/setups":
            return Request("delete", name) if rest else Request("setups")
    return None


def read_requests(
    model: Model, text: str, prose: str, memory: Memory, setups: Setups, fresh: bool
) -> tuple[list[Request], str]:
    """With the text that is left. `prose` is the text without its pasted tables.

    Unless the message is `fresh`, with a new table or no problem to lose, "as before" speaks of this one.
    """
    found = []
    for sentence in sentences(prose)[:MOST_SENTENCES]:
        if len(sentence) > LONGEST_SENTENCE:
            continue
        for match, offers in _candidates(sentence, memory, setups):
            if not fresh and Request("use") in offers.values() and _without(sentence, match):
                continue
            if chosen := choose(model, "asides", sentence, match[0], list(offers)):
                found.append(offers[chosen])
                text = text.replace(sentence, _without(sentence, match), 1)
                break
    return found, text.strip(" .") if found else text


def _candidates(
    sentence: str, memory: Memory, setups: Setups
) -> Iterator[tuple[re.Match[str], dict[str, Request]]]:
    for action, pattern in _PATTERNS:
        for match in re.finditer(f"{_START}(?:{pattern}){_END}", sentence):
            name = match.groupdict().get("name") or ""
            plain = "-".join(re.sub("['’]", "", name).casefold().split())
            explicit = re.search(rf"(?i)\b{_SETUP}\b", match[0])
            # Only a set-up that exists is meant by its bare name, and "Monday's" is a day.
            known = plain in setups.names() and not re.search("['’]s$", name)
            if (
                not name
                or explicit
                or (known if action != "save" else not name[0].isdigit() and not _is_comparison(name))
            ):
                yield match, {f"{_LABELS[action]} {plain}".strip(): Request(action, name)}
    if (forget := _FORGET.search(sentence)) and (offers := _forgettable(forget[1], memory)):
        yield forget, offers


def _is_comparison(name: str) -> bool:
    """As in "keep it as short as possible" and "keep it as is"."""
    return " as " in f" {name} " or not Clause(name).foreign("stands")


def _forgettable(words: str, memory: Memory) -> dict[str, Request]:
    """The facts that share the most with the words. A new number makes them a correction."""
    facts, books = memory.facts(), memory.books.names()
    if (facts or books) and re.search(
        r"(?i)\b(every|all\b).*\b(remember|memor|know)|^\s*(your|the) memory", words
    ):
        return {"forget all that is remembered": Request("forget", ALL, tuple(facts))}
    said, numbers = set(Clause(words).foreign("about")), {each.value for each in quantities(words)}
    scores = [
        len(said & set(Clause(f"{fact.words} {fact.text} {fact.name}").foreign())) * (numbers <= {fact.value})
        for fact in facts
    ]
    return {
        f"forget the {fact.text}": Request("forget", facts=(fact,))
        for fact, score in zip(facts, scores, strict=True)
        if score and score == max(scores)
    }


def _without(sentence: str, match: re.Match[str]) -> str:
    pieces = re.split(r"[,;] | - ", f"{sentence[: match.start()]}, {sentence[match.end() :]}")
    kept = [
        piece.strip() for piece in pieces if Clause(piece).foreign("new today tomorrow one using attached")
    ]
    return ", ".join(
        re.sub(r"^(but |and )?(with (the file|this) (and|but) )?| and$", "", piece) for piece in kept
    )

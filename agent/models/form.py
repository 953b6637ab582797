"""The shape of a reply, described once: a form with one blank a line.

An embedded model fills it in as plain lines under a grammar, and an endpoint as JSON under a schema.
"""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

Answers = list[list[str]]
"""For each blank, what was written in it."""

SEPARATOR = "; "
FREE_TEXT = r"[^;\n]{1,120}"


@dataclass(frozen=True)
class Blank:
    """Takes one answer or, with a `count`, a list. Each answer is one of `choices`, if there are any.

    `pattern` (a regular expression for one answer) and `count` (least, most) keep a small model on the
    rails where a grammar is used. They do not bind an endpoint, so the caller checks free text again.
    """

    cue: str
    choices: Sequence[str] = ()
    pattern: str = FREE_TEXT
    count: tuple[int, int] | None = None

    @property
    def single(self) -> bool:
        return self.count is None

    @property
    def optional(self) -> bool:
        return self.count is not None and self.count[0] == 0


def one_of(texts: Iterable[str]) -> str:
    """A regular expression for any of these texts, in the syntax that every grammar engine shares."""
    return "(" + "|".join(re.sub(r"[][.*+?(){}|^$\\]", r"\\\g<0>", text) for text in texts) + ")"


class Form:
    def __init__(self, blanks: Iterable[Blank]) -> None:
        self.blanks = list(blanks)
        self.cues: list[str] = []
        for blank in self.blanks:
            # Cues become JSON keys: they must be unique, and strict schemas refuse escapes in them.
            cue = " ".join(blank.cue.replace('"', "'").replace("\\", " ").split())
            while cue in self.cues:
                cue += "."
            self.cues.append(cue)

    def grammar(self) -> str:
        """A regular expression for the whole reply, as plain lines."""
        lines = []
        for cue, blank in zip(self.cues, self.blanks, strict=True):
            answer = one_of(blank.choices) if blank.choices else f"({blank.pattern})"
            least, most = blank.count or (1, 1)
            answers = answer + f"({SEPARATOR}{answer}){{{max(least - 1, 0)},{max(most - 1, 0)}}}"
            if blank.optional:
                # One shared bracket weighs "nothing" against all answers together, not against each.
                answers = rf"(none|\[{answers}\])" if most else "none"
            lines.append(f"{one_of([cue])} -> {answers}")
        return r"\n".join(lines)

    def to_lines(self, answers: Answers) -> str:
        lines = []
        for cue, blank, given in zip(self.cues, self.blanks, answers, strict=True):
            text = SEPARATOR.join(given)
            lines.append(f"{cue} -> {(f'[{text}]' if given else 'none') if blank.optional else text}")
        return "\n".join(lines)

    def from_lines(self, text: str) -> Answers:
        """Read a reply that the grammar allowed."""
        answers = []
        for cue, blank, line in zip(self.cues, self.blanks, text.split("\n"), strict=True):
            given = line.removeprefix(f"{cue} -> ")
            if blank.optional:
                answers.append([] if given == "none" else given[1:-1].split(SEPARATOR))
            else:
                answers.append([given] if blank.single else given.split(SEPARATOR))
        return answers

    def schema(self) -> dict[str, Any]:
        """A JSON schema within what OpenAI's strict mode, llama.cpp and vLLM all accept."""
        properties = {}
        for cue, blank in zip(self.cues, self.blanks, strict=True):
            answer = {"type": "string", "enum": list(blank.choices)} if blank.choices else {"type": "string"}
            least, most = blank.count or (1, 1)
            bounds = {"minItems": least, "maxItems": most} if blank.choices else {}
            properties[cue] = answer if blank.single else {"type": "array", "items": answer, **bounds}
        return {
            "type": "object",
            "properties": properties,
            "required": self.cues,
            "additionalProperties": False,
        }

    def to_json(self, answers: Answers) -> str:
        filled = zip(self.cues, self.blanks, answers, strict=True)
        values = {cue: given[0] if blank.single else given for cue, blank, given in filled}
        return json.dumps(values, ensure_ascii=False)

    def from_json(self, text: str) -> Answers:
        """Raises ValueError, in words that the model can act on: endpoints do not all enforce schemas."""
        try:
            values = json.loads(text.strip().removeprefix("```json").strip("`"))
        except json.JSONDecodeError as error:
            raise ValueError(f"it is not JSON ({error.msg})") from error
        if not isinstance(values, dict):
            raise ValueError("it is not a JSON object")
        answers = []
        for cue, blank in zip(self.cues, self.blanks, strict=True):
            given = [values.get(cue)] if blank.single else values.get(cue)
            if not isinstance(given, list) or not all(isinstance(answer, str) for answer in given):
                raise ValueError(f'"{cue}" must be {"a string" if blank.single else "a list of strings"}')
            if blank.choices and not set(given) <= set(blank.choices):
                raise ValueError(f'"{cue}" must be one of: {", ".join(blank.choices)}')
            answers.append(given)
        return answers

"""A YAML file as plain data, with the line of every value.

It is built from the parser's events, so no tag is ever resolved and no alias is expanded unmeasured.
Scalars follow YAML 1.2, as editors do: `no` and 16:30 are text.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

import yaml

from ontology.decoding import decoded
from ontology.errors import InputError

Place = tuple[str | int, ...]
LARGEST, DEEPEST = 1_000_000, 20
"""Characters, with every alias written out, and levels of nesting."""
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_CURLY = re.compile("[“„‘]([^“„”]*)[”“’]")
"""The quotes that a word processor makes of straight ones."""
_NUMBER = re.compile(r"[-+]?((0|[1-9][0-9]{0,17})(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]+)?")


class Faults(InputError):
    """All that is wrong with a file, a line of text for each."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = list(dict.fromkeys(lines))
        super().__init__("\n".join(self.lines))


@dataclass
class Document:
    path: Path
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)

    def fault(self, place: Place, text: str) -> str:
        """With the line of the value, or of the nearest thing around it that the file holds."""
        line = next(
            (self.lines[place[:end]] for end in range(len(place), 0, -1) if place[:end] in self.lines), 1
        )
        return f"{self.path}, line {line}: {text}"


def read_yaml(path: Path, *, as_text: bool = False) -> Document:
    """Raises Faults. With `as_text`, numbers and all other scalars stay as they were written."""
    if not path.is_file():
        raise Faults([f"{path} is missing. optalk domains new NAME writes a folder to start from."])
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST + 1)
    except OSError as error:
        raise Faults([f"{path} cannot be read: {error.strerror}. Check its permissions."]) from None
    if len(content) > LARGEST:
        raise Faults([f"{path} is over {LARGEST:,} bytes, the most that is read. Keep data in tables."])
    try:
        text = decoded(content, path).replace("\xa0", " ")  # as copied from a web page
    except InputError as error:
        raise Faults([str(error)]) from None
    try:
        events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return _Builder(path, events, as_text).document()
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None)
        place = f"{path}, line {mark.line + 1}" if mark else path
        raise Faults(
            [
                f"{place}: this is not YAML ({problem or ' '.join(str(error).split())}). Indent with spaces, "
                'close each bracket, and put quotes around text that holds ": " or braces.'
            ]
        ) from None


class _Builder:
    def __init__(self, path: Path, events: Iterator[Any], as_text: bool) -> None:
        self._result, self._events, self._as_text = Document(path), events, as_text
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._faults: list[str] = []
        self._size = 0

    def document(self) -> Document:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        for index, start in enumerate(starts):
            if index:
                self._refuse(start, "a second document starts here. Remove the ---.")
            self._result.data = self._value(next(self._events), ())
        if self._faults:
            raise Faults(self._faults)
        return self._result

    def _value(self, event: Any, place: Place) -> Any:
        self._result.lines.setdefault(place, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if event.tag:
            self._refuse(event, f"the tag {event.tag} is not allowed: this file holds only data. Remove it.")
        if len(place) > DEEPEST:
            self._refuse(event, f"this is nested over {DEEPEST} deep. Check the brackets.")
        before = self._size
        self._size += 1 + len(getattr(event, "value", ""))
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            curly = not event.style and _CURLY.fullmatch(event.value)
            plain = not (event.style or self._as_text)
            value = curly[1] if curly else _scalar(event.value) if plain else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(each, (*place, index)) for index, each in enumerate(self._inside())]
        else:
            value = self._mapping(place)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - before
        return value

    def _inside(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, place: Place) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key in self._inside():
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarEvent) or key.tag:
                self._refuse(key, "a key must be plain text. Put quotes around it.")
            first = self._result.lines.setdefault((*place, key.value), line)
            if key.value in found:
                self._note(key, f'"{key.value}" is already given on line {first}. Keep one of the two.')
            self._size += len(key.value)
            found[key.value] = self._value(next(self._events), (*place, key.value))
        return found

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            self._refuse(
                event, f"*{event.anchor} names no finished value. Mark one above with &{event.anchor}."
            )
        value, size = self._anchors[event.anchor]
        self._size += size
        if self._size > LARGEST:
            self._refuse(event, f"the aliases come to over {LARGEST:,} characters. Use fewer of them.")
        return value

    def _note(self, event: Any, text: str) -> None:
        self._faults.append(f"{self._result.path}, line {event.start_mark.line + 1}: {text}")

    def _refuse(self, event: Any, text: str) -> NoReturn:
        self._note(event, text)
        raise Faults(self._faults)


def _scalar(text: str) -> Any:
    if _NUMBER.fullmatch(text.lower()):
        return int(text) if text.lstrip("+-").isdigit() else float(text)
    return _WORDS.get(text.lower(), text)

"""Makes a message from typed words and the files that the user named, in a list or in the words."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path

from agent.handed import handed
from agent.prose import is_model, prose_of
from agent.standard_files import named_in, read_standard
from agent.state import Message
from ontology.errors import InputError
from ontology.tables import Sheet, read_file, split_message
from ontology.tables.limits import TooLarge

LONGEST_MESSAGE, LONGEST_PROSE = 2_000_000, 20_000
"""In characters. Pasted tables and a model typed in the algebra are no prose."""
_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_ENDING = r"\.(?:csv|tsv|txt|xlsx|xlsm|xls|ods|map|scen)"
_FILE = re.compile(
    rf"""(["'“])([^"'“”\n]{{1,300}}{_ENDING})["'”]|(?<![^\s(])((?:\\ |[^\s"(]){{1,300}}{_ENDING})(?!\.?\w)""",
    re.IGNORECASE,
)


def compose(
    text: str,
    files: Sequence[Path] = (),
    domain: str | None = None,
    held: Callable[[], Iterable[str]] = tuple,
    opens_named: bool = True,
) -> Message:
    """Only this opens tables, so no reply of a model can have a file read.

    Files that the words name come last, in their order there. `held` gives the origins of the sheets that
    the conversation has, which may be spoken of without their folder.
    """
    _refuse_long(text)
    paths, text = [path.expanduser() for path in files], text.encode(errors="replace").decode()
    prose = cache(lambda: prose_of(text))

    def take(match: re.Match[str]) -> str:
        name = match[2] or match[3].replace("\\ ", " ")
        # A line with tabs or several commas is a pasted row, and a file name in a cell is only data.
        before, after = (
            text[max(0, match.start() - 1000) : match.start()],
            text[match.start() : match.end() + 1000],
        )
        line = before.rpartition("\n")[2] + after.partition("\n")[0]
        if "\n" in text and (re.search(r"[\t|]|\S[,;]\S", line) or match[0] not in prose()):
            return match[0]
        if not opens_named and not any(path.name == name for path in paths):
            return match[0]
        given = [path for path in paths if path.name == name or path.name.endswith(f" {name}")]
        path = given[0] if given else Path(name).expanduser()
        if not (given or path.exists()) and any(each.partition(", sheet ")[0] == name for each in held()):
            return name
        paths[:] = [*(each for each in paths if each != path), path]
        return "the file"

    words = _FILE.sub(take, text).strip()
    for path in named_in(words) if opens_named and "\n" not in words else ():
        words, paths = words.replace(str(path), "the file"), [*paths, path]
    paths = list({path.resolve(): path for path in paths}.values())
    tables = _tables(paths)
    sheets, unique, own = read_standard(paths)
    sheets = [_named(sheet) for sheet in sheets]
    sources = [each for path in paths if path not in unique for each in handed(path, sheets)]
    for path in unique:
        folder = f"{path.parent.name}/" * (sum(other.name == path.name for other in unique) > 1)
        read = [_named(sheet, folder) for sheet in tables.get(path) or read_file(path)]
        sheets += read
        sources += handed(path, read)
    words = "" if re.fullmatch(r"(the file\W*)+", words) else words
    return Message(text=words, sheets=sheets, files=sources, domain=domain or own)


def _tables(paths: Sequence[Path]) -> dict[Path, list[Sheet]]:
    """These are read before the classes are loaded, so that one that is too large is refused at once."""
    tables = {}
    for path in (path for path in paths if path.suffix.lower() in _TABLES):
        try:
            tables[path] = read_file(path)
        except TooLarge:
            raise
        except InputError:
            continue  # a class may know its format
    return tables


def _named(sheet: Sheet, folder: str = "") -> Sheet:
    """A file's name may be bytes that are no text."""
    return sheet.model_copy(update={"origin": (folder + sheet.origin).encode(errors="replace").decode()})


def _refuse_long(text: str) -> None:
    if len(text) > LONGEST_MESSAGE:
        raise InputError(
            f"The message has {len(text):,} characters, and {LONGEST_MESSAGE:,} is the most. "
            "Put tables in files."
        )
    if len(text) > LONGEST_PROSE and not is_model(text):
        split_message(text, LONGEST_PROSE)

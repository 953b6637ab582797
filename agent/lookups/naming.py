"""Reads which services the user names. Code alone does this, from flags, settings and typed words."""

import re
from collections.abc import Iterable, Iterator, Mapping
from urllib.parse import urlsplit

from agent.prose import prose_of
from ontology.errors import InputError
from ontology.phrasing import listed
from solvers import registry
from solvers.lookups import Service

LONGEST_LINE = 2_000
_URL = re.compile(r"""(?i)\bhttps?://[^\s"'“”<>]*[^\s"'“”<>.,;:!?)]""")
_KEYS = re.compile(r"""(://)(?:[^\s/]*@)?([^\s?"'”>]*)(?:\?[^\s"'”>]*[^\s"'”>.,;:!?)])?""")
_CLAUSE = re.compile(r"(?i)[,;.!?]\s+|\s+(?:and|but)\s+")
_REFUSAL = re.compile(
    r"(?i)n['’]t\b|\b(not|no|dont|never|without|stop|avoid|down|broken|instead|rather|if|was|used|old)\b"
)
_FILLERS = "a an and also at by can for from get has here is it its look me my now of on our please pull run"
_FILLERS += " running runs server service take the there this through to up url use using via we with you"


def services() -> dict[str, Service]:
    hooks = [kind.lookups for kind in registry.classes().values() if kind.lookups]
    return {service.name: service for hook in hooks for service in hook.services}


def checked(urls: Mapping[str, str]) -> dict[str, str]:
    """The URL of a service that is off is "". A faulty one is not repeated: it may hold a key."""
    urls = {name: "" if url.strip().lower() in ("off", "none") else url.strip() for name, url in urls.items()}
    for name, url in urls.items():
        if name not in services():
            raise InputError(f'"{name}" is not a service. Use {listed(list(services()), word="or")}.')
        try:
            parts = urlsplit(url)
            sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            sound = False
        if url and not (sound and url.isprintable() and " " not in url):
            raise InputError(f"The URL of {name} cannot be read. Write it as {name}=http://127.0.0.1:5000.")
    return dict(urls)


def shown(url: str) -> str:
    """Without a password or a key."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}" if url else ""


def without_keys(text: str) -> str:
    """The user's own words lose the passwords and queries of their URLs. Pasted cells stay as they are."""
    if "://" in text:
        for line in [text] if text.startswith("/set ") else _outside_tables(text):
            text = text.replace(line, _KEYS.sub(r"\1\2", line))
    return text


def assigned(assignment: str) -> dict[str, str]:
    """From NAME=URL, if the name is a service's."""
    found = re.fullmatch(r"\s*(\w+)(?:\s*=|\s)(.*)", assignment, re.DOTALL)
    if not found or found[1].lower() not in services():
        return {}
    return checked({found[1].lower(): found[2].strip().strip("\"'")})


def announced(urls: Mapping[str, str]) -> list[str]:
    known = services() if urls else {}  # finding them loads every class
    return [
        f"The {known[name].label} is {shown(url)}, and {known[name].sends} go there"
        if url
        else f"No {known[name].label} is used"
        for name, url in urls.items()
    ]


def in_message(text: str) -> tuple[dict[str, str], str]:
    """The URLs by service, and the message without the words that name them."""
    if text.startswith("/set ") and (urls := assigned(text.removeprefix("/set "))):
        return urls, ""
    urls = {}
    for line in _own_lines(text) if _URL.search(text) else []:
        left = line
        for clause, url, service in _namings(line):
            urls[service.name] = url
            left = left.replace(clause, _without(clause, url, service), 1)
        if left != line:
            words = " ".join(left.split()).strip(" ,.;")
            text = text.replace(line, "" if _all_fillers(re.findall(r"\w+", words), []) else words)
    return checked(urls), text.strip() if urls else text


def _outside_tables(text: str) -> list[str]:
    return [line for line in prose_of(text).splitlines() if "://" in line]


def _own_lines(text: str) -> list[str]:
    """A cell of a pasted table, or of a single pasted row, is only data, whatever it says."""
    lines = _outside_tables(text)
    return [
        line for line in lines if len(line) <= LONGEST_LINE and not re.search(r"[\t|]|\S[,;]\S|^\s*>", line)
    ]


def _namings(line: str) -> Iterator[tuple[str, str, Service]]:
    for sentence in re.split(r"(?<=[.!?])\s+", line):
        for clause in _CLAUSE.split(sentence):
            urls, said = _URL.findall(clause), sentence[: sentence.index(clause) + len(clause)]
            meant = [each for each in services().values() if _cue(each).search(clause)]
            if len(urls) == len(meant) == 1 and not _REFUSAL.search(_URL.sub("", said)):
                yield clause, urls[0], meant[0]


def _cue(service: Service) -> re.Pattern[str]:
    return re.compile(rf"(?i)\b({'|'.join(map(re.escape, service.cues))})")


def _without(clause: str, url: str, service: Service) -> str:
    """Takes out the URL, and the words on either side of it that only say what it is."""
    before, _, after = (part.split() for part in clause.partition(url))
    while before and (_all_fillers(before[-1:], service.words) or _cue(service).search(before[-1])):
        before.pop()
    said = [word for word in after if not _cue(service).search(word)]
    return " ".join(before + ([] if _all_fillers(said, service.words) else after))


def _all_fillers(words: Iterable[str], own: Iterable[str]) -> bool:
    return {word.casefold().strip(":=.!?()<>\"'“”") for word in words} <= {"", *_FILLERS.split(), *own}

"""The keys in URLs that were typed. They are kept apart, so that a conversation's file holds none."""

from dataclasses import dataclass
from pathlib import Path

from agent.lookups.naming import in_message, without_keys
from ontology import private_files
from ontology.instance import Data
from ontology.stored import read_stored

FORMAT = 1


class _File(Data):
    format: int
    urls: dict[str, str]


@dataclass(frozen=True)
class Keyring:
    """Of one conversation."""

    path: Path

    def urls(self) -> dict[str, str]:
        """Each whole URL, by what the conversation holds of it."""
        return read_stored(self.path, _File, FORMAT, "Delete it.").urls if self.path.exists() else {}

    def taken_from(self, text: str) -> str:
        """The text without them. Raises InputError."""
        bare = without_keys(text)
        whole, held = in_message(text)[0], in_message(bare)[0]
        if named := {held[name]: url for name, url in whole.items() if name in held}:
            before = self.urls()
            if (urls := {short: url for short, url in (before | named).items() if short != url}) != before:
                with private_files.locked(self.path):
                    private_files.write(self.path, _File(format=FORMAT, urls=urls))
        return bare

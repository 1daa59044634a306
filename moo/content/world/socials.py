"""Gathering the socials of the world files."""

import re
from collections.abc import Mapping
from pathlib import Path

from moo.content.files import ContentError, built_in
from moo.content.toml import read_toml
from moo.content.world.schema import Social, WorldFile

_WORD = re.compile(r"[a-z][a-z0-9-]*")


def gather_socials(files: Mapping[Path, WorldFile]) -> dict[str, Social]:
    """By name and by alias. A world that does not mention socials gets the built-in ones."""
    if all(file.socials is None for file in files.values()):
        usual = built_in("world") / "socials.toml"
        files = {usual: read_toml(usual, WorldFile)}
    socials: dict[str, Social] = {}
    sources: dict[str, str] = {}
    for path, file in files.items():
        for group, plans in (file.socials or {}).items():
            _require_word(path, "socials", group)
            for name, plan in plans.items():
                key = f"socials.{group}.{name}"
                for word in (name, *plan.aliases):
                    _require_word(path, key, word)
                    if word in sources:
                        raise ContentError(path, f'in {key}, "{word}" is taken by {sources[word]}')
                    sources[word] = f"{key} in {path.name}"
                    socials[word] = Social(name, group, plan.alone, plan.target)
    return socials


def _require_word(path: Path, key: str, word: str) -> None:
    if not _WORD.fullmatch(word):
        raise ContentError(path, f'in {key}, the name "{word}" must be one plain word')

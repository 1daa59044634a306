"""A TOML file whose mistakes are reported with their line."""

import re
import tomllib
from bisect import bisect_left
from pathlib import Path
from typing import Any, TypeVar

from moo.content.files import ContentError, read_text
from moo.content.toml.schema import Keys, Mistake, structure
from moo.text.typed import straightened

T = TypeVar("T")

_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_CLASHES = ("cannot overwrite", "cannot declare", "cannot redefine", "duplicate")


class TomlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines = read_text(path).split("\n")

    def read(self, shape: type[T]) -> T:
        """The file as an attrs class, whatever the case of its keys."""
        try:
            data = tomllib.loads("\n".join(self._lines))
        except ValueError as error:
            raise self._syntax_error(str(error)) from None
        try:
            return structure(self._lowered(data, ()), shape)
        except Mistake as mistake:
            raise self.error(mistake.keys, mistake.cause) from None

    def error(self, keys: Keys, cause: str) -> ContentError:
        return ContentError(self.path, cause, self._line_of(keys))

    def _lowered(self, table: dict[str, Any], above: Keys) -> dict[str, Any]:
        lowered = {}
        for key, value in table.items():
            keys = (*above, key.lower())
            if key.lower() in lowered:
                raise self.error(keys, f"{'.'.join(keys)} is given twice, in different cases")
            lowered[key.lower()] = self._lowered(value, keys) if type(value) is dict else value
        return lowered

    def _line_of(self, keys: Keys) -> int | None:
        """tomllib keeps no positions, so look for the shortest start of the file with the key."""

        def depth(lines: int) -> int:
            return _depth(self._whole_statements(lines)[1], keys)

        deepest = depth(len(self._lines))
        if not deepest:
            return None
        last = bisect_left(range(len(self._lines)), deepest, key=depth)
        return self._whole_statements(last - 1)[0] + 1

    def _whole_statements(self, lines: int) -> tuple[int, dict[str, Any]]:
        """How many of the first lines parse by themselves, and what they hold."""
        for count in range(lines, 0, -1):
            try:
                return count, tomllib.loads("\n".join(self._lines[:count]))
            except ValueError:
                continue
        return 0, {}

    def _syntax_error(self, message: str) -> ContentError:
        position = _POSITION.search(message)
        if position and position[1]:
            line = int(position[1])
        else:
            line = self._whole_statements(len(self._lines))[0] + 1
        cause = _POSITION.sub("", message)
        cause = cause[:1].lower() + cause[1:]
        hint = _hint(cause, self._lines[line - 1])
        return ContentError(self.path, f"this is not valid TOML: {cause}.{hint}", line)


def _depth(data: Any, keys: Keys) -> int:
    """How many of the keys, each inside the one before, the data has."""
    if not keys or not isinstance(data, dict):
        return 0
    inside = (value for key, value in data.items() if key.lower() == keys[0])
    return max((1 + _depth(value, keys[1:]) for value in inside), default=0)


def _hint(cause: str, line: str) -> str:
    if cause.startswith(_CLASHES):
        return " Give each key and section only once."
    if "\\" in line:
        return " Put text that has backslashes in single quotes."
    if straightened(line) != line:
        return " Use straight quotes, not curly ones."
    if "\u00a0" in line:
        return " Retype the spaces, which are no-break spaces."
    if cause == "invalid value":
        return " Text goes in quotes, and true and false in lower case."
    return ""

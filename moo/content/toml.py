"""Reading a TOML file into attrs classes. Keys may be in any case, and no value is coerced."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from math import isfinite
from pathlib import Path
from types import NoneType
from typing import Any, TypeAlias, TypeVar, cast, get_args, get_origin

import attrs

from moo.content.files import ContentError, read_text
from moo.text.english import listed
from moo.text.typed import nearest, straightened

T = TypeVar("T")
Keys: TypeAlias = tuple[str, ...]

_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_CLASHES = ("cannot overwrite", "cannot declare", "cannot redefine", "duplicate")
_WANTED: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text in quotes",
    list: "a list in square brackets",
    dict: "a section of keys and values",
}


def read_toml(path: Path, shape: type[T]) -> T:
    """Raises `ContentError`. A validator's message must start with its field's name."""
    text = read_text(path) + "\n"  # Or tomllib may give no line for a mistake on the last one.
    try:
        data = tomllib.loads(text)
    except ValueError as error:
        raise _syntax_error(path, text, str(error)) from None
    try:
        return cast(T, _structured(data, shape, (), shape))
    except ValueError as error:
        raise ContentError(path, str(error)) from None


def did_you_mean(word: str, known: list[str]) -> str:
    """A sentence to follow an error, with its leading space."""
    if close := nearest(word, known):
        return f" Did you mean {close[0]}?"
    return f" Use {listed(known, 'or')}." if 0 < len(known) <= 12 else ""


def _structured(value: Any, shape: Any, keys: Keys, root: type) -> Any:
    name, inner = ".".join(keys), get_args(shape)
    if NoneType in inner:  # TOML has no null, so a value that is given is of the other type.
        return _structured(value, inner[0], keys, root)
    if get_origin(shape) is tuple:
        items = _expect(value, list, name)
        return tuple(_expect(item, inner[0], f"each item of {name}") for item in items)
    if get_origin(shape) is Mapping:
        entries = _section(value, keys).items()
        return {key: _structured(entry, inner[1], (*keys, key), root) for key, entry in entries}
    if attrs.has(shape):
        return _record(_section(value, keys), shape, keys, root)
    return _expect(value, shape, name)


def _section(value: Any, keys: Keys) -> dict[str, Any]:
    lowered = {}
    for key, entry in _expect(value, dict, ".".join(keys)).items():
        if key.lower() in lowered:
            raise ValueError(f"{_dotted(keys, key.lower())} is given twice, in different cases")
        lowered[key.lower()] = entry
    return lowered


def _record(section: dict[str, Any], shape: Any, keys: Keys, root: type) -> Any:
    fields, values = attrs.fields_dict(shape), {}
    for key, value in section.items():
        if key not in fields:
            advice = _advice(key, list(fields), root)
            raise ValueError(f"{_dotted(keys, key)} is not a known key.{advice}")
        values[key] = _structured(value, fields[key].type, (*keys, key), root)
    for key, field in fields.items():
        if field.default is attrs.NOTHING and key not in values:
            raise ValueError(f"{'.'.join(keys)} has no {key}")
    try:
        return shape(**values)
    except ValueError as error:
        raise ValueError(_dotted(keys, str(error))) from None


def _expect(value: Any, kind: type, name: str) -> Any:
    if kind is float:
        fits = type(value) is int or (type(value) is float and isfinite(value))
    else:
        fits = type(value) is kind
    if not fits:
        raise ValueError(f"{name} must be {_WANTED[kind]}, not {_shown(value)}")
    return value


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return f'the text "{value[:40]}"'
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a section"
    return str(value).lower()


def _dotted(keys: Keys, last: str) -> str:
    return ".".join((*keys, last))


def _advice(unknown: str, known: list[str], root: type) -> str:
    homes = {key: section for section, key in reversed(list(_every_key(root, ())))}
    for key in nearest(unknown, homes):
        if key not in known:
            home = f"under [{'.'.join(homes[key])}]" if homes[key] else "at the top level"
            return f" Did you mean {key}, {home}?"
    return did_you_mean(unknown, known)


def _every_key(shape: Any, section: Keys) -> Iterator[tuple[Keys, str]]:
    """Each key that the file could hold, after the section that it belongs in."""
    if NoneType in get_args(shape):
        yield from _every_key(get_args(shape)[0], section)
    elif get_origin(shape) is Mapping:
        yield from _every_key(get_args(shape)[1], (*section, "KEY"))
    elif attrs.has(shape):
        for field in attrs.fields(shape):
            yield section, field.name
            yield from _every_key(field.type, (*section, field.name))


def _syntax_error(path: Path, text: str, message: str) -> ContentError:
    position = _POSITION.search(message)
    line = int(position[1]) if position and position[1] else None
    cause = _POSITION.sub("", message[:1].lower() + message[1:])
    if line:
        hint = _hint(cause, text.split("\n")[line - 1])
    else:
        hint = " Close every quote and bracket." if position else ""
    return ContentError(path, f"this is not valid TOML: {cause}.{hint}", line)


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

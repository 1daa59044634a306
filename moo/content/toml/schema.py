"""TOML values as attrs classes. Nothing is coerced, and a mistake knows the keys above it."""

from collections.abc import Callable, Iterator, Mapping
from math import isfinite
from typing import Any, TypeAlias, TypeVar, get_args, get_origin

import attrs
from cattrs import BaseValidationError, Converter
from cattrs.cols import list_structure_factory
from cattrs.gen import make_dict_structure_fn

from moo.text.english import listed
from moo.text.typed import nearest

T = TypeVar("T")
Keys: TypeAlias = tuple[str, ...]
Hook: TypeAlias = Callable[[Any, Any], Any]

_WANTED: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text in quotes",
    list: "a list in square brackets",
    dict: "a section of keys and values",
}


class Mistake(Exception):
    def __init__(self, keys: Keys, cause: str) -> None:
        self.keys = keys
        self.cause = cause


class _WrongType(Exception):
    pass


class _Missing(Exception):
    pass


class _Unknown(Exception):
    def __init__(self, key: str, known: list[str]) -> None:
        self.key = key
        self.known = known


def structure(data: dict[str, Any], shape: type[T]) -> T:
    """Raises the first `Mistake`. A validator's message must start with its field's name."""
    try:
        return _CONVERTER.structure(data, shape)
    except (BaseValidationError, _Unknown, _Missing) as error:
        raise _explained(error, (), shape) from None


def did_you_mean(word: str, known: list[str]) -> str:
    """A sentence to follow an error, with its leading space."""
    if close := nearest(word, known):
        return f" Did you mean {close[0]}?"
    return f" Use {listed(known, 'or')}." if 0 < len(known) <= 12 else ""


def _expect(value: Any, kind: type) -> Any:
    if kind is float:
        fits = type(value) is int or (type(value) is float and isfinite(value))
    else:
        fits = type(value) is kind
    if not fits:
        raise _WrongType(f"must be {_WANTED[kind]}, not {_shown(value)}")
    return value


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return f'the text "{value[:40]}"'
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a section"
    return str(value).lower()


def _generic(origin: type) -> Callable[[Any], bool]:
    return lambda shape: get_origin(shape) is origin


def _tuple_hook(shape: Any) -> Hook:
    items = list_structure_factory(shape, _CONVERTER)
    return lambda value, _: tuple(items(_expect(value, list), shape))


def _mapping_hook(shape: Any) -> Hook:
    entries = _CONVERTER.gen_structure_mapping(shape)
    return lambda value, _: entries(_expect(value, dict), shape)


def _class_hook(shape: Any) -> Hook:
    build = make_dict_structure_fn(shape, _CONVERTER)
    fields = attrs.fields_dict(shape)

    def hook(value: Any, _: Any) -> Any:
        for key in _expect(value, dict):
            if key not in fields:
                raise _Unknown(key, list(fields))
        for name, field in fields.items():
            if field.default is attrs.NOTHING and name not in value:
                raise _Missing(name)
        return build(value, shape)

    return hook


_CONVERTER = Converter()
for _scalar in (bool, int, float, str):
    _CONVERTER.register_structure_hook(_scalar, _expect)
_CONVERTER.register_structure_hook_factory(_generic(tuple), _tuple_hook)
_CONVERTER.register_structure_hook_factory(_generic(Mapping), _mapping_hook)
_CONVERTER.register_structure_hook_factory(attrs.has, _class_hook)


def _explained(error: BaseException, keys: Keys, root: type) -> Mistake:
    subject = ""
    while isinstance(error, BaseValidationError):
        error = error.exceptions[0]
        for note in getattr(error, "__notes__", ()):
            step = note.name if hasattr(note, "name") else note.index
            if isinstance(step, str):
                keys += (step,)
            else:
                subject = "each item of "
    if isinstance(error, _WrongType):
        return Mistake(keys, f"{subject}{'.'.join(keys)} {error}")
    if isinstance(error, _Missing):
        return Mistake(keys, f"{'.'.join(keys) or 'the file'} has no {error}")
    if isinstance(error, _Unknown):
        keys += (error.key,)
        return Mistake(keys, f"{'.'.join(keys)} is not a known key.{_advice(error, root)}")
    name, _, rest = str(error).partition(" ")
    return Mistake((*keys, name), f"{'.'.join((*keys, name))} {rest}")


def _advice(error: _Unknown, root: type) -> str:
    homes = {key: section for section, key in reversed(list(_sections(root, ())))}
    for key in nearest(error.key, {*error.known, *homes}):
        if key not in error.known:
            home = f"under [{'.'.join(homes[key])}]" if homes[key] else "at the top level"
            return f" Did you mean {key}, {home}?"
    return did_you_mean(error.key, error.known)


def _sections(shape: Any, section: Keys) -> Iterator[tuple[Keys, str]]:
    """Every key that the file could hold, with the section that it belongs in."""
    if get_origin(shape) is Mapping:
        yield from _sections(get_args(shape)[1], (*section, "KEY"))
    elif attrs.has(shape):
        for field in attrs.fields(shape):
            yield section, field.name
            yield from _sections(field.type, (*section, field.name))

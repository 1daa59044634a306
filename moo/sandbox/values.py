"""Passing values to a program and back, as JSON."""

from typing import TypeVar

import msgspec

from moo.sandbox.port import Fault
from moo.text.quoting import unpadded
from moo.text.typed import safe

T = TypeVar("T")

MOST_STATE = 16_000  # In characters of JSON.
_MOST_RESULT = 100_000

# The start of every prelude. JSON would turn a key of 0 into "0", and the next run would miss it.
PRELUDE = f"""
import json as _json
import random
_given = _json.loads(_given)

def _require_text_keys(value):
    if isinstance(value, dict):
        for key in value:
            if not isinstance(key, str):
                raise TypeError(f"state has the key {{key!r}}, but its keys must be text")
            _require_text_keys(value[key])
    elif isinstance(value, (list, tuple)):
        for item in value:
            _require_text_keys(item)

def _stored(state):
    text = _json.dumps(state, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
    if len(text) <= {MOST_STATE} and _json.loads(text) != state:
        _require_text_keys(state)
    return text[:{MOST_STATE + 1}]
"""


def encoded(**values: object) -> str:
    return msgspec.json.encode(values).decode()


def decoded(result: str, shape: type[T]) -> T:
    if len(result) > _MOST_RESULT:
        raise Fault("it gave back too much")
    try:
        return msgspec.json.decode(result, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        detail = str(error).replace("`", "").replace("$.", "").replace(" - at ", " in ")
        raise Fault(f"it gave back something wrong: {detail}") from None


def as_heard(text: str) -> str:
    """A program's words, as one safe line."""
    return unpadded(safe(" ".join(text.split()))).strip()


def checked_state(text: str, shape: type[object] = object) -> str:
    if len(text) > MOST_STATE:
        raise Fault(f"its state has more than {MOST_STATE:,} characters")
    decoded(text, shape)
    return text

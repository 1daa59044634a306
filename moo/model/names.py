"""Which names a player or an exit may have."""

from collections.abc import Iterable

from moo.text.typed import ARTICLES

# Commands give these a meaning of their own, and "You" would pass for the game's voice.
_RESERVED = frozenset({"me", "here", "it", "board", "you", *ARTICLES})


def is_reserved(name: str, game_keys: Iterable[str]) -> bool:
    return name.lower() in _RESERVED or name.lower() in game_keys

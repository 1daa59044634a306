"""Which names a player or an exit may have."""

import re
from collections.abc import Iterable

from moo.text.typed import ARTICLES

# Commands give these a meaning of their own, and "You" would pass for the game's voice.
RESERVED = frozenset({"me", "here", "it", "board", "you", *ARTICLES})

EXIT_NAME = re.compile(r"[a-z][a-z0-9-]*")

COMPUTER_NAMES = (
    *("Cog", "Gizmo", "Rivet", "Servo", "Axle", "Widget"),
    *("Piston", "Gasket", "Dynamo", "Ratchet", "Sprocket"),
)


def is_reserved(name: str, game_keys: Iterable[str]) -> bool:
    return name.lower() in (*RESERVED, *game_keys) or name.capitalize() in COMPUTER_NAMES

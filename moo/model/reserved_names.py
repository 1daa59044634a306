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

# Stands for a deleted player, on a seat and in others' notes and statements.
SOMEONE = "Someone"

# A new character may not pass for the server, its staff or a part of a game. Exits may have these
# names, and so may characters that had them first.
_OFFICIAL = frozenset(
    {"computer", "computers", "dealer", "croupier", "house", "bank", "someone", "everyone"}
    | {"admin", "administrator", "moderator", "operator", "sysop", "staff", "wizard", "wizards"}
    | {"server", "system", "tavern", "nobody", "deleted"}
    # The server's own sentences start so.
    | {"your", "type", "that", "emote"}
)

# Nor take mail that is meant for a group, or be out of its reach: `mail club`, `mail delete`.
MAIL_WORDS = frozenset({"all", "club", "friends", "delete", "reply"})


def is_official(name: str) -> bool:
    """A number or a separator makes no difference: `Admin2`, `The-Dealer`, `C0mputer`."""
    spellings = (name.lower(), name.lower().replace("0", "o"))
    return any(re.sub(r"^the|[-_0-9]", "", each) in _OFFICIAL for each in spellings)


def is_reserved(name: str, game_keys: Iterable[str]) -> bool:
    return name.lower() in (*RESERVED, *game_keys) or name.capitalize() in COMPUTER_NAMES

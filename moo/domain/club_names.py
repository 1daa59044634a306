"""What a club may be called."""

import re

from moo.model.reserved_names import RESERVED, is_official
from moo.model.world import World
from moo.text.refusal import Refused
from moo.text.typed import folded, single_spaced, unquoted

LONGEST_NAME = 30

# With no full stop, comma or colon, a name cannot end the sentence that holds it.
_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9' -]*")
# These add nothing to a name that would pass for the server's: `Official Staff Club`.
_FILLERS = frozenset({*RESERVED, "club", "official", "team", "of", "moo"})


def usable_club_name(world: World, typed: str, owner: int, renaming: int | None = None) -> str:
    """The name, tidied. Refuses one that could be taken for something else."""
    name = single_spaced(unquoted(typed.strip().removesuffix(".")))
    if not (2 <= len(name) <= LONGEST_NAME and _NAME.fullmatch(name)):
        raise Refused(
            f"A club's name is 2 to {LONGEST_NAME} letters, digits, spaces, hyphens or"
            " apostrophes, with no accents, and starts with a letter or digit. Try another."
        )
    words = [word for word in folded(name).split() if word not in _FILLERS]
    # With `type` in it, a name could pass for the server's advice.
    if "type" in words or all(is_official(w) or is_official(w.removesuffix("s")) for w in words):
        raise Refused("That name means something else here. Try another.")
    if (player := world.player_named.get(name.lower())) and player.id != owner:
        raise Refused("That is a player's name. Try another.")
    if (club := world.clubs.named(name)) and club.id != renaming:
        how = "taken" if club.name.lower() == name.lower() else f"too like the club {club.name}"
        raise Refused(f"That name is {how}. Try another.")
    return name

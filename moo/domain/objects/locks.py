"""Locks. A key is stored as its words and signs, with ids for names, so it outlasts a renaming."""

import re
from collections.abc import Callable

from moo.model.records import Exit, Player, Room
from moo.model.traits import Lock
from moo.model.world import World
from moo.text.nouns import bare
from moo.text.refusal import Refused

EVERYONE = "everyone"
MOST_PARTS = 30

_SIGNS = {"&&": "and", "||": "or", "!": "not", "(": "(", ")": ")"}
_SIGN = re.compile(r"(&&?|\|\|?|[!()])")
_MALFORMED = "I can't follow that key. Try one like Bo || brass key && !Cy."


def parse_key(text: str, id_of: Callable[[str], int]) -> Lock:
    """`id_of` finds the player, thing or club of a name."""
    typed = [part for each in _SIGN.split(text.lower()) if (part := each.strip())]
    if len(typed) > MOST_PARTS:
        raise Refused(f"A key can have {MOST_PARTS} names and signs.")
    parts = [part * 2 if part in ("&", "|") else part for part in typed]
    _Reading(parts, lambda _: True).whole()
    return tuple(p if p in _SIGNS or p == EVERYONE else str(id_of(p)) for p in parts)


def opens(world: World, lock: Lock, player: Player) -> bool:
    """Whoever or whatever has been deleted opens nothing, as ids are never used again."""

    def has(part: str) -> bool:
        if part == EVERYONE or (id := int(part)) in (player.id, player.club):
            return True
        return id in world.things_in.ids(player.id)

    return not lock or _Reading(list(lock), has).whole()


def admits(world: World, room: Room, player: Player) -> bool:
    lock = room.traits.lock
    return (
        not lock or player.role == "wizard" or room.owner == player.id or opens(world, lock, player)
    )


def open_home(world: World, player: Player) -> Room:
    """Their home, or the tavern if that is locked against them."""
    home = world.home_of(player)
    return home if admits(world, home, player) else world.tavern


def may_pass(world: World, exit_: Exit, player: Player | None) -> bool:
    """With no player, whether anyone at all could."""
    beyond = world.rooms[exit_.to]
    if not (exit_.traits.lock or beyond.traits.lock):
        return True
    return (
        player is not None
        and opens(world, exit_.traits.lock, player)
        and admits(world, beyond, player)
    )


def in_words(world: World, lock: Lock) -> str:
    def word(part: str) -> str:
        if not part.isdigit():
            return _SIGNS.get(part, part)
        if thing := world.things.get(int(part)):
            return f"whoever carries the {bare(thing.name)} (#{thing.id})"
        if club := world.clubs.get(int(part)):
            return f"the club {club.name}"
        player = world.players.get(int(part))
        return player.name if player else "one that is gone"

    return " ".join(map(word, lock)).replace("( ", "(").replace(" )", ")")


class _Reading:
    """`!` binds tightest, then `&&`, then `||`."""

    def __init__(self, parts: list[str], has: Callable[[str], bool]) -> None:
        self._left, self._has = parts[::-1], has

    def whole(self) -> bool:
        value = self._either()
        if self._left:
            raise Refused(_MALFORMED)
        return value

    def _either(self) -> bool:
        value = self._both()
        while self._takes("||"):
            value |= self._both()
        return value

    def _both(self) -> bool:
        value = self._one()
        while self._takes("&&"):
            value &= self._one()
        return value

    def _one(self) -> bool:
        if self._takes("!"):
            return not self._one()
        if self._takes("("):
            value = self._either()
            if self._takes(")"):
                return value
        elif self._left and self._left[-1] not in _SIGNS:
            return self._has(self._left.pop())
        raise Refused(_MALFORMED)

    def _takes(self, sign: str) -> bool:
        return self._left[-1:] == [sign] and bool(self._left.pop())

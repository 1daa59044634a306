"""Choosing not to hear someone."""

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.model.moderation import Gag
from moo.model.records import Player
from moo.text.english import listed
from moo.text.refusal import Refused

MOST_GAGS = 100


def _gag_on(call: Call, other: Player) -> Gag | None:
    return next((gag for gag in call.world.gags_by[call.player_id] if gag.gagged == other.id), None)


@command("@gag NAME", summary="Stop hearing from a player.")
def gag(call: Call) -> None:
    world, other = call.world, player_named(call, call.phrase)
    if other.id == call.player_id:
        raise call.usage_error("You can't gag yourself.")
    if _gag_on(call, other):
        raise Refused(f"You have already gagged {other.name}. To undo it, type @ungag NAME.")
    if len(world.gags_by.ids(call.player_id)) >= MOST_GAGS:
        raise Refused(f"You can gag only {MOST_GAGS} players. Make room with @ungag NAME.")
    world.gags.put(Gag(world.new_id(), call.player_id, other.id))
    call.tell(f"You gag {other.name}, and will hear only their moves.")


@command("@ungag NAME", summary="Hear from a gagged player again.")
def ungag(call: Call) -> None:
    other = player_named(call, call.phrase)
    found = _gag_on(call, other)
    if found is None:
        raise Refused(f"You have not gagged {other.name}. Type @listgag to hear whom you have.")
    call.world.gags.remove(found.id)
    call.tell(f"You will hear {other.name} again.")


@command("@listgag", summary="Hear whom you have gagged.")
def listgag(call: Call) -> None:
    names = [call.world.players[gag.gagged].name for gag in call.world.gags_by[call.player_id]]
    call.tell(f"You have gagged {listed(sorted(names, key=str.lower)) or 'nobody'}.")

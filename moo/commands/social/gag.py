"""Choosing not to hear someone."""

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.domain.clubs import drop_invitations_from
from moo.domain.friends import drop_request
from moo.domain.speech import add_gag, remove_gag
from moo.text.english import listed


@command("@gag NAME", summary="Stop hearing from a player.")
def gag(call: Call) -> None:
    other = player_named(call, call.phrase)
    if other.id == call.player_id:
        raise call.usage_error("You can't gag yourself.")
    add_gag(call.world, call.player_id, other)
    drop_request(call.world, other.id, call.player_id)
    drop_invitations_from(call.world, other, call.player_id)
    call.tell(f"You gag {other.name}, and will hear only their moves.")


@command("@ungag NAME", summary="Hear from a gagged player again.")
def ungag(call: Call) -> None:
    other = player_named(call, call.phrase)
    remove_gag(call.world, call.player_id, other)
    call.tell(f"You will hear {other.name} again.")


@command("@listgag", summary="Hear whom you have gagged.")
def listgag(call: Call) -> None:
    names = [call.world.players[gag.gagged].name for gag in call.world.gags_by[call.player_id]]
    call.tell(f"You have gagged {listed(sorted(names, key=str.lower)) or 'nobody'}.")

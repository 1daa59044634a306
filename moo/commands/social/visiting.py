"""`@join`: going straight to someone."""

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.commands.social.addressing import require_someone_else
from moo.commands.world.directions import route_to
from moo.commands.world.movement import go_by
from moo.domain.speech import gagged_by, require_online
from moo.text.refusal import Refused


@command("@join NAME", summary="Go straight to the room that someone is in.", gives_way=True)
def join_player(call: Call) -> None:
    world, player, other = call.world, call.player, player_named(call, call.text)
    require_someone_else(call, other)
    require_online(world, other)
    if other.room == player.room:
        raise Refused(f"{other.name} is here already.")
    if player.role != "wizard" and player.id in gagged_by(world, other.id):
        raise Refused(f"{other.name} is not taking visits from you.")
    # It saves the walk, and opens no room. A builder has `@go` for those.
    if player.role == "player" and not route_to(call, player, lambda room: room.id == other.room):
        raise Refused(f"No way leads to the room that {other.name} is in. Try page {other.name}.")
    go_by(call, world.rooms[other.room])

"""`friend`, `unfriend` and `friends`."""

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.commands.social.addressing import require_someone_else
from moo.commands.social.who import whereabouts
from moo.domain.friends import befriend
from moo.model.records import Player
from moo.text.english import counted, listed
from moo.text.refusal import Refused

MOST_PLACED = 10  # The rest of those connected are only named.
_USAGE = "Type friend NAME to ask or accept, unfriend NAME, or friends for the list."


def _someone_else(call: Call) -> Player:
    other = player_named(call, call.text, _USAGE)
    require_someone_else(call, other)
    return other


@command("friend NAME", summary="Ask someone to be friends, or accept them.", gives_way=True)
def friend(call: Call) -> None:
    befriend(call.ctx, call.player, _someone_else(call))


@command(
    "unfriend NAME", summary="End a friendship, or decline or take back a request.", gives_way=True
)
def unfriend(call: Call) -> None:
    other = _someone_else(call)
    friendship = call.world.friendships.between(call.player_id, other.id)
    if friendship is None:
        raise Refused(f"{other.name} is not a friend, and no request is waiting. Type friends.")
    call.world.friendships.remove(friendship.id)
    if friendship.accepted:
        call.tell(f"You and {other.name} are no longer friends.")
    elif friendship.asker == call.player_id:
        call.tell(f"You take back your request to {other.name}.")
    else:
        call.tell(f"You decline {other.name}'s request.")


@command("friends", summary="Hear where your friends are, and who has asked.", gives_way=True)
def friends(call: Call) -> None:
    world, me = call.world, call.player_id
    everyone = world.players.all_of(world.friendships.friends_of(me))
    everyone.sort(key=lambda player: player.seen_at, reverse=True)
    on = [player for player in everyone if player.id in world.online]
    if everyone:
        call.tell(f"You have {counted(len(everyone), 'friend')}, {len(on) or 'none'} connected.")
    else:
        call.tell("You have no friends here yet. Type friend NAME to ask someone.")
    for player in on[:MOST_PLACED]:
        call.tell(whereabouts(call, player))
    asking = world.players.all_of(world.friendships.asking(me))
    groups = {
        "Also connected": on[MOST_PLACED:],
        "Not connected": [player for player in everyone if player.id not in world.online],
        "You have asked": world.players.all_of(world.friendships.asked_by(me)),
        "Asking to be friends": asking,
    }
    for title, group in groups.items():
        if group:
            call.tell(f"{title}: {listed(player.name for player in group)}.")
    if asking:
        name = asking[0].name if len(asking) == 1 else "NAME"
        call.tell(f"Type friend {name} to accept, or unfriend {name} to decline.")

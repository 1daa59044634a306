"""Making friends, and what friends hear of each other."""

from collections.abc import Iterable

from attrs import evolve

from moo.domain.speech import require_not_gagged, wants_news
from moo.model.context import Context
from moo.model.friends import Friendship
from moo.model.rates import MESSAGES, Rate
from moo.model.records import Player
from moo.model.world import World
from moo.text.refusal import Refused

MOST_FRIENDS = 100  # With those whom the player has asked.
MOST_REQUESTS = 20  # Unanswered: from one player, and to one.

# Lines that follow a friend everywhere, and that a bad connection or a restless host repeats.
CONNECTIONS = Rate(3, lambda _: 1 / 5)
OPENINGS = Rate(3, lambda _: 1 / 2)


def befriend(ctx: Context, player: Player, other: Player) -> None:
    """Accept their request, or else make one."""
    friendship = ctx.world.friendships.between(player.id, other.id)
    if friendship is None:
        _ask(ctx, player, other)
    elif friendship.accepted:
        raise Refused(f"You and {other.name} are friends already. Type friends.")
    elif friendship.asker == player.id:
        raise Refused(f"You have asked {other.name} already. To take it back, use unfriend.")
    else:
        _require_room(ctx.world, player)
        ctx.world.friendships.put(evolve(friendship, accepted=True))
        ctx.tell(player.id, f"You and {other.name} are friends now.")
        ctx.notify(other.id, f"{player.name} accepts, and you are friends now.")


def _ask(ctx: Context, player: Player, other: Player) -> None:
    world, friendships = ctx.world, ctx.world.friendships
    require_not_gagged(ctx, player, other, "friend requests")
    _require_room(world, player)
    if len(friendships.asked_by(player.id)) >= MOST_REQUESTS:
        raise Refused(
            f"You have {MOST_REQUESTS} requests unanswered. Take one back with unfriend NAME."
        )
    if len(friendships.asking(other.id)) >= MOST_REQUESTS:
        raise Refused(
            f"{other.name} has {MOST_REQUESTS} requests waiting."
            f" Try again later, or ask {other.name} to type friend {player.name}."
        )
    ctx.gate.require(MESSAGES)
    friendships.put(Friendship(world.new_id(), player.id, other.id))
    ctx.tell(player.id, f"You ask {other.name} to be friends.")
    if other.id in world.online:
        news = f"{player.name} asks to be friends. Type friend {player.name} to accept."
        ctx.tell(other.id, news, "chat")


def _require_room(world: World, player: Player) -> None:
    """A request holds its asker's place, so an acceptance never takes them over the limit."""
    friendships = world.friendships
    if len(friendships.friends_of(player.id) + friendships.asked_by(player.id)) >= MOST_FRIENDS:
        raise Refused(
            f"You can have {MOST_FRIENDS} friends, counting those you have asked."
            " Make room with unfriend NAME."
        )


def drop_request(world: World, asker: int, asked: int) -> None:
    request = world.friendships.between(asker, asked)
    if request and not request.accepted and request.asker == asker:
        world.friendships.remove(request.id)


def friends_online(world: World, player: int) -> list[int]:
    return [id for id in world.friendships.friends_of(player) if id in world.online]


def tell_friends(ctx: Context, friends: Iterable[int], news: str, rate: Rate) -> list[int]:
    """Returns those who hear it. Past the rate, nobody does."""
    listeners = [id for id in friends if wants_news(ctx.world, id)]
    if not listeners:
        return []
    try:
        ctx.gate.require(rate)
    except Refused:
        return []
    return ctx.tell_all(listeners, news)

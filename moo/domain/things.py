"""Where things may be, and how they go back to their owners when left lying."""

from attrs import evolve

from moo.domain.speech import require_not_gagged, wants_news
from moo.model.alarms import Alarm
from moo.model.context import Context
from moo.model.records import Player, Thing
from moo.model.world import World
from moo.text.nouns import indefinite, with_verb
from moo.text.refusal import Refused


def has_room_for_more(ctx: Context, player: int) -> bool:
    return len(ctx.world.things_of.ids(player)) < ctx.settings.limits.things_owned


def require_space(ctx: Context, room: int, where: str = "here") -> None:
    if len(ctx.world.things_in.ids(room)) >= ctx.settings.limits.things_in_room:
        raise Refused(f"There is no space left {where}. Try another room.")


def require_unbolted(world: World, thing: int) -> None:
    if world.bolted_table(thing):
        raise Refused("That board is bolted down for a game. Try again when it is over.")


def whereabouts(world: World, thing: Thing) -> str:
    """`in The Snug`, `in a chest` or `carried by Bo`."""
    if box := world.things.get(thing.place):
        return f"in {indefinite(box.name)}"
    room = world.rooms.get(thing.place)
    return f"in {room.name}" if room else f"carried by {world.players[thing.place].name}"


def put_down(ctx: Context, thing: Thing, room: int) -> Thing:
    if thing.place != room:
        end_watching(ctx.world, thing.id)
    tell_borrower(ctx, thing.id)
    leave_idle(ctx, thing.id)
    return ctx.world.things.put(evolve(thing, place=room, lent_from=None))


def give_thing(ctx: Context, thing: Thing, giver: Player, receiver: Player) -> None:
    require_not_gagged(ctx, giver, receiver, "gifts")
    if not has_room_for_more(ctx, receiver.id):
        raise Refused(f"{receiver.name} owns too many things, and must sell one first.")
    contents = ctx.world.things_in[thing.id]
    if any(each.owner == giver.id for each in contents):
        raise Refused("Something of yours is in it. Take that out first, with get.")
    for each in contents:
        send_back(ctx, each)
    # The giver's lock would outlast their say in it, and most players cannot take one off.
    traits = evolve(thing.traits, lock=()) if thing.traits.lock else thing.traits
    ctx.world.things.put(evolve(thing, place=receiver.id, owner=receiver.id, traits=traits))


def leave_idle(ctx: Context, thing: int) -> None:
    """Start the wait after which a thing in a room goes back to its owner."""
    ctx.world.alarms.put(Alarm(thing, ctx.uptime + ctx.settings.tables.idle_seconds))


def hand_to_owner(ctx: Context, thing: Thing) -> None:
    assert thing.owner is not None
    world = ctx.world
    tell_borrower(ctx, thing.id)
    world.things.put(evolve(thing, place=thing.owner, lent_from=None))
    world.alarms.remove(thing.id)
    end_watching(world, thing.id)


def send_back(ctx: Context, thing: Thing) -> None:
    if thing.owner is None:  # Scenery that a program has moved.
        put_down(ctx, thing, ctx.world.tavern.id)
        return
    hand_to_owner(ctx, thing)
    ctx.notify(thing.owner, f"Your {with_verb(thing.name)} back in your inventory.")


def tell_borrower(ctx: Context, id: int) -> None:
    """If the thing has one, that it is about to be taken from them."""
    thing = ctx.world.things[id]
    if thing.lent_from is not None and wants_news(ctx.world, thing.place):
        ctx.tell(thing.place, going_back(thing))


def going_back(thing: Thing) -> str:
    return f"The borrowed {with_verb(thing.name, 'goes', 'go')} back."


def end_watching(world: World, board: int) -> None:
    for watcher in world.watchers[board]:
        world.players.put(evolve(watcher, watching=None))


def set_watching(ctx: Context, player: int, board: int | None) -> None:
    record = ctx.world.players[player]
    if record.watching != board:
        ctx.world.players.put(evolve(record, watching=board))

"""Things that lie in rooms, and the people who watch them."""

from attrs import evolve

from moo.model.alarms import Alarm
from moo.model.context import Context
from moo.model.records import Thing


def leave_idle(ctx: Context, thing: int) -> None:
    """Start the wait after which a thing in a room goes back to its owner."""
    ctx.world.alarms.put(Alarm(thing, ctx.uptime + ctx.settings.tables.idle_seconds))


def hand_to_owner(ctx: Context, thing: Thing) -> None:
    assert thing.owner is not None
    world = ctx.world
    world.things.put(evolve(thing, place=thing.owner))
    world.alarms.remove(thing.id)
    for watcher in world.watchers[thing.id]:
        set_watching(ctx, watcher.id, None)


def send_back(ctx: Context, thing: Thing) -> None:
    assert thing.owner is not None
    hand_to_owner(ctx, thing)
    ctx.notify(thing.owner, f"Your {thing.name} is back in your inventory.")


def set_watching(ctx: Context, player: int, board: int | None) -> None:
    record = ctx.world.players[player]
    if record.watching != board:
        ctx.world.players.put(evolve(record, watching=board))

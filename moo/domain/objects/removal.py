"""Removing a thing, at no cost to its children or to whoever owns what is in it."""

from attrs import evolve

from moo.domain.objects.changes import forget
from moo.domain.objects.parents import release_children
from moo.domain.things import end_watching, send_back, tell_borrower
from moo.model.context import Context
from moo.model.records import Thing
from moo.model.world import World


def discard(ctx: Context, thing: Thing) -> None:
    """Remove it, and tell whoever had borrowed it or had something in it."""
    tell_borrower(ctx, thing.id)
    for each in ctx.world.things_in[thing.id]:
        send_back(ctx, each)
    remove_thing(ctx.world, thing)


def remove_thing(world: World, thing: Thing) -> None:
    detach(world, thing)
    for each in world.things_in[thing.id]:
        world.things.put(evolve(each, place=each.owner or world.tavern.id))
        world.alarms.remove(each.id)
    for repository in (world.things, world.tables, world.alarms):
        repository.remove(thing.id)
    end_watching(world, thing.id)


def detach(world: World, thing: Thing) -> None:
    release_children(world, world.things[thing.id])
    forget(world, thing.id)

"""Removing a thing, at no cost to its children or to whoever owns what is in it."""

from attrs import evolve

from moo.domain.objects.changes import forget
from moo.domain.objects.parents import release_children
from moo.model.records import Thing
from moo.model.world import World


def remove_thing(world: World, thing: Thing) -> list[Thing]:
    """Returns what was in it, which is now with its owners."""
    detach(world, thing)
    contents = world.things_in[thing.id]
    for each in contents:
        world.things.put(evolve(each, place=each.owner or world.tavern.id))
        world.alarms.remove(each.id)
    for repository in (world.things, world.tables, world.alarms):
        repository.remove(thing.id)
    for watcher in world.watchers[thing.id]:
        world.players.put(evolve(watcher, watching=None))
    return contents


def detach(world: World, thing: Thing) -> None:
    release_children(world, world.things[thing.id])
    forget(world, thing.id)

"""Changing and removing a room, exit or thing, whichever it is."""

from typing import Any, TypeVar

from attrs import evolve

from moo.model.objects import Buildable, Programmable
from moo.model.records import Exit, Room, Thing
from moo.model.world import World

B = TypeVar("B", bound=Buildable)


def put(world: World, built: B) -> B:
    if isinstance(built, Room):
        world.rooms.put(built)
    elif isinstance(built, Exit):
        world.exits.put(built)
    elif isinstance(built, Thing):
        world.things.put(built)
    return built


def set_traits(world: World, built: B, **changes: Any) -> B:
    changed: Any = evolve(built, traits=evolve(built.traits, **changes))
    return put(world, changed)  # type: ignore[no-any-return]


def with_entry(
    entries: tuple[tuple[str, str], ...], name: str, words: str
) -> tuple[tuple[str, str], ...]:
    """Of messages or details. With no words, the entry goes."""
    return tuple(pair for pair in (dict(entries) | {name: words}).items() if pair[1])


def programmable(world: World, id: int) -> Programmable | None:
    return world.things.get(id) or world.rooms.get(id)


def forget(world: World, id: int) -> None:
    """What the programs of a room or a thing have kept."""
    world.properties.remove(id)
    for timer in world.timers.on[id]:
        world.timers.remove(timer.id)
        world.alarms.remove(timer.id)

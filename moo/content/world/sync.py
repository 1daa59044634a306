"""Bringing the stored world into line with the world files, at no cost to any player.

Records are matched by key. Those with no key were not made from the files, and are kept.
"""

from collections.abc import Mapping
from typing import TypeVar

from attrs import evolve

from moo.content.world.schema import WorldPlan
from moo.domain.rooms import remove_room
from moo.model.records import Exit, Room, Thing
from moo.model.repository import Repository
from moo.model.world import TAVERN, World

R = TypeVar("R", Room, Exit, Thing)


def apply_plan(world: World, plan: WorldPlan) -> None:
    gone = [room.id for room in world.rooms if room.key and room.key not in plan.rooms]
    ids = _update_rooms(world, plan)
    _update_exits(world, plan, ids)
    _update_scenery(world, plan, ids)
    _reword_possessions(world, plan)
    _remove_rooms(world, gone)
    for room in ids.values():
        _free_exit_names(world, room)


def _update_rooms(world: World, plan: WorldPlan) -> dict[str, int]:
    ids = {}
    for key in sorted(plan.rooms, key=lambda key: key != TAVERN):
        room, old = plan.rooms[key], world.room_by_key.get(key)
        ids[key] = old.id if old else world.new_id()
        _update(world.rooms, Room(ids[key], room.name, room.description, key, room.stock))
    return ids


def _update_exits(world: World, plan: WorldPlan, ids: Mapping[str, int]) -> None:
    old = {exit_.key: exit_.id for exit_ in world.exits if exit_.key}
    for room_key, room in plan.rooms.items():
        for name, exit_ in room.exits.items():
            key = f"{room_key}.{name}"
            id = old.pop(key, None) or world.new_id()
            _update(world.exits, Exit(id, name, ids[room_key], ids[exit_.to], exit_.aliases, key))
    for id in old.values():
        world.exits.remove(id)


def _update_scenery(world: World, plan: WorldPlan, ids: Mapping[str, int]) -> None:
    old = {thing.key: thing.id for thing in world.things if thing.key and thing.owner is None}
    for room_key, room in plan.rooms.items():
        for thing_key, thing in room.scenery.items():
            key = f"{room_key}.{thing_key}"
            id = old.pop(key, None) or world.new_id()
            _update(world.things, Thing(id, thing.name, thing.description, ids[room_key], key=key))
    for id in old.values():
        world.things.remove(id)


def _reword_possessions(world: World, plan: WorldPlan) -> None:
    for thing in list(world.things):
        goods = plan.goods.get(thing.key)
        # A board keeps its game, so it must not take the name of another.
        if goods is None or thing.owner is None or goods.game != thing.game:
            continue
        if (thing.name, thing.description) != (goods.name, goods.description):
            world.things.put(evolve(thing, name=goods.name, description=goods.description))


def _remove_rooms(world: World, rooms: list[int]) -> None:
    for room in rooms:
        for thing in remove_room(world, room).things:
            place = thing.owner if thing.maker and thing.owner else world.tavern.id
            world.things.put(evolve(thing, place=place))


def _free_exit_names(world: World, room: int) -> None:
    """The files have first claim on a name: a wizard's `north` becomes `old-north`."""
    exits = world.exits_from[room]
    claimed = {word for exit_ in exits if exit_.key for word in (exit_.name, *exit_.aliases)}
    taken = {word for exit_ in exits for word in (exit_.name, *exit_.aliases)}
    for exit_ in [exit_ for exit_ in exits if not exit_.key]:
        name = exit_.name
        if name in claimed:
            while name in taken:
                name = f"old-{name}"
            taken.add(name)
        aliases = tuple(alias for alias in exit_.aliases if alias not in claimed)
        _update(world.exits, evolve(exit_, name=name, aliases=aliases))


def _update(repository: Repository[R], record: R) -> None:
    if repository.get(record.id) != record:
        repository.put(record)

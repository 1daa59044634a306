"""Bringing the stored world into line with the world files, at no cost to any player.

Records are matched by key. Those with no key were not made from the files, and are kept.
"""

from collections.abc import Mapping
from typing import TypeVar

from attrs import evolve

from moo.content.world.schema import WorldPlan
from moo.content.world.traits import exit_traits, room_traits, scenery_traits
from moo.domain.objects.removal import remove_thing
from moo.domain.rooms import remove_room
from moo.model.records import Exit, Room, Thing
from moo.model.repository import Repository
from moo.model.world import TAVERN, World

R = TypeVar("R", Room, Exit, Thing)
Ids = Mapping[str, int]  # By key.


def apply_plan(world: World, plan: WorldPlan) -> None:
    gone = [room.id for room in world.rooms if room.key and room.key not in plan.rooms]
    ids = _update_rooms(world, plan)
    things = _scenery_ids(world, plan)
    _update_exits(world, plan, ids, things)
    _update_scenery(world, plan, ids, things)
    _reword_possessions(world, plan)
    _remove_rooms(world, gone)
    for room in ids.values():
        _free_exit_names(world, room)


def _update_rooms(world: World, plan: WorldPlan) -> dict[str, int]:
    ids = {}
    for key in sorted(plan.rooms, key=lambda key: key != TAVERN):
        room, old = plan.rooms[key], world.room_by_key.get(key)
        ids[key] = old.id if old else world.new_id()
        planned = Room(ids[key], room.name, room.description, key, room.stock)
        _update(world.rooms, evolve(planned, traits=room_traits(room)))
    return ids


def _update_exits(world: World, plan: WorldPlan, ids: Ids, things: Ids) -> None:
    old = {exit_.key: exit_.id for exit_ in world.exits if exit_.key}
    for room_key, room in plan.rooms.items():
        for name, exit_ in room.exits.items():
            key = f"{room_key}.{name}"
            id = old.pop(key, None) or world.new_id()
            planned = Exit(id, name, ids[room_key], ids[exit_.to], exit_.aliases, key)
            _update(world.exits, evolve(planned, traits=exit_traits(exit_, things)))
    for id in old.values():
        world.exits.remove(id)


def _scenery_ids(world: World, plan: WorldPlan) -> Ids:
    old = {thing.key: thing.id for thing in world.things.scenery[True]}
    keys = (f"{room_key}.{key}" for room_key, room in plan.rooms.items() for key in room.scenery)
    return {key: old.get(key) or world.new_id() for key in keys}


def _update_scenery(world: World, plan: WorldPlan, rooms: Ids, ids: Ids) -> None:
    """What was borrowed or moved goes back, and what players wrote on a note stays."""
    kinds = {
        f"{at}.{k}": t.kind for at, room in plan.rooms.items() for k, t in room.scenery.items()
    }
    for thing_id in list(world.things.scenery.ids(True)):
        # Under another kind, its children and contents would no longer fit it.
        if kinds.get((each := world.things[thing_id]).key) != each.traits.kind:
            remove_thing(world, each)
    for room_key, room in plan.rooms.items():
        for thing_key, thing in room.scenery.items():
            key = f"{room_key}.{thing_key}"
            place = ids[f"{room_key}.{thing.inside}"] if thing.inside else rooms[room_key]
            planned = Thing(ids[key], thing.name, thing.description, place, key=key)
            old, traits = world.things.get(planned.id), scenery_traits(thing, ids)
            if old:
                written = (line for line in old.traits.lines if line.writer is not None)
                traits = evolve(traits, lines=(*traits.lines, *written))
            _update(world.things, evolve(planned, aliases=thing.aliases, traits=traits))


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

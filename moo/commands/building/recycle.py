"""Removing what was built, at no cost to anyone else."""

from moo.commands.building.name_rules import tidied
from moo.commands.building.permissions import authorise, find_work, label
from moo.commands.core.command import Call, command
from moo.commands.core.prompts import Stale, confirm
from moo.commands.world.exits import on_behalf_of, publish_exits
from moo.commands.world.movement import enter
from moo.domain.idle_things import send_back
from moo.domain.ownership import Work
from moo.model.records import Exit, Room
from moo.text.refusal import Refused


@command("@recycle THING", summary="Remove a room, exit or thing for good.", needs="builder")
def recycle(call: Call) -> None:
    if not call.phrase:
        raise call.misused("Recycle what?")
    work = find_work(call, tidied(call.text))
    if call.phrase == "it" and call.session.it != work.id:
        raise call.misused("The last thing that you named is not here.")
    if isinstance(work, Room):
        _ask_first(call, work)
        return
    _allow(call, work)
    if isinstance(work, Exit):
        call.world.exits.remove(work.id)
        publish_exits(call, work.room)
    else:
        call.world.things.remove(work.id)
        call.world.alarms.remove(work.id)


def _allow(call: Call, work: Work) -> None:
    authorise(call, work, f"recycled {label(work)}")
    things = call.world.things_in.ids(work.id)
    if any(call.world.bolted_table(thing) for thing in things):
        raise Refused(f"A game is set up in {work.name}. Try again when it is over.")
    call.tell(f"You recycle {label(work)}.")
    if work.owner is not None and work.owner != call.id:
        call.scene.notify(work.owner, f"{call.player.name} has recycled {label(work)}.")


def _ask_first(call: Call, room: Room) -> None:
    # A trial, so that a refusal comes before the question and nothing is recorded until the yes.
    mark = call.scene.mark()
    _allow(call, room)
    call.scene.undo(mark)
    question = f"Recycle {label(room)}, with every exit to and from it? Type yes or no."
    confirm(call, question, lambda call: _demolish(call, room.id), "The room stays.")


def _demolish(call: Call, id: int) -> None:
    world, scene = call.world, call.scene
    room = world.rooms.get(id)
    if room is None:
        raise Stale("That room has already gone.")
    _allow(call, room)
    world.rooms.remove(id)
    for way in (*world.exits_from[id], *world.exits_to[id]):
        world.exits.remove(way.id)
        if way.room != id:
            publish_exits(call, way.room)
        if way.owner is not None and way.owner not in (call.id, room.owner):
            scene.notify(way.owner, f"You lose {label(way)}, as {room.name} has been recycled.")
    for player in [player for player in world.players if player.room == id]:
        home = world.home_of(player)
        if player.id != call.id:
            scene.notify(player.id, f"You are moved to {home.name}, as {room.name} is recycled.")
        enter(on_behalf_of(call, player.id), home)
    for thing in world.things_in[id]:
        send_back(scene, thing)

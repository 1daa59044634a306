"""Removing what was built, at no cost to anyone else."""

from moo.commands.building.permissions import authorise, buildable_named
from moo.commands.core.command import Call, command
from moo.commands.core.prompts import Stale, confirm, yes_or_no
from moo.commands.world.movement import enter
from moo.domain.objects.locks import open_home
from moo.domain.objects.removal import discard
from moo.domain.ownership import label
from moo.domain.rooms import publish_room, remove_room
from moo.domain.things import require_unbolted, send_back
from moo.model.objects import Buildable
from moo.model.records import Exit, Room
from moo.text.refusal import Refused


@command("@recycle THING", summary="Remove a room, exit or thing for good.", needs="builder")
def recycle(call: Call) -> None:
    built = buildable_named(call, "Recycle what?")
    if call.phrase == "it" and call.session.it != built.id:
        raise call.usage_error("The last thing that you named is not here.")
    if isinstance(built, Room):
        _ask_first(call, built)
        return
    _allow(call, built)
    if isinstance(built, Exit):
        call.world.exits.remove(built.id)
        publish_room(call.ctx, built.room)
    else:
        discard(call.ctx, built)


def _allow(call: Call, built: Buildable) -> None:
    authorise(call, built, f"recycled {label(built)}")
    require_unbolted(call.world, built.id)
    things = call.world.things_in.ids(built.id)
    if any(call.world.bolted_table(thing) for thing in things):
        raise Refused(f"A game is set up in {built.name}. Try again when it is over.")
    call.tell(f"You recycle {label(built)}.")
    if built.owner is not None and built.owner != call.player_id:
        _notify(call, built.owner, f"{call.player.name} has recycled {label(built)}.")


def _notify(call: Call, player: int, text: str) -> None:
    with call.ctx.gate.lifted():
        call.ctx.notify(player, text)


def _ask_first(call: Call, room: Room) -> None:
    # A trial, so that a refusal comes before the question and nothing is recorded until the yes.
    mark = call.ctx.mark()
    _allow(call, room)
    call.ctx.undo(mark)
    question = yes_or_no(f"Recycle {label(room)}, with every exit to and from it?", "Recycle")
    confirm(call, question, lambda call: _recycle_room(call, room.id), "The room stays.")


def _recycle_room(call: Call, id: int) -> None:
    world, ctx = call.world, call.ctx
    room = world.rooms.get(id)
    if room is None:
        raise Stale("That room has already gone.")
    _allow(call, room)
    removal = remove_room(world, id)
    for exit_ in removal.exits:
        if exit_.room != id:
            publish_room(call.ctx, exit_.room)
        if exit_.owner is not None and exit_.owner not in (call.player_id, room.owner):
            _notify(
                call, exit_.owner, f"You lose {label(exit_)}, as {room.name} has been recycled."
            )
    for player in removal.players:
        home = open_home(world, player)
        if player.id != call.player_id:
            _notify(call, player.id, f"You are moved to {home.name}, as {room.name} is recycled.")
        enter(call.on_behalf_of(player.id), home)
    with ctx.gate.lifted():
        for thing in removal.things:
            send_back(ctx, thing)

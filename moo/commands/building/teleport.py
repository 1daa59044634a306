"""Moving people and things without exits."""

from moo.commands.building.name_rules import split_at, tidied
from moo.commands.building.permissions import authorise, find_buildable, find_room
from moo.commands.core.command import Call, command
from moo.commands.wizard.action_log import log_action
from moo.commands.world.movement import enter, go_by
from moo.domain.ownership import label, may_build_in
from moo.domain.things import hand_to_owner, put_down, require_space, require_unbolted
from moo.model.records import Player, Room, Thing
from moo.text.english import sentence
from moo.text.nouns import bare, indefinite
from moo.text.refusal import Refused
from moo.text.typed import plain


@command("@go ROOM", summary="Go straight to any room.", needs="builder")
def go_to(call: Call) -> None:
    if not call.phrase:
        raise call.usage_error("Go where?")
    _move_person(call, call.player, find_room(call, tidied(call.text)))


@command(
    "@teleport me to ROOM",
    "@teleport THING to ROOM",
    "@teleport NAME to ROOM",
    summary="Move yourself or a thing of yours to a room. A wizard can move anyone.",
    aliases=("@move",),
    needs="builder",
)
def teleport(call: Call) -> None:
    what, where = split_at("to", call.text) or ("", tidied(call.text))
    if not where:
        raise call.usage_error("Teleport what, and where to?")
    name = plain(what)
    person = call.player if name in ("", "me") else call.world.player_named.get(name)
    if person is not None:
        _move_person(call, person, find_room(call, where))
    elif isinstance(thing := find_buildable(call, what), Thing):
        _move_thing(call, thing, where)
    else:
        raise call.usage_error("Rooms and exits stay where they are.")


def _move_person(call: Call, person: Player, room: Room) -> None:
    world, ctx, is_self = call.world, call.ctx, person.id == call.player_id
    if not is_self and call.player.role != "wizard":
        raise Refused("Only a wizard can move other people. You can move yourself and your things.")
    if person.room == room.id:
        raise Refused(f"{'You are' if is_self else f'{person.name} is'} already there.")
    if is_self:
        go_by(call, room)
        return
    if world.table_of.get(person.id):
        raise Refused(f"{person.name} is seated at a game. Wait until it ends, or use unbolt.")
    log_action(call, f"teleported {person.name} to {label(room)}")
    call.tell(sentence(f"You teleport {person.name} to {room.name}"))
    with ctx.gate.lifted():
        ctx.notify(person.id, sentence(f"{call.player.name} teleports you to {room.name}"))
    if person.id in world.online:
        ctx.tell_unless_crowded(
            person.room, f"{person.name} vanishes.", (person.id, call.player_id)
        )
    enter(call.on_behalf_of(person.id), room)


def _move_thing(call: Call, thing: Thing, where: str) -> None:
    world, ctx = call.world, call.ctx
    room = None if plain(where) == "me" else find_room(call, where)
    destination = room.name if room else "your inventory"
    authorise(call, thing, f"teleported {label(thing)} to {destination}", only_moving=True)
    require_unbolted(world, thing.id)
    if room is None and thing.owner != call.player_id:
        raise Refused("Only its owner can carry that. Teleport it to a room.")
    if room is not None:
        _require_space(call, room)
    if thing.place == (room.id if room else call.player_id):
        raise Refused("That is already there.")
    call.tell(sentence(f"You teleport {label(thing)} to {destination}"))
    owner = thing.owner or call.player_id
    told = (call.player_id, owner)
    deed = f"{call.player.name} teleports {indefinite(thing.name)}"
    ctx.tell_unless_crowded(thing.place, f"{deed} away.", told)
    if owner != call.player_id:
        news = f"{call.player.name} teleports your {bare(thing.name)} to {destination}"
        with ctx.gate.needed([owner]):
            ctx.notify(owner, sentence(news))
    hand_to_owner(ctx, thing)
    if room is not None:
        put_down(ctx, thing, room.id)
        ctx.tell_unless_crowded(room.id, f"{deed} here.", told)


def _require_space(call: Call, room: Room) -> None:
    if room != call.room and not may_build_in(call.player, room):
        raise Refused("You can teleport a thing only to me, to here, or to a room of yours.")
    require_space(call.ctx, room.id, "there")

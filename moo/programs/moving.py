"""`move`: what a program may move, and where to."""

from collections.abc import Iterable
from typing import TypeVar

from moo.domain.objects.containers import can_be_lent, is_container, lend, put_in
from moo.domain.things import hand_to_owner, put_down, require_space
from moo.model.context import Context
from moo.model.objects import Buildable, Programmable
from moo.model.records import Exit, Room, Thing
from moo.model.world import World
from moo.programs.api import Move
from moo.programs.use import Use, room_of
from moo.sandbox.port import Fault
from moo.text.typed import folded, plain

B = TypeVar("B", bound=Buildable)

_NO_RIGHTS = (
    "only a program that this object's owner has saved may use the owner's things and rooms"
)


def way_for_player(world: World, use: Use, move: Move) -> Exit | Room:
    """The caller takes them there, if its locks allow."""
    assert use.player is not None
    if not use.may_move_player:
        raise Fault("it may move only a player who has just used it, and is still with it")
    if exit_ := _called(move.where, world.exits_from[use.player.room]):
        return exit_
    if not use.has_owners_rights:
        raise Fault(_NO_RIGHTS)
    if room := _called(move.where, _own_rooms(world, use)):
        return room
    raise Fault(f"{move.where!r} is neither an exit from here nor a room of its owner's")


def move_thing(ctx: Context, use: Use, move: Move) -> None:
    world = ctx.world
    if not use.has_owners_rights:
        raise Fault(_NO_RIGHTS)
    own = world.things.scenery[True] if use.this.owner is None else world.things_of[use.this.owner]
    thing = _called(move.what, own)
    if thing is None:
        raise Fault(f"its owner has no thing called {move.what!r}")
    if world.bolted_table(thing.id):
        raise Fault("a board that is bolted down for a game can't be moved")
    if use.player and move.where == use.player.id:
        _hand_over(ctx, use, thing, use.player.id)
        return
    here = room_of(world, use.this)
    places: list[Programmable] = [*filter(is_container, own), here, *_own_rooms(world, use)]
    place = _called(move.where, places)
    if place is None:
        raise Fault(f"{move.where!r} is not here, the player, or its owner's room or container")
    if thing.place == place.id:
        return
    if isinstance(place, Thing):
        put_in(ctx, thing, place)
    else:
        require_space(ctx, place.id, "for that")
        put_down(ctx, thing, place.id)


def _hand_over(ctx: Context, use: Use, thing: Thing, player: int) -> None:
    if thing.owner == player:
        hand_to_owner(ctx, thing)
    elif not can_be_lent(thing):
        raise Fault("only a $thing or a $note that was built can be lent to a player")
    elif not (use.may_move_player or use.timers_before):
        raise Fault("it may lend only to a player who has used it, and is still with it")
    elif thing.place != player and player not in use.deaf(ctx.world):
        lend(ctx, thing, player)


def _own_rooms(world: World, use: Use) -> list[Room]:
    if use.this.owner is not None:
        return world.rooms_of[use.this.owner]
    return [room for room in world.rooms if room.key]


def _called(name: int | str, among: Iterable[B]) -> B | None:
    """By its number, or by a whole name or alias."""
    number = f"#{name}" if isinstance(name, int) else name.strip()
    words = _spelt(number[:100])
    for each in among:
        names = (each.name, *getattr(each, "aliases", ()))
        if number == f"#{each.id}" or (number[:1] != "#" and words in map(_spelt, names)):
            return each
    return None


def _spelt(name: str) -> str:
    return folded(plain(name))

"""Going from room to room."""

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.core.prompts import close_question
from moo.commands.objects.messages import message_to_player, message_to_room
from moo.commands.programming.triggers import on_move
from moo.commands.world.exits import exit_named, way_to_tavern
from moo.commands.world.look import show_room
from moo.domain.objects.locks import admits, may_pass, open_home
from moo.domain.objects.messages import heard_by_actor
from moo.domain.rooms import publish_room
from moo.model.records import Exit, Room
from moo.tables.output.gmcp import publish_parting
from moo.text.english import listed, sentence
from moo.text.refusal import Refused


def go_by(call: Call, way: Exit | Room) -> None:
    """Through an exit, or straight to a room, if the locks allow."""
    world, player, left = call.world, call.player, call.room
    exit_, to = (way, world.rooms[way.to]) if isinstance(way, Exit) else (None, way)
    _require_standing(call)
    if exit_ and not may_pass(world, exit_, player):
        usual = f"That way is locked. To be heard beyond it, type knock {exit_.name}."
        raise Refused(heard_by_actor(world, exit_, "nogo", player, usual))
    if not admits(world, to, player):
        raise Refused(sentence(f"You are locked out of {to.name}"))
    going = sentence(f"{player.name} goes to {to.name}")
    if exit_:
        message_to_player(call, exit_, "leave")
        message_to_room(call, exit_, "oleave", going)
    else:
        call.tell_others(going)
    on_move(call, "on_leave", left, go_by)
    enter(call, to, by=exit_)
    on_move(call, "on_enter", to, go_by)


def walk_to_table(call: Call, to: Room) -> None:
    """No lock or program comes between a player and a seat that they may take."""
    _require_standing(call)
    call.tell_others(sentence(f"{call.player.name} goes to {to.name}"))
    enter(call, to, describe=False)


def _require_standing(call: Call) -> None:
    if call.world.table_of.get(call.player_id):
        raise Refused("You are seated at a game. Type leave first.")


def enter(call: Call, to: Room, *, describe: bool = True, by: Exit | None = None) -> None:
    """Put a player who has no seat, and who may be offline, in a room."""
    world, ctx, player = call.world, call.ctx, call.player
    world.players.put(evolve(player, room=to.id, watching=None))
    if call.player_id not in world.online:
        return
    if by:
        message_to_room(call, by, "oarrive", f"{player.name} arrives.")
    else:
        call.tell_others(f"{player.name} arrives.")
    if player.watching is not None:
        publish_parting(ctx, player.watching, call.player_id)
    world.waiting.remove(call.player_id)
    world.online.put(evolve(world.online[call.player_id], room=to.id))
    close_question(call)
    publish_room(call.ctx, call.player.room, call.player_id)
    if describe:
        show_room(call)
    else:
        call.tell(sentence(f"You go to {to.name}"))
    if by:
        message_to_player(call, by, "arrive")


@command("go EXIT", summary="Walk through an exit.", aliases=("walk",))
def go(call: Call) -> None:
    phrase = call.phrase.removeprefix("to ").removeprefix("through ")
    exits = call.world.exits_from[call.player.room]
    started = [exit_ for exit_ in exits if phrase and exit_.name.lower().startswith(phrase)]
    exit_ = exit_named(call, phrase) or (started[0] if len(started) == 1 else None)
    if exit_ is not None:
        go_by(call, exit_)
    elif phrase == "home":
        home.run(call)
    else:
        why = "You can't go that way." if phrase else "Go where?"
        choices = [exit_.name for exit_ in exits] or [way_to_tavern(call)]
        raise Refused(f"{why} Try {listed(choices, 'or')}.")


@command("home", "home tavern", summary="Go straight to your home, or to the tavern.")
def home(call: Call) -> None:
    # A home may have no exits, and must not become a trap.
    tavern = call.world.tavern
    room = tavern if call.phrase == "tavern" else open_home(call.world, call.player)
    if call.player.room != room.id:
        go_by(call, room)
    elif room != tavern:
        raise Refused("You are already home. Type exits, or home tavern for the tavern.")
    elif call.phrase != "tavern" and room != call.world.home_of(call.player):
        raise Refused("Your home is locked against you. To choose another, type @sethome there.")
    else:
        where = "in the tavern" if call.phrase == "tavern" else "home"
        raise Refused(f"You are already {where}. Type exits to hear where you can go.")

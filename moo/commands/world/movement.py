"""Going from room to room."""

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.core.prompts import close_question
from moo.commands.world.exits import exit_named, way_to_tavern
from moo.commands.world.look import show_room
from moo.domain.rooms import publish_room
from moo.model.records import Room
from moo.tables.output.gmcp import publish_parting
from moo.text.english import listed, sentence
from moo.text.refusal import Refused


def walk(call: Call, to: Room, *, describe: bool = True) -> None:
    if call.world.table_of.get(call.player_id):
        raise Refused("You are seated at a game. Type leave first.")
    call.tell_others(sentence(f"{call.player.name} goes to {to.name}"))
    enter(call, to, describe=describe)


def enter(call: Call, to: Room, *, describe: bool = True) -> None:
    """Put a player who has no seat, and who may be offline, in a room."""
    world, ctx, player = call.world, call.ctx, call.player
    world.players.put(evolve(player, room=to.id, watching=None))
    if call.player_id not in world.online:
        return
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


@command("go EXIT", summary="Walk through an exit.", aliases=("walk",))
def go(call: Call) -> None:
    phrase = call.phrase.removeprefix("to ")
    exits = call.world.exits_from[call.player.room]
    started = [exit_ for exit_ in exits if phrase and exit_.name.lower().startswith(phrase)]
    exit_ = exit_named(call, phrase) or (started[0] if len(started) == 1 else None)
    if exit_ is not None:
        walk(call, call.world.rooms[exit_.to])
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
    room = tavern if call.phrase == "tavern" else call.world.home_of(call.player)
    if call.player.room != room.id:
        walk(call, room)
    elif room != tavern:
        raise Refused("You are already home. Type exits, or home tavern for the tavern.")
    else:
        where = "in the tavern" if call.phrase == "tavern" else "home"
        raise Refused(f"You are already {where}. Type exits to hear where you can go.")

"""Going from room to room."""

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.core.prompts import close_question
from moo.commands.world.exits import exit_named, publish_room, way_to_tavern
from moo.commands.world.look import show_room
from moo.model.records import Room
from moo.tables.gmcp import publish_parting
from moo.text.english import listed, sentence
from moo.text.refusal import Refused


def walk(call: Call, to: Room) -> None:
    world, scene, player = call.world, call.scene, call.player
    if world.table_of.get(call.id):
        raise Refused("You are seated at a game. Type leave first.")
    scene.tell_unless_crowded(player.room, sentence(f"{player.name} goes to {to.name}"), (call.id,))
    enter(call, to)


def enter(call: Call, to: Room) -> None:
    """Put a player who has no seat, and who may be offline, in a room."""
    world, scene, player = call.world, call.scene, call.player
    world.players.put(evolve(player, room=to.id, watching=None))
    if call.id not in world.online:
        return
    scene.tell_unless_crowded(to.id, f"{player.name} arrives.", (call.id,))
    if player.watching is not None:
        publish_parting(scene, player.watching, call.id)
    world.online.put(evolve(world.online[call.id], room=to.id))
    close_question(call)
    publish_room(call)
    show_room(call)


@command("go EXIT", summary="Walk through an exit.", aliases=("walk",))
def go(call: Call) -> None:
    phrase = call.phrase.removeprefix("to ")
    ways = call.world.exits_from[call.player.room]
    started = [way for way in ways if phrase and way.name.lower().startswith(phrase)]
    way = exit_named(call, phrase) or (started[0] if len(started) == 1 else None)
    if way is not None:
        walk(call, call.world.rooms[way.to])
    elif phrase == "home":
        home.run(call)
    else:
        why = "You can't go that way." if phrase else "Go where?"
        choices = [way.name for way in ways] or [way_to_tavern(call)]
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

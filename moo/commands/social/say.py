"""`say`, `emote` and `who`: talk in a room, and who is there to hear."""

from itertools import islice

from moo.commands.core.command import Call, command
from moo.domain.speech import require_unmuted
from moo.model.rates import ROOM_TALK, lines_in
from moo.model.records import Player
from moo.model.world import World
from moo.text.english import counted, listed, sentence
from moo.text.quoting import quoted, unpadded
from moo.text.typed import words_of

EMOTE_MARK = "Emote:"  # Or `:bids 4 fives` would sound like the real thing.
MOST_IN_WHO = 50


@command("say WORDS", summary="Speak to everyone in the room.")
def say(call: Call) -> None:
    if not call.text:
        raise call.usage_error("Say what?")
    ctx, player, words = call.ctx, call.player, quoted(call.text)
    require_unmuted(ctx, player)
    ctx.gate.require(ROOM_TALK, lines_in(call.text))
    ctx.tell(player.id, f"You say, {words}", "chat")
    ctx.tell_room(player.room, f"{player.name} says, {words}", (player.id,), "chat")


@command("emote ACTION", summary="Tell the room what you are doing.", aliases=("pose",))
def emote(call: Call) -> None:
    if not call.text:
        raise call.usage_error("Emote what?")
    ctx, player, players = call.ctx, call.player, call.world.players
    require_unmuted(ctx, player)
    ctx.gate.require(ROOM_TALK, lines_in(call.text))
    space = "" if call.text.startswith("'s ") else " "
    line = sentence(f"{player.name}{space}{unpadded(call.text)}")
    present = call.world.online_in.ids(player.room)
    unmarked = {id for id in present if id == player.id or players[id].plain_emotes}
    ctx.tell_all(unmarked, line, kind="chat")
    ctx.tell_all(present, f"{EMOTE_MARK} {line}", unmarked, "chat")


@command("who", "who NAME", summary="Hear who is connected.", aliases=("@who",))
def who(call: Call) -> None:
    call.tell(*who_lines(call.world, call.text))


def who_lines(world: World, names: str) -> list[str]:
    """Those named, or everyone if that is nobody. It serves the login screen too."""
    words = words_of(names.replace(",", " ").rstrip("? "))
    named = [world.player_named.get(word) for word in dict.fromkeys(words[:MOST_IN_WHO])]
    if any(named):
        return [_whereabouts(world, player) for player in named if player]
    by_room: dict[int, list[str]] = {}
    for presence in islice(world.online, MOST_IN_WHO):
        by_room.setdefault(presence.room, []).append(world.players[presence.id].name)
    lines = [f"{counted(len(world.online), 'player')} online."]
    for room, present in by_room.items():
        place = world.rooms[room]
        # A builder's words never start a line.
        lines.append(f"{'In ' if place.owner else ''}{place.name}: {listed(present)}.")
    if len(world.online) > MOST_IN_WHO:
        lines.append(f"And {len(world.online) - MOST_IN_WHO:,} more.")
    return lines


def _whereabouts(world: World, player: Player) -> str:
    if player.id not in world.online:
        return f"{player.name} is not connected."
    seat = ", seated at a game" if world.table_of.get(player.id) else ""
    return sentence(f"{player.name} is in {world.rooms[player.room].name}{seat}")

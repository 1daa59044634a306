"""`say` and `emote`: talk in a room."""

import re

from moo.commands.core.command import Call, command
from moo.commands.programming.triggers import on_say
from moo.commands.world.movement import go_by
from moo.domain.speech import require_unmuted
from moo.model.rates import ROOM_TALK, lines_in
from moo.text.english import sentence
from moo.text.quoting import quoted, unpadded

EMOTE_MARK = "Emote:"  # Or `:bids 4 fives` would sound like the real thing.
# Never a letter, or Bo could act as Bob.
_JOINS_THE_NAME = re.compile("['\u2019](?:s|d|ll) |, ")


@command("say WORDS", summary="Speak to everyone in the room.")
def say(call: Call) -> None:
    if not call.text:
        raise call.usage_error("Say what?")
    ctx, player, words = call.ctx, call.player, quoted(call.text)
    require_unmuted(ctx, player)
    ctx.gate.require(ROOM_TALK, lines_in(call.text))
    ctx.tell(player.id, f"You say, {words}", "chat")
    ctx.tell_room(player.room, f"{player.name} says, {words}", (player.id,), "chat")
    on_say(call, call.text, go_by)


@command("emote ACTION", summary="Tell the room what you are doing.", aliases=("pose",))
def emote(call: Call) -> None:
    if not call.text:
        raise call.usage_error("Emote what?")
    ctx, player, players = call.ctx, call.player, call.world.players
    require_unmuted(ctx, player)
    ctx.gate.require(ROOM_TALK, lines_in(call.text))
    space = "" if _JOINS_THE_NAME.match(call.text) else " "
    line = sentence(f"{player.name}{space}{unpadded(call.text)}")
    present = call.world.online_in.ids(player.room)
    unmarked = {id for id in present if id == player.id or players[id].plain_emotes}
    ctx.tell_all(unmarked, line, kind="chat")
    ctx.tell_all(present, f"{EMOTE_MARK} {line}", unmarked, "chat")

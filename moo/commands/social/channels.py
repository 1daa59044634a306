"""Talk that goes to everyone online."""

from math import ceil

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.domain.speech import (
    ChannelCharge,
    channel_listeners,
    channel_wait,
    require_short,
    require_unmuted,
)
from moo.model.rates import MESSAGES, lines_in
from moo.text.english import capitalised, duration
from moo.text.quoting import quoted
from moo.text.refusal import Refused
from moo.text.typed import unquoted, words_of


def _tune(call: Call, channel: str, verb: str) -> bool:
    """Obey `on` or `off`, or say which it is. False if the player typed something else."""
    words = words_of(call.text)
    if call.text and words not in (["on"], ["off"]):
        return False
    if words:
        others = tuple(name for name in call.player.channels_off if name != channel)
        off = (*others, channel) if words == ["off"] else others
        call.world.players.put(evolve(call.player, channels_off=off))
    state = "off" if channel in call.player.channels_off else "on"
    call.tell(f"{capitalised(channel)} {verb} {state}.")
    return True


@command("chat WORDS", "chat on", "chat off", summary="Talk to everyone, in every room.")
def chat(call: Call) -> None:
    if _tune(call, "chat", "is"):
        return
    ctx, text = call.ctx, unquoted(call.text)
    if not text:
        raise call.usage_error("Chat what?")
    require_unmuted(call.ctx, call.player)
    if "chat" in call.player.channels_off:
        raise Refused("You have chat off, and would hear no answer. Type chat on first.")
    require_short(text)
    ctx.gate.require(MESSAGES, lines_in(call.text))
    if not call.session.exempt and (wait := channel_wait(ctx)):
        raise Refused(f"Chat is very busy. Try again in {duration(ceil(wait))}, or use say.")
    listeners = channel_listeners(call.world, call.player_id, "chat")
    ctx.tell(call.player_id, f"You chat, {quoted(text)}", "chat")
    hearing = ctx.tell_all(listeners, f"{call.player.name} chats, {quoted(text)}", kind="chat")
    if not call.session.exempt:
        ctx.after_commit(ChannelCharge(ctx, len(hearing)))


@command(
    "announcements on",
    "announcements off",
    summary="Choose whether to hear of tables that open in other rooms.",
)
def announcements(call: Call) -> None:
    if not _tune(call, "announcements", "are"):
        raise call.usage_error("Announcements are either on or off.")

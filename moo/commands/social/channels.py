"""Talk that goes to everyone online."""

from copy import copy
from functools import partial
from math import ceil

from attrs import define, evolve

from moo.commands.core.command import Call, command
from moo.commands.social.speech_rules import (
    deaf_to,
    require_chat_rate,
    require_short,
    require_unmuted,
    unquoted,
)
from moo.model.chat_state import CHANNEL_BURST
from moo.model.context import Context
from moo.model.table import Table
from moo.model.world import World
from moo.tables.terms import stakes
from moo.text.english import capitalised, duration, sentence
from moo.text.refusal import Refused
from moo.text.typed import words_of

SECONDS_BETWEEN_ANNOUNCEMENTS = 120  # Of one host's tables.
KEPT_FOR_CHAT = CHANNEL_BURST // 2  # Or a busy server's announcements would leave it nothing.


@define
class _Charge:
    """The effect that spends airtime."""

    ctx: Context
    lines: int

    def __call__(self) -> None:
        self.ctx.chat.channel_rate.spend(self.ctx.now, self.lines)


def _channel_wait(ctx: Context, to_spare: int = 0) -> float:
    # Hundreds of commands may share one commit, and none of them has been charged yet.
    owed = sum(effect.lines for effect in ctx.effects if isinstance(effect, _Charge))
    channel_rate = copy(ctx.chat.channel_rate)
    channel_rate.spend(ctx.now, owed + to_spare)
    return channel_rate.wait(ctx.now)


def _listeners(call: Call, channel: str) -> list[int]:
    players, but = call.world.players, {call.player_id, *deaf_to(call.world, call.player_id)}
    return [
        presence.id
        for presence in call.world.online
        if presence.id not in but and channel not in players[presence.id].channels_off
    ]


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
    require_unmuted(call)
    if "chat" in call.player.channels_off:
        raise Refused("You have chat off, and would hear no answer. Type chat on first.")
    require_short(text)
    require_chat_rate(call)
    if not call.session.exempt and (wait := _channel_wait(ctx)):
        raise Refused(f"Chat is very busy. Try again in {duration(ceil(wait))}, or use say.")
    listeners = _listeners(call, "chat")
    ctx.tell(call.player_id, f'You chat, "{text}"', "chat")
    ctx.tell_all(listeners, f'{call.player.name} chats, "{text}"', kind="chat")
    if not call.session.exempt:
        ctx.after_commit(_Charge(ctx, len(listeners)))


@command(
    "announcements on",
    "announcements off",
    summary="Choose whether to hear of tables that open in other rooms.",
)
def announcements(call: Call) -> None:
    if not _tune(call, "announcements", "are"):
        raise call.usage_error("Announcements are either on or off.")


def announce_table(call: Call, table: Table) -> None:
    """Tell those elsewhere that the player has opened a table. It never refuses."""
    ctx, world, host = call.ctx, call.world, call.player
    last = ctx.chat.announced_at.get(host.id)
    too_soon = last is not None and ctx.now - last < SECONDS_BETWEEN_ANNOUNCEMENTS
    if too_soon or host.muted_until > ctx.now or _channel_wait(ctx, KEPT_FOR_CHAT):
        return
    listeners = [
        id
        for id in _listeners(call, "announcements")
        if world.online[id].room != host.room and not _is_playing(world, id)
    ]
    game = f"{ctx.title_of(table.game)} {stakes(table.wager)}"
    ctx.tell_all(listeners, sentence(f"{host.name} hosts {game} in {call.room.name}"))
    ctx.after_commit(_Charge(ctx, len(listeners)))
    ctx.after_commit(partial(ctx.chat.announced_at.update, {host.id: ctx.now}))


def _is_playing(world: World, player: int) -> bool:
    table = world.table_of.get(player)
    return table is not None and table.phase == "playing"

"""Talk that goes to everyone online."""

from copy import copy
from functools import partial
from math import ceil

from attrs import define, evolve

from moo.commands.core.command import Call, command
from moo.commands.social.speech_rules import (
    deaf_to,
    require_breath,
    require_brevity,
    require_voice,
    unquoted,
)
from moo.model.chat_state import CHANNEL_BURST
from moo.model.context import Scene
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

    scene: Scene
    lines: int

    def __call__(self) -> None:
        self.scene.talk.airtime.spend(self.scene.now, self.lines)


def _wait_for_airtime(scene: Scene, to_spare: int = 0) -> float:
    # Hundreds of commands may share one commit, and none of them has been charged yet.
    owed = sum(effect.lines for effect in scene.effects if isinstance(effect, _Charge))
    airtime = copy(scene.talk.airtime)
    airtime.spend(scene.now, owed + to_spare)
    return airtime.wait(scene.now)


def _listeners(call: Call, channel: str) -> list[int]:
    players, but = call.world.players, {call.id, *deaf_to(call.world, call.id)}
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
    scene, text = call.scene, unquoted(call.text)
    if not text:
        raise call.misused("Chat what?")
    require_voice(call)
    if "chat" in call.player.channels_off:
        raise Refused("You have chat off, and would hear no answer. Type chat on first.")
    require_brevity(text)
    require_breath(call)
    if not call.session.exempt and (wait := _wait_for_airtime(scene)):
        raise Refused(f"Chat is very busy. Try again in {duration(ceil(wait))}, or use say.")
    listeners = _listeners(call, "chat")
    scene.tell(call.id, f'You chat, "{text}"', "chat")
    scene.tell_all(listeners, f'{call.player.name} chats, "{text}"', kind="chat")
    if not call.session.exempt:
        scene.afterwards(_Charge(scene, len(listeners)))


@command(
    "announcements on",
    "announcements off",
    summary="Choose whether to hear of tables that open in other rooms.",
)
def announcements(call: Call) -> None:
    if not _tune(call, "announcements", "are"):
        raise call.misused("Announcements are either on or off.")


def announce_table(call: Call, table: Table) -> None:
    """Tell those elsewhere that the player has opened a table. It never refuses."""
    scene, world, host = call.scene, call.world, call.player
    last = scene.talk.announced_at.get(host.id)
    too_soon = last is not None and scene.now - last < SECONDS_BETWEEN_ANNOUNCEMENTS
    if too_soon or host.muted_until > scene.now or _wait_for_airtime(scene, KEPT_FOR_CHAT):
        return
    listeners = [
        id
        for id in _listeners(call, "announcements")
        if world.online[id].room != host.room and not _is_playing(world, id)
    ]
    game = f"{scene.title_of(table.game)} {stakes(table.wager)}"
    scene.tell_all(listeners, sentence(f"{host.name} hosts {game} in {call.room.name}"))
    scene.afterwards(_Charge(scene, len(listeners)))
    scene.afterwards(partial(scene.talk.announced_at.update, {host.id: scene.now}))


def _is_playing(world: World, player: int) -> bool:
    table = world.table_of.get(player)
    return table is not None and table.phase == "playing"

"""Telling what a builder wrote for an exit or a thing, or else the usual line."""

from moo.commands.core.command import Call
from moo.domain.objects.messages import heard_by_actor, message
from moo.model.objects import Buildable
from moo.model.traits import PLAIN


def message_to_player(call: Call, built: Buildable, name: str, usual: str = "") -> None:
    if line := heard_by_actor(call.world, built, name, call.player, usual):
        call.tell(line)


def message_to_room(call: Call, built: Buildable, name: str, usual: str) -> None:
    told = built.traits is not PLAIN and message(call.world, built, name, call.player)
    if not told:
        call.tell_others(usual)
        return
    call.tell_others(told.line, *told.deaf)
    call.tell_others(usual, *set(call.world.online_in.ids(call.player.room)) - told.deaf)

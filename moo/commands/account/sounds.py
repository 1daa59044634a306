"""`@sounds`."""

from attrs import evolve

from moo.commands.account.preferences import publish_status
from moo.commands.core.command import Call, command
from moo.tables.output.narration import play_sound

_NO_WAY_TO_SEND = (
    "Sounds are on, but your client has not agreed to GMCP or MSP, so it gets none."
    " If it plays MSP all the same, type @sounds msp."
)


@command(
    "@sounds on",
    "@sounds off",
    "@sounds msp",
    summary="Have short sounds mark your turn, the dice and the result.",
    aliases=("@sound", "sounds"),
)
def sounds(call: Call) -> None:
    if call.phrase:
        msp = call.phrase == "msp"
        on = msp or call.on_or_off("Sounds can be on or off.") is True
        call.world.players.put(evolve(call.player, sounds=on, msp=msp))
        publish_status(call)
    if not call.player.sounds:
        call.tell("Sounds are off.")
    elif call.player.msp:
        call.tell("Sounds are on, by MSP.")
    elif call.services.server.takes_sounds(call.player_id):
        call.tell("Sounds are on.")
    else:
        call.tell(_NO_WAY_TO_SEND)
    play_sound(call.ctx, call.player_id, "turn")

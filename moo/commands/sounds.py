"""Asking for sound cues."""

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.tables.narration import play_sound


def publish_status(call: Call) -> None:
    player = call.player
    call.scene.publish(
        call.id, "Char.Status", lambda: {"name": player.name, "sounds": player.sounds}
    )


@command(
    "@sounds on",
    "@sounds off",
    summary="Have short sounds mark your turn, the dice and the result.",
    aliases=("@sound", "sounds"),
)
def sounds(call: Call) -> None:
    if call.phrase not in ("", "on", "off"):
        raise call.misused("Sounds can be on or off.")
    if call.phrase:
        call.world.players.put(evolve(call.player, sounds=call.phrase == "on"))
        publish_status(call)
    call.tell(f"Sounds are {'on' if call.player.sounds else 'off'}.")
    play_sound(call.scene, call.id, "turn")

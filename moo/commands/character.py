"""What players choose about their own characters."""

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.social.speech_rules import require_brevity, require_voice, unquoted
from moo.text.english import sentence


@command(
    "@describe me as WORDS",
    name="@describe me",
    summary="Choose what others hear when they look at you.",
)
def describe_me(call: Call) -> None:
    if call.phrase in ("", "as"):
        raise call.misused("Describe yourself as what?")
    text = unquoted(call.text, "as")
    if text:
        require_voice(call)
        require_brevity(text)
    call.world.players.put(evolve(call.player, description=text))
    call.tell("Description set." if text else "Description removed.")


@command("@sethome", "@sethome tavern", summary="Make this room your home.")
def sethome(call: Call) -> None:
    if call.phrase not in ("", "here", "tavern"):
        raise call.misused("Your home can be this room, or the tavern.")
    # The way out for someone whose home has no exit that leads back.
    home = None if call.phrase == "tavern" else call.player.room
    player = call.world.players.put(evolve(call.player, home=home))
    call.tell(sentence(f"Your home is now {call.world.home_of(player).name}"))

"""Talk that is meant for one person, or for one table, and is no secret."""

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.core.matching import find_person, listener_named
from moo.commands.play.info import status
from moo.commands.programming.triggers import listening
from moo.commands.social.addressing import require_someone_else
from moo.commands.social.say import say
from moo.domain.speech import require_unmuted
from moo.domain.whereabouts import away_lines
from moo.model.rates import ROOM_TALK, lines_in
from moo.tables.output.narration import audience
from moo.tables.output.status import followed_by
from moo.text.english import capitalised
from moo.text.quoting import quoted
from moo.text.refusal import Refused
from moo.text.typed import unquoted


def _name_and_words(call: Call) -> tuple[str, str]:
    name, _, words = call.text.partition(" ")
    return name.lower().rstrip(",:."), unquoted(words)


def addresses_someone(call: Call) -> bool:
    """Which tells `to Bo well played` from a raise `to 50`."""
    name, words = _name_and_words(call)
    return bool(words and (call.world.player_named.get(name) or find_person(call, name)))


@command("to NAME WORDS", summary="Speak aloud to one person in the room.", gives_way=True)
def say_to(call: Call) -> None:
    ctx, player, (name, text) = call.ctx, call.player, _name_and_words(call)
    if not text:
        raise call.usage_error("Say what, and to whom?")
    require_unmuted(ctx, player)
    other, words = listener_named(call, name), quoted(text)
    if other is None and listening(call, name):
        say.run(evolve(call, text=f"{capitalised(name)}, {text}"))
        return
    if other is None:
        raise call.usage_error("Nobody here has that name.")
    require_someone_else(call, other)
    ctx.gate.require(ROOM_TALK, lines_in(call.text))
    ctx.tell(player.id, f"You say to {other.name}, {words}", "chat")
    ctx.tell(other.id, f"{player.name} says to you, {words}", "chat")
    overheard = f"{player.name} says to {other.name}, {words}"
    ctx.tell_room(player.room, overheard, (player.id, other.id), "chat")
    call.tell(*away_lines(ctx, other, player.id))


@command(
    "table WORDS",
    "table",
    summary="Speak to the players and watchers of your table.",
    gives_way=True,
)
def table_talk(call: Call) -> None:
    ctx, player, text = call.ctx, call.player, unquoted(call.text)
    if not text.strip("?"):
        status.run(evolve(call, text=""))
        return
    table = followed_by(ctx, player.id)
    if table is None:
        raise Refused("You are not at a table. Type say WORDS to speak to the room.")
    require_unmuted(ctx, player)
    ctx.gate.require(ROOM_TALK, lines_in(call.text))
    # Watchers come unannounced, and must not pass for players.
    speaker = player.name if player.id in table.seated else f"{player.name}, watching,"
    words = quoted(text)
    ctx.tell(player.id, f"You tell the table, {words}", "chat")
    ctx.tell_all(audience(ctx, table), f"{speaker} tells the table, {words}", (player.id,), "chat")

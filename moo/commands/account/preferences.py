"""What players choose about their character, and about how much they hear."""

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.domain.speech import require_short, require_unmuted
from moo.rules.state import VERBOSITIES
from moo.text.english import listed, sentence
from moo.text.numbers import whole_number
from moo.text.pronouns import KEY_BY_WORD, PRONOUNS
from moo.text.quoting import unpadded
from moo.text.refusal import Refused
from moo.text.typed import unquoted

LINE_LENGTHS = range(20, 1001)


@command(
    "@describe me as WORDS",
    name="@describe me",
    summary="Choose what others hear when they look at you.",
)
def describe_me(call: Call) -> None:
    if call.phrase in ("", "as"):
        raise call.usage_error("Describe yourself as what?")
    text = unquoted(call.text, "as")
    if text:
        require_unmuted(call.ctx, call.player)
        require_short(text)
        text = unpadded(text)
    call.world.players.put(evolve(call.player, description=text))
    call.tell("Description set." if text else "Description removed.")


@command(
    "@pronouns she",
    "@pronouns he",
    "@pronouns they",
    summary="Choose how socials and other players refer to you.",
    aliases=("@gender",),
)
def pronouns(call: Call) -> None:
    choices = f"Type @pronouns and {listed([*PRONOUNS, 'none'], 'or')}."
    if words := call.phrase.replace("/", " ").replace(",", " ").split():
        key = "" if words[0] == "none" else KEY_BY_WORD.get(words[0])
        if key is None:
            raise Refused(f"I don't know those pronouns. {choices}")
        call.world.players.put(evolve(call.player, pronouns=key))
    chosen = PRONOUNS.get(call.player.pronouns)
    told = (
        f"Your pronouns are {chosen}."
        if chosen
        else "You have no pronouns set, so socials use they."
    )
    call.tell(told if words else f"{told} {choices}")


@command("@sethome", "@sethome tavern", summary="Make this room your home.")
def sethome(call: Call) -> None:
    if call.phrase not in ("", "here", "tavern"):
        raise call.usage_error("Your home can be this room, or the tavern.")
    # The way out for someone whose home has no exit that leads back.
    home = None if call.phrase == "tavern" else call.player.room
    player = call.world.players.put(evolve(call.player, home=home))
    call.tell(sentence(f"Your home is now {call.world.home_of(player).name}"))


@command(
    "@verbosity brief",
    "@verbosity normal",
    "@verbosity full",
    summary="Choose how much of a game you hear.",
    aliases=("verbosity",),
)
def verbosity(call: Call) -> None:
    if not call.phrase:
        call.tell(f"Your verbosity is {call.player.verbosity}. It can be brief, normal or full.")
        return
    level = next((level for level in VERBOSITIES if level == call.phrase), None)
    if level is None:
        raise call.usage_error("That is not a verbosity.")
    call.world.players.put(evolve(call.player, verbosity=level))
    call.tell(f"Your verbosity is now {level}.")


@command(
    "@emotes plain", "@emotes marked", summary="Choose whether others' emotes come with a mark."
)
def emotes(call: Call) -> None:
    if call.phrase not in ("", "plain", "marked"):
        raise call.usage_error("Emotes are either plain or marked.")
    if call.phrase:
        call.world.players.put(evolve(call.player, plain_emotes=call.phrase == "plain"))
    if call.player.plain_emotes:
        call.tell("Emotes are plain, and can pass for real news. To undo it, type @emotes marked.")
    else:
        call.tell("Emotes are marked.")


@command("@linelength NUMBER", "@linelength off", summary="Have long lines wrapped for you.")
def linelength(call: Call) -> None:
    length = call.player.line_length
    if call.phrase:
        typed = 0 if call.phrase == "off" else whole_number(call.phrase)
        if typed is None or (typed and typed not in LINE_LENGTHS):
            allowed = f"{LINE_LENGTHS[0]} to {LINE_LENGTHS[-1]:,}"
            raise Refused(f"A line length is from {allowed}, or off. Try @linelength 78.")
        length = call.world.players.put(evolve(call.player, line_length=typed)).line_length
        call.update_session(line_length=length)
    call.tell(f"Lines wrap at {length:,} characters." if length else "Lines are not wrapped.")


def publish_status(call: Call) -> None:
    player = call.player
    call.ctx.publish(call.player_id, "Char.Status", {"name": player.name, "sounds": player.sounds})


@command(
    "PREFIX TEXT",
    "PREFIX",
    summary="Have a line of your choice sent before the reply to each command.",
    framed=False,
)
def prefix(call: Call) -> None:
    call.update_session(prefix=call.text)


@command(
    "SUFFIX TEXT",
    "SUFFIX",
    summary="Have a line of your choice sent after the reply to each command.",
    framed=False,
)
def suffix(call: Call) -> None:
    call.update_session(suffix=call.text)


@command(
    "quiet on",
    "quiet off",
    summary="Choose whether the room's comings and goings are kept from you during a game.",
    gives_way=True,
)
def quiet(call: Call) -> None:
    if (on := call.on_or_off("Quiet is either on or off.")) is not None:
        call.world.players.put(evolve(call.player, quiet=on))
    heard = "on: in a game, you hear only your table and talk" if call.player.quiet else "off"
    call.tell(f"Quiet is {heard}.")

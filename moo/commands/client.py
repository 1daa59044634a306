"""Commands for a player's client and account rather than their character."""

from moo.commands.core.command import Call, command
from moo.text.refusal import Refused


@command(
    "PREFIX TEXT",
    "PREFIX",
    summary="Have a line of your choice sent before the reply to each command.",
    framed=False,
)
def prefix(call: Call) -> None:
    call.remember(prefix=call.text)


@command(
    "SUFFIX TEXT",
    "SUFFIX",
    summary="Have a line of your choice sent after the reply to each command.",
    framed=False,
)
def suffix(call: Call) -> None:
    call.remember(suffix=call.text)


def _already_in(call: Call) -> None:
    # The line may well hold a password, so none of it is repeated.
    raise Refused(f"You are connected as {call.player.name}. To be someone else, quit first.")


create = command("create NAME", "create NAME PASSWORD", summary="Make a new character.")(
    _already_in
)
connect = command("connect NAME", "connect NAME PASSWORD", summary="Log in to your character.")(
    _already_in
)

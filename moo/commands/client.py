"""Commands for a player's client and account rather than their character."""

import hmac
import logging

from attrs import evolve

from moo.commands.command import Call, command
from moo.text.refusal import Refused
from moo.text.typed import folded

log = logging.getLogger(__name__)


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


@command("@claim CODE", summary="Become the server's first wizard.")
def claim(call: Call) -> None:
    if call.world.has_wizard:
        raise Refused("This world already has a wizard, so there is nothing to claim.")
    if not hmac.compare_digest(_bare(call.text), _bare(call.services.claim_code)):
        raise Refused("That is not the claim code. The server prints it when it starts.")
    player = call.world.players.put(evolve(call.player, role="wizard"))
    call.tell("You are now a wizard.")
    call.scene.afterwards(lambda: log.info("%s claimed the world as its wizard.", player.name))


def _bare(code: str) -> bytes:
    return folded(code).replace(" ", "").encode()

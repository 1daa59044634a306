"""Roles, grants, `@wall`, `@shutdown`, `@restart` and `@reload`."""

import hmac

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.commands.economy.credits import payee_and_amount
from moo.commands.wizard.action_log import log_action
from moo.commands.wizard.time_and_reason import because, length_and_reason
from moo.content.files import ContentError
from moo.domain.characters import set_role
from moo.domain.speech import require_short
from moo.model.ledger import HOUSE
from moo.model.records import Player, Role
from moo.text.english import counted, duration
from moo.text.numbers import amount
from moo.text.refusal import Refused
from moo.text.typed import folded

MOST_GRANT = 1_000_000
USUAL_WARNING_SECONDS = 30
_GUIDES = {"wizard": "wizards", "programmer": "programming", "builder": "building"}


@command("@claim CODE", summary="Become the server's first wizard.")
def claim(call: Call) -> None:
    if call.world.has_wizard:
        raise Refused("This world already has a wizard, so there is nothing to claim.")
    if not hmac.compare_digest(_bare(call.text), _bare(call.services.claim_code)):
        raise Refused("That is not the claim code. The server prints it when it starts.")
    set_role(call.world, call.player, "wizard")
    log_action(call, "claimed the world as its wizard")
    call.tell("You are now a wizard.")


def _bare(code: str) -> bytes:
    return folded(code).replace(" ", "").encode()


def _appoint(call: Call, player: Player, role: Role, *, holding: tuple[Role, ...]) -> None:
    if player.role not in holding:
        raise Refused(f"{player.name} is a {player.role}, so that changes nothing.")
    set_role(call.world, player, role)
    log_action(call, f"made {player.name} a {role}")
    call.tell(f"{player.name} is now a {role}.")
    if player.id != call.player_id:
        guide = f" Type help {_GUIDES[role]}." if role in _GUIDES else ""
        call.ctx.notify(player.id, f"{call.player.name} has made you a {role}.{guide}")


@command("@wizard NAME", summary="Give someone all of a wizard's powers.", needs="wizard")
def wizard(call: Call) -> None:
    holding: tuple[Role, ...] = ("player", "builder", "programmer")
    _appoint(call, player_named(call, call.text), "wizard", holding=holding)


@command("@unwizard NAME", summary="Make a wizard a plain player again.", needs="wizard")
def unwizard(call: Call) -> None:
    _appoint(call, player_named(call, call.text), "player", holding=("wizard",))


@command("@builder NAME", summary="Let someone build.", needs="wizard")
def builder(call: Call) -> None:
    _appoint(call, player_named(call, call.text), "builder", holding=("player",))


@command("@unbuilder NAME", summary="Make a builder a plain player again.", needs="wizard")
def unbuilder(call: Call) -> None:
    _appoint(call, player_named(call, call.text), "player", holding=("builder", "programmer"))


@command("@programmer NAME", summary="Let someone build, and write programs.", needs="wizard")
def programmer(call: Call) -> None:
    _appoint(call, player_named(call, call.text), "programmer", holding=("player", "builder"))


@command("@unprogrammer NAME", summary="Make a programmer a builder again.", needs="wizard")
def unprogrammer(call: Call) -> None:
    _appoint(call, player_named(call, call.text), "builder", holding=("programmer",))


@command("@grant NAME AMOUNT", summary="Give someone credits from the house.", needs="wizard")
def grant(call: Call) -> None:
    player, typed = payee_and_amount(call, "Grant to whom, and how much?")
    advice = f"You can grant from 1 to {MOST_GRANT:,}."
    credits = amount(typed, "credit", advice)
    if not 1 <= credits <= MOST_GRANT:
        raise Refused(advice)
    call.ctx.transfer(HOUSE, player.id, credits, f"Granted by {call.player.name}")
    gift = counted(credits, "credit")
    log_action(call, f"granted {player.name} {gift}")
    call.tell(f"You grant {player.name} {gift}.")
    if player.id != call.player_id:
        call.ctx.notify(player.id, f"{call.player.name} grants you {gift}.")


def _tell_everyone(call: Call, text: str) -> None:
    call.ctx.tell_all([presence.id for presence in call.world.online], text, kind="chat")


@command("@wall WORDS", summary="Speak to everyone who is online.", needs="wizard")
def wall(call: Call) -> None:
    if not call.text:
        raise call.usage_error("Announce what?")
    require_short(call.text)
    log_action(call, f'announced, "{call.text}"')
    _tell_everyone(call, f'{call.player.name} announces to everyone, "{call.text}"')


@command(
    "@shutdown",
    "@shutdown TIME REASON",
    "@shutdown now",
    "@shutdown cancel",
    summary="Warn everyone, and then stop the server.",
    needs="wizard",
)
def shutdown(call: Call) -> None:
    name = call.player.name
    first, _, rest = call.text.partition(" ")
    if first.lower().rstrip(".") in ("cancel", "abort", "stop"):
        if not call.services.server.is_shutting_down():
            raise Refused("No shutdown is under way.")
        log_action(call, "called off the shutdown")
        _tell_everyone(call, f"{name} has called off the shutdown.")
        call.services.server.shut_down_in(None)
        return
    if first.lower().rstrip(".,:") == "now":
        seconds, reason = 0, rest
    else:
        seconds, reason = length_and_reason(call, call.text, USUAL_WARNING_SECONDS)
    when = f"in {duration(seconds)}" if seconds else "now"
    news = f"is shutting the server down {when}{because(reason)}"
    log_action(call, news)
    _tell_everyone(call, f"{name} {news} Games will carry on afterwards.")
    call.services.server.shut_down_in(seconds)


@command(
    "@restart",
    summary="Start the installed release afresh, with players still connected.",
    needs="wizard",
)
def restart(call: Call) -> None:
    if call.phrase not in ("", "now"):
        raise call.usage_error("A restart takes no time or reason.")
    call.services.server.restart(call.player_id)
    log_action(call, "asked for a restart")
    call.tell("Checking that the installed release loads. If it does, the server restarts.")


@command("@reload", summary="Read the help files again.", needs="wizard")
def reload_help(call: Call) -> None:
    try:
        library = call.services.read_help()
    except ContentError as error:
        raise Refused(f"The old help stays, because of this: {error}") from None
    call.ctx.after_commit(lambda: setattr(call.services, "help", library))
    log_action(call, "reloaded the help")
    call.tell(f"The help is reloaded, with {counted(len(library.topics), 'page')}.")

"""Changing passwords. `moo.app.password_dialogue` asks for any that the command leaves out."""

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.commands.wizard.action_log import log_action
from moo.domain.passwords import set_password
from moo.text.refusal import Refused


@command("@password", "@password OLD NEW", summary="Change your password.")
def password(call: Call) -> None:
    typed = call.text.split()
    if len(typed) not in (0, 2):
        raise Refused("Type @password alone, and you will be asked for the old and the new.")
    call.services.server.change_password(call.player_id, *typed)


def finish_change(call: Call, new_hash: str) -> None:
    set_password(call.world, call.player, new_hash)
    call.tell("Your password is changed.")


@command(
    "@newpassword NAME",
    "@newpassword NAME PASSWORD",
    summary="Set the password of someone who has lost theirs.",
    needs="wizard",
)
def newpassword(call: Call) -> None:
    name, _, typed = call.text.partition(" ")
    new = typed.lstrip().removeprefix("is ")
    call.services.server.reset_password(call.player_id, player_named(call, name).id, new)


def finish_reset(call: Call, player_id: int, new_hash: str) -> None:
    if not newpassword.allows(call.player):
        raise Refused("You are no longer a wizard, so nothing has changed.")
    player = call.world.players.get(player_id)
    if player is None:
        raise Refused("That character has been deleted, so nothing has changed.")
    set_password(call.world, player, new_hash)
    log_action(call, f"set a new password for {player.name}")
    call.tell(f"{player.name} has a new password.")
    if player.id != call.player_id:
        call.ctx.notify(player.id, f"{call.player.name} has set a new password for you.")

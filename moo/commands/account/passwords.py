"""Changing passwords. No reply here repeats anything that was typed."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from moo.commands.core.command import Call, command
from moo.commands.core.matching import player_named
from moo.commands.wizard.action_log import log_action
from moo.model.settings import SHORTEST_PASSWORD
from moo.text.refusal import Refused

_TOO_SHORT = f"A password needs {SHORTEST_PASSWORD} characters or more."


def take_secret(call: Call, line: str) -> None:
    """The line after a password prompt, exactly as typed."""
    answer = call.session.secret
    assert answer is not None
    call.update_session(secret=None)
    mark = call.ctx.mark()
    try:
        if line.strip().lower() in ("", "@abort"):
            raise Refused("Cancelled.")
        answer(line)
    except Refused as refusal:
        # Caught here, or the prompt would stay open with the player's typing hidden.
        call.ctx.undo(mark)
        call.tell(str(refusal))
    call.services.server.match_echo(call.player_id)


def _ask_secret(call: Call, prompt: str, then: Callable[[str], None]) -> None:
    call.update_session(secret=then)
    call.services.server.match_echo(call.player_id)
    call.ctx.tell(call.player_id, prompt, "prompt")


def _choose(call: Call, then: Callable[[str], None]) -> None:
    def chosen(password: str) -> None:
        if len(password) < SHORTEST_PASSWORD:
            # Were the prompt to close, their next try would be shown, and run as a command.
            _ask_secret(call, f"{_TOO_SHORT} Choose another:", chosen)
        else:
            _ask_secret(call, "Type it again:", partial(repeated, password))

    def repeated(password: str, again: str) -> None:
        if again != password:
            raise Refused("Those did not match, so nothing has changed.")
        then(password)

    _ask_secret(call, "New password:", chosen)


def _check_length(password: str) -> None:
    if len(password) < SHORTEST_PASSWORD:
        raise Refused(f"{_TOO_SHORT} Type the command again, with a longer one.")


def _store(call: Call, player: int, hashed: str) -> None:
    call.world.players.put(evolve(call.world.players[player], password_hash=hashed))


@command("@password", "@password OLD NEW", summary="Change your password.")
def password(call: Call) -> None:
    server = call.services.server

    def change(old: str, new: str) -> None:
        _check_length(new)
        server.check_password(
            call.player_id, old, partial(server.hash_password, call.player_id, new, changed)
        )

    def changed(hashed: str) -> None:
        _store(call, call.player_id, hashed)
        call.tell("Your password is changed.")

    match call.text.split():
        case []:
            _ask_secret(call, "Old password:", lambda old: _choose(call, partial(change, old)))
        case [old, new]:
            change(old, new)
        case _:
            raise Refused("Type @password alone, and you will be asked for the old and the new.")


@command(
    "@newpassword NAME",
    "@newpassword NAME PASSWORD",
    summary="Set the password of someone who has lost theirs.",
    needs="wizard",
)
def newpassword(call: Call) -> None:
    name, _, typed = call.text.partition(" ")
    player = player_named(call, name)

    def change(new: str) -> None:
        _check_length(new)
        call.services.server.hash_password(call.player_id, new, changed)

    def changed(hashed: str) -> None:
        if not newpassword.allows(call.player):
            raise Refused("You are no longer a wizard, so nothing has changed.")
        _store(call, player.id, hashed)
        log_action(call, f"set a new password for {player.name}")
        call.tell(f"{player.name} has a new password.")
        if player.id != call.player_id:
            call.ctx.notify(player.id, f"{call.player.name} has set a new password for you.")

    if typed.strip():
        change(typed.lstrip().removeprefix("is "))
    else:
        _choose(call, change)

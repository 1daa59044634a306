"""`add computer` and `remove`: filling and freeing seats before a game."""

from moo.commands.core.command import Call, command
from moo.commands.play.seating import require_host
from moo.rules.choices import LEVELS
from moo.tables.computers import add_computers, remove_computer
from moo.tables.lobby import remove_guest
from moo.text.refusal import Refused

_COMPUTER_WORDS = ("computer", "player", "bot", "opponent")


def _beyond_computer(call: Call) -> str:
    return " ".join(word for word in call.phrase.split() if word not in _COMPUTER_WORDS)


@command(
    "add computer",
    "add computer easy",
    "add computer expert",
    summary="Seat a computer player before the game begins.",
)
def add(call: Call) -> None:
    typed = _beyond_computer(call) or "normal"
    level = next((level for level in LEVELS if level == typed), None)
    if level is None or not call.phrase:
        raise Refused("Type add computer, followed by easy, normal or expert if you like.")
    add_computers(call.ctx, require_host(call), [level])


@command("remove computer", "remove NAME", summary="Free a seat before the game begins.")
def remove(call: Call) -> None:
    table = require_host(call)
    if call.phrase in ("me", call.player.name.lower()):
        raise Refused("You are the host. Type leave to give up your own seat.")
    for guest in table.people:
        if guest.name.lower() == call.phrase:
            remove_guest(call.ctx, table, guest)
            return
    typed = _beyond_computer(call)
    computers = [
        occupant
        for occupant in table.chairs
        if occupant.is_computer and typed in ("", occupant.name.lower(), occupant.level)
    ]
    if not computers or not call.phrase:
        nobody = "Nobody of that name has a seat." if typed else "No computer has a seat."
        raise call.usage_error(nobody if call.phrase else "Remove whom?")
    remove_computer(call.ctx, table, computers[-1])

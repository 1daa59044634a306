"""`add computer` and `remove`: filling and freeing seats before a game."""

from functools import partial

from moo.commands.core.command import Call, command
from moo.commands.core.prompts import Stale, confirm, show_menu, yes_or_no
from moo.commands.play.seating import require_host
from moo.commands.play.terms_parser import beyond_computer, is_computer_word, parse_computers
from moo.rules.choices import LEVELS
from moo.tables.opening.lobby import remove_guest
from moo.tables.running.computers import add_computers, remove_computer, several
from moo.text.refusal import Refused


@command(
    "add computer",
    "add computer easy",
    "add computer expert",
    "add 2 computers",
    "add",
    summary="Seat a computer player before the game begins.",
)
def add(call: Call) -> None:
    if not call.phrase:
        _ask_level(call)
        return
    if (wanted := parse_computers(call.phrase.split())) is None:
        if friend := call.world.player_named.get(call.phrase):
            raise Refused(f"Only computers can be added. Type invite {friend.name}.")
        raise Refused("Type add computer, followed by easy, normal or expert if you like.")
    count, level = wanted
    add_computers(call.ctx, require_host(call), several(level, count or 1))


def _ask_level(call: Call) -> None:
    require_host(call)

    def choose(call: Call, index: int) -> None:
        add_computers(call.ctx, require_host(call), [LEVELS[index]])

    show_menu(call, "How good a computer?", tuple(level.capitalize() for level in LEVELS), choose)


@command("remove computer", "remove NAME", summary="Free a seat before the game begins.")
def remove(call: Call) -> None:
    table = require_host(call)
    typed = beyond_computer(call.phrase)
    computers = [
        occupant
        for occupant in table.chairs
        if occupant.is_computer and typed in ("", occupant.name.lower(), occupant.level)
    ]
    guest = next((each for each in table.people if each.name.lower() == call.phrase), None)
    if computers and call.phrase and (guest is None or is_computer_word(call.phrase)):
        remove_computer(call.ctx, table, computers[-1])
    elif call.phrase in ("me", call.player.name.lower()):
        raise Refused("You are the host. Type leave to give up your own seat.")
    elif guest is None:
        nobody = "Nobody of that name has a seat." if typed else "No computer has a seat."
        raise call.usage_error(nobody if call.phrase else "Remove whom?")
    elif is_computer_word(call.phrase):
        question = yes_or_no(f"{guest.name} is a person, not a computer. Remove them?", "Remove")
        confirm(call, question, partial(_remove_person, guest.player), "Nobody is removed.")
    else:
        remove_guest(call.ctx, table, guest)


def _remove_person(player: int, call: Call) -> None:
    table = call.world.table_of.get(call.player_id)
    if table is None or player not in table.seated:
        raise Stale("They are no longer at your table.")
    remove_guest(call.ctx, require_host(call), table.chairs[table.seat(player)])

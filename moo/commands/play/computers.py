"""Playing against computers, and borrowing their wits."""

from random import Random

from moo.commands.core.command import Call, command
from moo.commands.play.info import running_table
from moo.commands.play.seating import require_host
from moo.rules.advice import LEVELS
from moo.tables.computers import add_computers, remove_computer
from moo.tables.lobby import remove_guest
from moo.tables.playing import match_at
from moo.tables.status import whose_turn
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
    add_computers(call.scene, require_host(call), [level])


@command("remove computer", "remove NAME", summary="Free a seat before the game begins.")
def remove(call: Call) -> None:
    table = require_host(call)
    if call.phrase in ("me", call.player.name.lower()):
        raise Refused("You are the host. Type leave to give up your own seat.")
    for guest in table.people:
        if guest.name.lower() == call.phrase:
            remove_guest(call.scene, table, guest)
            return
    typed = _beyond_computer(call)
    computers = [
        chair
        for chair in table.chairs
        if chair.is_computer and typed in ("", chair.name.lower(), chair.level)
    ]
    if not computers or not call.phrase:
        nobody = "Nobody of that name has a seat." if typed else "No computer has a seat."
        raise call.misused(nobody if call.phrase else "Remove whom?")
    remove_computer(call.scene, table, computers[-1])


@command("odds", summary="Hear your chances, worked out from what you know.")
def odds(call: Call) -> None:
    table = running_table(call)
    match = match_at(table)
    line = match.game.odds(match.view(table.seat_of(call.id)))
    call.tell(line or "There is nothing to work out just now.")


@command("hint", summary="Hear the expert computer's move, and why.")
def hint(call: Call) -> None:
    table = running_table(call)
    if table.wager and any(chair.player != call.id for chair in table.people):
        raise Refused("There are no hints when other people's credits are at stake. Try odds.")
    match, seat = match_at(table), table.seat_of(call.id)
    if seat not in match.waiting_on:
        raise Refused(f"{whose_turn(table, match, call.id)} Ask again on yours.")
    # Asking twice gives the same answer, even where the expert mixes its play.
    whim = Random(f"{table.id} {table.turn}")
    advice = match.game.advise(match.view(seat), "expert", whim)
    call.tell(f"Try {advice.command}. {advice.reason}")

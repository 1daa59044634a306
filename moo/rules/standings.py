"""Who is ahead, in one spoken line."""

from collections.abc import Mapping

from moo.rules.state import Listener, Seat
from moo.text.english import counted


def standings(listener: Listener, amounts: Mapping[Seat, int], unit: str) -> str:
    """`Bo has 52 points, you 40, Cy 12.` Ties are in seat order, and the unit is singular."""
    leader, *others = sorted(amounts, key=lambda seat: (-amounts[seat], seat))
    first = f"{listener.does(leader, 'have')} {counted(amounts[leader], unit)}"
    return (
        ", ".join([first, *[f"{listener.name(seat)} {amounts[seat]:,}" for seat in others]]) + "."
    )

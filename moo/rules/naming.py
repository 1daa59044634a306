"""Naming the players to one listener."""

from collections.abc import Iterable

from moo.rules.state import Listener, Seat


def who(listener: Listener, seat: Seat) -> str:
    """To start a sentence: `You` or `Bo`."""
    return "You" if seat == listener.seat else listener.names[seat]


def own_first(listener: Listener, seats: Iterable[Seat]) -> list[Seat]:
    """The listener's seat, and then the others in the order given."""
    return sorted(seats, key=lambda seat: seat != listener.seat)

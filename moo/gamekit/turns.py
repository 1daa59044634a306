"""Turn order, and tuples of seats or pieces."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from moo.rules import Listener, Refused, Seat

Item = TypeVar("Item")


def next_seat(seat: Seat, among: Sequence[Seat]) -> Seat:
    """The first of `among` to the left of a seat, which need not be one of them."""
    return next((other for other in among if other > seat), among[0])


def without(seat: Seat, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)


def less(pieces: Iterable[Item], taken: Iterable[Item]) -> tuple[Item, ...]:
    """What is left when each of `taken` that is there has gone."""
    if isinstance(taken, str):  # Its letters would be taken, so nothing would go.
        raise TypeError(f"give a single card in a list, as [{taken!r}]")
    left = list(pieces)
    for piece in taken:
        if piece in left:
            left.remove(piece)
    return tuple(left)


def replaced(by_seat: tuple[Item, ...], seat: Seat, value: Item) -> tuple[Item, ...]:
    values = list(by_seat)
    values[seat] = value
    return tuple(values)


def require_turn(listener: Listener, turn: Seat) -> None:
    if listener.seat != turn:
        raise Refused(f"It's {listener.whose(turn)} turn. Wait for yours, or type status.")

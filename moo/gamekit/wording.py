"""Naming the players, and saying who is ahead, to one listener."""

from collections.abc import Callable, Iterable, Mapping

from moo.gamekit.english import counted
from moo.rules import Listener, Seat

PODIUM = 3


def who(listener: Listener, seat: Seat) -> str:
    """To start a sentence: `You` or `Bo`."""
    return "You" if seat == listener.seat else listener.names[seat]


def whose_roll(listener: Listener, seat: Seat) -> str:
    """A label for the dice in the middle: `Your roll` or `Bo's roll`."""
    return "Your roll" if seat == listener.seat else f"{listener.names[seat]}'s roll"


def then_does(listener: Listener, seat: Seat, verb: str) -> str:
    """Inside a sentence: `you win` or `Bo wins`."""
    return f"you {verb}" if seat == listener.seat else listener.does(seat, verb)


def agreeing(listener: Listener, seat: Seat, verb: str) -> str:
    """A second verb for a seat that is already named: `win` or `wins`."""
    return listener.does(seat, verb).removeprefix(f"{who(listener, seat)} ")


def own_first(listener: Listener, seats: Iterable[Seat]) -> list[Seat]:
    """The listener's seat, and then the others in the order given."""
    return sorted(seats, key=lambda seat: seat != listener.seat)


def each(noun: str) -> Callable[[int], str]:
    """The words of an option that everyone starts with: `1 life each`."""
    return lambda count: f"{counted(count, noun)} each"


def standings(listener: Listener, amounts: Mapping[Seat, int], unit: str) -> str:
    """`Bo has 52 points, you 40, Cy 12.` Ties are in seat order, and the unit is singular."""
    return standings_in_order(listener, {seat: amounts[seat] for seat in _ranked(amounts)}, unit)


def standings_in_order(listener: Listener, amounts: Mapping[Seat, int], unit: str) -> str:
    leader, *others = amounts
    parts = [f"{listener.does(leader, 'have')} {counted(amounts[leader], unit)}"]
    parts += [f"{listener.name(seat)} {amounts[seat]:,}" for seat in others]
    return f"{', '.join(parts)}."


def final_standings(listener: Listener, amounts: Mapping[Seat, int], unit: str) -> str:
    """Said unasked, so cut to the listener and the first few, unless they want it in full."""
    most = {"brief": 1, "normal": PODIUM, "full": len(amounts)}[listener.verbosity]
    said = (*_ranked(amounts)[:most], listener.seat)
    return standings(listener, {seat: amounts[seat] for seat in amounts if seat in said}, unit)


def _ranked(amounts: Mapping[Seat, int]) -> list[Seat]:
    return sorted(amounts, key=lambda seat: (-amounts[seat], seat))

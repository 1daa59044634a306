"""Who can still win, where a computer plays on for those who have left."""

from collections.abc import Iterable, Mapping

from moo.model.table import Table
from moo.rules import Seat
from moo.rules.match import Match


def contenders(table: Table, match: Match) -> list[Seat]:
    """The engine is not told of a leaver who is replaced, so it counts their seat as still in."""
    return [seat for seat in match.still_in if not table.is_replaced(seat)]


def are_one_side(match: Match, seats: Iterable[Seat]) -> bool:
    """Whether none of them is a rival of another."""
    return len({frozenset((seat, match.partner_of(seat))) for seat in seats}) <= 1


def is_walkover(table: Table, match: Match) -> bool:
    """Leavers come last, so once those who stayed have no rival, no move can change the result."""
    seats = contenders(table, match)
    return len(seats) < len(match.still_in) and are_one_side(match, seats)


def own_and_partners(table: Table, match: Match, parts: Mapping[Seat, float], seat: Seat) -> float:
    """A seat's part of the pot, with that of a partner who has left."""
    partner = match.partner_of(seat)
    if partner is not None and table.chairs[partner].left:
        return parts[seat] + parts.get(partner, 0)
    return parts[seat]


def takeover_news(match: Match) -> str:
    """To follow the news that someone has left a game that goes on."""
    return " A computer plays on in their place." if match.game.replaces_leavers else ""

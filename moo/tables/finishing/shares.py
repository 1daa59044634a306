"""Who comes where when a game ends, and how a pot is divided."""

import logging
from collections.abc import Mapping
from fractions import Fraction
from itertools import groupby

from moo.gamekit.places import Places
from moo.model.table import Table
from moo.rules import Seat
from moo.rules.match import Match
from moo.tables.finishing.contenders import contenders, own_and_partners

log = logging.getLogger(__name__)


def places_at(table: Table, match: Match) -> Places:
    """`table` is as it was before the last step. Those who left come last in any case."""
    chairs = table.chairs
    left = {seat for seat, occupant in enumerate(chairs) if occupant.left}

    def standing(seat: Seat) -> tuple[bool, bool, bool, int]:
        occupant = chairs[seat]
        return seat in match.winners, seat in match.still_in, occupant.still_in, occupant.out_at

    def grouped(seats: set[Seat]) -> list[tuple[Seat, ...]]:
        ranked = sorted(sorted(seats), key=standing, reverse=True)
        return [tuple(group) for _, group in groupby(ranked, standing)]

    given = match.outcome.places if match.outcome else grouped(set(range(len(chairs))))
    stayed = (tuple(sorted(set(group) - left)) for group in given)
    return (*filter(None, stayed), *grouped(left))


def divided(pot: int, weights: Mapping[Seat, float]) -> dict[Seat, int]:
    """Odd credits go to the largest remainders, and among equals to the earliest seats."""
    total = sum(map(Fraction, weights.values()))
    exact = {seat: pot * Fraction(weight) / total for seat, weight in sorted(weights.items())}
    shares = {seat: int(share) for seat, share in exact.items()}
    by_remainder = sorted(exact, key=lambda seat: shares[seat] - exact[seat])
    for seat in by_remainder[: pot - sum(shares.values())]:
        shares[seat] += 1
    return shares


def shares_if_stopped(table: Table, match: Match, but: Seat | None = None) -> dict[Seat, int]:
    """What each seat still in would get of the pot, by its chances."""
    seats = [seat for seat in contenders(table, match) if seat != but]
    pot = table.wager * len(table.chairs)
    try:
        given = match.game.shares(match.state.public)
        weights = {seat: own_and_partners(table, match, given, seat) for seat in seats}
        if min(weights.values()) < 0:
            raise ValueError("a weight is negative")
        # Everyone else may have had no chance against someone who now forfeits.
        return divided(pot, weights if any(weights.values()) else dict.fromkeys(seats, 1))
    except Exception:
        log.exception("%s gave no usable shares, so they are equal.", table.game)
        return divided(pot, dict.fromkeys(seats, 1))

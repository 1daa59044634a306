"""What the attacks on roulette and blackjack share."""

from moo.gamekit.casino.state import CasinoRounds
from moo.rules import Seat


def richest_rival(casino: CasinoRounds, seat: Seat | None) -> Seat:
    return max((rival for rival in casino.seated if rival != seat), key=casino.chips.__getitem__)

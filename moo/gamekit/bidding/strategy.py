"""The expert's table for two players, made by `python -m tools.bidding`.

The moves are to call, or to make one bid on each face. A move is about one face, and the table
has a weight for it for each number of that face in the cup. The chance of a move is its share of
the weights. So a table is small even for ten dice, which make 3,003 different cups.
"""

from functools import cache
from math import exp
from pathlib import Path
from string import ascii_letters, digits

from attrs import frozen

from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.moves import least_raises
from moo.gamekit.bidding.odds import at_least
from moo.gamekit.bidding.variant import Variant
from moo.gamekit.dice import FACES

CALL = 0  # The other moves are numbered by their faces.
MOVES = NAMED = len(FACES) + 1  # `NAMED` counts the faces of one's own last bid, and none.
# A weight is stored as one character, which stands for its logarithm.
LOGARITHMS = {letter: (place - 30) * 0.3 for place, letter in enumerate(digits + ascii_letters)}
_SURE = {0.0: 1e-100, 1.0: 1e100}  # The weights of a call that must lose, and one that must win.
_GREED = 30  # Beyond the table, the likeliest move takes nearly all the weight.


@frozen
class Duel:
    """A round between two players, from the side of one of them."""

    variant: Variant
    own: int  # Dice.
    rival: int

    @property
    def least_count(self) -> int:
        """Just over the average. Lower bids are never called, and each gives a little away."""
        return (self.own + self.rival) * 18 // 100 + 1

    @property
    def most_count(self) -> int:
        """Of the bids that the table answers. A higher one is all but never true."""
        return min(2 * self.least_count + 2, self.own + self.rival)

    def moves(self, standing: Bid | None) -> dict[int, Bid]:
        """For each move that can be made, the bid that it calls or makes."""
        raises = least_raises(self.variant, standing, self.own + self.rival)
        moves = {bid.face: Bid(max(bid.count, self.least_count), bid.face) for bid in raises}
        return {CALL: standing, **moves} if standing else moves

    def chances(self, move: int, bid: Bid) -> list[float]:
        """That a move would win if the cups were lifted, with none of its face, one, and so on."""
        true = [at_least(bid.count - held, self.rival) for held in range(self.own + 1)]
        return [1 - chance for chance in true] if move == CALL else true

    def weights(self, standing: Bid | None, named: int) -> dict[int, tuple[Bid, list[float]]]:
        """For each move, its bid and its weights.

        `named` is the face of this player's last bid in the round, or 0.
        """
        moves = self.moves(standing)
        if standing and standing.count > self.most_count:
            weights = {
                move: [chance**_GREED for chance in self.chances(move, bid)]
                for move, bid in moves.items()
            }
        else:
            weights = {move: self._stored(standing, named, move) for move in moves}
        if standing:
            weights[CALL] = list(map(_SURE.get, self.chances(CALL, standing), weights[CALL]))
        return {move: (bid, weights[move]) for move, bid in moves.items()}

    def _stored(self, standing: Bid | None, named: int, move: int) -> list[float]:
        size = self.own + 1
        start = ((place(standing) * NAMED + named) * MOVES + move) * size
        row = _row(self)
        return [exp(LOGARITHMS[letter]) for letter in row[start : start + size]]


def place(bid: Bid | None) -> int:
    """Bids are in order of count and then face, after a place for no bid."""
    return (bid.count - 1) * len(FACES) + bid.face if bid else 0


@cache
def _row(duel: Duel) -> str:
    """Splitting the whole table into lines would make the first move too slow."""
    table, heading = _table(duel.variant.strategy), f"\n{duel.own} {duel.rival}: ".encode()
    start = table.index(heading) + len(heading)
    return table[start : table.index(b"\n", start)].decode()


@cache
def _table(path: Path) -> bytes:
    return path.read_bytes()

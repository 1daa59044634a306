"""Every line of play that a rival can lead a known player down, in one round.

The rival remembers all the bids. On each line it knows how likely the player is to have come
this way with each cup, which is the line's `reach`. Bids are numbered by `strategy.place`.
"""

from functools import cache

import numpy as np
from attrs import frozen

from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.strategy import CALL, Duel
from moo.gamekit.dice import FACES
from tools.arrays import Array
from tools.bidding.cups import FLOAT, Cups

NO_BID = 0


@frozen(eq=False)
class Ladder:
    bids: tuple[Bid | None, ...]
    counts: Array
    faces: Array
    ranks: Array


@cache
def ladder(duel: Duel) -> Ladder:
    bids = [Bid(count, face) for count in range(1, duel.own + duel.rival + 1) for face in FACES]
    rows = [(bid.count, bid.face, duel.variant.rank(bid.count, bid.face)) for bid in bids]
    return Ladder((None, *bids), *np.array([(0, 0, 0), *rows]).T)


@frozen(eq=False)
class Player:
    duel: Duel
    cups: Cups
    moves: Array  # By standing bid and move: the bid that is called or made.
    chances: Array  # Of each move: by standing bid, face last named, move and cup.


@frozen
class Limits:
    most_count: int  # Of the rival's bids.
    cut_off: float  # On a line that is rarer than this, the rival simply calls.
    # Of the calls that it loses there, it is credited with up to this share, for the raises that
    # it might have made. Without that, a solver learns to hide in rare lines.
    credit: float = 0


@frozen(eq=False)
class Stage:
    """The lines on which the player's latest bid is the same, and the rival is to move."""

    latest: int
    lines: Array  # Their numbers.
    reach: Array  # By line and cup.
    bids: Array  # What the rival may bid.
    answers: Array  # The chance of each of the player's moves: by bid, move and cup.
    # The rival's wins on the lines that end with that move: by line, bid, move, and how many the
    # rival holds of the face in question.
    endings: Array
    goes_on: tuple[Array, ...]  # The line, bid and move of each of the others.
    further: Array  # Their numbers.
    further_bids: Array


class Lines:
    """On line 0 the rival opens the round, and on line 1 it waits for the player to."""

    def __init__(self, player: Player, limits: Limits, random: np.random.RandomState | None = None):
        """With `random`, the cut-off is blurred, so that a solver cannot lean on it."""
        self.player, self.ladder = player, ladder(player.duel)
        self._limits, self._random = limits, random
        self._held = np.arange(player.duel.rival + 1)
        found = player.cups.counts[self.ladder.faces][:, None] + self._held[:, None]
        # By bid, how many the rival holds, and the player's cup.
        self.true = (found >= self.ladder.counts[:, None, None]).astype(FLOAT)
        credit = FLOAT(limits.credit) * (self.true @ player.cups.chances)[..., None]
        # The rival's share of an ending: by standing bid, move, how many it holds, and cup.
        self.payoffs = (1 - self.true * (1 - credit))[player.moves]
        self.payoffs[:, CALL] = self.true[player.moves[:, CALL]]
        self.stages: list[Stage] = []
        self.size = 2
        self._reaches: list[Array] = []
        self._grow()

    def _grow(self) -> None:
        start = self.player.cups.chances[None]
        self._add(NO_BID, np.array([0]), start, self._raises(NO_BID))
        self._add(NO_BID, np.array([1]), start, np.array([NO_BID]))
        for bid in np.argsort(self.ladder.ranks, kind="stable")[1:]:
            leads = [stage.further_bids == bid for stage in self.stages]
            lines = np.concatenate([s.further[x] for s, x in zip(self.stages, leads, strict=True)])
            if len(lines):
                reach = np.vstack([r[x] for r, x in zip(self._reaches, leads, strict=True)])
                self._add(bid, lines, reach, self._raises(bid))
        self._reaches.clear()

    def _raises(self, latest: int) -> Array:
        higher = self.ladder.ranks > self.ladder.ranks[latest]
        return np.flatnonzero(higher & (self.ladder.counts <= self._limits.most_count))

    def _add(self, latest: int, lines: Array, reach: Array, bids: Array) -> None:
        answers = self.player.chances[bids, self.ladder.faces[latest]]
        endings = np.tensordot(reach, answers[:, :, None] * self.payoffs[bids], (1, 3))
        likelihood = np.tensordot(reach, answers, (1, 2))
        likelihood[:, :, CALL] = 0
        if self._random:
            likelihood *= self._random.lognormal(0, 0.7, (len(lines), len(bids), 1))
        line, bid, move = goes_on = np.nonzero(likelihood > self._limits.cut_off)
        endings[goes_on] = 0
        further = np.arange(self.size, self.size + len(line))
        made = self.player.moves[bids[bid], move]
        self.stages.append(
            Stage(latest, lines, reach, bids, answers, endings, goes_on, further, made)
        )
        self._reaches.append(reach[line] * answers[bid, move])
        self.size += len(line)

"""The rival's best choices on every line, and what the player could do about them."""

import numpy as np

from tools.arrays import Array, add_rows
from tools.bidding.cups import FLOAT, Cups
from tools.bidding.lines import NO_BID, Lines, Stage

_SLIPS = 0.1
_TINY = FLOAT(1e-20)  # Much smaller numbers make arithmetic slow.


class Reply:
    """With a `temperature`, choices that lose about that much more than the best are made too.

    So are a few at random, or a solver would never learn to punish a foolish bid.
    """

    def __init__(self, lines: Lines, cups: Cups, temperature: float = 0) -> None:
        self._lines, self._cups = lines, cups
        held = np.eye(lines.player.duel.rival + 1, dtype=FLOAT)[cups.counts]
        # By bid, a number of its face, and the rival's cup: whether it holds that many.
        self._holds = held.transpose(0, 2, 1)[lines.ladder.faces]
        self._choices: dict[Stage, Array] = {}
        wins = np.zeros((lines.size, len(cups)), FLOAT)
        for stage in reversed(lines.stages):
            values = self._values(stage, wins)
            wins[stage.lines] = best = values.max(axis=0)
            if temperature:
                scale = FLOAT(temperature) * stage.reach.sum(axis=1, keepdims=True)
                choices = np.exp(np.maximum((values - best) / scale, -25))
                choices = (1 - _SLIPS) * choices / choices.sum(axis=0) + _SLIPS / len(choices)
                self._choices[stage] = choices
                wins[stage.lines] = (choices * values).sum(axis=0)
        self.wins = wins[:2] @ cups.chances  # When the rival opens, and when it does not.

    def _values(self, stage: Stage, wins: Array) -> Array:
        """The rival's wins: by its bid, with a call last, then by line and its cup."""
        lines, bids, moves, held = stage.endings.shape
        values = np.empty((bids + 1, lines, len(self._cups)), FLOAT)
        endings = stage.endings.reshape(lines, bids, moves * held).transpose(1, 0, 2)
        values[:-1] = endings @ self._holdings(stage)
        false = 1 - self._lines.true[stage.latest]
        values[-1] = stage.reach @ false.T @ self._holds[stage.latest]
        if stage.latest == NO_BID:
            values[-1] = -1
        line, bid, _ = stage.goes_on
        add_rows(values, bid * lines + line, wins[stage.further])
        return values

    def _holdings(self, stage: Stage) -> Array:
        _, bids, moves, held = stage.endings.shape
        holds: Array = self._holds[self._lines.player.moves[stage.bids]]
        return holds.reshape(bids, moves * held, len(self._cups))

    def gradient(self) -> Array:
        """How the rival's wins grow with each of the player's chances. It needs a temperature."""
        lines, player = self._lines, self._lines.player
        paths = self._paths()
        gradient = np.zeros_like(player.chances)
        losses = np.zeros((lines.size, len(player.cups)), FLOAT)  # The player's, by line and cup.
        for stage in reversed(lines.stages):
            bids, calls = paths[stage][:-1], paths[stage][-1]
            ends = (bids @ self._holdings(stage).transpose(0, 2, 1)).transpose(1, 0, 2)
            ends = ends.reshape(stage.endings.shape)
            ends[stage.goes_on] = 0
            payoffs = lines.payoffs[stage.bids]
            own = np.tensordot(ends, stage.answers[:, :, None] * payoffs, 3)
            own += calls @ self._holds[stage.latest].T @ (1 - lines.true[stage.latest])
            slopes = (np.tensordot(ends, stage.reach, (0, 0)) * payoffs).sum(axis=2)
            line, bid, move = stage.goes_on
            later = losses[stage.further]
            add_rows(own, line, later * stage.answers[bid, move])
            add_rows(slopes, bid * slopes.shape[1] + move, later * stage.reach[line])
            losses[stage.lines] = own
            gradient[stage.bids, lines.ladder.faces[stage.latest]] += slopes
        return gradient

    def _paths(self) -> dict[Stage, Array]:
        """The chance that the rival has each cup, comes down each line, and makes each choice."""
        reach = np.tile(self._cups.chances, (self._lines.size, 1))
        paths = {}
        for stage in self._lines.stages:
            paths[stage] = path = self._choices[stage] * reach[stage.lines]
            path[path < _TINY] = 0
            line, bid, _ = stage.goes_on
            reach[stage.further] = path[bid, line]
        return paths

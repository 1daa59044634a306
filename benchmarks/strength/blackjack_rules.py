"""Betting rules for blackjack that a keen player could follow."""

from itertools import product
from random import Random
from typing import Literal, TypeAlias

from attrs import frozen

from benchmarks.strength.casino import richest_rival
from moo.gamekit.casino.race import Race
from moo.games.blackjack import GAME
from moo.games.blackjack.computer import best_play
from moo.games.blackjack.hands import is_soft, total
from moo.games.blackjack.moves import why_no_double
from moo.games.blackjack.state import BlackjackView

Play: TypeAlias = Literal["by the chart", "doubling to cover the gap", "as the expert does"]


@frozen
class Stake:
    gaps: float = 0  # Times the gap to the richest rival, whoever leads.
    share: float = 0  # Of one's own chips.
    minimums: int = 0

    def size(self, chips: int, gap: int, minimum: int) -> int:
        stake = int(self.gaps * gap + self.share * chips + self.minimums * minimum)
        return min(max(stake, minimum), chips)

    def __str__(self) -> str:
        parts = (
            (self.share, f"{self.share:.0%} of the chips"),
            (self.gaps, f"{self.gaps:g} x the gap"),
            (self.minimums, f"{self.minimums} x the minimum"),
        )
        return " + ".join(words for amount, words in parts if amount) or "the minimum"


MINIMUM, ALL_IN = Stake(), Stake(share=1)


@frozen
class Rule:
    """Level on chips is ahead for the earlier seat, and behind for the later."""

    rounds: int  # It bets the minimum until this many are left.
    behind: Stake
    ahead: Stake = MINIMUM
    last_behind: Stake = MINIMUM
    last_ahead: Stake = MINIMUM
    play: Play = "by the chart"

    def __call__(self, view: BlackjackView, random: Random) -> str:
        casino, layout, seat = view.public.house, view.public.layout, view.seat
        assert seat is not None
        rival = richest_rival(casino, seat)
        gap, left = casino.chips[rival] - casino.chips[seat], casino.rounds - casino.round + 1
        if layout is None:
            stake = self._stake(left, Race.of(casino, seat).shortfall > 0)
            return f"bet {stake.size(casino.chips[seat], abs(gap), casino.minimum)}"
        if self.play == "as the expert does":
            return GAME.advise(view, "expert", random).command
        hand, may_double = layout.hands[seat], not why_no_double(casino, layout, seat)
        if self.play == "doubling to cover the gap" and left == 1 and may_double:
            needed = gap + layout.bets[rival] + (rival < seat)
            seldom_busts = total(hand) <= 13 or is_soft(hand)
            if layout.bets[seat] < needed <= 2 * layout.bets[seat] and seldom_busts:
                return "double"
        return best_play(hand, layout.dealer, may_double)

    def _stake(self, left: int, behind: bool) -> Stake:
        if left == 1:
            return self.last_behind if behind else self.last_ahead
        if left <= self.rounds:
            return self.behind if behind else self.ahead
        return MINIMUM

    def __str__(self) -> str:
        last = f"in the last round {self.last_behind} if behind, or else {self.last_ahead}"
        before = f"from {self.rounds} rounds out {self.behind} if behind, or else {self.ahead}; "
        return f"bet {before * (self.rounds > 1)}{last}; play {self.play}"


def gap_rules(play: Play) -> list[Rule]:
    """The same bets in each of the last few rounds."""
    behind = [Stake(gaps, minimums=more) for gaps in (1, 2) for more in (1, 2, 4, 8)]
    ahead = (MINIMUM, Stake(minimums=3), Stake(gaps=0.9))
    return [
        Rule(rounds, chase, guard, chase, guard, play)
        for rounds, chase, guard in product((1, 2, 3, 5, 10), behind, ahead)
    ]


def big_bet_rules(play: Play) -> list[Rule]:
    """A big last bet, after waiting, chasing or betting big early."""
    third, half = Stake(share=0.33), Stake(share=0.5)
    openings = (
        (1, MINIMUM, MINIMUM),
        (3, Stake(1, minimums=2), MINIMUM),
        (10, Stake(1, minimums=2), MINIMUM),
        (2, half, MINIMUM),
        (10, ALL_IN, Stake(share=0.1)),
    )
    behind = (MINIMUM, Stake(2, minimums=2), third, half, ALL_IN)
    ahead = (MINIMUM, Stake(gaps=0.9), third, half, Stake(gaps=-1.9, share=1))
    return [
        Rule(*opening, chase, guard, play)
        for opening, chase, guard in product(openings, behind, ahead)
    ]


def betting_rules(*plays: Play) -> list[Rule]:
    return [rule for play in plays for rule in (*gap_rules(play), *big_bet_rules(play))]

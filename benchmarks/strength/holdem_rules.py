"""Simple rules for two-player hold'em, of the kind that a keen player could keep in their head.

A size is a share of the pot. Before the flop, a range is a share of all hands, taken from the best.
"""

from enum import Enum
from math import inf
from random import Random

from attrs import evolve, frozen

from benchmarks.strength.arena import Strategy
from moo.games.holdem import GAME
from moo.games.holdem.computer.decision import Decision
from moo.games.holdem.computer.race import Race
from moo.games.holdem.computer.strength import Strength
from moo.games.holdem.starting_hands import starting_hand
from moo.games.holdem.state import HoldemView

MINIMUM = 0
ALL_IN = 1000


class Hand(Enum):
    """From the flop on, by the share of all hands that may be ahead of it."""

    NOTHING = -1
    TWO_PAIR = 0.04
    TOP_PAIR = 0.13
    MIDDLE_PAIR = 0.27
    ANY_PAIR = 0.42
    ACE_HIGH = 0.58

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")

    def held(self, hand: Strength) -> bool:
        return hand.beaten <= float(self.value)


@frozen
class BeforeFlop:
    opens: float = 0.8
    size: float = MINIMUM
    limps: float = 0
    defends: float = 0.7
    reraises: float = 0.1
    reraise_size: float = 1
    short: float = 10  # With so few big blinds, it goes all in or folds.
    pushes: float = 0.6
    calls_shoves: float = 4  # Over the big blinds at stake, this gives the range.

    def __str__(self) -> str:
        limps = f", limp {self.limps:.0%}" if self.limps else ""
        return (
            f"open {self.opens:.0%} for {_size(self.size)}{limps}, defend {self.defends:.0%},"
            f" re-raise {self.reraises:.0%} for {_size(self.reraise_size)},"
            f" push {self.pushes:.0%} from {self.short:g} big blinds,"
            f" call a shove of 20 with {self.calls_shoves / 20:.0%}"
        )

    def move(self, now: Decision) -> str:
        top, raisers = starting_hand(now.hole).top, now.public.raisers
        if not raisers:
            if now.big_blinds <= self.short:
                return _raise(now, ALL_IN) if top <= self.pushes else _give_up(now)
            if top <= self.opens:
                return _raise(now, self.size)
            return _stay(now) if top <= self.limps else _give_up(now)
        if now.owed > now.stack / 3:
            return _raise(now, ALL_IN) if top <= self.calls_shoves / now.big_blinds else "fold"
        if top <= self.reraises / len(raisers) ** 2:
            return _raise(now, self.reraise_size)
        return "call" if top <= self.defends / len(raisers) else "fold"


@frozen
class AfterFlop:
    bets: Hand = Hand.MIDDLE_PAIR
    size: float = 0.7
    bluffs: float | None = None  # The size of its bet with anything else, when checked to.
    leads: bool = False  # Whether it also bluffs when first to act.
    bluffs_from: int = 3  # Shared cards.
    calls: Hand = Hand.ANY_PAIR
    big: float = 0.9  # A bet of this size needs a better hand.
    calls_big: Hand = Hand.TOP_PAIR
    raises: Hand = Hand.TWO_PAIR
    attacks: tuple[float, float] | None = None  # It raises bets of these sizes with any cards.
    raise_size: float = 1
    traps: bool = False  # Whether it checks good hands when first to act.

    def __str__(self) -> str:
        parts = [f"bet {self.bets} for {_size(self.size)}{' only when last' * self.traps}"]
        if self.bluffs is not None:
            street = ("flop", "turn", "river")[self.bluffs_from - 3]
            when = "always" if self.leads else "when checked to"
            parts.append(f"bluff {_size(self.bluffs)} {when} from the {street}")
        parts.append(f"call with {self.calls}, or {self.calls_big} from {_size(self.big)}")
        parts.append(f"raise {self.raises} for {_size(self.raise_size)}")
        if self.attacks:
            low, high = self.attacks
            sizes = f" of {low:g} to {high:g} pots" if high < inf else ""
            parts.append(f"raise any bet{sizes}")
        return ", ".join(parts)

    def move(self, now: Decision) -> str:
        hand = Strength(now.hole, now.community)
        return self._answer(now, hand) if now.owed else self._bet(now, hand)

    def _bet(self, now: Decision, hand: Strength) -> str:
        if self.bets.held(hand):
            return "check" if self.traps and not now.in_position else _raise(now, self.size)
        due = len(now.community) >= self.bluffs_from and (self.leads or now.in_position)
        return _raise(now, self.bluffs) if self.bluffs is not None and due else "check"

    def _answer(self, now: Decision, hand: Strength) -> str:
        size = now.owed / (now.prize - now.owed)
        first_bet = now.raises and not now.public.bets[now.seat]
        attack = first_bet and self.attacks and self.attacks[0] <= size <= self.attacks[1]
        if attack or self.raises.held(hand):
            return _raise(now, self.raise_size)
        if size >= self.big or now.public.bets[now.seat]:
            return "call" if self.calls_big.held(hand) else "fold"
        return "call" if self.calls.held(hand) or hand.draw.outs >= 8 else "fold"


@frozen
class Rule:
    before: BeforeFlop
    after: AfterFlop

    def __str__(self) -> str:
        return f"{self.before}; {self.after}"

    def __call__(self, view: HoldemView, _: Random) -> str:
        now = Decision(view.public, view.private or ())
        return (self.after if now.community else self.before).move(now)


@frozen
class GearChange:
    """Builds a reputation, then trades on it."""

    first: Strategy
    hands: int
    then: Strategy

    def __str__(self) -> str:
        return f"for {self.hands} hands, {self.first}. Then {self.then}"

    def __call__(self, view: HoldemView, random: Random) -> str:
        return (self.first if view.public.hand <= self.hands else self.then)(view, random)


@frozen
class Lock:
    """Stops playing once its lead covers the blinds that are left, and never folds to let the
    rival do the same.
    """

    until_safe: Strategy

    def __str__(self) -> str:
        return f"{self.until_safe}. Once safe, check or fold, and go all in before the rival is"

    def __call__(self, view: HoldemView, random: Random) -> str:
        public = view.public
        race, kept = Race(public, public.turn), public.chips[public.turn]
        if race.is_safe(kept):
            return GAME.default_move(view)
        if race.slack(kept) < 0:
            return _raise(Decision(public, view.private or ()), ALL_IN)
        return self.until_safe(view, random)


@frozen
class Shove:
    share: float

    def __str__(self) -> str:
        return f"go all in with {self.share:.0%} of hands"

    def __call__(self, view: HoldemView, _: Random) -> str:
        now = Decision(view.public, view.private or ())
        return _raise(now, ALL_IN) if starting_hand(now.hole).top <= self.share else _give_up(now)


@frozen
class Hint:
    sees_limit: bool

    def __str__(self) -> str:
        return "play as the expert does" + ("" if self.sees_limit else " with no limit")

    def __call__(self, view: HoldemView, random: Random) -> str:
        if not self.sees_limit:
            view = evolve(view, public=evolve(view.public, last_hand=0))
        return GAME.advise(view, "expert", random).command


def _raise(now: Decision, size: float) -> str:
    return now.raise_by(size, "").command


def _stay(now: Decision) -> str:
    return now.stay("").command


def _give_up(now: Decision) -> str:
    return now.give_up("").command


def _size(size: float) -> str:
    names: dict[float, str] = {MINIMUM: "the minimum", 1: "the pot", ALL_IN: "all in"}
    return names.get(size, f"{size:g} pots")

"""The expert near a limit on hands, where it plays for the game instead of for chips."""

from attrs import frozen

from moo.games.holdem.computer import reads
from moo.games.holdem.computer.decision import Decision
from moo.games.holdem.computer.race import Race
from moo.games.holdem.computer.strength import Strength
from moo.games.holdem.starting_hands import starting_hand
from moo.rules import Advice

CLOSE = 10  # In big blinds: an ordinary pot can grow by this much.
FEWEST_CALLS = 0.04
CHECK_KEEPS = 0.7  # Of a hand's share of the pot: later bets will drive it off the rest.

SAFE = "Your lead covers all the blinds that are left, so risk nothing."
LAST_CHANCE = "Too few hands are left to win back what a fold would cost."


@frozen
class Stakes:
    """A player's chance to win the game, after each way that this hand can end."""

    folds: float
    steals: float
    loses: float  # All in.
    wins: float

    @property
    def rivals(self) -> "Stakes":
        return Stakes(1 - self.steals, 1 - self.folds, 1 - self.wins, 1 - self.loses)

    def showdown(self, equity: float) -> float:
        return self.loses + equity * (self.wins - self.loses)

    def calls(self, bluff_equity: float) -> float:
        """The share of their hands with which to meet an all-in, so that a bluff gains nothing."""
        if not self.folds:
            return 1
        bluff_costs = self.showdown(1 - bluff_equity) - self.folds
        enough = (self.steals - self.folds) / max(bluff_costs, 0.01)
        # Never more than beat a fold against any two cards. Equities run from about 0.35 to 0.65.
        worth_it = (self.showdown(0.65) - self.folds) / max(0.3 * (self.wins - self.loses), 0.01)
        return min(max(min(enough, worth_it), FEWEST_CALLS), 1)


def expert(now: Decision) -> Advice | None:
    """None while chips are still worth their face value."""
    public = now.public
    if not public.last_hand:
        return None
    race, kept = Race(public, now.seat), public.chips[now.seat]
    if race.is_safe(kept):
        return now.give_up(SAFE)
    if len(public.still_in) > 2:
        return None
    # Winning or losing a pot with this much more in it from each player settles the game.
    deciding = min(race.need(kept + public.pot), race.slack(kept))
    all_in = now.stack - public.bets[now.seat]
    if deciding >= min(now.owed + CLOSE * public.big_blind, all_in / 2):
        return None
    [rival] = now.rivals
    before = kept + public.staked[now.seat]
    most = min(before, public.chips[rival] + public.staked[rival])
    endings = (kept, kept + now.prize, before - most, before + most)
    return _all_or_nothing(now, Stakes(*map(race.chance, endings)))


def _all_or_nothing(now: Decision, stakes: Stakes) -> Advice:
    """A smaller bet risks the game just the same, and wins less of it."""
    if now.owed and not stakes.folds:
        return now.all_in(LAST_CHANCE)
    hand = Strength(now.hole, now.community) if now.community else starting_hand(now.hole)
    ahead = hand.beaten if isinstance(hand, Strength) else hand.top
    bluff_equity = 0.2 if now.community else 0.35
    facing_bet = bool(now.owed and now.public.raisers)
    width = reads.betting_width(now) if facing_bet else 1
    called = 1 if now.calling_ends_betting else stakes.rivals.calls(bluff_equity)
    pushing = (1 - called) * stakes.steals + called * stakes.showdown(hand.equity(width * called))
    keeps = 0 if now.owed else CHECK_KEEPS * hand.equity()
    if pushing > stakes.folds + keeps * (stakes.steals - stakes.folds):
        return now.all_in("One pot can now settle the game, and this hand is worth the risk.")
    if facing_bet and ahead < stakes.calls(bluff_equity):
        return now.all_in("If you folded hands like this, they could bet their way to a safe lead.")
    return now.give_up("One pot can now settle the game, and this hand is not worth the risk.")

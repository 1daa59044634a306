"""The choice before the seat on turn, and legal words for whatever it decides."""

from moo.gamekit.cards import Cards
from moo.gamekit.english import percent
from moo.games.holdem import betting, pots
from moo.games.holdem.state import Public
from moo.rules import Advice

# After betting this share of a stack, folding the rest would never be right.
COMMITTED = 0.45


class Decision:
    def __init__(self, public: Public, hole: Cards) -> None:
        self.public = public
        self.hole = hole
        self.community = public.board
        self.seat = seat = public.turn
        self.rivals = [other for other in public.live if other != seat]
        self.owed = betting.to_call(public, seat)
        self.prize = pots.within_reach(public, seat, self.owed)
        self.raises = betting.legal_raises(public, seat)
        # The most that this round can cost: nobody can lose more than a rival can match.
        self.stack = min(
            betting.all_in_total(public, seat),
            max(betting.all_in_total(public, rival) for rival in self.rivals),
        )

    @property
    def price(self) -> float:
        """How often a call must win to break even."""
        return self.owed / (self.owed + self.prize)

    @property
    def least_defence(self) -> float:
        """How often each player who faces this bet must go on, or any two cards could make it."""
        risked = min(max(self.public.bets), self.stack)
        return float(1 - (risked / self.prize) ** (1 / len(self.rivals)))

    @property
    def big_blinds(self) -> float:
        return self.stack / self.public.big_blind

    @property
    def calling_ends_betting(self) -> bool:
        return self.public.bets[self.seat] + self.owed >= self.stack

    @property
    def in_position(self) -> bool:
        """Whether it acts last, from the flop on."""
        return betting.from_left_of(self.public.button, self.public.live)[-1] == self.seat

    @property
    def far_behind(self) -> bool:
        """Whether a fold would leave a gap of over two big blinds for each hand that is left."""
        public = self.public
        if not public.last_hand:
            return False
        leader = max(public.chips[rival] for rival in self.rivals) + public.pot
        hands_left = public.last_hand - public.hand
        return leader - public.chips[self.seat] > 2 * public.big_blind * hands_left

    def stay(self, reason: str) -> Advice:
        return Advice("call" if self.owed else "check", reason)

    def give_up(self, reason: str) -> Advice:
        return Advice("fold" if self.owed else "check", reason)

    def all_in(self, reason: str) -> Advice:
        return Advice("all in", reason) if self.raises else self.stay(reason)

    def call_or_fold(self, equity: float, margin: float = 0) -> Advice:
        """Call if the chance to win beats the price by a margin."""
        wins = f"Against their likely cards you win about {percent(max(equity, 0.01))}"
        needs = f"the {percent(max(self.price, 0.01))} that a call needs"
        if equity >= self.price + margin:
            if equity >= self.price:
                return self.stay(f"{wins}, which covers {needs}.")
            return self.stay("The price is a little high, but a completed draw should win more.")
        if equity >= self.price:
            return self.give_up(f"{wins}, too close to {needs} to be worth the risk.")
        return self.give_up(f"{wins}, short of {needs}.")

    def raise_by(self, share_of_pot: float, reason: str) -> Advice:
        """Or all in, if too little would be left to fold."""
        if self.raises and self._total(share_of_pot) >= COMMITTED * self.stack:
            return self.all_in(reason)
        return self.raise_exactly(share_of_pot, reason)

    def raise_exactly(self, share_of_pot: float, reason: str) -> Advice:
        """Or the nearest thing that is allowed."""
        if not self.raises or self._total(share_of_pot) >= self.stack:
            return self.all_in(reason)
        verb = "raise to" if any(self.public.bets) else "bet"
        return Advice(f"{verb} {self._total(share_of_pot):,}", reason)

    def _total(self, share_of_pot: float) -> int:
        """It goes up in whole small blinds, which are quick to say."""
        public = self.public
        blinds = round(share_of_pot * (self.prize + self.owed) / public.blind)
        return max(public.bets[self.seat] + self.owed + blinds * public.blind, self.raises.start)

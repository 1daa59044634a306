"""What happens, and how each listener hears it."""

from attrs import frozen

from moo.gamekit.bidding import display
from moo.gamekit.bidding.state import Claim, Reveal
from moo.gamekit.dice import Dice
from moo.gamekit.rounds import RoundStart
from moo.rules import Event, Listener, Seat


@frozen
class NewRound(RoundStart):
    """For those with no dice. The others hear it with their roll, in one line."""

    playing: frozenset[Seat]
    opener: Seat
    first: bool

    sound = "dice"

    def tell(self, listener: Listener) -> str:
        if listener.seat in self.playing:
            return ""
        return self.heading if self.first else f"{self.heading} {self.opens(listener)}"

    @property
    def heading(self) -> str:
        return "First round." if self.first else "New round."

    def opens(self, listener: Listener) -> str:
        return f"{listener.does(self.opener, 'open')}."


@frozen
class Rolled(Event):
    round: NewRound
    dice: Dice

    def tell(self, listener: Listener) -> str:
        if listener.on_turn:
            return self.round.heading
        line = f"{self.round.heading} {display.own_dice(self.dice)}"
        if listener.verbosity == "full" and not self.round.first:
            return f"{line} {self.round.opens(listener)}"
        return line


@frozen
class Raised(Event):
    claim: Claim

    def tell(self, listener: Listener) -> str:
        if listener.on_turn:
            return ""
        return f"{listener.does(self.claim.seat, 'bid')} {self.claim.bid}."


@frozen
class Called(Event):
    reveal: Reveal
    left: int  # How many dice the loser keeps.

    def tell(self, listener: Listener) -> str:
        reveal = self.reveal
        parts = [f"{listener.does(reveal.caller, 'call')} liar.", display.found(reveal)]
        parts.append(self._cost(listener))
        if listener.verbosity == "full" and sum(map(bool, reveal.cups)) <= display.MOST_NAMED:
            parts.append(display.cups(listener, reveal))
        return " ".join(parts)

    def _cost(self, listener: Listener) -> str:
        loser = self.reveal.loser
        if not self.left:
            return f"{listener.does(loser, 'are')} out."
        lost = f"{listener.does(loser, 'lose')} a die"
        # The loser is about to hear their new roll.
        if listener.seat == loser or listener.verbosity == "brief":
            return f"{lost}."
        return f"{lost}, leaving {self.left}."

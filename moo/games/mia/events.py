"""What happens, and how each listener hears it. A roll is told by its owner's turn line."""

from attrs import frozen

from moo.gamekit.english import counted
from moo.gamekit.rounds import RoundStart
from moo.games.mia import display
from moo.games.mia.state import Claim, Outcome
from moo.games.mia.values import named
from moo.rules import Event, Listener, Seat


@frozen
class Began(RoundStart):
    lives: int

    sound = "dice"

    def tell(self, listener: Listener) -> str:
        return f"Everyone has {counted(self.lives, 'life')}."


@frozen
class NewRound(RoundStart):
    opener: Seat

    sound = "dice"

    def tell(self, listener: Listener) -> str:
        if listener.on_turn or listener.verbosity == "brief":
            return "New round."
        return f"New round. {listener.does(self.opener, 'open')}."


@frozen
class Announced(Event):
    claim: Claim

    def tell(self, listener: Listener) -> str:
        if listener.on_turn:
            return ""
        return f"{listener.does(self.claim.seat, 'announce')} {named(self.claim.value)}."


@frozen
class Believed(Event):
    seat: Seat
    claim: Claim

    sound = "dice"

    def tell(self, listener: Listener) -> str:
        if listener.verbosity == "brief" and listener.seat != self.claim.seat:
            return ""
        believes = f"{listener.does(self.seat, 'believe')} {listener.name(self.claim.seat)}"
        if listener.verbosity == "full" and not listener.on_turn:
            return f"{believes}, and must beat {named(self.claim.value)}."
        return f"{believes}."


@frozen
class RoundLost(Event):
    outcome: Outcome
    lives_left: int

    def tell(self, listener: Listener) -> str:
        outcome = self.outcome
        if outcome.rolled is None:
            concedes = listener.does(outcome.answerer, "concede")
            if self.lives_left:
                return f"{concedes} a life, leaving {self.lives_left}."
            return f"{concedes}. {self._cost(listener)}"
        calls = f"{listener.does(outcome.answerer, 'call')} liar."
        return f"{calls} {display.under_cup(listener, outcome)} {self._cost(listener)}"

    def _cost(self, listener: Listener) -> str:
        loser, penalty = self.outcome.loser, self.outcome.penalty
        if not self.lives_left:
            return f"{listener.does(loser, 'are')} out."
        loses = f"{listener.does(loser, 'lose')} {'a life' if penalty == 1 else '2 lives'}"
        if listener.verbosity == "brief" and listener.seat != loser:
            return f"{loses}."
        return f"{loses}, leaving {self.lives_left}."


@frozen
class Survived(Event):
    seat: Seat

    def tell(self, listener: Listener) -> str:
        return f"{listener.does(self.seat, 'are')} the last one in."

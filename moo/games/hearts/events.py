"""What happens besides the play of a card, and how each listener hears it."""

from attrs import frozen

from moo.gamekit.cards import Cards, by_suit, spoken
from moo.gamekit.english import counted
from moo.gamekit.rounds import RoundStart
from moo.gamekit.tricks.events import takes
from moo.gamekit.tricks.state import Trick
from moo.games.hearts.display import hand_result, standings
from moo.games.hearts.state import QUEEN, Ending, points_in
from moo.rules import Event, Listener, Seat


@frozen
class NewHand(RoundStart):
    number: int
    passing: bool

    sound = "cards"

    def tell(self, listener: Listener) -> str:
        return f"Hand {self.number}." if self.passing else f"Hand {self.number}, with no passing."


@frozen
class Dealt(Event):
    """For a hand with no passing. In the others, the first turn line reads the cards."""

    cards: Cards

    def tell(self, listener: Listener) -> str:
        return by_suit(self.cards)


@frozen
class Chose(Event):
    """The turn line that follows has the cards that are chosen."""

    cards: Cards

    def tell(self, listener: Listener) -> str:
        return "" if self.cards else "You take your cards back."


@frozen
class Passed(Event):
    cards: Cards
    receiver: Seat

    def tell(self, listener: Listener) -> str:
        return f"You pass {listener.name(self.receiver)} the {spoken(self.cards)}."


@frozen
class Received(Event):
    cards: Cards
    giver: Seat

    sound = "cards"

    def tell(self, listener: Listener) -> str:
        return f"{listener.does(self.giver, 'pass')} you the {spoken(self.cards)}."


@frozen
class Took(Event):
    trick: Trick

    def tell(self, listener: Listener) -> str:
        taken, points = takes(listener, self.trick, ""), points_in(self.trick.cards)
        if QUEEN in self.trick.cards and self.trick.best("")[1] != QUEEN:
            return f"{taken}, and the queen: {points} points."
        return f"{taken}, for {counted(points, 'point')}." if points else f"{taken}."


@frozen
class Scored(Event):
    ending: Ending
    scores: tuple[int, ...]

    def tell(self, listener: Listener) -> str:
        return f"{hand_result(listener, self.ending)} {standings(listener, self.scores)}"

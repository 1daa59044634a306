"""What happens, and how each listener hears it."""

from collections.abc import Mapping

from attrs import frozen

from moo.gamekit.dice import Dice, spoken_dice
from moo.gamekit.english import capitalised
from moo.gamekit.rounds import RoundStart
from moo.gamekit.wording import final_standings
from moo.games.ship_captain_crew import display
from moo.games.ship_captain_crew.state import Hand
from moo.rules import Event, Listener, Seat


@frozen
class Rolled(Event):
    seat: Seat
    fresh: Dice
    hand: Hand

    sound = "dice"

    def tell(self, listener: Listener) -> str:
        hand, own = self.hand, listener.seat == self.seat
        if own or listener.verbosity == "full":
            rolls = f"{listener.does(self.seat, 'roll')} {spoken_dice(self.fresh)}"
            if not hand.rolls_left:
                return f"{rolls}, ending with {display.result(hand.cargo)}."
            return f"{rolls}." if own else f"{rolls}. {capitalised(display.holding(hand))}."
        if not hand.rolls_left:
            return f"{listener.does(self.seat, 'end')} with {display.result(hand.cargo)}."
        if listener.verbosity == "brief":
            return ""
        if len(self.fresh) + len(hand.aboard) == len(hand.dice) and not hand.cargo:
            return f"{listener.does(self.seat, 'roll')} no {display.wanted(hand)}."
        return f"{listener.does(self.seat, 'have')} {display.holding(hand)}."


@frozen
class Held(Event):
    seat: Seat
    cargo: int

    def tell(self, listener: Listener) -> str:
        return f"{listener.does(self.seat, 'hold')} {self.cargo}."


@frozen
class LeadLost(Event):
    """The best cargo has left the game with its owner."""

    best_now: int

    def tell(self, listener: Listener) -> str:
        if self.best_now:
            return f"The cargo to beat is now {self.best_now}."
        return "Now there is no cargo to beat."


@frozen
class NoCrews(Event):
    def tell(self, listener: Listener) -> str:
        return "Nobody has a crew."


@frozen
class NewRound(RoundStart):
    """After a round that was taken, another goes without saying."""

    again: bool = False

    def tell(self, listener: Listener) -> str:
        return "Everyone plays the round again." if self.again else ""


@frozen
class Tied(Event):
    seats: tuple[Seat, ...]
    cargo: int

    def tell(self, listener: Listener) -> str:
        who = capitalised(display.named(listener, self.seats))
        return f"{who} tie on {self.cargo}, and go to a roll-off."


@frozen
class RoundWon(Event):
    seat: Seat
    cargo: int
    needed: int

    def tell(self, listener: Listener) -> str:
        needs = "need" if listener.seat == self.seat else "needs"
        takes = f"{listener.does(self.seat, 'take')} the round with {self.cargo}"
        return f"{takes}, and {needs} {self.needed} more to win."


@frozen
class GameWon(Event):
    seat: Seat
    cargo: int
    wins: Mapping[Seat, int]

    def tell(self, listener: Listener) -> str:
        takes = f"{listener.does(self.seat, 'take')} the last round with {self.cargo}."
        return f"{takes} {final_standings(listener, self.wins, 'round')}"

"""What happens besides the play of a card, and how each listener hears it."""

from attrs import frozen

from moo.gamekit.rounds import RoundStart
from moo.gamekit.tricks.events import takes
from moo.gamekit.tricks.state import Trick
from moo.games.spades import display
from moo.games.spades.state import NIL, TRUMPS, Ending, Public, pair_of, partner_of
from moo.rules import Event, Listener, Seat


@frozen
class NewHand(RoundStart):
    """Each player's cards are read in the turn line that asks for their bid."""

    number: int

    sound = "cards"

    def tell(self, listener: Listener) -> str:
        if self.number > 1:
            return f"Hand {self.number}."
        if listener.seat is None:
            return f"Hand 1. {display.side(listener, 0)} play {display.side(listener, 1)}."
        return f"Hand 1. Your partner is {listener.name(partner_of(listener.seat))}."


@frozen
class Bid(Event):
    seat: Seat
    count: int
    last: bool

    def tell(self, listener: Listener) -> str:
        if listener.on_turn and not self.last:
            return ""
        return f"{listener.does(self.seat, 'bid')} {display.bid_name(self.count)}."


@frozen
class Contracts(Event):
    public: Public

    def tell(self, listener: Listener) -> str:
        first, second = display.own_pair_first(listener)
        return (
            f"{display.side(listener, first)} need {self.public.contract(first)}."
            f" {display.side(listener, second)} need {self.public.contract(second)}."
        )


@frozen
class Took(Event):
    trick: Trick
    public: Public  # After it.

    def tell(self, listener: Listener) -> str:
        public, taken = self.public, takes(listener, self.trick, TRUMPS)
        seat, pair = public.turn, pair_of(public.turn)
        if public.bids[seat] == NIL and public.tricks_taken[seat] == 1:
            return f"{taken}, so {listener.whose(seat)} nil fails."
        over = public.made(pair) - public.contract(pair)
        if over > 0:
            return f"{taken}, {over} over the bid."
        return f"{taken}, making {public.made(pair)} of {public.contract(pair)}."


@frozen
class Scored(Event):
    ending: Ending
    scores: tuple[int, ...]

    def tell(self, listener: Listener) -> str:
        pairs = display.own_pair_first(listener)
        if listener.verbosity == "brief":
            return display.standings(listener, self.scores)
        results = [display.result(listener, self.ending, pair) for pair in pairs]
        return " ".join([*results, display.standings(listener, self.scores)])

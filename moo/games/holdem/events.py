"""What happens, and how each listener hears it."""

from collections.abc import Mapping

from attrs import frozen

from moo.gamekit.cards import Cards, spoken
from moo.gamekit.english import capitalised, counted
from moo.gamekit.rounds import RoundStart
from moo.gamekit.wording import final_standings
from moo.games.holdem import display, results
from moo.games.holdem.state import FLOP_CARDS, BySeat, Move, Public, Seats, Showdown
from moo.rules import Event, Listener, Seat

# Past this many, other players' cards are not read out unasked.
MOST_SHOWN = 3


@frozen
class NewHand(RoundStart):
    """For those with no cards. The others hear it with their deal, in one line."""

    public: Public
    blinds: Seats
    new_blinds: bool
    has_turn: bool  # Or else the blinds leave nothing to decide.

    def tell(self, listener: Listener) -> str:
        return "" if listener.seat in self.public.live else self.heading(listener)

    def heading(self, listener: Listener) -> str:
        public = self.public
        parts = [display.heading(public)]
        if self.new_blinds:
            parts.append(f"Blinds are {display.blinds(public)}.")
        if listener.verbosity != "brief" or listener.seat == public.button:
            parts.append(f"{listener.does(public.button, 'have')} the button.")
        for seat in self.blinds:
            all_in = not public.chips[seat]
            if all_in or seat == listener.seat or listener.verbosity == "full":
                parts.append(
                    _staking(f"{listener.does(seat, 'post')} {public.bets[seat]:,}", all_in)
                )
        return " ".join(parts)


@frozen
class Dealt(Event):
    hand: NewHand
    cards: Cards

    sound = "cards"

    def tell(self, listener: Listener) -> str:
        heading = self.hand.heading(listener)
        if listener.on_turn and self.hand.has_turn:
            return heading
        return f"{heading} You hold {spoken(self.cards)}."


@frozen
class Acted(Event):
    seat: Seat
    move: Move
    all_in: bool
    live: Seats

    @property
    def sound(self) -> str:
        return "chips" if self.move.chips else ""

    def tell(self, listener: Listener) -> str:
        verb, chips = self.move.verb, self.move.chips
        minor = verb == "check" or listener.seat not in self.live
        if minor and listener.verbosity == "brief" and listener.seat != self.seat:
            return ""
        deed = listener.does(self.seat, verb)
        if not chips:
            return f"{deed}."
        return _staking(f"{deed} {'to ' if verb == 'raise' else ''}{chips:,}", self.all_in)


@frozen
class Returned(Event):
    seat: Seat
    chips: int
    contested: bool

    def tell(self, listener: Listener) -> str:
        concerned = listener.seat == self.seat or listener.verbosity == "normal"
        if listener.verbosity == "full" or (self.contested and concerned):
            return f"{listener.does(self.seat, 'take')} back {self.chips:,} that nobody matched."
        return ""


@frozen
class TurnedUp(Event):
    community: Cards
    live: Seats
    has_turn: bool

    sound = "cards"

    def tell(self, listener: Listener) -> str:
        street = capitalised(display.street(self.community))
        if listener.verbosity == "brief" and listener.seat not in self.live:
            return ""
        flop = len(self.community) == FLOP_CARDS
        if flop and listener.verbosity == "full" and listener.on_turn and self.has_turn:
            return f"{street}."  # The full turn line has the same three cards.
        return f"{street}: {spoken(self.community[FLOP_CARDS:][-1:] or self.community)}."


@frozen
class TookPot(Event):
    """Everyone else has folded."""

    seat: Seat
    pot: int
    chips: BySeat

    def tell(self, listener: Listener) -> str:
        line = f"{listener.does(self.seat, 'win')} the pot of {self.pot:,}, unopposed."
        return line + _own_chips(listener, self.chips) if listener.seat == self.seat else line


@frozen
class Shown(Event):
    hands: tuple[Cards, ...]

    sound = "cards"

    def tell(self, listener: Listener) -> str:
        if listener.verbosity == "brief":
            return ""
        others = [seat for seat, hand in enumerate(self.hands) if hand and seat != listener.seat]
        if len(others) > MOST_SHOWN and listener.verbosity == "normal":
            return f"Showdown, with {sum(map(bool, self.hands))} hands."
        return " ".join(
            f"{listener.does(seat, 'show')} {spoken(self.hands[seat])}." for seat in others
        )


@frozen
class Settled(Event):
    showdown: Showdown
    chips: BySeat

    def tell(self, listener: Listener) -> str:
        line = results.outcome(listener, self.showdown, losers=listener.verbosity == "full")
        shown = self.showdown.values
        out = [seat for seat in shown if not self.chips[seat]]
        if len(out) == 1:
            line += f" {listener.does(out[0], 'are')} out."
        elif out:
            line += f" {results.subject(listener, out)} are out."
        return line + _own_chips(listener, self.chips) if listener.seat in shown else line


@frozen
class Closed(Event):
    """The limit on hands is reached."""

    stacks: Mapping[Seat, int]

    def tell(self, listener: Listener) -> str:
        return f"That was the last hand. {final_standings(listener, self.stacks, 'chip')}"


def _staking(deed: str, all_in: bool) -> str:
    return f"{deed}, all in." if all_in else f"{deed}."


def _own_chips(listener: Listener, chips: BySeat) -> str:
    if listener.seat is None or not chips[listener.seat]:
        return ""
    return f" You have {counted(chips[listener.seat], 'chip')}."

"""What every casino game says in the same way, and the events that say it."""

from collections.abc import Mapping
from typing import TypeVar

from attrs import frozen

from moo.gamekit.casino.state import CasinoRounds
from moo.gamekit.english import capitalised, listed, summarised
from moo.gamekit.places import last_step
from moo.gamekit.rounds import RoundStart
from moo.gamekit.wording import final_standings, standings, who
from moo.rules import Event, Listener, Seat, State, Step

Public = TypeVar("Public")
Private = TypeVar("Private")
Secret = TypeVar("Secret")

# With more players than this, the others' every move is only told to those who ask for it all.
SMALL_TABLE = 4


def still_betting(listener: Listener, casino: CasinoRounds) -> str:
    names = summarised(map(listener.name, casino.yet_to_bet), len(casino.yet_to_bet))
    return f"Waiting for {names}."


def scores(listener: Listener, casino: CasinoRounds) -> str:
    return standings(listener, casino.ranked, "chip")


def heading(casino: CasinoRounds, round_noun: str) -> str:
    if casino.round == casino.rounds > 1:
        return f"Final {round_noun}."
    return f"{capitalised(round_noun)} {casino.progress}."


def hears_details(listener: Listener, players: int) -> bool:
    """Whether this listener follows each move of the others."""
    return listener.verbosity == "full" or (
        listener.verbosity == "normal" and players <= SMALL_TABLE
    )


def past_result(listener: Listener, seat: Seat, gain: int, even: str) -> str:
    """`Bo won 20`, to start a sentence. `even` is the game's word for neither, as `pushed`."""
    outcome = f"{'won' if gain > 0 else 'lost'} {abs(gain):,}" if gain else even
    return f"{who(listener, seat)} {outcome}"


@frozen
class Ready(Event):
    """All that the others learn of a private bet."""

    seat: Seat
    players: int
    yet_to_bet: tuple[Seat, ...] = ()

    def tell(self, listener: Listener) -> str:
        if listener.seat == self.seat or not hears_details(listener, self.players):
            return ""
        if listener.seat in self.yet_to_bet and listener.verbosity != "full":
            return ""  # It would cut off their turn line.
        return f"{listener.does(self.seat, 'are')} ready."


@frozen
class Settled(Event):
    """What each bettor gained or lost, one's own first, and who that puts out."""

    gains: Mapping[Seat, int]
    casino: CasinoRounds  # Afterwards.
    even: str  # The verb for neither winning nor losing: `push`, `break even`.

    def tell(self, listener: Listener) -> str:
        told = [seat for seat in self.gains if seat == listener.seat]
        if detailed := hears_details(listener, len(self.gains)):
            told += [seat for seat in self.gains if seat != listener.seat]
        parts = [self._result(listener, seat) for seat in told]
        if not self.casino.over:
            parts += self._knocked_out(listener)
            if not detailed and listener.verbosity != "brief":
                parts.append(self._lead(listener))
        return " ".join(parts)

    def _result(self, listener: Listener, seat: Seat) -> str:
        if gain := self.gains[seat]:
            return f"{listener.does(seat, 'win' if gain > 0 else 'lose')} {abs(gain):,}."
        return f"{listener.does(seat, self.even)}."

    def _knocked_out(self, listener: Listener) -> list[str]:
        out = [seat for seat in self.gains if self.casino.chips[seat] < self.casino.minimum]
        others = [listener.names[seat] for seat in out if seat != listener.seat]
        parts = ["You are out, as you can't cover the minimum bet."] if listener.seat in out else []
        if others:
            parts.append(f"{listed(others)} {'is' if len(others) == 1 else 'are'} out.")
        return parts

    def _lead(self, listener: Listener) -> str:
        first, *level = self.casino.leaders
        leads = f"{len(level) + 1} players lead" if level else listener.does(first, "lead")
        if not level and first == listener.seat and listener.on_turn:
            return f"{leads}."
        return f"{leads} with {self.casino.chips[first]:,}."


@frozen
class Opened(RoundStart):
    """A new round, for those who get no turn line to say so."""

    casino: CasinoRounds
    round_noun: str

    def tell(self, listener: Listener) -> str:
        return "" if listener.on_turn else heading(self.casino, self.round_noun)


@frozen
class Closed(Event):
    """Why the game ends, and why its winner wins."""

    casino: CasinoRounds

    def tell(self, listener: Listener) -> str:
        casino = self.casino
        why = "Game over." if casino.round > casino.rounds else "Nobody can cover the minimum bet."
        tie = " The earlier seat wins a tie." if len(casino.leaders) > 1 else ""
        return f"{why} {final_standings(listener, casino.ranked, 'chip')}{tie}"


def open_or_close(
    state: State[Public, Private, Secret], casino: CasinoRounds, round_noun: str, *events: Event
) -> Step[Public, Private, Secret]:
    """After these events, the next round or the end of the game."""
    if casino.over:
        return last_step(state, (*events, Closed(casino)), casino.places)
    return Step(state, (*events, Opened(casino, round_noun)))

"""Games against the house: everyone bets at once, round after round, and most chips wins."""

from collections.abc import Mapping
from typing import Self

from attrs import evolve, frozen

from moo.rules.options import Option, Options
from moo.rules.picture import SeatPicture
from moo.rules.standings import final_standings, standings
from moo.rules.state import Event, Listener, Seat
from moo.rules.turns import without
from moo.text.english import capitalised, listed, plural, summarised
from moo.text.refusal import Refused

MOST_CHIPS = 1_000_000
# With more players than this, the others' every move is only told to those who ask for it all.
SMALL_TABLE = 4


def house_options(minimum: int, round_noun: str) -> tuple[Option, ...]:
    return (
        Option("chips", "the chips that each player starts with", 500, 2, MOST_CHIPS),
        Option("minimum", "the smallest bet", minimum, 1, MOST_CHIPS // 2),
        Option(plural(round_noun), f"how many {plural(round_noun)} are played", 10, 1, 100),
    )


def check_house_options(options: Options) -> None:
    chips, minimum = options["chips"], options["minimum"]
    if chips < 2 * minimum:
        raise Refused(
            "The chips must cover at least 2 minimum bets."
            f" Try chips={2 * minimum}, or minimum={chips // 2}."
        )


@frozen
class House:
    """What all know. Chips move only when a round is settled, so they give no bet away."""

    minimum: int
    rounds: int
    round: int
    chips: tuple[int, ...]
    seated: tuple[Seat, ...]  # Ranked, whether or not they can still bet.
    yet_to_bet: tuple[Seat, ...]

    @classmethod
    def open(cls, seats: int, options: Options, round_noun: str) -> Self:
        everyone, chips = tuple(range(seats)), (options["chips"],) * seats
        return cls(options["minimum"], options[plural(round_noun)], 1, chips, everyone, everyone)

    @property
    def playing(self) -> tuple[Seat, ...]:
        return tuple([seat for seat in self.seated if self.chips[seat] >= self.minimum])

    @property
    def over(self) -> bool:
        return self.round > self.rounds or not self.playing

    @property
    def ranked(self) -> dict[Seat, int]:
        return {seat: self.chips[seat] for seat in self.seated}

    @property
    def leaders(self) -> tuple[Seat, ...]:
        most = max(self.ranked.values())
        return tuple(seat for seat in self.seated if self.chips[seat] == most)

    @property
    def winner(self) -> Seat | None:
        return self.leaders[0] if self.over else None

    @property
    def progress(self) -> str:
        """`2 of 10`."""
        return f"{min(self.round, self.rounds)} of {self.rounds}"

    def after_bet(self, seat: Seat) -> Self:
        return evolve(self, yet_to_bet=without(seat, self.yet_to_bet))

    def after_leaving(self, seat: Seat) -> Self:
        return evolve(self.after_bet(seat), seated=without(seat, self.seated))

    def after_round(self, gains: Mapping[Seat, int]) -> Self:
        chips = tuple(held + gains.get(seat, 0) for seat, held in enumerate(self.chips))
        house = evolve(self, round=self.round + 1, chips=chips)
        return evolve(house, yet_to_bet=() if house.over else house.playing)

    def picture(self, seat: Seat, bet: int) -> SeatPicture:
        """A seat while bets are taken, given as much of its bet as the viewer may know."""
        if seat not in self.seated:
            return SeatPicture(note="Left")
        if self.chips[seat] < self.minimum:
            return SeatPicture(chips=self.chips[seat], note="Out")
        note = "Betting" if seat in self.yet_to_bet else "" if self.over else "Ready"
        return SeatPicture(chips=self.chips[seat] - bet, bet=bet or None, note=note)


def require_playing(listener: Listener, house: House) -> Seat:
    if listener.seat is None or listener.seat not in house.playing:
        raise Refused("You can't cover the minimum bet. Type scores to hear how you stand.")
    return listener.seat


def still_betting(listener: Listener, house: House) -> str:
    names = summarised(map(listener.name, house.yet_to_bet), len(house.yet_to_bet))
    return f"Waiting for {names}."


def scores(listener: Listener, house: House) -> str:
    return standings(listener, house.ranked, "chip")


def heading(house: House, round_noun: str) -> str:
    if house.round == house.rounds > 1:
        return f"Final {round_noun}."
    return f"{capitalised(round_noun)} {house.progress}."


def hears_details(listener: Listener, players: int) -> bool:
    """Whether this listener follows each move of the others."""
    return listener.verbosity == "full" or (
        listener.verbosity == "normal" and players <= SMALL_TABLE
    )


def past_result(listener: Listener, seat: Seat, gain: int, even: str) -> str:
    """`Bo won 20`, to start a sentence. `even` is the game's word for neither, as `pushed`."""
    outcome = f"{'won' if gain > 0 else 'lost'} {abs(gain):,}" if gain else even
    return f"{'You' if seat == listener.seat else listener.names[seat]} {outcome}"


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
    house: House  # Afterwards.
    even: str  # The verb for neither winning nor losing: `push`, `break even`.

    def tell(self, listener: Listener) -> str:
        told = [seat for seat in self.gains if seat == listener.seat]
        if detailed := hears_details(listener, len(self.gains)):
            told += [seat for seat in self.gains if seat != listener.seat]
        parts = [self._result(listener, seat) for seat in told]
        if not self.house.over:
            parts += self._knocked_out(listener)
            if not detailed and listener.verbosity != "brief":
                parts.append(self._lead(listener))
        return " ".join(parts)

    def _result(self, listener: Listener, seat: Seat) -> str:
        if gain := self.gains[seat]:
            return f"{listener.does(seat, 'win' if gain > 0 else 'lose')} {abs(gain):,}."
        verb, *rest = self.even.split()
        return " ".join([listener.does(seat, verb), *rest]) + "."

    def _knocked_out(self, listener: Listener) -> list[str]:
        out = [seat for seat in self.gains if self.house.chips[seat] < self.house.minimum]
        others = [listener.names[seat] for seat in out if seat != listener.seat]
        parts = ["You are out, as you can't cover the minimum bet."] if listener.seat in out else []
        if others:
            parts.append(f"{listed(others)} {'is' if len(others) == 1 else 'are'} out.")
        return parts

    def _lead(self, listener: Listener) -> str:
        first, *level = self.house.leaders
        who = f"{len(level) + 1} players lead" if level else listener.does(first, "lead")
        if not level and first == listener.seat and listener.on_turn:
            return f"{who}."
        return f"{who} with {self.house.chips[first]:,}."


@frozen
class Opened(Event):
    """A new round, for those who get no turn line to say so."""

    house: House
    round_noun: str

    def tell(self, listener: Listener) -> str:
        return "" if listener.on_turn else heading(self.house, self.round_noun)


@frozen
class Closed(Event):
    """Why the game ends, and why its winner wins."""

    house: House

    def tell(self, listener: Listener) -> str:
        house = self.house
        why = "Game over." if house.round > house.rounds else "Nobody can cover the minimum bet."
        tie = " The earlier seat wins a tie." if len(house.leaders) > 1 else ""
        return f"{why} {final_standings(listener, house.ranked, 'chip')}{tie}"


def what_follows(house: House, round_noun: str) -> Event:
    return Closed(house) if house.over else Opened(house, round_noun)

"""Casino games: everyone bets at once, round after round, and most chips wins."""

from collections.abc import Mapping
from typing import Self

from attrs import evolve, frozen

from moo.gamekit.english import counted, plural
from moo.gamekit.places import Places, one_each
from moo.gamekit.turns import without
from moo.gamekit.wording import each
from moo.rules import Listener, Option, Options, Refused, Seat, SeatPicture

MOST_CHIPS = 1_000_000  # That a player may start with, here and in hold'em.


def casino_options(minimum: int, round_noun: str) -> tuple[Option, ...]:
    return (
        Option(
            "chips",
            "the chips that each player starts with",
            500,
            2,
            MOST_CHIPS,
            words=each("chip"),
        ),
        Option(
            "minimum",
            "the smallest bet",
            minimum,
            1,
            MOST_CHIPS // 2,
            words="a minimum bet of {:,}".format,
        ),
        Option(
            plural(round_noun),
            f"how many {plural(round_noun)} are played",
            10,
            1,
            100,
            words=lambda rounds: counted(rounds, round_noun),
        ),
    )


def check_casino_options(options: Options) -> None:
    chips, minimum = options["chips"], options["minimum"]
    if chips < 2 * minimum:
        raise Refused(
            "The chips must cover at least 2 minimum bets."
            f" Try chips={2 * minimum}, or minimum={chips // 2}."
        )


@frozen
class CasinoRounds:
    """What all know. Chips move only when a round is settled, so they give no bet away.

    Blackjack and roulette keep it in a field called `house`, because saved games use that name.
    """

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
    def places(self) -> Places:
        """The earlier seat takes a tie."""
        return one_each(sorted(self.seated, key=lambda seat: -self.chips[seat]))

    @property
    def shares(self) -> dict[Seat, int]:
        return self.ranked if any(self.ranked.values()) else dict.fromkeys(self.seated, 1)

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
        casino = evolve(self, round=self.round + 1, chips=chips)
        return evolve(casino, yet_to_bet=() if casino.over else casino.playing)

    def picture(self, seat: Seat, bet: int) -> SeatPicture:
        """A seat while bets are taken, given as much of its bet as the viewer may know."""
        if seat not in self.seated:
            return SeatPicture(note="Left")
        if self.chips[seat] < self.minimum:
            return SeatPicture(chips=self.chips[seat], note="Out")
        note = "Betting" if seat in self.yet_to_bet else "" if self.over else "Ready"
        return SeatPicture(chips=self.chips[seat] - bet, bet=bet or None, note=note)


def require_playing(listener: Listener, casino: CasinoRounds) -> Seat:
    if listener.seat is None or listener.seat not in casino.playing:
        raise Refused("You can't cover the minimum bet. Type scores to hear how you stand.")
    return listener.seat

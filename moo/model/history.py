"""Finished games, and the lines that a watcher heard of them.

No person's name is kept. A seat has their id, and a line has a mark for the seat, so a renaming or
a deletion changes nothing here.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

from attrs import frozen

from moo.model.table import Identity

_FIRST_MARK = 0xF0000  # Unicode leaves this plane for private use.


@lru_cache
def seat_marks(seats: int) -> tuple[str, ...]:
    return tuple(chr(_FIRST_MARK + seat) for seat in range(seats))


def with_names(lines: Sequence[str], names: Sequence[str]) -> list[str]:
    by_mark = dict(enumerate(names, start=_FIRST_MARK))
    return [line.translate(by_mark) for line in lines]


@frozen
class SeatResult:
    player: int  # The house, for a computer or someone who was deleted during the game.
    computer: str = ""  # Its name.
    place: int = 0  # From 1, if the game was played out.
    left: bool = False
    paid: int = 0


@frozen
class FinishedGame:
    """Stored as JSON, so a field may only be added, with a default."""

    identity: Identity
    game: str
    at: float  # Unix time.
    kind: str  # As in `Result`.
    seats: tuple[SeatResult, ...]
    wager: int = 0
    private: bool = False
    tournament: int | None = None

    def has(self, player: int) -> bool:
        return any(seat.player == player for seat in self.seats)


@frozen
class LinesHeard:
    """A write."""

    game: Identity
    lines: Sequence[str]


@frozen
class GameFinished:
    """A write. It also clears a few of the replays that ended before `keep_since`."""

    game: FinishedGame
    keep_since: float


class History(Protocol):
    """A finished game's number counts from 1, and so does a line's."""

    def game(self, number: int) -> FinishedGame | None: ...

    def numbers(
        self, player: int, most: int, *, private: bool, before: int | None = None
    ) -> list[int]:
        """Of the player's games, newest first. `private` says whether to include those."""

    def line_count(self, game: Identity) -> int: ...

    def lines(self, game: Identity, first: int, most: int) -> list[str]: ...

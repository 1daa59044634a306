"""A tournament as it is stored. It holds players' ids, and never their names."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from attrs import frozen

Phase: TypeAlias = Literal["joining", "playing", "over", "cancelled"]
# Groups of players, best first.
Placing: TypeAlias = tuple[tuple[int, ...], ...]

COMPUTER = 0  # Stands for each computer player in a placing.


@frozen
class Entrant:
    player: int
    points: int = 0  # In a series.
    byes: int = 0  # Rounds passed without playing, walkovers included.
    absences: int = 0  # Games forfeited in a row by not being there.
    out_in: int = 0  # The round that knocked them out.
    left: bool = False

    @property
    def still_in(self) -> bool:
        return not (self.out_in or self.left)


@frozen
class Pairing:
    """A game of the present round that is not yet decided."""

    players: tuple[int, ...]  # In the order of their seats.
    seats: int  # Computers take those that are left over.
    board: int | None = None  # While it is being played.
    replays: int = 0


@frozen
class Tournament:
    """Its id is also the account of its pot."""

    id: int
    host: int
    game: str
    fee: int
    options: Mapping[str, int]
    turn_seconds: float
    pause_seconds: float
    room: int  # It may have been removed since.
    since: float  # The Unix time at which its present phase began.
    series: int = 0  # How many games everyone plays, or 0 in a knockout.
    table_size: int = 0  # If the host chose one.
    club: int | None = None
    phase: Phase = "joining"
    pot: int = 0  # Every fee, even a deleted player's. It is still known after the pay-out.
    entrants: tuple[Entrant, ...] = ()  # In order of entry, and from the start, of the draw.
    round: int = 0
    contenders: int = 0  # How many were still in when this round was drawn.
    is_last_round: bool = False
    pairings: tuple[Pairing, ...] = ()
    winners: tuple[int, ...] = ()

    @property
    def has_ended(self) -> bool:
        return self.phase in ("over", "cancelled")

    @property
    def players(self) -> list[int]:
        return [entrant.player for entrant in self.entrants]

    @property
    def still_in(self) -> list[int]:
        return [entrant.player for entrant in self.entrants if entrant.still_in]

    @property
    def awaited(self) -> list[int]:
        """Those whose game has yet to begin."""
        return [id for pairing in self.pairings if not pairing.board for id in pairing.players]

    def entrant(self, player: int) -> Entrant:
        return next(entrant for entrant in self.entrants if entrant.player == player)

    def pairing_of(self, player: int) -> Pairing | None:
        return next((pairing for pairing in self.pairings if player in pairing.players), None)

"""The records of a game on a board."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from attrs import field, frozen

from moo.rules import Level, Seat
from moo.rules.match import Match

Phase: TypeAlias = Literal["joining", "playing", "over", "stopped"]


@frozen
class Occupant:
    player: int  # For a computer player, the house: it pays their wager and gets their winnings.
    name: str
    still_in: bool = True
    missed_turns: int = 0
    level: Level | None = None

    @property
    def is_computer(self) -> bool:
        return self.level is not None


@frozen
class Table:
    """A board's latest game, under the board's id, which is also the account of its pot.

    It outlasts the game, for `rematch` and so that `step` never falls.
    """

    id: int
    game: str
    wager: int
    options: Mapping[str, int]
    turn_seconds: float  # 0 when there is no timer.
    chairs: tuple[Occupant, ...]
    pause_seconds: float = 0  # Before a computer player moves.
    phase: Phase = "joining"
    step: int = 0
    opened: int = 0  # The step at which this game was set up.
    turn: int = 0  # The step at which the present wait began.
    offers_to_stop: tuple[int, ...] = ()  # Players.
    owner_wants_board: bool = False
    private: bool = False
    invited: tuple[int, ...] = ()  # The players who may join, if it is private.
    removed: tuple[int, ...] = ()  # By the host, and not invited since.
    saved: str = ""  # The engine's state.
    # The same state, ready to play. Not stored: it is loaded from `saved` at start-up.
    match: Match | None = field(default=None, eq=False, repr=False, metadata={"stored": False})

    @property
    def bolted(self) -> bool:
        return self.phase in ("joining", "playing")

    @property
    def people(self) -> list[Occupant]:
        return [occupant for occupant in self.chairs if occupant.level is None]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple([occupant.name for occupant in self.chairs])

    @property
    def computers(self) -> int:
        return len(self.chairs) - len(self.people)

    @property
    def host(self) -> Occupant:
        return self.people[0]

    @property
    def seated(self) -> list[int]:
        """The people who are still in a game that has not ended."""
        chairs = self.chairs if self.bolted else ()
        return [
            occupant.player for occupant in chairs if occupant.still_in and occupant.level is None
        ]

    def is_same_game(self, other: "Table") -> bool:
        return (self.id, self.opened) == (other.id, other.opened)

    def seat_of(self, player: int) -> int | None:
        for seat, occupant in enumerate(self.chairs):
            if occupant.player == player:
                return seat
        return None


@frozen
class Result:
    """How a game ended. Not stored."""

    table: Table  # As it stood just before.
    kind: Literal["won", "unclaimed", "shared", "refunded"]
    payouts: tuple[tuple[int, int], ...]  # Accounts and credits, which add up to the pot.
    news: str  # As the room hears it.
    winner: Seat | None = None

    @property
    def phase(self) -> Phase:
        return "over" if self.kind in ("won", "unclaimed") else "stopped"


@frozen
class QuarantinedGame:
    """A game that could not go on and was refunded, kept for whoever looks into why."""

    id: int
    game: str
    saved: str
    at: float


@frozen
class TurnClock:
    """The time left at a running table, in uptime. Not stored: a restart gives a whole turn."""

    id: int
    deadline: float | None
    computer_at: float  # When a computer player that is waited on may move.
    warned: bool = False
    extended: bool = False
    paused_at: float | None = None

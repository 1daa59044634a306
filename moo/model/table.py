"""The records of a game on a board."""

from collections.abc import Mapping
from typing import Literal, Self, TypeAlias

from attrs import evolve, field, frozen

from moo.gamekit.places import Places
from moo.model.ledger import HOUSE
from moo.rules import Level, Seat
from moo.rules.match import Match

Phase: TypeAlias = Literal["joining", "playing", "over", "stopped"]
Identity: TypeAlias = tuple[int, int]  # Of a game: its first board, and its first step there.
Payouts: TypeAlias = tuple[tuple[int, int], ...]  # Accounts and credits.

MOST_REMEMBERED = 50  # Of a game's players, for its rematch.


@frozen
class Occupant:
    # For a computer player, the house: it pays their wager and gets their winnings. It also has
    # the seat of a deleted player, who is out of the game and has no level.
    player: int
    name: str
    still_in: bool = True
    missed_turns: int = 0
    level: Level | None = None
    autoplay: bool = False
    out_at: int = 0  # The step at which they were knocked out, or left.
    left: bool = False
    moved: bool = False  # By their own choice or by autoplay, and not by running out of time.

    @property
    def is_computer(self) -> bool:
        """Or a deleted player: neither has a record to keep or anyone to tell."""
        return self.player == HOUSE

    @property
    def plays_itself(self) -> bool:
        """Some games are not told that someone has left, and still wait on the seat."""
        return self.autoplay or self.left or self.level is not None


@frozen
class Terms:
    wager: int
    options: Mapping[str, int]
    turn_seconds: float
    pause_seconds: float
    private: bool = False
    invited: tuple[int, ...] = ()
    order: tuple[str, ...] = ()  # How those of these names will be seated, before any others.
    rematch_of: Identity | None = None
    club: int | None = None


@frozen
class Table:
    """A board's latest game, under the board's id, which is also the account of its pot.

    On a player's board it outlasts the game, for `rematch` and so that `step` never falls.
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
    offers_to_adjourn: tuple[int, ...] = ()
    owner_wants_board: bool = False
    private: bool = False
    invited: tuple[int, ...] = ()  # The players who may join, if it is private.
    removed: tuple[int, ...] = ()  # By the host, and not invited since.
    origin: int | None = None  # Its first board, if it has left that one.
    hosted_by: int | None = None  # If not by whoever sits first.
    order: tuple[str, ...] = ()  # As in `Terms`. An empty name holds a seat for anyone.
    rematch_of: Identity | None = None
    club: int | None = None  # If it admits that club's members alone.
    tournament: int | None = None
    prize: int = 0  # Its tournament's pot. The game itself then has no wager.
    saved: str = ""  # The engine's state.
    # The same state, ready to play. Not stored: it is loaded from `saved` at start-up.
    match: Match | None = field(default=None, eq=False, repr=False, metadata={"stored": False})

    @property
    def bolted(self) -> bool:
        return self.phase in ("joining", "playing")

    @property
    def people(self) -> list[Occupant]:
        return [occupant for occupant in self.chairs if occupant.player != HOUSE]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple([occupant.name for occupant in self.chairs])

    @property
    def computers(self) -> int:
        return sum(occupant.level is not None for occupant in self.chairs)

    @property
    def computers_in(self) -> bool:
        return any(occupant.still_in and occupant.is_computer for occupant in self.chairs)

    @property
    def host(self) -> Occupant:
        if self.hosted_by:
            return self.chairs[self.seat(self.hosted_by)]
        return (self.people or self.chairs)[0]  # All who played an ended game may be deleted.

    @property
    def seated(self) -> list[int]:
        """The people who are still in a game that has not ended."""
        chairs = self.chairs if self.bolted else ()
        return [
            occupant.player for occupant in chairs if occupant.still_in and occupant.level is None
        ]

    @property
    def identity(self) -> Identity:
        return self.origin or self.id, self.opened

    @property
    def running(self) -> Match:
        assert self.match is not None, "only a running table has a match"
        return self.match

    def seat_of(self, player: int) -> int | None:
        for seat, occupant in enumerate(self.chairs):
            if occupant.player == player:
                return seat
        return None

    def seat(self, player: int) -> Seat:
        """For a player who is known to have one."""
        seat = self.seat_of(player)
        assert seat is not None
        return seat

    def is_replaced(self, seat: Seat) -> bool:
        """Whether a computer plays on for someone who has left."""
        return self.chairs[seat].left and bool(self.match and self.match.game.replaces_leavers)

    def viewpoint(self, player: int) -> Seat | None:
        """The seat whose secrets a player may know. One who was replaced is any watcher."""
        seat = self.seat_of(player)
        return None if seat is None or self.is_replaced(seat) else seat

    def viewpoints(self) -> dict[int, Seat]:
        """By player, for all who have one."""
        chairs = enumerate(self.chairs)
        return {each.player: s for s, each in chairs if not (each.left and self.is_replaced(s))}

    def partner_of(self, player: int) -> Occupant | None:
        """In a game that has begun."""
        seat = self.seat_of(player)
        partner = None if seat is None or self.match is None else self.match.partner_of(seat)
        return None if partner is None else self.chairs[partner]

    def verbs_for(self, player: int) -> tuple[str, ...]:
        """Of the running game, if there is one."""
        if self.match is None:
            return ()
        return self.match.game.verbs or self.match.own_verbs(self.viewpoint(player))

    def with_occupant(self, seat: Seat, occupant: Occupant) -> Self:
        return evolve(self, chairs=(*self.chairs[:seat], occupant, *self.chairs[seat + 1 :]))

    def after_leaving(self, seat: Seat) -> Self:
        gone = evolve(self.chairs[seat], still_in=False, left=True, out_at=self.step)
        return self.with_occupant(seat, gone)


@frozen
class Result:
    """How a game ended. Not stored."""

    table: Table  # As it stood just before.
    kind: Literal["won", "drawn", "unclaimed", "shared", "refunded"]
    payouts: Payouts  # They add up to the pot.
    news: str  # As the room hears it.
    places: Places = ()  # If it was played out.

    @property
    def phase(self) -> Phase:
        return "over" if self.places else "stopped"

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self.places[0] if self.kind in ("won", "drawn") else ()


@frozen
class LastGame:
    """What `rematch` means for a player, under their id."""

    id: int
    identity: Identity
    game: str
    terms: Terms
    levels: tuple[Level, ...]  # Of its computers.
    people: int
    tournament: int | None = None

    @classmethod
    def of(cls, table: Table, player: int) -> Self:
        """A private game's players are already invited, and the opening seat moves on."""
        people = table.people
        names = [each.name for each in table.chairs if each.level or not each.is_computer]
        invited = [each.player for each in people[:MOST_REMEMBERED]] if table.private else []
        order = (*names[1:MOST_REMEMBERED], *names[:1]) if table.turn else table.order
        timing = (table.turn_seconds, table.pause_seconds)
        terms = Terms(table.wager, table.options, *timing, table.private, tuple(invited), order)
        terms = evolve(terms, club=table.club)
        levels = tuple(each.level for each in table.chairs if each.level)
        return cls(player, table.identity, table.game, terms, levels, len(people), table.tournament)


@frozen
class FinalState:
    """The last game that a player saw end, under their id, for its queries. Not stored.

    Only those who are online have one, which bounds how many are kept.
    """

    id: int
    match: Match
    seat: Seat | None  # Their viewpoint.


@frozen
class AdjournedGame:
    """A running game with no board. Its id is its table's, and the account of its pot."""

    id: int
    table: Table
    at: float  # Unix time, as are the others.
    since: float  # That, or when `resume` was last typed.
    called_at: float | None = None  # When the others were called back.
    answered: tuple[int, ...] = ()


@frozen
class Waiting:
    """A player who has typed `resume`, and waits for the others. Not stored."""

    id: int
    game: int
    until: float  # In uptime.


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
    already_missed: bool = False  # The wait goes on with a turn that has been counted as missed.

"""A game's state, what one seat may know of it, and what a move makes happen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Literal, Protocol, TypeAlias, TypeVar, get_args

from attrs import field, frozen

from moo.rules.verbs import third_person

Seat: TypeAlias = int
Verbosity: TypeAlias = Literal["brief", "normal", "full"]
VERBOSITIES: tuple[Verbosity, ...] = get_args(Verbosity)

Public = TypeVar("Public")
Private = TypeVar("Private")
Secret = TypeVar("Secret")
Item = TypeVar("Item")


class Chance(Protocol):
    """The part of `random.Random` that an engine may use."""

    def randint(self, a: int, b: int) -> int: ...
    def choice(self, seq: Sequence[Item]) -> Item: ...
    def random(self) -> float: ...


@frozen
class State(Generic[Public, Private, Secret]):
    """Everything about a game: what all know, what each seat knows, and what nobody does."""

    public: Public
    private: tuple[Private, ...]
    secret: Secret


@frozen
class SeatVerbs:
    """Internal: the private part of a state whose game has no fixed verbs."""

    verbs: tuple[str, ...]


@frozen
class Listener:
    """Someone to whom the game is told. A watcher has no seat."""

    seat: Seat | None
    names: tuple[str, ...]
    verbosity: Verbosity = field(default="normal", kw_only=True)
    # Their turn line comes next, so an event need not say what that line will.
    on_turn: bool = field(default=False, kw_only=True)

    def name(self, seat: Seat) -> str:
        """`you` or `Bo`."""
        return "you" if seat == self.seat else self.names[seat]

    def whose(self, seat: Seat) -> str:
        """`your` or `Bo's`."""
        return "your" if seat == self.seat else f"{self.names[seat]}'s"

    def does(self, seat: Seat, verb: str) -> str:
        """To start a sentence: `You bid` or `Bo bids`, `You sit out` or `Bo sits out`."""
        if seat == self.seat:
            return f"You {verb}"
        return f"{self.names[seat]} {third_person(verb)}"


@frozen
class View(Listener, Generic[Public, Private]):
    """All that one seat may know. A watcher's `private` is None."""

    public: Public
    private: Private | None


@frozen
class Event(ABC):
    """Something that happened. Everyone at the table hears it, or `only` one seat."""

    only: Seat | None = field(default=None, kw_only=True)

    @property
    def sound(self) -> str:
        """`dice`, `cards` or `chips`, for those with sounds on. It must give nothing away."""
        return ""

    @abstractmethod
    def tell(self, listener: Listener) -> str:
        """One line for this listener, or nothing."""


@frozen
class Outcome:
    """How a game ended: groups of seats, best first, with every seat in exactly one.

    The first group shares the pot, so `((0, 2), (1, 3))` is a pair's win and `((0, 1),)` a draw.
    """

    places: tuple[tuple[Seat, ...], ...]


@frozen
class Step(Generic[Public, Private, Secret]):
    """What a move leads to. The game is over when it has an `outcome`, or else a `winner`."""

    state: State[Public, Private, Secret]
    events: tuple[Event, ...] = ()
    winner: Seat | None = None
    outcome: Outcome | None = field(default=None, kw_only=True)
    # The same wait goes on, as when one of several has bet: the clock is not set back,
    # and only the player who moved gets the turn line again.
    same_turn: bool = field(default=False, kw_only=True)

"""What every game declares in which one seat moves at a time."""

from typing import Protocol, TypeVar

from moo.rules import Game, Seat


class _TakingTurns(Protocol):
    @property
    def still_in(self) -> tuple[Seat, ...]: ...
    @property
    def turn(self) -> Seat: ...


Public = TypeVar("Public", bound=_TakingTurns)
Private = TypeVar("Private")
Move = TypeVar("Move")


class TurnGame(Game[Public, Private, None, Move]):
    def still_in(self, public: Public) -> tuple[Seat, ...]:
        return public.still_in

    def waiting_on(self, public: Public) -> tuple[Seat, ...]:
        return (public.turn,)

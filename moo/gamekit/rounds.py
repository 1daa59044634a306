"""The start and the end of a round."""

from collections.abc import Callable, Iterable
from typing import Literal

from attrs import frozen
from msgspec.structs import replace

from moo.rules import Event, Listener, RoundEnd, Seat


@frozen
class RoundStart(Event):
    """The first event of a round or a hand. Those after it in a step belong to that round.

    None of them is told if no person is left to play it.
    """


class Endings:
    """A round's end for each viewer, made once. Those whom it does not name share one copy."""

    def __init__(
        self,
        names: tuple[str, ...],
        named: Iterable[Seat],
        headline: Callable[[Listener], str],
        untitled: RoundEnd,
    ) -> None:
        self._by_seat = {
            seat: replace(untitled, headline=headline(Listener(seat, names)))
            for seat in (None, *named)
        }

    def seen_by(self, viewer: Listener) -> RoundEnd:
        return self._by_seat.get(viewer.seat) or self._by_seat[None]


def mark_of(gain: int) -> Literal["", "won", "lost"]:
    """For a `SeatResult`."""
    return "won" if gain > 0 else "lost" if gain < 0 else ""

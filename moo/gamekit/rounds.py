"""The start and the end of a round."""

from typing import Literal

from attrs import frozen

from moo.rules import Event


@frozen
class RoundStart(Event):
    """The first event of a round or a hand. Those after it in a step belong to that round.

    None of them is told if no person is left to play it.
    """


def mark_of(gain: int) -> Literal["", "won", "lost"]:
    """For a `SeatResult`."""
    return "won" if gain > 0 else "lost" if gain < 0 else ""

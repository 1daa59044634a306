"""The start of a round, which is not told if no person is left to play it."""

from attrs import frozen

from moo.rules import Event


@frozen
class RoundStart(Event):
    """The first event of a round or a hand. Those after it in a step belong to that round."""

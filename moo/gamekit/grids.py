"""Laying answers out for a `Grid` control."""

from collections.abc import Iterable

from moo.rules import Grid, Spot


def in_rows(answers: Iterable[str], columns: int) -> Grid:
    """From left to right, in as few rows as will hold them."""
    spots = [Spot(each, at // columns + 1, at % columns + 1) for at, each in enumerate(answers)]
    return Grid(spots[-1].row, min(len(spots), columns), tuple(spots))

"""The commands that an offer's control can send."""

from collections.abc import Iterator
from itertools import combinations, islice

from moo.rules import CountAndFace, Grid, Offer, Pick, Slider
from moo.rules.controls import Control

_MOST_ANSWERS = 300  # Three cards from thirteen are just within it.
_SLIDER_STOPS = 12


def control_commands(offer: Offer) -> list[str]:
    return [f"{offer.command} {each}" for each in islice(_answers(offer.control), _MOST_ANSWERS)]


def _answers(control: Control | None) -> Iterator[str]:
    match control:
        case Slider(least, most, presets):
            stops = range(least, most, (most - least) // _SLIDER_STOPS or 1)
            yield from map(str, {*stops, most, *dict(presets).values()})
        case CountAndFace(least, most):
            for face, fewest in enumerate(least, start=1):
                if fewest is not None:
                    yield from (f"{count} {face}" for count in range(fewest, most + 1))
        case Grid(spots=spots):
            yield from (spot.answer for spot in spots)
        case Pick(least, most):
            pieces = [*map(str, control.dice), *control.cards]
            for count in range(least, most + 1):
                yield from map(" ".join, combinations(pieces, count))

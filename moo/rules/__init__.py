"""The contract between a rules engine and the server that runs it.

The names in `__all__` are the public API: see docs/adding-a-game.md. The modules are internal.
"""

from moo.rules.choices import Advice, Level, Offer, Option, Options
from moo.rules.controls import CountAndFace, Grid, Pick, Slider, Spot
from moo.rules.game import Game
from moo.rules.picture import Picture, RoundEnd, SeatPicture, SeatResult
from moo.rules.state import Chance, Event, Listener, Outcome, Seat, State, Step, View
from moo.text.refusal import Refused

__all__ = [
    "Advice",
    "Chance",
    "CountAndFace",
    "Event",
    "Game",
    "Grid",
    "Level",
    "Listener",
    "Offer",
    "Option",
    "Options",
    "Outcome",
    "Pick",
    "Picture",
    "Refused",
    "RoundEnd",
    "Seat",
    "SeatPicture",
    "SeatResult",
    "Slider",
    "Spot",
    "State",
    "Step",
    "View",
]

"""A programmed game's state. It holds all that is needed until the next move."""

from attrs import frozen

from moo.programmed.reply import with_names
from moo.rules import Event, Listener, Seat, State
from moo.rules.state import SeatVerbs


@frozen
class Public:
    still_in: tuple[Seat, ...]
    waiting_on: tuple[Seat, ...] = ()
    said: str = ""  # The latest, as is `told`.


@frozen
class Private(SeatVerbs):
    moves: tuple[str, ...] = ()
    prompt: str = ""
    told: str = ""


@frozen
class Secret:
    source: str  # The game keeps the program that it began with.
    program: int
    budget: int  # Tells this table's time from another's, whatever board it moves to.
    state: str = ""  # The program's own, as JSON.
    length: int = 0  # Of its replay so far, roughly.


ProgrammedState = State[Public, Private, Secret]


@frozen
class Said(Event):
    line: str

    def tell(self, listener: Listener) -> str:
        return with_names(self.line, listener.names)

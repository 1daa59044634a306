"""What a board's program says of itself, and all that its engine is made from."""

from attrs import frozen

from moo.sandbox.port import Fault
from moo.sandbox.source import outline
from moo.sandbox.values import as_heard
from moo.text.english import sentence

FEWEST_SEATS, USUAL_SEATS, MOST_SEATS = 2, 8, 12
MOST_PARAGRAPHS = 20


@frozen
class Rules:
    source: str
    program: int
    seats: tuple[int, int]
    about: tuple[str, ...]


def seats_of(source: str) -> tuple[int, int]:
    match outline(source).constants.get("SEATS", (FEWEST_SEATS, USUAL_SEATS)):
        case (int(fewest), int(most)) if FEWEST_SEATS <= fewest <= most <= MOST_SEATS:
            return fewest, most
    raise Fault(f"SEATS must be two numbers from {FEWEST_SEATS} to {MOST_SEATS}, as in 2, 4")


def about(source: str) -> tuple[str, ...]:
    """The paragraphs of its help, which is its docstring."""
    parts = filter(None, map(as_heard, outline(source).docstring.split("\n\n")))
    return tuple(map(sentence, parts))[:MOST_PARAGRAPHS]

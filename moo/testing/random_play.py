"""Random play of any game, through the contract alone."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from random import Random

from attrs import frozen

from moo.rules import Chance, Options, Seat
from moo.rules.choices import complete_commands
from moo.rules.game import AnyGame
from moo.rules.match import Match
from moo.rules.state import Verbosity
from moo.testing.answers import control_commands
from moo.testing.chance import Draw, Recorded

MOST_STEPS = 5000
_STEPS_RECALLED = 6
_NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu")


@frozen
class Turn:
    """One step. The start has no `before`, and a seat that leaves has no `line`.

    The fields after `after` are internal.
    """

    before: Match | None
    seat: Seat | None
    line: str | None
    after: Match
    draws: Sequence[Draw]
    # Makes the same step from another match, or with other luck.
    redo: Callable[[Match | None, Chance], Match]
    recent: tuple[str, ...]  # The latest steps in words, ending with this one.

    @property
    def left(self) -> bool:
        return self.before is not None and self.line is None


def names(seats: int) -> tuple[str, ...]:
    return (*_NAMES, *(f"Pilot{number}" for number in range(len(_NAMES), seats)))[:seats]


def random_turns(
    game: AnyGame,
    seats: int,
    seed: float,
    options: Options | None = None,
    leaving: float = 0.02,
    check: Callable[[Turn], object] = lambda turn: None,
) -> Iterator[Turn]:
    """Each turn of one game of offered moves, default moves and walking out."""
    random, players = Random(seed), names(seats)

    def step(seat: Seat | None, line: str | None, match: Match | None, chance: Chance) -> Match:
        if match is None or seat is None:
            return Match.start(game, players, options or {}, chance)
        return match.leave(seat, chance) if line is None else match.play(seat, line, chance)

    match: Match | None = None
    recent: tuple[str, ...] = ()
    for _ in range(MOST_STEPS):
        seat, line = _pick(match, random, leaving) if match else (None, None)
        said = "start" if seat is None else f"{players[seat]}: {line or 'leave'}"
        recent = (*recent, said)[-_STEPS_RECALLED:]
        chance, redo = Recorded(random.random()), partial(step, seat, line)
        with located(game, seats, recent):
            with left_unchanged(match):
                turn = Turn(match, seat, line, redo(match, chance), chance.draws, redo, recent)
            check(turn)
        yield turn
        if (match := turn.after).over:
            return
    with located(game, seats, recent):
        advice = "If random play makes it long, give options that shorten it."
        raise AssertionError(f"The game is not over after {MOST_STEPS:,} steps. {advice}")


def _pick(match: Match, random: Random, leaving: float) -> tuple[Seat, str | None]:
    seat = random.choice(match.still_in)
    if random.random() < leaving and not match.game.replaces_leavers:
        return seat, None
    if random.random() < 0.8 or not match.offers(seat):  # Otherwise it may be out of turn.
        seat = random.choice(match.waiting_on)
    if seat in match.waiting_on and random.random() < 0.15:
        return seat, match.game.default_move(match.view(seat))
    offer = random.choice(match.offers(seat))
    answered = control_commands(offer) if random.random() < 0.5 else []
    return seat, random.choice(answered or complete_commands([offer]))


@contextmanager
def noted(note: str) -> Iterator[None]:
    """Adds to any error, and so keeps the engine's own traceback."""
    try:
        yield
    except Exception as error:
        error.add_note(note)
        raise


def located(game: AnyGame, seats: int, recent: Sequence[str]) -> AbstractContextManager[None]:
    return noted(f"In {game.key} with {seats} seats. The latest steps: {'; '.join(recent)}")


@contextmanager
def left_unchanged(match: Match | None) -> Iterator[None]:
    saved = match and match.save()
    yield
    if saved != (match and match.save()):
        raise AssertionError("A step changed the state that it was given. Return a new one.")


def heard(match: Match, seat: Seat | None, verbosity: Verbosity = "normal") -> list[str]:
    """What a seat, or a watcher, is told after the last step."""
    lines = list(match.lines(match.view(seat, verbosity)))
    if seat is not None and seat in match.waiting_on:
        lines.append(match.turn_line(seat, verbosity))
    return lines

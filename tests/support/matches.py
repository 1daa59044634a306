"""Random play of any game, through the contract alone."""

from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.util import find_spec
from random import Random

from attrs import Factory, frozen

from moo.rules.choices import complete_commands
from moo.rules.match import Match
from tests.support.chance import Recorded

MOST_STEPS = 5000


@frozen
class Traits:
    """What the shared suite cannot work out. A game may set `TRAITS` in its tests' traits.py."""

    # Options under which random play soon ends.
    options: Mapping[str, int] = Factory(dict)
    # (turn): assert what every step keeps true, such as chips adding up.
    check: Callable = lambda turn: None
    # (turn): may this step show, or turn on, what was hidden before it?
    reveals: Callable = lambda turn: False
    # (turn): may it show, or turn on, what it has itself just dealt face down?
    reveals_deal: Callable = lambda turn: False
    # (match, seat): commands that nobody else may be able to tell apart, such as private bets.
    private_moves: Callable = lambda match, seat: ()


def traits_of(game):
    package = type(game).__module__.split(".")[2]
    folder = f"tests.games.{package}"
    if find_spec(folder) and find_spec(f"{folder}.traits"):
        return import_module(f"{folder}.traits").TRAITS
    return Traits()


@frozen
class Turn:
    """One step. The start has no `before`, and a seat that leaves has no `line`."""

    before: Match | None
    seat: int | None
    line: str | None
    after: Match
    draws: list
    # (match, chance): make the same step from another match, or with other luck.
    redo: Callable

    @property
    def left(self):
        return self.before is not None and self.line is None


def names(seats):
    few = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu")
    return (*few, *(f"Pilot{number}" for number in range(len(few), seats)))[:seats]


def random_game(game, seats, seed, options=None, leaving=0.02):
    """Every turn of one game of offered moves, default moves and walking out."""
    random = Random(seed)

    def take(before, seat, line):
        def redo(match, chance):
            if match is None:
                return Match.start(game, names(seats), options or {}, chance)
            return match.leave(seat, chance) if line is None else match.play(seat, line, chance)

        chance = Recorded(random.random())
        return Turn(before, seat, line, redo(before, chance), chance.draws, redo)

    turns = [take(None, None, None)]
    while not (match := turns[-1].after).over:
        assert len(turns) < MOST_STEPS, f"{game.key} did not end with seed {seed}"
        turns.append(take(match, *_pick(match, random, leaving)))
    return turns


def _pick(match, random, leaving):
    seat = random.choice(match.still_in)
    if random.random() < leaving and not match.game.replaces_leavers:
        return seat, None
    if random.random() < 0.8 or not match.offers(seat):  # Otherwise it may be out of turn.
        seat = random.choice(match.waiting_on)
    if seat in match.waiting_on and random.random() < 0.15:
        return seat, match.game.default_move(match.view(seat))
    return seat, random.choice(complete_commands([random.choice(match.offers(seat))]))


def heard(match, seat, verbosity="normal"):
    """What a seat, or a watcher, is told after the last step."""
    lines = list(match.lines(match.view(seat, verbosity)))
    if seat in match.waiting_on:
        lines.append(match.turn_line(seat, verbosity))
    return lines

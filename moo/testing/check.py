"""One call that plays a game at random, and checks every step."""

from collections.abc import Callable, Iterable
from itertools import cycle
from random import Random
from typing import Any

from moo.rules import Options, View
from moo.rules.declaration import faults
from moo.rules.game import AnyGame
from moo.testing import moves, output, states
from moo.testing.random_play import Turn, random_game
from moo.testing.secrecy import check_secrecy
from moo.text.english import capitalised, sentence

_LARGEST_TABLE = 12  # For a game with no limit.
_LEAVING = (0, 0.02, 0.3)  # The chance at each step that someone leaves, in successive games.


def check_game(
    game: AnyGame,
    *,
    options: Options | None = None,
    seats: int | None = None,
    steps: int = 300,
    seed: int = 0,
    invariant: Callable[[Turn], object] = lambda turn: None,
    reveals: Callable[[Turn], object] = lambda turn: False,
    reveals_deal: Callable[[Turn], object] = lambda turn: False,
    private_moves: Callable[[View[Any, Any]], Iterable[str]] = lambda view: (),
) -> None:
    """Raise `AssertionError` at the first fault, or whatever the engine itself raised.

    Whole games are played, for at least `steps` steps, at the smallest and the largest table or
    else at one of `seats`. The other arguments say what cannot be worked out:

    - `options` are those under which random play soon ends.
    - `invariant` asserts what each step keeps true, such as chips adding up.
    - `reveals` is true of a step that may show, or turn on, what was hidden before it.
    - `reveals_deal` is true of one that may show, or turn on, what it has just dealt face down.
    - `private_moves` lists commands that others must not tell apart, such as sealed bids.
    """
    for fault in faults(game):
        raise AssertionError(sentence(capitalised(fault)))
    _check_options(game, options or {})
    random = Random(seed)

    def check(turn: Turn) -> None:
        states.check(turn)
        output.check(turn.after)
        if not turn.after.over:
            moves.check(turn.after, random)
        if invariant(turn) is False:
            raise AssertionError("The invariant is false.")

    for size in _table_sizes(game, seats):
        turns: list[Turn] = []
        for played, leaving in enumerate(cycle(_LEAVING)):
            if played >= len(_LEAVING) and len(turns) >= steps:
                break
            turns += random_game(game, size, random.random(), options, leaving, check)
        compared = check_secrecy(turns, random, reveals, reveals_deal, private_moves)
        hidden = {repr((turn.after.state.private, turn.after.state.secret)) for turn in turns}
        if not compared and len(hidden) > 1 and size > 1:
            raise AssertionError(
                "The game hides things, but no step could be checked for leaks."
                " Make reveals and reveals_deal true of fewer steps."
            )


def _table_sizes(game: AnyGame, seats: int | None) -> list[int]:
    fewest, most = game.fewest_seats, game.most_seats
    if seats is None:
        return sorted({fewest, most or max(fewest, _LARGEST_TABLE)})
    if not fewest <= seats <= (most or seats):
        raise ValueError(f"{game.key} has no table of {seats}")
    return [seats]


def _check_options(game: AnyGame, options: Options) -> None:
    declared = {option.name: option for option in game.options}
    for name, value in options.items():
        if name not in declared:
            raise ValueError(f"{game.key} has no option {name}")
        if not (option := declared[name]).least <= value <= option.most:
            raise ValueError(f"{name} must be from {option.least} to {option.most}")
    game.check_options({name: option.default for name, option in declared.items()} | dict(options))

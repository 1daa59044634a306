"""One call that plays a game at random, and checks every step."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice
from random import Random
from typing import Any

from moo.rules import Options, View
from moo.rules.declaration import faults
from moo.rules.game import AnyGame
from moo.testing import moves, output, states
from moo.testing.random_play import Turn, random_turns
from moo.testing.secrecy import check_secrecy
from moo.text.english import capitalised, sentence

_LARGEST_TABLE = 12  # Unless a bigger one is asked for.
_LEAVING = (0, 0.02, 0.3)  # The chance at each step that someone leaves. Each gets a game.
_STARTS = 12


def check_game(
    game: AnyGame,
    *,
    options: Options | None = None,
    seats: int | Iterable[int] | None = None,
    steps: int = 300,
    seed: int = 0,
    invariant: Callable[[Turn], object] = lambda turn: None,
    reveals: Callable[[Turn], object] = lambda turn: None,
    reveals_deal: Callable[[Turn], object] = lambda turn: None,
    private_moves: Callable[[View[Any, Any]], Iterable[str]] = lambda view: (),
) -> None:
    """Raise `AssertionError` at the first fault, or whatever the engine itself raised.

    Whole games are played, for at least `steps` steps, at the smallest and the largest table or
    else at those of `seats`. The other arguments say what cannot be worked out:

    - `options` are those under which random play soon ends.
    - `invariant` asserts what each step keeps true, such as chips adding up.
    - `reveals` gives what a step may show of what was hidden before it, or `...` for anything.
    - `reveals_deal` gives the same for what the step has itself just dealt face down.
    - `private_moves` lists commands that others must not tell apart, such as sealed bids.
    """
    for fault in faults(game):
        raise AssertionError(sentence(capitalised(fault)))
    _check_options(game, options or {})
    random, sizes = Random(seed), _table_sizes(game, seats)

    def check(turn: Turn) -> None:
        states.check(turn)
        output.check(turn.after)
        states.check_repeats(turn)
        if not turn.after.over:
            moves.check(turn.after, random)
        holds = invariant(turn)
        states.require(holds is None or holds, "The invariant is false.")

    def play(size: int, leaving: float = 0) -> Iterator[Turn]:
        return random_turns(game, size, random.random(), options, leaving, check)

    for size in sizes if seats is not None else sorted({sizes[0], sizes[-1]}):
        turns = [turn for leaving in _LEAVING for turn in play(size, leaving)]
        while len(turns) < steps:
            turns += play(size, random.choice(_LEAVING))
        compared = check_secrecy(turns, random, reveals, reveals_deal, private_moves)
        hidden = {repr((turn.after.state.private, turn.after.state.secret)) for turn in turns}
        states.require(
            compared or len(hidden) == 1 or size == 1,
            "The game hides things, but no step could be checked for leaks."
            " Have reveals and reveals_deal return just what a step shows.",
        )
    # A few games hold few first deals, and a fault may be at one size of table alone.
    starts = [next(play(size)) for size in islice(cycle(sizes), max(len(sizes), _STARTS))]
    check_secrecy(starts, random, reveals, reveals_deal, private_moves)


def _table_sizes(game: AnyGame, seats: int | Iterable[int] | None) -> list[int]:
    fewest, most = game.fewest_seats, game.most_seats
    if seats is None:
        return list(range(fewest, max(fewest, min(most or _LARGEST_TABLE, _LARGEST_TABLE)) + 1))
    sizes = [seats] if isinstance(seats, int) else list(seats)
    if not (sizes and all(fewest <= size <= (most or size) for size in sizes)):
        raise ValueError(f"{game.key} has no table of {seats}")
    return sizes


def _check_options(game: AnyGame, options: Options) -> None:
    declared = {option.name: option for option in game.options}
    for name, value in options.items():
        if name not in declared:
            raise ValueError(f"{game.key} has no option {name}")
        if not (option := declared[name]).least <= value <= option.most:
            raise ValueError(f"{name} must be from {option.least} to {option.most}")
    game.check_options({name: option.default for name, option in declared.items()} | dict(options))

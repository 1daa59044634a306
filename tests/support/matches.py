"""What the tests need to know of each built-in game, to play it at random."""

from collections.abc import Callable, Mapping
from importlib import import_module

from attrs import Factory, asdict, frozen

from moo.testing.random_play import random_turns


@frozen
class Traits:
    """Each game sets `TRAITS` in its tests' traits.py. Its `reveals` say only yes or no."""

    options: Mapping[str, int] = Factory(dict)
    invariant: Callable = lambda turn: None
    reveals: Callable = lambda turn: False
    reveals_deal: Callable = lambda turn: False
    private_moves: Callable = lambda view: ()

    def for_check_game(self):
        return asdict(self, recurse=False) | {
            "reveals": lambda turn: ... if self.reveals(turn) else None,
            "reveals_deal": lambda turn: ... if self.reveals_deal(turn) else None,
        }


def random_game(*arguments, **named):
    return list(random_turns(*arguments, **named))


def traits_of(game):
    _, parent, package, *_ = type(game).__module__.split(".")
    return import_module(f"tests.games.{package}.traits").TRAITS if parent == "games" else Traits()

"""The games. Each is a package here whose `GAME` is its engine; none is listed anywhere."""

from importlib import import_module
from pkgutil import iter_modules

from moo.rules.game import AnyGame


def discover() -> dict[str, AnyGame]:
    games = (import_module(f"{__name__}.{found.name}").GAME for found in iter_modules(__path__))
    return {game.key: game for game in games}

"""The games. None is listed anywhere: each is a package here whose `GAME` is its engine,
or else a plug-in, which is an installed package with an entry point."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from itertools import chain
from pkgutil import iter_modules
from random import Random

from moo.rules.declaration import faults
from moo.rules.game import AnyGame
from moo.rules.match import Match
from moo.text.english import sentence
from moo.text.typed import folded, safe

ENTRY_POINTS = "tavern_moo.games"


class PluginError(Exception):
    """An installed game that cannot be used, worded for whoever installed it."""

    def __init__(self, entry: EntryPoint, cause: str) -> None:
        package = f" from the package {entry.dist.name}" if entry.dist else ""
        message = f"Cannot use the game {entry.name}{package}: {sentence(cause)}"
        super().__init__(safe(" ".join(f"{message} Mend it or uninstall it.".split())))


def discover() -> dict[str, AnyGame]:
    """Raises `PluginError` at the first plug-in that will not do."""
    packages = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
    games = [package.GAME for package in packages]
    # A plug-in may have had the name of a newer built-in game first, and must go on working.
    yielding = [package.GAME for package in packages if getattr(package, "YIELDS_NAME", False)]
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
        games.append(_plugged_in(entry, [game for game in games if game not in yielding]))
    return {game.key: game for game in games}


def _plugged_in(entry: EntryPoint, others: Iterable[AnyGame]) -> AnyGame:
    try:
        game: AnyGame = entry.load()
        fault = next(chain(faults(game), _clashes(game, others)), None)
        if fault is None:
            _rehearse(game)
            return game
    except (Exception, SystemExit) as error:
        fault = f"{type(error).__name__}: {error}"
    raise PluginError(entry, fault)


def _clashes(game: AnyGame, others: Iterable[AnyGame]) -> Iterator[str]:
    for other in others:
        if _names(game) & _names(other):
            yield f"its key or title already belongs to {other.title}"


def _names(game: AnyGame) -> set[str]:
    return {folded(name).replace(" ", "") for name in (game.key, game.title)}


def _rehearse(game: AnyGame) -> None:
    """A state that cannot be read back would otherwise show only at the next restart."""
    names = tuple(f"Player{seat}" for seat in range(game.fewest_seats))
    match = Match.start(game, names, {}, Random(0))
    if Match.load(game, names, match.save()).state != match.state:
        raise ValueError("a new game's state is not the same once saved and loaded")

"""Finding the game that some words name."""

from typing import NamedTuple

from moo.commands.core.command import Call
from moo.commands.core.matching import fitting
from moo.content.help.library import Topic
from moo.rules.game import AnyGame
from moo.text.english import listed
from moo.text.refusal import Refused
from moo.text.typed import folded, nearest


class _Name(NamedTuple):
    name: str
    game: str


def games_named(call: Call, phrase: str) -> list[AnyGame]:
    """By key, by title, or by another name that its help page gives, as `poker` is."""
    names, typed = _names(call), _squeezed(phrase)
    exact = [name for name in names if _squeezed(name.name) == typed]
    keys = dict.fromkeys(name.game for name in exact or fitting(phrase, names))
    return [call.ctx.games[key] for key in keys]


def require_game(call: Call, phrase: str) -> AnyGame:
    """The refusal names what the player could have typed after their verb."""
    games = games_named(call, phrase)
    if len(games) == 1:
        return games[0]
    if games:
        choices = listed([f"{call.verb} {game.key}" for game in games], "or")
        raise Refused(f"Which game? Try {choices}.")
    keys = {folded(name.name): name.game for name in _names(call)}
    near = [keys[name] for name in nearest(folded(phrase), keys, cutoff=0.3)]
    guess = f" The nearest is {call.verb} {near[0]}." if near else ""
    raise Refused(f"No game has that name.{guess} Type games to hear them all.")


def _names(call: Call) -> list[_Name]:
    names = []
    for key, game in call.ctx.games.items():
        page = call.services.help.find(key)
        aliases = page.aliases if isinstance(page, Topic) else ()
        names += [_Name(name, key) for name in (game.title, key, *aliases)]
    return names


def _squeezed(name: str) -> str:
    return folded(name[:100]).replace(" ", "")

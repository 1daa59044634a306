"""Finding the game that some words name."""

from typing import NamedTuple

from moo.commands.core.command import Call
from moo.commands.core.matching import fitting
from moo.content.help.library import Topic
from moo.model.engines import board_of, is_programmed, key_for, name_of_game
from moo.model.records import Thing
from moo.programmed.game import ProgrammedGame
from moo.rules.game import AnyGame
from moo.text.english import listed
from moo.text.refusal import Refused
from moo.text.typed import folded, nearest

MOST_AT_HAND = 50


class _Name(NamedTuple):
    name: str
    game: str


def games_named(call: Call, phrase: str) -> list[AnyGame]:
    """By key, by title, or by another name that its help page gives, as `poker` is."""
    installed, published = _installed(call), _published(call)
    # A board takes no name from an installed game, and an unpublished one takes none at all.
    fits = _exactly(phrase, installed) or _exactly(phrase, published)
    fits = fits or fitting(phrase, installed) or fitting(phrase, published)
    if not fits:
        at_hand = _names_at_hand(call)
        fits = _exactly(phrase, at_hand) or fitting(phrase, at_hand)
    return [call.ctx.engine(key) for key in dict.fromkeys(name.game for name in fits)]


def programmed_game_named(call: Call, phrase: str) -> ProgrammedGame | None:
    """By its whole name."""
    fits = _exactly(phrase, [*_installed(call), *_published(call), *_names_at_hand(call)])
    game = call.ctx.engine(fits[0].game) if fits else None
    return game if isinstance(game, ProgrammedGame) else None


def _exactly(phrase: str, names: list[_Name]) -> list[_Name]:
    typed = _squeezed(phrase)
    return [name for name in names if _squeezed(name.name) == typed]


def require_game(call: Call, phrase: str) -> AnyGame:
    """The refusal names what the player could have typed after their verb."""
    games = games_named(call, phrase)
    if len(games) == 1:
        return games[0]
    if games:
        choices = listed([f"{call.verb} {game.key}" for game in games], "or")
        raise Refused(f"Which game? Try {choices}.")
    keys = {folded(name.name): name.game for name in _installed(call) + _published(call)}
    near = [keys[name] for name in nearest(folded(phrase), keys, cutoff=0.3)]
    guess = f" The nearest is {call.verb} {near[0]}." if near else ""
    raise Refused(f"No game has that name.{guess} Type games to hear them all.")


def _installed(call: Call) -> list[_Name]:
    names = []
    for key, game in call.ctx.games.items():
        page = call.services.help.find(key)
        aliases = page.aliases if isinstance(page, Topic) else ()
        names += [_Name(name, key) for name in (game.title, key, *aliases)]
    return names


def _published(call: Call) -> list[_Name]:
    return _names_of(call, call.world.things.published[True])


def _names_at_hand(call: Call) -> list[_Name]:
    """Of unpublished games: the player's own, those in the room, and the one being played."""
    world = call.world
    near = (*world.things_of[call.player_id], *world.things.programmed_in[call.player.room])
    table = world.table_of.get(call.player_id)
    playing = board_of(world, table.game) if table and is_programmed(table.game) else None
    boards = [each for each in (playing, *near) if each and each.traits.kind == "board"]
    return _names_of(call, boards[:MOST_AT_HAND])


def _names_of(call: Call, boards: list[Thing]) -> list[_Name]:
    return [
        _Name(name, key)
        for board, key in zip(boards, map(key_for, boards), strict=True)
        for name in (call.ctx.title_of(key), name_of_game(board), board.name, key)
    ]


def _squeezed(name: str) -> str:
    return folded(name[:100]).replace(" ", "")

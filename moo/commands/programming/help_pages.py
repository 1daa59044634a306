"""The help pages of games that were made inside."""

from functools import lru_cache

from attrs import evolve

from moo.content.help.library import HelpLibrary, Topic
from moo.content.help.load import GAMES, NO_GAMES
from moo.content.help.markup import Block
from moo.model.context import Context
from moo.programmed.game import ProgrammedGame
from moo.text.typed import folded

_SUMMARY = "A game that was made in this world, and is always friendly and unrated."


def topic_of(game: ProgrammedGame) -> Topic:
    body = tuple(Block("paragraph", (game.as_its_own(each),)) for each in game.paragraphs)
    return Topic(GAMES, "-".join(folded(game.title).split()), game.title, (), _SUMMARY, body)


def with_published(ctx: Context, library: HelpLibrary) -> HelpLibrary:
    """A game takes no name from a page that is there already."""
    games = (game for game in ctx.games_on_offer() if isinstance(game, ProgrammedGame))
    return _with_topics(library, tuple(topic_of(game) for game in games))


@lru_cache(maxsize=1)
def _with_topics(library: HelpLibrary, topics: tuple[Topic, ...]) -> HelpLibrary:
    games = library.categories.get(GAMES, NO_GAMES)
    new = (topic for topic in topics if not library.has(topic.title))
    games = evolve(games, topics=(*games.topics, *new))
    return HelpLibrary({**library.categories, GAMES: games}.values()) if games.topics else library

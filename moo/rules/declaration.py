"""What is wrong with the attributes that a game declares."""

import re
from collections.abc import Iterator

from moo.rules.game import MOST_PRICE, Game
from moo.text.typed import ARTICLES, folded

_KEY = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_WORD = re.compile(r"[a-z]+")
# A game's verbs come before commands, and these must work at every table.
_KEPT_VERBS = frozenset({"help", "leave", "quit", "say", "status", "time", "unbolt"})
_TABLE_OPTIONS = ("timer", "pause")


def faults(game: object) -> Iterator[str]:
    """Read only the first: each check relies on those before it."""
    if not isinstance(game, Game):
        yield "its entry point must name an instance of moo.rules.Game"
        return
    for name in ("key", "title", "rules", "verbs", "state_type"):
        if not getattr(game, name, None):
            yield f"it declares no {name}"
    for name in ("key", "title", "rules", "help_page"):
        if not isinstance(getattr(game, name), str):
            yield f"its {name} must be text"
    if not _KEY.fullmatch(game.key):
        yield "its key must be lower-case words joined by hyphens, as in liars-dice"
    if not (game.title + game.rules).isprintable():
        yield "its title and its rules must each be one line"
    if folded(game.title).partition(" ")[0] in ("", *ARTICLES):
        yield "its title must start with a word other than a, an or the"
    if not (isinstance(game.verbs, tuple) and all(map(_is_word, game.verbs))):
        yield "its verbs must be a tuple of single lower-case words"
    for verb in sorted(_KEPT_VERBS.intersection(game.verbs)):
        yield f"its verb {verb} would hide a command that players need"
    if not (isinstance(game.query_words, tuple) and all(map(_is_word, game.query_words))):
        yield "its query_words must be a tuple of single lower-case words"
    for word in sorted(_KEPT_VERBS.intersection(game.query_words)):
        yield f"its query {word} would hide a command that players need"
    if type(game).leave is Game.leave and not game.replaces_leavers:
        yield "it needs a leave method, or else replaces_leavers"
    if game.in_pairs and (game.fewest_seats, game.most_seats) != (4, 4):
        yield "a game in pairs must have 4 seats"
    if game.fewest_seats < 1 or (
        game.most_seats is not None and game.most_seats < game.fewest_seats
    ):
        yield "its fewest_seats must be from 1 to its most_seats"
    price = game.board_price
    if price is not None and not (type(price) is int and 1 <= price <= MOST_PRICE):
        yield f"its board_price must be a whole number from 1 to {MOST_PRICE:,}"
    names = [*_TABLE_OPTIONS, *(option.name for option in game.options)]
    for option in game.options:
        if not _is_word(option.name) or names.count(option.name) > 1:
            taken = " or ".join(_TABLE_OPTIONS)
            yield f"its option {option.name} needs a lower-case name of its own, and not {taken}"
        if not 0 <= option.least <= option.default <= option.most:
            yield f"its option {option.name} needs 0 <= least <= default <= most"


def _is_word(word: object) -> bool:
    return isinstance(word, str) and bool(_WORD.fullmatch(word)) and word not in ARTICLES

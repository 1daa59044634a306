"""Reading what follows `setup`, `play` and `add`: a name, a wager, options and computers."""

import re
from collections.abc import Sequence
from itertools import pairwise

from attrs import evolve, frozen

from moo.commands.core.command import Call
from moo.commands.core.matching import split_ordinal
from moo.model.table import Terms
from moo.rules import Level
from moo.rules.game import AnyGame
from moo.tables.opening.terms import PAUSE, TIMER, read_terms
from moo.text.numbers import amount, looks_numeric, whole_number
from moo.text.refusal import Refused
from moo.text.typed import folded

AGAINST = ("vs", "vs.", "v", "versus", "against")
_FILLER = frozenset({"credit", "credits", "for", "on", "with", "up", "and"})
_NO_WAGER = ("friendly", "fun", "free")
_COMPUTER = frozenset({"computer", "player", "bot", "opponent", "ai", "cpu", "robot"})
_LEVELS: dict[str, Level] = {
    **dict.fromkeys(("easy", "beginner", "weak"), "easy"),
    **dict.fromkeys(("normal", "medium"), "normal"),
    **dict.fromkeys(("expert", "hard", "difficult", "strong"), "expert"),
}


@frozen
class TypedTerms:
    name: str  # Of a board or a game.
    wager: str
    options: dict[str, str]
    private: bool
    club: bool = False

    def checked(self, call: Call, game: AnyGame, advice: str) -> Terms:
        """With no wager, it is friendly."""
        wager = amount(self.wager, "credit", advice) if self.wager else 0
        if self.club and call.player.club is None:
            raise Refused("You are in no club. Leave out the word club, or type help club.")
        terms = read_terms(call.ctx, game, wager, self.options)
        return evolve(terms, private=self.private, club=call.player.club if self.club else None)


def parse_terms(call: Call, phrase: str) -> TypedTerms:
    """In whatever order. An option is `target=30`, `target 30` or `3 lives`."""
    games = call.ctx.games.values()
    known = {option.name for game in games for option in (*game.options, TIMER, PAUSE)}
    titles = {word for game in games for word in folded(f"{game.key} {game.title}").split()}
    words = [word.rstrip(",") for word in re.sub(" ?= ?", "=", phrase).split()]
    words = [
        word
        for before, word in pairwise(["", *words])
        if word and word not in _FILLER and not (before in known and word in ("to", "of"))
    ]
    name, wager, options = list[str](), list[str](), dict[str, str]()
    rest = words[::-1]
    club = "club" in words and "club" not in titles | known  # A plug-in may have had it first.

    def value_comes(after: int = 0) -> bool:
        return len(rest) > after and (rest[-1 - after] == "off" or looks_numeric(rest[-1 - after]))

    def unit_comes() -> bool:
        """As `lives` does after the 3 of `3 lives`, and `dice` once the game has been named."""
        unit = rest[-1] if rest and not value_comes(1) else ""
        return unit in known and (unit in name if unit in titles else unit.endswith("s"))

    while rest:
        word = rest.pop()
        option, equals, value = word.partition("=")
        is_number = looks_numeric(word)
        # In `setup liar's dice 50`, the 50 is not a number of dice.
        if word in known and (wager or word not in titles) and value_comes():
            equals, value = "=", rest.pop()
        elif is_number and unit_comes():
            option, equals, value = rest.pop(), "=", word
        elif word == "to" and value_comes():
            raise Refused(
                "A number after to could be a wager or a score. Say for 50, or target 50."
            )
        if option and equals:
            if option in options:
                raise Refused("An option is given twice. Give each just once.")
            options[option] = value
        # `2.board` and `2nd board` name a board, however much they look like numbers.
        elif is_number and not split_ordinal(f"{word} board")[0]:
            wager.append(word)
        elif word not in ("private", *_NO_WAGER) and not (club and word == "club"):
            name.append(word)
    if not wager and any(word in words for word in _NO_WAGER):
        wager = ["0"]
    return TypedTerms(" ".join(name), " ".join(wager), options, "private" in words, club)


def is_computer_word(word: str) -> bool:
    return word in _LEVELS or word.removesuffix("s") in (*_COMPUTER, *_LEVELS)


def beyond_computer(phrase: str) -> str:
    return " ".join(word for word in phrase.split() if word.removesuffix("s") not in _COMPUTER)


def parse_computers(words: Sequence[str]) -> tuple[int | None, Level] | None:
    """`2 hard computers` is (2, `expert`). None if the words say anything else."""
    counts = [number for word in words if (number := whole_number(word))]
    named = [word for word in words if is_computer_word(word)]
    levels = [level for word in named if (level := _LEVELS.get(word.removesuffix("s")))]
    if not named or len(counts) + len(named) < len(words) or max(len(counts), len(levels)) > 1:
        return None
    return counts[0] if counts else None, levels[0] if levels else "normal"

"""Reading what follows `tournament new`."""

import re

from attrs import frozen

from moo.commands.core.command import Call
from moo.commands.play.terms_parser import TypedTerms, parse_terms
from moo.model.engines import is_programmed
from moo.model.table import Terms
from moo.rules.game import AnyGame
from moo.tables.opening.terms import TIMER
from moo.text.english import capitalised, counted
from moo.text.numbers import whole_number
from moo.text.refusal import Refused

MOST_GAMES = 20  # In a series.
MOST_SEATS = 12  # Unless the game needs more.

_SERIES = re.compile(r"(?<!\S)series\b(?: of | ?= ?| )?([^\s,]*),?(?: games?\b,?)?")
_TABLES = re.compile(r"(?<!\S)(?:at )?tables?(?: of | ?= ?| (?=\d))([^\s,]*),?")
_OTHER_SERIES = re.compile(r"(?<!\S)(?:best of \d|round[ -]robin|\d{1,2} games\b)")
_KNOCKOUT = re.compile(r"(?<!\S)knock[ -]?out\b,?")
_FILLER = re.compile(r"(?<!\S)(?:fee[ =]|of )")


@frozen
class TypedTournament:
    terms: TypedTerms
    series: int
    table_size: int

    def checked(self, call: Call, game: AnyGame) -> Terms:
        example = f"tournament new {game.key}"
        if is_programmed(game.key):
            raise Refused("A game that was made here has no tournaments. Type tournament new.")
        if game.in_pairs:
            raise Refused(
                f"A game in pairs has no tournaments, as people enter alone. Try play {game.key}."
            )
        if self.terms.private:
            raise Refused(
                f"A tournament can't be private. For your club alone, try {example} club."
            )
        if self.terms.options.get(TIMER.name) == "off":
            raise Refused(f"A tournament's games always have a timer. Try timer={TIMER.most}.")
        fewest = 1 if game.most_seats == 1 else max(game.fewest_seats, 2)
        most = max(min(game.most_seats or MOST_SEATS, MOST_SEATS), fewest)
        if self.table_size and not fewest <= self.table_size <= most:
            seats = counted(most, "player") if fewest == most else f"{fewest} to {most} players"
            raise Refused(
                f"{capitalised(game.title)} has tables of {seats} in a tournament."
                f" Try tables of {min(max(self.table_size, fewest), most)}."
            )
        return self.terms.checked(call, game, f"Try {example} 50, or {example} with no fee given.")


def parse_tournament(call: Call, phrase: str) -> TypedTournament:
    """In whatever order."""
    advice = f"A series has 1 to {MOST_GAMES} games. Try series 3."
    phrase, series = _number_after(_SERIES, phrase, advice)
    if _OTHER_SERIES.search(phrase):
        raise Refused("For everyone to play several games, say series and a number. Try series 3.")
    phrase, table_size = _number_after(_TABLES, phrase, "How many to a table? Try tables of 4.")
    phrase, knockouts = _KNOCKOUT.subn("", phrase)
    if series > MOST_GAMES:
        raise Refused(advice)
    if series and knockouts:
        raise Refused("It is either a knockout or a series. Leave one of them out.")
    return TypedTournament(parse_terms(call, _FILLER.sub("", phrase)), series, table_size)


def _number_after(words: re.Pattern[str], phrase: str, advice: str) -> tuple[str, int]:
    """The rest of the phrase, and the number, which is 0 if the words are not there."""
    numbers = [whole_number(typed) for typed in words.findall(phrase)]
    if len(numbers) > 1 or not all(numbers):
        raise Refused(advice)
    return words.sub("", phrase), sum(filter(None, numbers))

"""What every game of tricks declares."""

from typing import TypeVar

from moo.gamekit.tricks import queries
from moo.gamekit.tricks.state import PLAYERS, SEATS, AnyHand, AnyTable
from moo.rules import Game, Seat, View

Move = TypeVar("Move")


class TrickGame(Game[AnyTable, AnyHand, None, Move]):
    fewest_seats = PLAYERS
    most_seats = PLAYERS
    query_words = queries.QUERY_WORDS
    keeps_articles = True
    replaces_leavers = True

    def still_in(self, public: AnyTable) -> tuple[Seat, ...]:
        return SEATS

    def query(self, view: View[AnyTable, AnyHand], line: str) -> str | None:
        return queries.query(view, line)

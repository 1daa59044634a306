"""The end of a hand, as clients draw it."""

from collections.abc import Mapping
from functools import lru_cache

from moo.gamekit.cards import Cards
from moo.gamekit.english import capitalised, listed
from moo.gamekit.rounds import Endings, mark_of
from moo.gamekit.wording import then_does
from moo.games.holdem.hand_names import showdown_name
from moo.games.holdem.pots import winnings
from moo.games.holdem.state import Ending, Showdown
from moo.rules import Listener, RoundEnd, Seat, SeatResult

MOST_NAMED = 3  # Winners, in a headline.


@lru_cache(maxsize=16)  # It is drawn again at every move of the next round.
def hand_end(names: tuple[str, ...], ending: Ending, showdown: Showdown | None) -> Endings:
    """`showdown` is the last there was, which after a win by folds is an earlier hand's."""
    if ending.unopposed is not None:
        seat, pot = ending.unopposed, sum(ending.staked)
        won: Mapping[Seat, int] = {seat: pot}
        stayed = [_result(ending, seat, pot, "Unopposed")]
    else:
        assert showdown is not None
        won = winnings(showdown, showdown.pots)
        stayed = [
            _result(ending, seat, won[seat], _hand_name(showdown, seat), showdown.hands[seat])
            for seat in showdown.values
        ]
    seats = {
        seat: _result(ending, seat, 0, "Folded")
        for seat, stake in enumerate(ending.staked)
        if stake
    }
    seats |= {result.seat: result for result in stayed}

    def headline(viewer: Listener) -> str:
        winners = _who_won(viewer, showdown if ending.unopposed is None else None, won)
        return f"Hand {ending.hand:,}: {winners}."

    results = tuple(seats[seat] for seat in sorted(seats))
    return Endings(names, won, headline, RoundEnd("", results, table_cards=ending.board))


def _result(ending: Ending, seat: Seat, won: int, note: str, cards: Cards = ()) -> SeatResult:
    gain = won - ending.staked[seat]
    return SeatResult(seat, cards=cards, note=note, gain=gain, mark=mark_of(gain))


def _who_won(viewer: Listener, showdown: Showdown | None, won: Mapping[Seat, int]) -> str:
    if len(won) > MOST_NAMED:
        return f"{len(won)} players share {sum(won.values()):,}"
    wins = listed(f"{then_does(viewer, seat, 'win')} {chips:,}" for seat, chips in won.items())
    if showdown is None:
        return f"{wins}, unopposed"
    if len(won) > 1:
        return wins
    [seat] = won
    return f"{wins} with {showdown_name(showdown.values[seat], None)}"


def _hand_name(showdown: Showdown, seat: Seat) -> str:
    """With the kickers that tell it from the hand just above, or for the best, just below."""
    own, values = showdown.values[seat], showdown.values.values()
    below = max((value for value in values if value < own), default=None)
    rival = min((value for value in values if value > own), default=below)
    return capitalised(showdown_name(own, rival))

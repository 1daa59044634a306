"""The end of a hand, as it is told and as clients draw it."""

from functools import lru_cache

from moo.gamekit.cards import spoken
from moo.gamekit.english import counted
from moo.gamekit.rounds import Endings
from moo.gamekit.wording import agreeing, then_does, who
from moo.games.crazy_eights.state import Ending, points
from moo.rules import Listener, RoundEnd, Seat, SeatResult


def result(listener: Listener, ending: Ending) -> str:
    """`Bo goes out and scores 34.`"""
    winner = ending.winner
    scores = f"{agreeing(listener, winner, 'score')} {ending.gain:,}"
    if ending.blocked:
        lowest = f"{then_does(listener, winner, 'have')} the lowest hand"
        return f"Everyone has passed, so {lowest} and {scores}."
    return f"{listener.does(winner, 'go out')} and {scores}."


def cards_left(listener: Listener, ending: Ending) -> str:
    return " ".join(
        f"{who(listener, seat)} held {counted(points(cards), 'point')}: {spoken(cards)}."
        for seat, cards in enumerate(ending.held)
        if cards
    )


@lru_cache(maxsize=16)  # It is drawn again at every move of the next hand.
def hand_end(names: tuple[str, ...], ending: Ending) -> Endings:
    def place(seat: Seat) -> SeatResult:
        cards = ending.held[seat]
        if seat != ending.winner:
            return SeatResult(seat, cards=cards, note=f"Held {counted(points(cards), 'point')}")
        note = "Lowest hand" if ending.blocked else "Went out"
        return SeatResult(seat, cards=cards, note=note, gain=ending.gain, mark="won")

    def headline(viewer: Listener) -> str:
        scores = f"{then_does(viewer, ending.winner, 'score')} {ending.gain:,}"
        how = "with the lowest hand" if ending.blocked else "for going out"
        return f"Hand {ending.hand:,}: {scores} {how}."

    seats = [seat for seat, cards in enumerate(ending.held) if cards or seat == ending.winner]
    return Endings(names, (ending.winner,), headline, RoundEnd("", tuple(map(place, seats))))

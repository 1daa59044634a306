"""The chances that follow from the cards on the table."""

from functools import cache
from pathlib import Path

from moo.gamekit.cards import Cards
from moo.gamekit.english import percent
from moo.games.blackjack.hands import DEALER_STANDS, is_blackjack, is_bust, total
from moo.games.blackjack.state import Action, BlackjackView

RANKS = tuple(f"{rank}s" for rank in "23456789TJQKA")  # The shoe deals each as often.


@cache
def chart(name: str) -> dict[str, list[str]]:
    """The rows of a file that `python -m tools.blackjack_solver` writes."""
    lines = Path(__file__).with_name(f"{name}.txt").read_text("ascii").splitlines()
    rows = (line.split(":") for line in lines if not line.startswith("#"))
    return {label: cells.split() for label, cells in rows}


def chart_play(points: int, soft: bool, showing: int, may_double: bool) -> Action:
    """What wins the most chips on average."""
    cell = chart("plays")[f"{'soft' if soft else 'hard'} {points}"][showing - 2]
    if may_double and cell.startswith("D"):
        return "double"
    return "hit" if cell.endswith("H") else "stand"


def bust_chance(hand: Cards) -> float:
    return sum(is_bust((*hand, card)) for card in RANKS) / len(RANKS)


def dealer_bust_chance(up: Cards) -> float:
    return dealer_ends(up)[-1]


def standing_chances(hand: Cards, up: Cards) -> tuple[float, float]:
    """Of a win, and of a push."""
    *made, busts = dealer_ends(up)
    ends, points = dict(enumerate(made, DEALER_STANDS)), total(hand)
    return busts + sum(ends[end] for end in ends if end < points), ends.get(points, 0)


def tell(view: BlackjackView) -> str:
    layout, seat = view.public.layout, view.seat
    if layout is None:
        return _before_the_deal()
    hand = () if seat is None else layout.hands[seat]
    if not hand or is_bust(hand) or is_blackjack(hand):
        return f"The dealer busts {percent(dealer_bust_chance(layout.dealer))} of the time."
    wins, pushes = standing_chances(hand, layout.dealer)
    outcome = f"wins {percent(wins)}" + (f" and pushes {percent(pushes)}" if pushes else "")
    assert seat is not None and view.public.turn is not None
    if seat < view.public.turn:
        return f"Your {total(hand)} {outcome} of the time."
    risk = bust_chance(hand)
    hit = f"A hit busts {percent(risk)} of the time." if risk else "A hit can't bust you."
    return f"{hit} Standing {outcome}."


def _before_the_deal() -> str:
    natural = sum(is_blackjack((a, b)) for a in RANKS for b in RANKS) / len(RANKS) ** 2
    busts = sum(float(chart("dealer")[str(total((up,)))][-1]) for up in RANKS) / len(RANKS)
    return (
        f"A hand is a blackjack {percent(natural)} of the time. The dealer busts {percent(busts)}."
    )


def dealer_ends(up: Cards) -> list[float]:
    """17 to 21, then a bust. Nobody has a turn unless the dealer has no blackjack."""
    shares = [float(cell) for cell in chart("dealer")[str(total(up))]]
    return [share / sum(shares) for share in shares]

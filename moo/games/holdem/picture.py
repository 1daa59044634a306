"""A view as data."""

from functools import lru_cache

from moo.gamekit.cards import Cards
from moo.games.holdem import betting, display, pots, results
from moo.games.holdem.state import HOLE_CARDS, HoldemView, Showdown
from moo.rules import Listener, Picture, Seat, SeatPicture


def draw(view: HoldemView) -> Picture:
    public, showdown = view.public, view.public.showdown
    own = (view.private or ()) if view.seat in public.live else ()
    facts = {"Hand": f"{public.hand:,}", "Blinds": display.blinds(public)}
    shown = None
    if showdown:
        facts["Last showdown"], shown = _showdown(view.names, showdown)
    return Picture(
        seats=tuple([_place(view, seat, own) for seat in range(len(view.names))]),
        cards=own,
        table_cards=public.board,
        pot=public.pot,
        facts=facts,
        extra={
            "button": view.names[public.button],
            "blinds": [public.blind, public.big_blind],
            **_choices(view),
            "showdown": shown,
        },
    )


def _place(view: HoldemView, seat: Seat, own: Cards) -> SeatPicture:
    public = view.public
    chips = public.chips[seat]
    if not public.live and public.showdown:  # The game is over, and its last hands lie face up.
        return SeatPicture(
            cards=public.showdown.hands[seat], chips=chips, note="" if chips else "Out"
        )
    if seat not in public.still_in:
        return SeatPicture(note="Out")
    live = seat in public.live
    note = "Folded" if not live else "" if chips else "All in"
    if seat == public.button:
        note = f"Button, {note}" if note else "Button"
    return SeatPicture(
        cards=own if seat == view.seat else (),
        hidden_cards=HOLE_CARDS if live and seat != view.seat else 0,
        chips=chips,
        bet=public.bets[seat] or None,
        note=note,
    )


def _choices(view: HoldemView) -> dict[str, object]:
    public = view.public
    if view.seat != public.turn or not public.live:
        return {"to_call": None, "raise_to": None}
    legal = betting.legal_raises(public, public.turn)
    return {
        "to_call": betting.to_call(public, public.turn),
        "raise_to": {"least": legal[0], "most": legal[-1]} if legal else None,
    }


@lru_cache(maxsize=16)  # The same for everyone at the table, who are all drawn in a row.
def _showdown(names: tuple[str, ...], showdown: Showdown) -> tuple[str, dict[str, object]]:
    """In words, and as data."""
    won = pots.winnings(showdown, showdown.pots)
    return results.outcome(Listener(None, names), showdown), {
        "board": list(showdown.board),
        "hands": {names[seat]: list(hand) for seat, hand in enumerate(showdown.hands) if hand},
        "won": {names[seat]: chips for seat, chips in won.items()},
    }

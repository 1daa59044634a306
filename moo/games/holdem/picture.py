"""The table, as clients draw it."""

from functools import lru_cache

from msgspec.structs import replace

from moo.gamekit.cards import Cards
from moo.gamekit.drawing import Draw, shared_drawing
from moo.gamekit.turns import replaced
from moo.games.holdem import betting, pots
from moo.games.holdem.display import blinds, hand_number
from moo.games.holdem.round_end import hand_end
from moo.games.holdem.state import HOLE_CARDS, HoldemView, Public, Showdown
from moo.rules import Picture, Seat, SeatPicture


@shared_drawing
def draw(watcher: HoldemView) -> Draw[Public, Cards]:
    public, names, showdown = watcher.public, watcher.names, watcher.public.showdown
    end = hand_end(names, public.ending, showdown) if public.ending else None
    extra = {
        "button": names[public.button],
        "blinds": [public.blind, public.big_blind],
        "to_call": None,
        "raise_to": None,
        "showdown": _showdown(names, showdown) if showdown else None,
    }
    shared = Picture(
        seats=tuple([_place(public, seat) for seat in range(len(names))]),
        table_cards=public.board,
        table_label="Board" if public.board else "",
        pot=public.pot,
        facts={"Hand": hand_number(public), "Blinds": blinds(public)},
    )

    def own(view: HoldemView) -> Picture:
        seat, seats = view.seat, shared.seats
        cards: Cards = ()
        if seat is not None and seat in public.live:
            cards = view.private or ()
            seats = replaced(seats, seat, replace(seats[seat], cards=cards, hidden_cards=0))
        return replace(
            shared,
            seats=seats,
            cards=cards,
            extra=extra | _choices(public) if seat == public.turn and public.live else extra,
            round_end=end and end.seen_by(view),
        )

    return own


def _place(public: Public, seat: Seat) -> SeatPicture:
    chips = public.chips[seat]
    if not public.live and public.showdown and public.showdown.board == public.board:
        # The game ended in a showdown, whose hands lie face up.
        return SeatPicture(
            cards=public.showdown.hands[seat], chips=chips, note="" if chips else "Out"
        )
    if seat not in public.still_in:
        return SeatPicture(note="Out")
    if not public.live:
        return SeatPicture(chips=chips)
    live = seat in public.live
    note = "Folded" if not live else "" if chips else "All in"
    if seat == public.button:
        note = f"Button, {note}" if note else "Button"
    return SeatPicture(
        hidden_cards=HOLE_CARDS if live else 0,
        chips=chips,
        bet=public.bets[seat] or None,
        note=note,
    )


def _choices(public: Public) -> dict[str, object]:
    legal = betting.legal_raises(public, public.turn)
    return {
        "to_call": betting.to_call(public, public.turn),
        "raise_to": {"least": legal[0], "most": legal[-1]} if legal else None,
    }


@lru_cache(maxsize=16)  # It is drawn again at every move of the next round.
def _showdown(names: tuple[str, ...], showdown: Showdown) -> dict[str, object]:
    won = pots.winnings(showdown, showdown.pots)
    return {
        "board": list(showdown.board),
        "hands": {names[seat]: list(hand) for seat, hand in enumerate(showdown.hands) if hand},
        "won": {names[seat]: chips for seat, chips in won.items()},
    }

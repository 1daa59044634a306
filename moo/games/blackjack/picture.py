"""A view as data."""

from functools import lru_cache

from msgspec.structs import replace

from moo.gamekit.cards import Cards
from moo.games.blackjack.display import worth
from moo.games.blackjack.hands import is_bust
from moo.games.blackjack.state import BlackjackView, Layout
from moo.rules import Picture, Seat, SeatPicture


def draw(view: BlackjackView) -> Picture:
    """Between rounds, the last one's cards stay on the table to be looked at."""
    casino, layout = view.public.house, view.public.layout
    shown = layout or view.public.last

    def place(seat: Seat) -> SeatPicture:
        cards = shown.hands[seat] if shown else ()
        if layout and cards:
            return replace(casino.picture(seat, layout.bets[seat]), cards=cards, note=_note(cards))
        bet = (view.private or 0) if seat == view.seat else 0
        return replace(casino.picture(seat, bet), cards=cards)

    facts = {"Round": casino.progress, "Minimum bet": f"{casino.minimum:,}"}
    if shown:
        facts["Dealer shows" if layout else "Dealer had"] = _note(shown.dealer)
    return Picture(
        seats=tuple(map(place, range(len(view.names)))),
        cards=shown.hands[view.seat] if shown and view.seat is not None else (),
        table_cards=shown.dealer if shown else (),
        hidden_table_cards=1 if layout else 0,
        facts=facts,
        extra={
            "round": min(casino.round, casino.rounds),
            "betting": bool(casino.yet_to_bet),
            "gains": _gains(view.names, view.public.last),
        },
    )


@lru_cache(maxsize=256)
def _note(cards: Cards) -> str:
    return "Bust" if is_bust(cards) else worth(cards).capitalize()


@lru_cache(maxsize=16)  # The same for everyone at the table, who are all drawn in a row.
def _gains(names: tuple[str, ...], last: Layout | None) -> dict[str, int]:
    return {names[seat]: gain for seat, gain in last.gains.items()} if last else {}

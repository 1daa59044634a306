"""What one seat is shown: its turn line, the lines of `status`, and the picture for clients."""

from functools import lru_cache

from msgspec.structs import replace

from moo.gamekit.cards import Cards, card_name, rank_name, rank_of
from moo.gamekit.casino.events import heading, past_result, scores
from moo.gamekit.drawing import Draw, shared_drawing
from moo.gamekit.english import counted, listed, with_article
from moo.gamekit.rounds import mark_of
from moo.gamekit.turns import replaced
from moo.gamekit.wording import own_first
from moo.games.blackjack.hands import BEST, is_blackjack, is_bust, is_soft, total
from moo.games.blackjack.state import ROUND, BlackjackView, Layout, Public
from moo.rules import Listener, Picture, RoundEnd, Seat, SeatPicture, SeatResult


def named(listener: Listener, cards: Cards) -> str:
    """`a king and a six`. Suits decide nothing, so only those who want it all hear them."""
    if listener.verbosity == "full":
        return listed(f"the {card_name(card)}" for card in cards)
    return listed(with_article(rank_name(rank_of(card))) for card in cards)


def worth(cards: Cards) -> str:
    """`16`, `soft 17`, `blackjack`."""
    if is_blackjack(cards):
        return "blackjack"
    points = total(cards)
    return f"soft {points}" if is_soft(cards) and points < BEST else str(points)


def own_hand(listener: Listener, cards: Cards) -> str:
    if listener.verbosity == "brief":
        return f"You have {worth(cards)}."
    return f"You have {worth(cards)}, from {named(listener, cards)}."


def up_card(listener: Listener, layout: Layout) -> str:
    return f"Dealer shows {named(listener, layout.dealer)}."


def holding(listener: Listener, layout: Layout, seat: Seat) -> str:
    """`Bo has 14, betting 20.`"""
    hand = layout.hands[seat]
    holds = f"{listener.does(seat, 'are')} bust"
    if not is_bust(hand):
        holds = f"{listener.does(seat, 'have')} {worth(hand)}"
    return f"{holds}, betting {layout.bets[seat]:,}."


def prompt(view: BlackjackView) -> str:
    assert view.seat is not None
    casino, layout = view.public.house, view.public.layout
    if layout is None:
        chips = counted(casino.chips[view.seat], "chip")
        remind = casino.round == 1 or view.verbosity == "full"
        ask = f"Bet {casino.minimum:,} or more." if remind else "Place your bet."
        return f"{heading(casino, ROUND)} You have {chips}. {ask}"
    hand = layout.hands[view.seat]
    if view.verbosity == "full":
        stake = f"Your bet is {layout.bets[view.seat]:,}."
        return f"{own_hand(view, hand)} {up_card(view, layout)} {stake}"
    if len(hand) > 2:
        return f"You have {worth(hand)} against {named(view, layout.dealer)}."
    return f"{own_hand(view, hand)} {up_card(view, layout)}"


def facts(view: BlackjackView) -> dict[str, str]:
    casino, layout = view.public.house, view.public.layout
    lines = {}
    board = [heading(casino, ROUND), f"The minimum bet is {casino.minimum:,}."]
    if layout is not None:
        if view.seat is not None and (hand := layout.hands[view.seat]):
            stake = layout.bets[view.seat]
            lines["hand"] = f"{own_hand(view, hand)} Your bet is {stake:,}."
        others = [holding(view, layout, seat) for seat in layout.seats if seat != view.seat]
        board = [up_card(view, layout), *others, heading(casino, ROUND)]
    elif view.private:
        lines["hand"] = f"Your bet is {view.private:,}, and the cards are still to come."
    lines["board"] = " ".join(board)
    lines["scores"] = scores(view, casino)
    if view.public.last:
        lines["cups"] = _last_round(view, view.public.last)
    return lines


def _last_round(listener: Listener, layout: Layout) -> str:
    dealer, gains = layout.dealer, layout.gains
    parts = [f"Last round, the dealer had {worth(dealer)}, from {named(listener, dealer)}."]
    for seat in own_first(listener, gains):
        outcome = past_result(listener, seat, gains[seat], "pushed")
        parts.append(f"{outcome} with {worth(layout.hands[seat])}.")
    return " ".join(parts)


@shared_drawing
def draw(watcher: BlackjackView) -> Draw[Public, int]:
    casino, layout, last = watcher.public.house, watcher.public.layout, watcher.public.last
    shown = layout or last

    def place(seat: Seat, hidden_bet: int = 0) -> SeatPicture:
        cards = shown.hands[seat] if shown else ()
        if layout and cards:
            return replace(casino.picture(seat, layout.bets[seat]), cards=cards, note=_note(cards))
        return replace(casino.picture(seat, hidden_bet), cards=cards)

    facts = {"Round": casino.progress, "Minimum bet": f"{casino.minimum:,}"}
    if layout:
        facts["Dealer shows"] = "Ace" if is_soft(layout.dealer) else worth(layout.dealer)
    shared = Picture(
        seats=tuple(map(place, range(len(watcher.names)))),
        table_cards=shown.dealer if shown else (),
        table_label="Dealer" if shown else "",
        hidden_table_cards=1 if layout else 0,
        facts=facts,
        extra={
            "round": min(casino.round, casino.rounds),
            "betting": bool(casino.yet_to_bet),
            "gains": _gains(watcher.names, last),
        },
        round_end=_round_end(casino.round - 1, last) if last else None,
        between_rounds=layout is None,
    )

    def own(view: BlackjackView) -> Picture:
        seat, seats = view.seat, shared.seats
        if seat is None:
            return shared
        if view.private:
            seats = replaced(seats, seat, place(seat, view.private))
        return replace(shared, seats=seats, cards=seats[seat].cards)

    return own


@lru_cache(maxsize=256)
def _note(cards: Cards) -> str:
    """Never a bare number, which would run into the bet beside it."""
    if is_bust(cards):
        return "Bust"
    value = worth(cards)
    return f"Total {value}" if value.isdigit() else value.capitalize()


@lru_cache(maxsize=16)  # It is drawn again at every move of the next round.
def _gains(names: tuple[str, ...], last: Layout | None) -> dict[str, int]:
    return {names[seat]: gain for seat, gain in last.gains.items()} if last else {}


@lru_cache(maxsize=16)
def _round_end(number: int, last: Layout) -> RoundEnd:
    def result(seat: Seat, gain: int) -> SeatResult:
        hand = last.hands[seat]
        note = f"{_note(hand)}, bet {last.bets[seat]:,}{'' if gain else ', push'}"
        return SeatResult(seat, cards=hand, note=note, gain=gain, mark=mark_of(gain))

    ends = "busts with" if is_bust(last.dealer) else "has"
    return RoundEnd(
        f"Round {number}: the dealer {ends} {worth(last.dealer)}.",
        tuple(result(seat, gain) for seat, gain in last.gains.items()),
        table_cards=last.dealer,
    )

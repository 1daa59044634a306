"""What one seat is shown: its turn line, the lines of `status`, and the picture for clients."""

from functools import lru_cache

from moo.gamekit.cards import Cards, spoken
from moo.gamekit.english import counted, listed
from moo.gamekit.wording import standings, who
from moo.games.holdem import betting, pots, results
from moo.games.holdem.evaluator import value
from moo.games.holdem.hand_names import briefly, flush_suits, hand_name, in_order
from moo.games.holdem.round_end import hand_end
from moo.games.holdem.state import HOLE_CARDS, HoldemView, Public, Showdown
from moo.rules import Listener, Picture, Seat, SeatPicture

_STREETS = {0: "before the flop", 3: "flop", 4: "turn", 5: "river"}


def street(community: Cards) -> str:
    return _STREETS[len(community)]


def blinds(public: Public) -> str:
    return f"{public.blind:,} and {public.big_blind:,}"


def hand_number(public: Public) -> str:
    """`3`, or `3 of 20`."""
    return f"{public.hand:,} of {public.last_hand:,}" if public.last_hand else f"{public.hand:,}"


def heading(public: Public) -> str:
    return "Final hand." if public.hand == public.last_hand else f"Hand {hand_number(public)}."


def prompt(view: HoldemView) -> str:
    public, seat = view.public, view.public.turn
    owed, chips = betting.to_call(public, seat), public.chips[seat]
    price = f"{owed:,} to call" if owed else "Nothing to call"
    if owed == chips:
        money = f"{price}, which puts you all in. Pot {public.pot:,}."
    elif view.verbosity == "full" or _stack_matters(public, owed):
        money = f"{price}, pot {public.pot:,}, and you have {chips:,}."
    else:
        money = f"{price}, pot {public.pot:,}."
    line = f"{money} {_cards(view)}"
    return f"{heading(public)} {line}" if public.last_hand and view.verbosity == "full" else line


def _stack_matters(public: Public, owed: int) -> bool:
    """As the game opens, facing a bet or raise, or with too few chips to bet the pot."""
    opening = public.hand == 1 and not public.board
    return opening or bool(owed and public.raisers) or public.chips[public.turn] <= public.pot


def facts(view: HoldemView) -> dict[str, str]:
    public = view.public
    lines = {}
    if view.seat in public.live:
        lines["hand"] = _hand(view)
    elif view.seat in public.still_in and public.live:
        lines["hand"] = f"You folded {spoken(view.private or ())}."
    if public.live:
        lines["board"] = _community_line(public.board) if public.board else "No shared cards yet."
        lines["pot"] = _pots(public)
        lines["bid"] = _bets(view)
    lines["scores"] = _scores(view)
    if public.showdown:
        lines["cups"] = _last_showdown(view, public.showdown)
    return lines


def _cards(view: HoldemView) -> str:
    hand, community = view.private or (), view.public.board
    if view.verbosity == "full":
        return f"{_hand(view)} {_community_line(community)}" if community else _hand(view)
    suits = flush_suits(hand, community)
    line = f"You hold {briefly(hand, suits)}."
    # Until someone bets, the newest cards are the last news that there has been.
    if community and any(view.public.bets) and view.verbosity == "normal":
        line += f" Board: {in_order(community, suits)}."
    return line


def _hand(view: HoldemView) -> str:
    cards, community = view.private or (), view.public.board
    making = f", making {hand_name(value(cards + community))}" if community else ""
    return f"You hold {spoken(cards)}{making}."


def _community_line(community: Cards) -> str:
    return f"Board: {spoken(community)}."


def _pots(public: Public) -> str:
    line = f"The pot is {counted(public.pot, 'chip')}"
    cut = pots.cut(public)
    if len(cut) == 1:
        return f"{line}."
    return f"{line}: {listed(results.pot_name(place, cut) for place in range(len(cut)))}."


def _bets(view: HoldemView) -> str:
    public = view.public

    def entry(seat: Seat) -> str:
        bet = f" for {public.bets[seat]:,}" if public.bets[seat] else ""
        return f"{view.name(seat)}{'' if public.chips[seat] else ' all in'}{bet}"

    line = f"In the hand: {'; '.join(map(entry, public.live))}."
    if public.raisers:
        line += f" {who(view, public.raisers[-1])} made the last bet."
    return line


def _scores(view: HoldemView) -> str:
    public = view.public
    stacks = standings(view, {seat: public.chips[seat] for seat in public.still_in}, "chip")
    line = f"{stacks} {view.does(public.button, 'have')} the button."
    line += f" Blinds are {blinds(public)}"
    if public.double_every and public.blind < sum(public.chips) + public.pot:
        left = -public.hand % public.double_every
        if not public.last_hand or public.hand + left < public.last_hand:
            line += f", doubling after {counted(left, 'more hand') if left else 'this hand'}"
    return f"{line}. {heading(public)}" if public.last_hand else f"{line}."


def _last_showdown(listener: Listener, showdown: Showdown) -> str:
    hands = " ".join(
        f"{who(listener, seat)} held {spoken(hand)}."
        for seat, hand in enumerate(showdown.hands)
        if hand
    )
    outcome = results.outcome(listener, showdown, losers=True)
    return f"Last showdown: {outcome} {hands} {_community_line(showdown.board)}"


def draw(view: HoldemView) -> Picture:
    public, showdown, ending = view.public, view.public.showdown, view.public.ending
    own = (view.private or ()) if view.seat in public.live else ()
    return Picture(
        seats=tuple([_place(view, seat, own) for seat in range(len(view.names))]),
        cards=own,
        table_cards=public.board,
        table_label="Board" if public.board else "",
        pot=public.pot,
        facts={"Hand": hand_number(public), "Blinds": blinds(public)},
        extra={
            "button": view.names[public.button],
            "blinds": [public.blind, public.big_blind],
            **_choices(view),
            "showdown": _showdown(view.names, showdown) if showdown else None,
        },
        round_end=hand_end(view.names, ending, showdown).seen_by(view) if ending else None,
    )


def _place(view: HoldemView, seat: Seat, own: Cards) -> SeatPicture:
    public = view.public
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
def _showdown(names: tuple[str, ...], showdown: Showdown) -> dict[str, object]:
    won = pots.winnings(showdown, showdown.pots)
    return {
        "board": list(showdown.board),
        "hands": {names[seat]: list(hand) for seat, hand in enumerate(showdown.hands) if hand},
        "won": {names[seat]: chips for seat, chips in won.items()},
    }

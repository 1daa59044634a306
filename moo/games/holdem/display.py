"""What one seat is told: its turn line, and the lines of `status`."""

from moo.gamekit.cards import Cards, spoken
from moo.gamekit.english import counted, listed
from moo.gamekit.wording import standings, who
from moo.games.holdem import betting, pots, results
from moo.games.holdem.evaluator import value
from moo.games.holdem.hand_names import briefly, flush_suits, hand_name, in_order
from moo.games.holdem.state import HoldemView, Public, Showdown
from moo.rules import Listener, Seat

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

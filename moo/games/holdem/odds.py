"""What `odds` says: the price of a call, and the chance of completing a draw."""

from moo.gamekit.cards import Cards
from moo.gamekit.english import percent
from moo.games.holdem import betting, pots
from moo.games.holdem.draws import chance_to_hit, draw_of
from moo.games.holdem.evaluator import Category, value
from moo.games.holdem.starting_hands import starting_hand
from moo.games.holdem.state import COMMUNITY_CARDS, FLOP_CARDS, HoldemView
from moo.rules import Seat


def line(view: HoldemView) -> str:
    """Someone who is not in the hand hears the price for the player on turn."""
    public = view.public
    if view.seat is not None and view.seat in public.live:
        return f"{_price(view, view.seat)} {_prospects(view.private or (), public.board)}".strip()
    return _price(view, public.turn) if public.live else ""


def _price(view: HoldemView, seat: Seat) -> str:
    public = view.public
    if not public.chips[seat]:
        return f"{view.does(seat, 'are')} all in."
    owed = betting.to_call(public, seat)
    if not owed:
        return f"{view.does(seat, 'have')} nothing to call."
    prize = pots.within_reach(public, seat, owed)
    return (
        f"Calling {owed:,} to win {prize:,} pays if {view.name(seat)}"
        f" {'win' if seat == view.seat else 'wins'} {percent(owed / (owed + prize))} of the time."
    )


def _prospects(hole: Cards, community: Cards) -> str:
    if not community:
        return (
            f"Your cards win about {percent(starting_hand(hole).equity())} against a random hand."
        )
    made = value(hole + community)[0]
    draw = draw_of(hole, community, made)
    if not draw.outs:
        settled = len(community) == COMMUNITY_CARDS or made >= Category.STRAIGHT
        return "" if settled else "No one card gives you a straight or a flush of your own."
    chances = f"{percent(chance_to_hit(draw.outs, community, 1))} on the next card"
    if len(community) == FLOP_CARDS:
        chances += f", {percent(chance_to_hit(draw.outs, community))} by the river"
    return f"{draw.outs} cards give you {draw.name}: {chances}."

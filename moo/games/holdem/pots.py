"""Cutting the stakes into pots, and sharing them out."""

from collections import Counter
from collections.abc import Iterable

from attrs import evolve

from moo.games.holdem.betting import from_left_of
from moo.games.holdem.state import Pot, Public, Showdown
from moo.rules import Seat


def unmatched(public: Public) -> tuple[Seat, int]:
    """Who has staked most, and how much of it goes back. A leaver's stakes all stay in."""
    *_, second, most = sorted(public.staked)
    seat = public.staked.index(most)
    return seat, most - second if seat in public.live else 0


def within_reach(public: Public, seat: Seat, adding: int) -> int:
    """The part of the pot that a seat could win by adding to its stake."""
    stake = public.staked[seat] + adding
    return sum(min(other, stake) for other in public.staked)


def cut(public: Public) -> tuple[Pot, ...]:
    """The main pot, then a side pot above each all-in of a player who is still in the hand."""
    live = from_left_of(public.button, public.live)
    all_ins = {public.staked[seat] for seat in live if not public.chips[seat]}
    pots: list[Pot] = []
    floor = 0
    for ceiling in sorted({*all_ins, max(public.staked)}):
        chips = sum(min(stake, ceiling) - floor for stake in public.staked if stake > floor)
        contenders = tuple(seat for seat in live if public.staked[seat] > floor)
        if contenders or not pots:
            pots.append(Pot(chips, contenders))
        else:
            pots[-1] = evolve(pots[-1], chips=pots[-1].chips + chips)
        floor = ceiling
    return tuple(pots)


def winnings(showdown: Showdown, pots: Iterable[Pot]) -> Counter[Seat]:
    """Each pot is split by itself, with its own odd chips."""
    won: Counter[Seat] = Counter()
    for pot in pots:
        winners = showdown.winners(pot)
        share, odd = divmod(pot.chips, len(winners))
        for place, seat in enumerate(winners):
            won[seat] += share + (place < odd)
    return won

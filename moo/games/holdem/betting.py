"""One round of betting: who must act, what they may do, and what that changes."""

from attrs import evolve

from moo.gamekit.turns import replaced, without
from moo.games.holdem.state import Move, Public, Seats
from moo.rules import Seat


def from_left_of(seat: Seat, among: Seats) -> list[Seat]:
    """Once round the table, ending with the seat itself if it is one of them."""
    return sorted(among, key=lambda other: other <= seat)


def opposed(public: Public, seat: Seat) -> bool:
    """Whether anyone else in the hand has chips left to bet."""
    return any(public.chips[other] for other in public.live if other != seat)


def to_match(public: Public, seat: Seat) -> int:
    """The total for this round that keeps a seat in the hand."""
    if not opposed(public, seat):
        return max((public.bets[other] for other in public.live if other != seat), default=0)
    return max(*public.bets, 0 if public.board else public.big_blind)


def to_call(public: Public, seat: Seat) -> int:
    return min(max(to_match(public, seat) - public.bets[seat], 0), public.chips[seat])


def all_in_total(public: Public, seat: Seat) -> int:
    return public.bets[seat] + public.chips[seat]


def legal_raises(public: Public, seat: Seat) -> range:
    """The totals that a seat may bet or raise to. This alone decides what is legal."""
    standing, most = to_match(public, seat), all_in_total(public, seat)
    if most <= standing or seat in public.acted or not opposed(public, seat):
        return range(0)
    return range(min(standing + public.full_raise, most), most + 1)


def pot_raise(public: Public, seat: Seat, divisor: int) -> int:
    """The legal total nearest to a raise by the pot, or a part of it, as it is after calling."""
    legal = legal_raises(public, seat)
    total = to_match(public, seat) + (public.pot + to_call(public, seat)) // divisor
    return min(max(total, legal[0]), legal[-1])


def must_act(public: Public, seat: Seat) -> bool:
    if seat not in public.live or not public.chips[seat]:
        return False
    return (seat not in public.acted and opposed(public, seat)) or to_call(public, seat) > 0


def next_to_act(public: Public, after: Seat) -> Seat | None:
    """None once the round is over."""
    return next((seat for seat in from_left_of(after, public.live) if must_act(public, seat)), None)


def after_move(public: Public, seat: Seat, move: Move) -> Public:
    if move.verb == "fold":
        return evolve(public, live=without(seat, public.live))
    if move.verb in ("check", "call"):
        return evolve(paid(public, seat, move.chips), acted=(*without(seat, public.acted), seat))
    added = move.chips - to_match(public, seat)
    return evolve(
        paid(public, seat, move.chips - public.bets[seat]),
        # Only a full raise lets those who have acted raise again.
        acted=(seat,) if added >= public.full_raise else (*public.acted, seat),
        full_raise=max(added, public.full_raise),
        raisers=(*without(seat, public.raisers), seat),
    )


def paid(public: Public, seat: Seat, chips: int) -> Public:
    """With chips moved from a seat's stack to its bet, or back again if they are negative."""
    if not chips:
        return public
    return evolve(
        public,
        chips=replaced(public.chips, seat, public.chips[seat] - chips),
        staked=replaced(public.staked, seat, public.staked[seat] + chips),
        bets=replaced(public.bets, seat, public.bets[seat] + chips),
    )


def new_round(public: Public) -> Public:
    return evolve(public, bets=(0,) * len(public.chips), full_raise=public.big_blind, acted=())

from tests.support.matches import Traits


def ends_round(turn):
    return turn.before is not None and (
        turn.after.state.public.house.round != turn.before.state.public.house.round
    )


def reveals(turn):
    """The deal shows the bets, and the end of a round shows the hole card."""
    dealt = turn.before.state.public.layout is None and turn.after.state.public.layout is not None
    return dealt or ends_round(turn)


def check(turn):
    public = turn.after.state.public
    chips = public.house.chips
    stakes = public.layout.bets if public.layout else turn.after.state.private
    assert all(0 <= stake <= held for stake, held in zip(stakes, chips, strict=True))
    if turn.before is not None:
        gains = public.last.gains if ends_round(turn) else {}
        before = turn.before.state.public.house.chips
        assert chips == tuple(held + gains.get(seat, 0) for seat, held in enumerate(before))
        assert len(turn.before.still_in) - len(turn.after.still_in) == turn.left


def bets(view):
    return ("bet min", "bet half", "all in") if view.public.layout is None else ()


TRAITS = Traits(
    options={"rounds": 3},
    invariant=check,
    reveals=reveals,
    reveals_deal=ends_round,
    private_moves=bets,
)

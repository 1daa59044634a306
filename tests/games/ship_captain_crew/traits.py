from tests.support.matches import Traits


def check(turn):
    """A round has each of its players once, in seat order, and only enough wins end the game."""
    public = turn.after.state.public
    playing = (*(seat for seat, _ in public.thrown), *public.to_throw)
    assert playing == tuple(seat for seat in public.still_in if seat in playing)
    assert public.roll_off or playing == public.still_in
    assert all(cargo in (0, *range(2, 13)) for _, cargo in public.thrown)
    assert (len(public.hand.dice), public.hand.rolls_left) in ((0, 3), (5, 2), (5, 1))
    if len(turn.after.still_in) > 1:
        assert turn.after.over == (max(public.wins) == public.rounds_to_win)


TRAITS = Traits(options={"rounds": 2}, invariant=check)

from moo.games.mia.values import beats
from tests.support.matches import Traits


def turns_on_the_dice(turn):
    """What `truth` announces depends on the roll. test_words proves that it passes for a bluff."""
    return turn.line in ("liar", "truth")


def check(turn):
    public = turn.after.state.public
    values = [claim.value for claim in public.claims]
    assert all(map(beats, values[1:], values))
    assert min(public.lives) >= 0
    if not turn.after.over:
        sizes = [len(cup) for cup in turn.after.state.private]
        assert sizes == [2 * (seat == public.holder) for seat in range(len(sizes))]
        assert public.holder in turn.after.still_in
    if turn.before is not None:
        pairs = zip(turn.before.state.public.lives, public.lives, strict=True)
        lost = {seat: was - now for seat, (was, now) in enumerate(pairs) if was != now}
        if turn.left:
            assert set(lost) <= {turn.seat}
        else:
            assert len(lost) == (turn.line in ("liar", "concede"))
            assert set(lost.values()) <= {1, 2}


TRAITS = Traits(options={"lives": 2}, invariant=check, reveals=turns_on_the_dice)

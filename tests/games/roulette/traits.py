from moo.games.roulette import GAME
from moo.games.roulette.wheel import staked
from moo.rules.choices import complete_commands
from tests.support.matches import Traits


def spins(turn):
    return turn.before is not None and (
        turn.after.state.public.house.round != turn.before.state.public.house.round
    )


def check(turn):
    public = turn.after.state.public
    for felt, held in zip(turn.after.state.private, public.house.chips, strict=True):
        assert staked(felt.bets) <= held
        assert all(stake > 0 and stake % public.house.minimum == 0 for stake, _ in felt.bets)
    if turn.before is not None:
        gains = public.last.gains if spins(turn) else {}
        before = turn.before.state.public.house.chips
        assert public.house.chips == tuple(held + gains.get(s, 0) for s, held in enumerate(before))
        assert len(turn.before.still_in) - len(turn.after.still_in) == turn.left


def changes_to_the_felt(view):
    return complete_commands(GAME.offers(view)[1:])


TRAITS = Traits(
    options={"chips": 30, "spins": 3},
    invariant=check,
    reveals=spins,
    private_moves=changes_to_the_felt,
)

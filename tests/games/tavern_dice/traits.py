from tests.support.matches import Traits


def is_call(turn):
    return (turn.line or "").startswith("liar")


def check(turn):
    if turn.left and turn.after.over:
        return
    held = turn.after.state.public.held
    assert held == {seat: len(cup) for seat, cup in enumerate(turn.after.state.private) if cup}
    if turn.before is not None:
        was = turn.before.state.public.held
        assert sum(was.values()) - sum(held.values()) == (
            was[turn.seat] if turn.left else is_call(turn)
        )
        assert all(held[seat] <= was[seat] for seat in held)


TRAITS = Traits(options={"dice": 2}, invariant=check, reveals=is_call)

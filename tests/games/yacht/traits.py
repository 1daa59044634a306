from tests.support.matches import Traits


def check(turn):
    """Only a score changes a sheet, by one open box, and the game ends when all are full."""
    if turn.before is None:
        return
    before, after = turn.before.state.public, turn.after.state.public
    changes = [
        (seat, was)
        for seat, sheets in enumerate(zip(before.sheets, after.sheets, strict=True))
        for was, now in zip(*sheets, strict=True)
        if was != now
    ]
    assert changes == ([(turn.seat, None)] if (turn.line or "").startswith("score") else [])
    if not turn.left:
        assert turn.after.over == all(None not in after.sheets[seat] for seat in after.still_in)


TRAITS = Traits(invariant=check)

from tests.support.matches import Traits


def check(turn):
    """Only a hold changes a score, by just what was riding, and only the target ends the game."""
    if turn.before is None:
        return
    before, after = turn.before.state.public, turn.after.state.public
    scores = list(before.scores)
    scores[turn.seat] += before.riding if turn.line == "hold" else 0
    assert list(after.scores) == scores
    if not turn.left:
        assert turn.after.over == (max(scores) >= after.target)


TRAITS = Traits(options={"target": 20}, invariant=check)

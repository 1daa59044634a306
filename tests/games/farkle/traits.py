from tests.support.matches import Traits


def check(turn):
    """Only a bank changes a score, no die goes missing, and the target starts the end."""
    if turn.before is None:
        return
    before, after = turn.before.state.public, turn.after.state.public
    scores = list(before.scores)
    scores[turn.seat] += before.bankable if turn.line == "bank" else 0
    assert list(after.scores) == scores
    assert len(after.dice + after.aside) in (0, 6)
    assert (after.last_turns is not None) == (max(scores) >= after.target)


TRAITS = Traits(options={"target": 1000}, invariant=check)

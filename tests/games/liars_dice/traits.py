from tests.support.matches import Traits


def is_call(turn):
    return turn.line == "liar"


def check(turn):
    if turn.before is not None:
        gone = len(turn.before.still_in) - len(turn.after.still_in)
        assert gone == (1 if turn.left or is_call(turn) else 0)
    if not turn.after.over:
        sizes = [len(cup) for cup in turn.after.state.private]
        assert sizes == [5 * (seat in turn.after.still_in) for seat in range(len(sizes))]


TRAITS = Traits(invariant=check, reveals=is_call)

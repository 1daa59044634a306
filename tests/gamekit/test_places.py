from moo.gamekit.places import by_score, last_step
from moo.rules import State

FIVE_SEATS = State(None, (None,) * 5, None)


def test_equal_scores_share_a_place_and_those_who_left_share_the_last():
    step = last_step(FIVE_SEATS, (), by_score({0: 0, 2: 9, 3: 0}))
    assert (step.outcome.places, step.winner) == (((2,), (0, 3), (1, 4)), 2)


def test_a_shared_first_place_has_no_one_winner():
    step = last_step(FIVE_SEATS, (), by_score(dict.fromkeys(range(5), 1)))
    assert (step.outcome.places, step.winner) == (((0, 1, 2, 3, 4),), None)

from pytest import approx

from benchmarks.strength.ship_captain_crew import best_reply


def test_the_best_reply_gains_on_normal_and_not_on_the_expert():
    assert best_reply("normal") > 0.515
    assert best_reply("expert") == approx(0.5, abs=0.001)

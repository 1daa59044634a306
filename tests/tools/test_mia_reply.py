import pytest

from tools.mia_reply import best_reply


def test_the_best_reply_only_breaks_even_with_the_expert_but_routs_a_beginner():
    assert best_reply("expert", 3) == pytest.approx(0.5, abs=0.001)
    assert best_reply("easy", 1) > 0.75

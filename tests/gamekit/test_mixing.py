from collections import Counter
from random import Random

import pytest

from moo.gamekit.mixing import by_weight


def test_each_choice_is_drawn_in_proportion_to_its_weight():
    chance = Random(0)
    drawn = Counter(by_weight({"a": 0, "b": 3, "c": 1, "d": 0}, chance) for _ in range(4000))
    assert drawn == pytest.approx({"b": 3000, "c": 1000}, abs=80)

from itertools import product

import pytest

from moo.domain.objects.locks import MOST_PARTS, opens, parse_key
from moo.model.records import Player, Thing
from moo.model.world import World
from moo.text.refusal import Refused

IDS = {"a": 11, "b": 12, "c": 13}


@pytest.mark.parametrize(
    ("key", "rule"),
    [
        ("a || b && c", lambda a, b, c: a or (b and c)),
        ("a && b || c", lambda a, b, c: (a and b) or c),
        ("(a|b)&c", lambda a, b, c: (a or b) and c),
        ("!a && b", lambda a, b, c: not a and b),
        ("!(A || B) || !!c", lambda a, b, c: not (a or b) or c),
        ("everyone && !c", lambda a, b, c: not c),
    ],
)
def test_not_binds_tightest_then_and_then_or(key, rule):
    lock, ada = parse_key(key, IDS.__getitem__), Player(1, "Ada", "", 2)
    for carried in product((False, True), repeat=3):
        world = World()
        for id, is_carried in zip(IDS.values(), carried, strict=True):
            world.things.put(Thing(id, "key", "", ada.id if is_carried else ada.room))
        assert opens(world, lock, ada) == rule(*carried)


@pytest.mark.parametrize(
    "key", ["", "!", "()", "(a", "a)", "a ||", "&& a", "a &&& b", "a ! b", "a (b)"]
)
def test_a_key_that_makes_no_sense_is_refused(key):
    with pytest.raises(Refused, match="I can't follow that key"):
        parse_key(key, IDS.__getitem__)


def test_a_key_cannot_nest_without_end():
    with pytest.raises(Refused, match=f"{MOST_PARTS} names and signs"):
        parse_key("(" * 2000, IDS.__getitem__)

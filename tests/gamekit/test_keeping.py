import pytest

from moo.gamekit.keeping import read_dice, selections
from moo.rules import Refused

ROLLED = (1, 2, 2, 5, 5, 6)


@pytest.mark.parametrize(
    ("dice", "texts"),
    [
        ((1, 5, 5), ["1 5 5", "551", "1,5,5", "5, 1 and 5", "1 and two fives", "ones and fives"]),
        ((5, 5), ["two fives", "2 5s", "2 5's", "fives", "both fives", "pair of fives", "all 5s"]),
        ((2, 5), ["2 5", "two five"]),
        ((5,), ["five", "1 five", "just 5"]),
        (ROLLED, ["all", "everything"]),
    ],
)
def test_dice_are_read_as_people_name_them(dice, texts):
    assert {text: read_dice(text, ROLLED, "") for text in texts} == dict.fromkeys(texts, dice)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("3", "You have no threes in 1 2 2 5 5 6. Try this."),
        ("fours", "You have no fours in 1 2 2 5 5 6. Try this."),
        ("three fives", "You have only 2 fives in 1 2 2 5 5 6. Try this."),
        ("11", "You have only 1 one in 1 2 2 5 5 6. Try this."),
        ("one five", "That could be 5, or 1 5. Try it in digits."),
        *((junk, "Name the dice by their faces. Try this.") for junk in ("", "7", "150", "5 x")),
    ],
)
def test_dice_that_are_not_there_or_not_clear_are_refused(text, refusal):
    with pytest.raises(Refused) as refused:
        read_dice(text, ROLLED, "Try this.")
    assert str(refused.value) == refusal


def test_one_five_is_a_single_die_when_no_one_was_rolled():
    assert read_dice("one five", (2, 5, 5), "") == (5,)


def test_each_different_selection_comes_once():
    assert selections((1, 5, 5)) == [(1, 5, 5), (1, 5), (5, 5), (1,), (5,), ()]

import pytest

from moo.games.holdem.evaluator import value
from moo.games.holdem.hand_names import hand_name, showdown_name


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("As Ks Qs Js Ts", "a royal flush"),
        ("As 2s 3s 4s 5s", "a straight flush, five high"),
        ("6s 6d 6h 6c 8s", "four sixes, with an eight"),
        ("4s 4d 4h Kc Ks", "a full house, fours full of kings"),
        ("Qs 9s 7s 4s 2s", "a flush, queen high"),
        ("9s 8d 7s 6s 5s", "a straight, nine high"),
        ("7s 7d 7h Jc 2s", "three sevens, with a jack"),
        ("Ks Kd 4h 4c As", "two pair, kings and fours, with an ace"),
        ("Ts Td 9h 4c 2s", "a pair of tens, with a nine"),
        ("Ts Td", "a pair of tens"),
        ("As Jd 9h 4c 2s", "ace high"),
    ],
)
def test_a_hand_is_named_as_people_name_it(cards, name):
    assert hand_name(value(cards.split())) == name


@pytest.mark.parametrize(
    ("cards", "rival", "name"),
    [
        ("Ts Td Ah 9c 2s", "Th Tc Ah 8c 2s", "a pair of tens, with an ace and a nine"),
        ("Ts Td Ah 9c 2s", "8h 8c Ah 9c 2s", "a pair of tens"),
        ("Ts Td Ah 9c 2s", "Th Tc Ah 9c 2s", "a pair of tens"),
        ("9s 8d 7s 6s 5s", "Th Tc 7s 6s 5s", "a straight, nine high"),
        ("As Kd 9h 4c 2s", "Ad Qd 9h 4c 2s", "ace king high"),
        ("As Js 9s 4s 2s", "As Js 8s 4s 2s", "a flush, ace jack nine high"),
    ],
)
def test_a_showdown_names_a_kicker_only_if_it_decided(cards, rival, name):
    assert showdown_name(value(cards.split()), value(rival.split())) == name

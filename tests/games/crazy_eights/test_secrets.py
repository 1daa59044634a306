"""The shared check leaves out a run of draws, whose length turns on hidden cards."""

import pytest

from moo.games.crazy_eights import GAME
from tests.games.crazy_eights.helpers import BO, WATCHER, play, said, table


def known(match, seat):
    view = match.view(seat)
    return view, said(match, seat, "full"), GAME.picture(view), GAME.facts(view)


@pytest.mark.parametrize("seat", [BO, WATCHER])
@pytest.mark.parametrize(
    ("one", "other"), [("3c Js 9d", "Ad 2s 8c"), ("3c 4c 6c 7c Tc", "3d 2s 6s Qd Ks")]
)
def test_a_run_of_draws_shows_only_its_length(seat, one, other):
    first = play(table("9h", "5c Jd", "4d 4s"), "draw", draws=one)
    second = play(table("9h", "As 7s", "4d 4s"), "draw", draws=other)
    assert known(first, seat) == known(second, seat)


def test_drawing_one_card_does_not_show_whether_it_plays():
    match = table("9h", "5c Jd", "4d 4s")
    fits, does_not = (play(match, "draw one", draws=card) for card in ("3h", "3c"))
    assert known(fits, BO) == known(does_not, BO)

"""What a client with buttons is given."""

from moo.games.tavern_dice import GAME
from moo.rules import CountAndFace
from tests.games.liars_dice.helpers import BO, WATCHER
from tests.games.tavern_dice.helpers import table


def end(match):
    return GAME.picture(match.view(WATCHER)).round_end


def test_a_call_shows_the_cups_as_they_were_before_a_die_was_lost():
    shown = end(table(3, "bid 1 four", "liar"))
    assert shown.headline == "Bo calls Ada's 1 four and finds none, so Ada loses a die."
    assert [len(result.dice) for result in shown.seats] == [5, 5, 5]
    assert ([result.mark for result in shown.seats], shown.face) == (["lost", "won", ""], 4)


def test_losing_a_last_die_is_shown_as_going_out():
    shown = end(table(2, "bid 1 five", "liar", cups=("5", "2")))
    assert shown.headline == "Bo calls Ada's 1 five and finds 1, so Bo is out."


def test_the_bid_control_allows_the_same_count_only_on_a_higher_face():
    assert table(3, "bid 4 5").offers(BO)[-1].control == CountAndFace((5, 5, 5, 5, 5, 4), most=15)

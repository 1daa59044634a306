"""What a client with buttons is given."""

from moo.games.pig import GAME
from moo.rules import RoundEnd, SeatResult
from moo.testing.chance import Scripted
from tests.games.pig.helpers import ADA, BO, table


def end(match):
    return GAME.picture(match.view(None)).round_end


def test_a_hold_stays_in_view_while_the_next_player_rolls():
    assert end(table("45")) is None
    held = SeatResult(ADA, note="Held", gain=9, mark="won")
    assert end(table("45h 66")) == RoundEnd("Ada banks 9.", (held,))


def test_a_bust_shows_the_die_and_what_was_lost():
    bust = SeatResult(BO, (1,), note="Bust", mark="lost")
    assert end(table("6h 451")) == RoundEnd("Bo rolls 1 and busts, losing 9.", (bust,))


def test_the_winning_hold_is_shown():
    assert end(table("6h 1 5h", seats=2, target=10)).headline == "Ada banks 5, making 11."


def label(match, seat):
    return GAME.picture(match.view(seat)).table_label


def test_the_die_is_labelled_with_whoever_rolled_it_even_after_their_turn():
    assert label(table(), ADA) == ""
    for match in (table("4"), table("4h"), table("41")):
        assert (label(match, ADA), label(match, BO)) == ("Your roll", "Ada's roll")


def test_a_leavers_die_is_not_put_down_to_the_player_before():
    assert label(table("4h 5").leave(BO, Scripted()), ADA) == "Last roll"


def test_the_headline_says_you_to_the_player_whose_turn_ended():
    assert GAME.picture(table("45h").view(ADA)).round_end.headline == "You bank 9."
    bust = GAME.picture(table("451").view(ADA)).round_end
    assert bust.headline == "You roll 1 and bust, losing 9."

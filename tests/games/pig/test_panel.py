"""What a client with buttons is given."""

from moo.games.pig import GAME
from moo.rules import RoundEnd, SeatResult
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

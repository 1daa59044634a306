import pytest

from tests.support.playing import by_menu, by_verb, play_to_the_end, seat_players

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("how", [by_verb, by_menu])
def test_a_game_is_played_from_drop_to_payout(server, game, how):
    play_to_the_end(seat_players(server, game), how)
    server.assert_books_balance()

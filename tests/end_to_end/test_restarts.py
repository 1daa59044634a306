import signal
from random import Random

import pytest

from tests.support.playing import make_move, play_to_the_end, seat_players

pytestmark = pytest.mark.slow


def standing(players):
    """All that each player has: their credits, and their own view of the table and their moves."""
    for player in players:
        player.type("credits")
    # A step may rise without a move, as when someone comes back.
    return [(player.credits, {**player.state, "step": None}) for player in players]


def restart(server, players):
    server.start()
    return [server.log_in(player.name) for player in players]


def test_a_game_killed_at_its_start_and_after_a_move_goes_on_as_it_was(server, game):
    players, random = seat_players(server, game), Random(0)
    for moves in (0, 1):
        for _ in range(moves):
            make_move(players, random)
        before, step = standing(players), players[0].state["step"]
        assert server.kill() == -signal.SIGKILL
        server.assert_books_balance()
        players = restart(server, players)
        assert standing(players) == before
        assert players[0].state["step"] >= step
    server.assert_books_balance()
    play_to_the_end(players)
    server.assert_books_balance()


def test_a_bid_and_a_payout_are_on_disk_by_the_time_they_are_heard(server, liars_dice):
    players = seat_players(server, liars_dice, 2)
    dice = [player.state["view"]["dice"] for player in players]
    bidder, caller = sorted(players, key=lambda player: not player.state["moves"])
    bidder.type("bid 3 fours")
    server.kill()

    players = restart(server, players)
    assert [player.state["view"]["dice"] for player in players] == dice
    for player in players:
        assert player.state["view"]["bid"] == {"count": 3, "face": 4, "by": bidder.name}
        assert (player.state["waiting_on"], player.credits) == ([caller.name], 950)
    [caller] = [player for player in players if player.name == caller.name]
    caller.type("liar")
    server.kill()

    true_bid = sum(cup.count(4) for cup in dice) >= 3
    purses = [player.credits for player in restart(server, [bidder, caller])]
    assert purses == ([1050, 950] if true_bid else [950, 1050])


@pytest.mark.parametrize("heard", [1, 50])
def test_a_kill_amid_payments_keeps_those_confirmed_and_halves_none(server, heard):
    ada, bo = server.create("Ada"), server.create("Bo")
    ada.send(*["pay Bo 1"] * 500)
    ada.read_until(lambda: ada.credits == 1000 - heard)
    server.kill()
    ada, bo = restart(server, [ada, bo])
    assert ada.credits <= 1000 - heard
    assert ada.credits + bo.credits == 2000
    server.assert_books_balance()


def test_sigterm_tells_the_players_and_keeps_their_game(server, liars_dice):
    players = seat_players(server, liars_dice)
    make_move(players, Random(0))
    before = standing(players)
    assert server.stop() == 0
    for player in players:
        assert "shutting down" in player.read_to_end()[-1]
    players = restart(server, players)
    assert standing(players) == before
    play_to_the_end(players)


def test_last_has_the_moves_of_a_running_game_after_a_kill(server, liars_dice):
    players = seat_players(server, liars_dice, 2)
    bidder = next(player for player in players if player.state["moves"])
    bidder.type("bid 3 fours")
    server.kill()
    for player in restart(server, players):
        assert f"{bidder.name} bids 3 fours." in player.type("last")

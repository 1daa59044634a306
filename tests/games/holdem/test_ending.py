from moo.games.holdem import GAME
from moo.testing.random_play import heard
from tests.games.holdem.helpers import ADA, BO, CY, DI, WATCHER, Table
from tests.support.tables import set_up


def test_after_the_last_hand_the_most_chips_wins(tavern):
    set_up(tavern, "holdem", "Ada", "Bo", terms="50 hands=2")
    tavern.run("""
        Ada> play
        Ada: Hand 1 of 2. ...
        Bo> fold
        Bo: Final hand. ...
        Ada> min
        Bo: Ada raises to 40.
        Bo> fold
        Bo: That was the last hand. Ada has 1,030 chips, you 970.
        Bo: Ada wins 100 credits at no-limit hold'em...
    """)


def test_equal_chips_after_the_last_hand_share_the_win():
    table = Table(100, 100, 50, hole=("AsKd", "AdKs", "Qs5d"), hands=1)
    match = table.play("all in", "call", "call", *["check"] * 6).match
    assert (match.outcome.places, match.winner) == (((ADA, BO), (CY,)), None)
    assert heard(match, WATCHER)[-1] == "That was the last hand. Ada has 125 chips, Bo 125."


def test_those_put_out_by_one_hand_share_a_place_above_one_who_left():
    match = Table(100, 100, 50, 100).leave(DI).play("all in", "all in", "call").match
    assert match.outcome.places == ((ADA,), (BO, CY), (DI,))


def test_a_leaver_can_end_the_last_hand():
    match = Table(100, 100, 100, hands=1).play("fold").leave(BO).match
    assert match.outcome.places == ((ADA,), (CY,), (BO,))


def test_a_last_hand_that_was_folded_shows_no_cards_of_an_earlier_one():
    table = Table(100, 100, hands=2).play("call", *["check"] * 7, "fold")
    seats = GAME.picture(table.match.view(WATCHER)).seats
    assert [(seat.cards, seat.chips, seat.note) for seat in seats] == [((), 110, ""), ((), 90, "")]


def test_the_scores_promise_no_doubling_that_would_come_after_the_last_hand():
    scores = GAME.facts(Table(100, 100, double=3, hands=3).match.view(ADA))["scores"]
    assert scores.endswith("Blinds are 10 and 20. Hand 1 of 3.")


def test_chips_in_the_pot_count_towards_a_share():
    table = Table(1510, 1000, 960, 500).play("raise to 200", "all in")
    assert GAME.shares(table.public) == {ADA: 1510, BO: 1000, CY: 960, DI: 500}

import pytest

from moo.gamekit.bidding.bid import Bid
from moo.games.liars_dice import GAME
from moo.rules import Refused
from moo.rules.choices import complete_commands
from moo.testing.random_play import heard
from tests.games.liars_dice.helpers import ADA, BO, CY, DI, WATCHER, dice, table
from tests.support.matches import random_game


def test_everyone_rolls_five_dice_and_the_first_seat_opens():
    match = table(2)
    assert match.state.private == ((1, 3, 5, 5, 6), (1, 1, 2, 2, 5))
    assert match.waiting_on == (ADA,)


def test_turns_go_round_the_table():
    assert table(3, "bid 1 1", "bid 1 2").waiting_on == (CY,)
    assert table(3, "bid 1 1", "bid 1 2", "bid 1 3").waiting_on == (ADA,)


def test_a_raise_is_any_bid_worth_more_that_the_table_could_hold():
    every_bid = [Bid(count, face) for count in range(1, 12) for face in range(1, 7)]
    for standing in every_bid[:60]:
        match, legal = table(2, standing.command), []
        for bid in every_bid:
            try:
                legal.append(match.parse(BO, bid.command))
            except Refused:
                continue
        worth = standing.count * standing.face
        assert legal == [b for b in every_bid if b.count <= 10 and b.count * b.face > worth]


@pytest.mark.parametrize(
    ("bid", "still_in"),
    [("2 fives", (ADA, CY)), ("3 fives", (ADA, CY)), ("4 fives", (BO, CY))],
)
def test_a_true_bid_puts_the_caller_out_and_a_false_one_the_bidder(bid, still_in):
    assert table(3, f"bid {bid}", "liar").still_in == still_in


def test_ones_are_not_wild():
    assert ADA not in table(3, "bid 1 four", "liar").still_in


def test_after_a_call_the_rest_roll_afresh_and_the_seat_after_the_loser_opens():
    match = table(3, "bid 3 fives").play(BO, "liar", dice("22222", "44444"))
    assert match.state.private == ((2,) * 5, (), (4,) * 5)
    assert match.waiting_on == (CY,)
    assert match.parse(CY, "bid 1 one") == Bid(1, 1)
    assert table(3, "bid 4 fives", "liar").waiting_on == (BO,)
    assert table(3, "bid 1 1", "bid 1 2", "bid 9 6", "liar").waiting_on == (ADA,)


def test_the_last_player_in_wins_and_no_more_dice_are_rolled():
    chance = dice("1")
    match = table(2, "bid 4 fives").play(BO, "liar", chance)
    assert (match.winner, match.still_in) == (BO, (BO,))
    assert list(chance.outcomes) == [1]


@pytest.mark.parametrize(("leaver", "opener"), [(ADA, BO), (BO, CY), (DI, BO)])
def test_leaving_restarts_the_round_with_the_player_on_turn_or_the_next(leaver, opener):
    match = table(4, "bid 4 fives").leave(leaver, dice("4" * 15))
    assert match.waiting_on == (opener,)
    assert match.state.public.standing is None
    assert match.state.private[leaver] == ()
    assert match.state.private[opener] == (4,) * 5


@pytest.mark.parametrize(
    ("lines", "default"),
    [
        ((), "bid 1 1"),
        (("bid 4 5",), "bid 7 3"),
        (("bid 1 5",), "bid 1 6"),
        (("bid 10 1",), "bid 2 6"),
        (("bid 10 6",), "liar"),
    ],
)
def test_the_default_is_the_smallest_raise_with_the_lowest_count_or_else_a_call(lines, default):
    match = table(2, *lines)
    assert GAME.default_move(match.view(match.waiting_on[0])) == default


@pytest.mark.parametrize(
    "line", ["bid 4 5", "Raise to four fives.", "bet 4x5", "bid bid 4 5\u2019s", "bid 4 fives!"]
)
def test_a_bid_has_several_verbs(line):
    assert table(2).parse(ADA, line) == Bid(4, 5)


@pytest.mark.parametrize(
    "line", ["liar", "call", "Call liar!", "liar 4 fives", "call liar on 4x5", "call Ada a liar"]
)
def test_a_call_may_name_the_bid_or_the_bidder(line):
    assert table(2, "bid 4 5", line).over


def test_only_a_line_that_is_clearly_a_move_needs_no_verb():
    assert GAME.implied("Four 5s.") == "bid four 5s"
    assert GAME.implied("4x5") == "bid 4x5"
    assert GAME.implied("liar!") == "liar"
    for line in ("", "4", "45", "fives", "twenty five", "4 players", "say 4 fives"):
        assert GAME.implied(line) is None


def test_the_menu_is_short_and_in_one_order():
    def labels(*lines):
        return [offer.label for offer in table(2, *lines).offers(len(lines))]

    assert labels() == ["Bid 1 one", "Choose another bid"]
    assert labels("bid 4 5") == ["Call liar", "Bid 7 threes", "Choose another bid"]
    assert labels("bid 10 6") == ["Call liar"]
    commands = complete_commands(table(2, "bid 4 5").offers(BO))
    assert commands == ["liar", "bid 7 3", "bid 4 6", "bid 6 4", "bid 5 5"]


def test_the_picture_shows_only_your_own_dice_and_the_last_reveal():
    match = table(3, "bid 4 fives", "liar", "bid 2 sixes")
    picture = GAME.picture(match.view(BO))
    assert picture.dice == picture.seats[BO].dice == (1, 3, 5, 5, 6)
    assert [seat.hidden_dice for seat in picture.seats] == [0, 0, 5]
    assert picture.extra == {
        "dice_on_table": 10,
        "bid": {"count": 2, "face": 6, "by": "Bo"},
        "reveal": {
            "bid": {"count": 4, "face": 5, "by": "Ada"},
            "caller": "Bo",
            "found": 3,
            "loser": "Ada",
            "cups": {"Ada": [1, 3, 5, 5, 6], "Bo": [1, 1, 2, 2, 5], "Cy": [1, 2, 3, 6, 6]},
        },
    }
    assert GAME.picture(table(2).view(WATCHER)).extra["bid"] is None


def test_a_hundred_and_twenty_players_finish_a_game_in_short_lines():
    turns = random_game(GAME, 120, seed=1, leaving=0)
    assert turns[-1].after.still_in == (turns[-1].after.winner,)
    assert sum(turn.line == "liar" for turn in turns) == 119
    for turn in turns:
        for seat in (WATCHER, turn.seat):
            lines = heard(turn.after, seat)
            assert len(lines) <= 3 and all(len(line) < 80 for line in lines)
    first_call = next(turn.after for turn in turns if turn.line == "liar")
    assert len(heard(first_call, WATCHER, "full")[0]) < 80
    scores = GAME.facts(turns[0].after.view(BO))["scores"]
    assert scores == "Still in: Ada, you, Cy, Di, Ed and 115 others, with 600 dice in play."

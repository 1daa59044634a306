"""What each level does, and what `odds` says."""

from random import Random

from pytest import mark

from moo.games.roulette import GAME
from moo.games.roulette.wheel import POCKETS, gain
from tests.games.roulette.helpers import ADA, Table


def turn(table, level="expert"):
    """Ada's moves, short of the one that ends her turn."""
    chance, moves = Random(0), []
    for _ in range(7):
        command = GAME.advise(table.match.view(ADA), level, chance).command
        if command in ("done", "sit out"):
            return moves
        moves.append(command)
        table.play(command)
    raise AssertionError(f"the turn never ends: {moves}")


def behind(stake, spot, spins=2):
    return Table(2, 1, spins=spins).play("sit out", f"{stake} on {spot}", "done")


def pockets_that_gain(table, chips):
    return sum(gain(table.felt, pocket) >= chips for pocket in POCKETS)


def test_normal_bets_the_minimum_on_red_and_easy_on_one_number():
    assert turn(Table(2), "normal") == ["bet 5 on red"]
    table = Table(2)
    assert len(turn(table, "easy")) == 1
    assert pockets_that_gain(table, 175) == 1


def test_the_expert_sits_out_while_there_is_time_to_catch_up():
    assert turn(behind(20, "red", spins=10)) == []


@mark.parametrize(
    ("stake", "spot", "needed", "pockets"),
    [(20, "red", 40, 24), (300, "red", 400, 18), (400, "column 1", 900, 12), (50, "1", 1800, 4)],
)
def test_on_the_last_spin_the_further_behind_the_longer_the_shot(stake, spot, needed, pockets):
    table = behind(stake, spot)
    turn(table)
    assert pockets_that_gain(table, needed) == pockets


def test_the_expert_clears_bets_that_cannot_win_the_game():
    table = behind(300, "red").play("5 on red")
    assert turn(table)[0] == "clear"
    assert pockets_that_gain(table, 400) == 18


def test_the_expert_keeps_a_bet_that_is_as_good_as_its_own():
    assert turn(behind(300, "red").play("400 on odd")) == []


@mark.parametrize(
    ("bets", "line"),
    [
        ((), "Red wins 49 percent of the time, a dozen 32 percent, and one number 3 percent."),
        (("10 on red", "5 on 17"), "You come out ahead 51 percent of the time, by 5 to 165."),
        (
            ("5 on red", "5 on odd"),
            "You come out ahead 27 percent of the time, by 10. You break even 43 percent.",
        ),
        (("5 on red", "5 on black"), "Your bets can't come out ahead, wherever the ball lands."),
    ],
)
def test_the_odds_are_those_of_all_the_bets_together(bets, line):
    assert GAME.odds(Table(2).play(*bets).match.view(ADA)) == line

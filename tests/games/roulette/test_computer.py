"""What the lower levels do, and what `odds` says."""

from random import Random

from pytest import mark

from moo.games.roulette import GAME
from moo.games.roulette.wheel import POCKETS
from tests.games.roulette.helpers import ADA, Table


def turn(level):
    """Ada's bets, which take one move."""
    table = Table(2)
    for _ in range(2):
        felt = table.felt
        table.play(GAME.advise(table.match.view(ADA), level, Random(0)).command)
    assert ADA not in table.match.waiting_on
    return felt


def test_normal_bets_the_minimum_on_red_and_easy_on_one_number():
    assert turn("normal") == ((5, "red"),)
    [(stake, spot)] = turn("easy")
    assert stake == 5 and int(spot) in POCKETS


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

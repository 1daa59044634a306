import pytest

from moo.games.roulette import GAME
from tests.games.roulette.helpers import Table


@pytest.mark.parametrize(
    ("line", "stake", "spot"),
    [
        ("10 on red", 10, "red"),
        ("red 10", 10, "red"),
        ("Bet 10 chips on the Black.", 10, "black"),
        ("5 on 17", 5, "17"),
        ("5 on 10", 5, "10"),
        ("five on number twenty-five", 5, "25"),
        ("twenty five odd", 25, "odd"),
        ("1,000 on zero", 1000, "0"),
        ("10 on first dozen", 10, "first dozen"),
        ("2nd 12, 10", 10, "second dozen"),
        ("10 on 25-36", 10, "third dozen"),
        ("column 2 10", 10, "column 2"),
        ("10 third column", 10, "column 3"),
        ("10 on 1-18", 10, "1 to 18"),
        ("1 to 18 10", 10, "1 to 18"),
        ("10 19\u201336", 10, "19 to 36"),
        ("high 10", 10, "19 to 36"),
        ("bet 10 on on evens", 10, "even"),
        ("5 17", 5, "17"),
        ("17 5", 5, "17"),
        ("20 50", 50, "20"),
        ("10 10", 10, "10"),
    ],
)
def test_a_bet_is_taken_as_people_type_it(line, stake, spot):
    assert Table(1, chips=2000).play(line).felt == ((stake, spot),)


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("5 10", "That could mean two things. Type bet 5 on 10, or bet 10 on 5."),
        ("bet ten twenty", "That could mean two things. Type bet 10 on 20, or bet 20 on 10."),
        ("first dozen", "How much on first dozen? Try bet 5 on first dozen."),
        ("column 2", "How much on column 2? Try bet 5 on column 2."),
        ("1-18", "How much on 1 to 18? Try bet 5 on 1 to 18."),
        ("high", "How much on 19 to 36? Try bet 5 on 19 to 36."),
        ("bet", "A bet is a number of chips and a spot. Try bet 5 on red."),
        ("bet twenty five", "A bet is a number of chips and a spot. Try bet 25 on red."),
        ("13 on odd", "Bets go in steps of 5. Try bet 15 on odd."),
        ("0 on odd", "The minimum bet is 5. Try bet 5 on odd."),
        ("505 on 3", "You have 500 chips left. Try bet 500 on 3."),
        ("-5 on red", "An amount can't be negative. Try bet 5 on red."),
        ("red 7.5", "That is not a whole number of chips. Try bet 5 on red."),
    ],
)
def test_a_doubtful_bet_is_refused_with_what_would_work(line, refusal):
    assert Table(1).refusal(line) == refusal


@pytest.mark.parametrize("spot", ["37", "00", "17-18", "1-3", "1 2 4 5", "column 4", "red 10"])
def test_there_are_no_splits_streets_corners_or_double_zero(spot):
    assert Table(1).refusal(f"5 on {spot}").startswith("The felt has no such spot. Bet on 0 to 36")


@pytest.mark.parametrize("line", ["17", "hello there", "come on", ""])
def test_other_lines_are_not_taken_for_bets(line):
    assert GAME.implied(line) is None

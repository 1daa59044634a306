from math import comb
from random import Random

import pytest

from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.odds import at_least
from moo.gamekit.dice import FACES
from moo.games.liars_dice import GAME
from moo.rules import Advice
from moo.rules.choices import LEVELS
from moo.rules.match import Match
from moo.testing.random_play import names
from tests.games.liars_dice.helpers import ADA, BO, WATCHER, table


def advice(match, level, tries=40):
    view = match.view(match.waiting_on[0])
    return [GAME.advise(view, level, Random(seed)) for seed in range(tries)]


def commands(match, level):
    return {given.command for given in advice(match, level)}


@pytest.mark.parametrize("dice", [1, 5, 29, 595])
def test_the_chance_of_a_count_is_the_binomial_tail(dice):
    ways = 0
    for count in range(dice, -1, -1):
        ways += comb(dice, count) * 5 ** (dice - count)
        assert at_least(count, dice) == pytest.approx(ways / 6**dice, abs=1e-12)


def test_only_a_sure_thing_is_given_as_sure():
    assert 0 < at_least(5000, 5000) < at_least(1, 5000) < 1


def test_a_bid_makes_its_face_likelier_and_the_others_less_so():
    assert at_least(2, 10, ((5, False),)) < at_least(2, 10) < at_least(2, 10, ((5, True),))


@pytest.mark.parametrize(
    ("bid", "seat", "line"),
    [
        ("2 5", BO, "2 fives is 60 percent likely. It needs 1 from the 5 dice you can't see."),
        (
            "2 5",
            WATCHER,
            "2 fives is 52 percent likely. It needs 2 from the 10 dice you can't see.",
        ),
        ("2 5", ADA, "2 fives is true on your dice alone."),
        ("7 5", BO, "7 fives can't be true. It needs 6 from the 5 dice you can't see."),
    ],
)
def test_odds_are_those_of_the_standing_bid_from_where_you_sit(bid, seat, line):
    assert GAME.odds(table(2, f"bid {bid}").view(seat)) == f"The bid of {line}"


def test_odds_before_any_bid_tell_what_to_expect_of_the_others():
    assert GAME.odds(table(3).view(ADA)) == (
        "A bid that needs 2 from the 10 dice you can't see is 52 percent likely."
    )


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_calls_a_bid_that_their_own_dice_make_true(level):
    assert "liar" not in commands(table(2, "bid 2 2"), level)


@pytest.mark.parametrize("level", LEVELS)
def test_everybody_calls_when_no_bid_is_higher(level):
    assert commands(table(2, "bid 10 6"), level) == {"liar"}


def test_only_easy_lets_a_wild_bid_pass():
    match = table(2, "bid 5 4")
    assert commands(match, "expert") == commands(match, "normal") == {"liar"}
    assert commands(match, "easy") > {"liar"}


def test_easy_shows_its_hand():
    assert commands(table(2), "easy") == {"bid 1 five"}


def test_the_expert_sometimes_bluffs_and_its_reason_says_so():
    match = table(3)
    given = advice(match, "expert")
    bluffs = [match.parse(ADA, one.command).face in (2, 4) for one in given]
    assert 0 < sum(bluffs) < len(given) / 2
    assert ["bluff" in one.reason for one in given] == bluffs


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("lines", [(), ("bid 1 3",)])
def test_how_many_the_expert_bids_does_not_tell_how_many_it_holds(seats, lines):
    counts = {face: set() for face in FACES}
    for seed in range(100):
        chance = Random(seed)
        match = Match.start(GAME, names(seats), {}, chance)
        for line in lines:
            match = match.play(ADA, line, chance)
        (seat,) = match.waiting_on
        bid = match.parse(seat, GAME.advise(match.view(seat), "expert", chance).command)
        if isinstance(bid, Bid):
            counts[bid.face].add(bid.count)
    assert max(map(len, counts.values())) == 1


@pytest.mark.parametrize(
    ("lines", "hint"),
    [
        ((), ("bid 2 fives", "Your own dice make it true.")),
        (
            ("bid 2 5",),
            (
                "bid 3 fives",
                "You have 1 five, and the bidding suggests that others have some.",
            ),
        ),
        (
            ("bid 4 4",),
            ("liar", "The bid needs 4 from the dice you can't see, and raising is riskier."),
        ),
        (("bid 7 4",), ("liar", "With your dice, the bid of 7 fours can't be true.")),
    ],
)
def test_a_hint_between_two_players_gives_its_reason(lines, hint):
    assert Advice(*hint) in advice(table(2, *lines), "expert")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [20, 120])
def test_a_big_table_skips_the_bids_that_nobody_would_doubt(level, seats):
    chance = Random(0)
    match = Match.start(GAME, tuple(f"Seat{n}" for n in range(seats)), {}, chance)
    match = match.play(ADA, "bid 1 1", chance)
    for command in commands(match, level):
        bid = match.parse(BO, command)
        assert isinstance(bid, Bid)
        assert 0.5 < at_least(bid.count - 1, seats * 5) < 0.95


@pytest.mark.parametrize("level", LEVELS)
def test_a_huge_table_goes_up_in_strides(level):
    chance = Random(0)
    match = Match.start(GAME, tuple(f"Seat{n}" for n in range(120)), {}, chance)
    match = match.play(ADA, "bid 94 6", chance)
    assert not commands(match, level) & {"bid 95 sixes", "bid 96 sixes", "liar"}

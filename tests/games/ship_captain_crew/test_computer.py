from collections import Counter
from itertools import product
from random import Random

import pytest

from moo.games.ship_captain_crew import GAME
from moo.games.ship_captain_crew.odds import cargoes, endings, reaching
from moo.games.ship_captain_crew.state import Hand
from tests.games.ship_captain_crew.helpers import FIVE, NINE, NOTHING, table


def advice(match, level="expert"):
    return GAME.advise(match.view(match.waiting_on[0]), level, Random(0))


def odds(match):
    return GAME.odds(match.view(match.waiting_on[0]))


def test_easy_holds_any_cargo():
    assert advice(table(NINE, "65411"), "easy").command == "hold"


def test_normal_holds_7_or_more_even_when_it_has_lost():
    assert advice(table(NINE, "65434"), "normal").command == "hold"
    assert advice(table("65433"), "normal").command == "throw"


def test_the_expert_throws_a_beaten_cargo():
    hint = advice(table(NINE, "65444"))
    assert (hint.command, hint.reason) == (
        "throw",
        "A cargo of 8 can't take the round from one of 9.",
    )


def test_the_expert_holds_any_winning_cargo_when_last():
    assert advice(table(NOTHING, "65411", seats=2)).command == "hold"


def test_the_expert_wants_more_with_more_players_to_come():
    assert advice(table("65445", seats=2)).command == "hold"
    assert advice(table("65445", seats=12)).command == "throw"


def test_the_expert_settles_for_a_roll_off_only_on_a_good_cargo():
    assert advice(table(FIVE, "65423", seats=2)).command == "throw"
    hint = advice(table(NINE, "11111 65436", seats=2))
    assert (hint.command, hint.reason) == (
        "hold",
        "Your chance of the round is about 50 percent if you hold, or 22 percent if you throw.",
    )


@pytest.mark.parametrize("aboard", range(4))
def test_the_chance_of_each_cargo_agrees_with_a_count_of_every_roll(aboard):
    rolls = list(product(range(1, 7), repeat=5 - aboard))
    counts = Counter(Hand((6, 5, 4)[:aboard] + roll).cargo for roll in rolls)
    assert cargoes(aboard) == pytest.approx({n: counts[n] / len(rolls) for n in range(2, 13)})


def test_a_whole_turn_has_the_known_chance_of_a_crew_and_best_average():
    assert reaching(Hand(), 2) == pytest.approx(0.539975, abs=5e-7)
    spread = endings(Hand(), lambda cargo, rolls_left: cargo >= 6 + rolls_left)
    assert sum(spread.values()) == pytest.approx(1)
    assert sum(n * chance for n, chance in spread.items()) == pytest.approx(4.084580, abs=5e-7)


@pytest.mark.parametrize(
    ("script", "line"),
    [
        ("", "Your chance of a crew is 54 percent."),
        (
            f"{NINE} 11111 65111",  # 91 and 15 of the 216 rolls.
            "Your chance of a crew is 42 percent. The chance of beating cargo 9 is 7 percent.",
        ),
        (f"{NINE} 65411", "By throwing, your chance of beating cargo 9 is 31 percent."),
        ("65466 hold 65411 11", "By throwing, your chance of matching cargo 12 is 3 percent."),
        ("65411", "A later player's chance of beating cargo 2 is 53 percent."),
        (f"{FIVE} {FIVE} 65433", "Holding takes the round for certain."),
    ],
)
def test_odds_tell_what_matters_now(script, line):
    assert odds(table(script)) == line


def test_a_watcher_hears_the_odds_of_the_player_on_turn():
    assert GAME.odds(table().view(None)) == "Ada's chance of a crew is 54 percent."

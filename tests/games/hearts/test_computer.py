"""The computer players."""

from attrs import evolve

from benchmarks.strength.arena import computer, share_won
from moo.games.hearts import GAME
from moo.rules import Advice
from tests.games.hearts.helpers import table
from tests.support.tricks import A_SUIT_EACH, advice


def test_the_expert_passes_high_spades_that_have_few_guards():
    assert advice(table(hand=1)).command.startswith("pass ace of spades, queen of spades and ")


def test_the_expert_drops_the_queen_under_a_higher_spade():
    match = table("2c", "qc", "4c", "5c", "ks", "2s", "3s")
    assert advice(match) == Advice(
        "play queen of spades", "It gives the queen's 13 points to someone else."
    )


def test_the_expert_takes_a_heart_to_stop_a_moon():
    match = table("2c", "qc", "4c", "5c", "ks", "2s", "3s", "qs", "8h", "5h", "2h")
    assert advice(match).command == "play three of hearts"
    alarming = evolve(match.state, public=evolve(match.state.public, taken=(0, 18, 0, 0)))
    stop = advice(evolve(match, state=alarming))
    assert stop.command in ("play ace of hearts", "play nine of hearts")
    assert stop.reason == "Bo has every point so far, and may shoot the moon."


def test_normal_discards_the_queen_at_the_first_chance():
    match = table("2c", "2d", "2h", "2s", "3c", "3d", "3h", pack=A_SUIT_EACH)
    assert advice(match, "normal").command == "play queen of spades"


def test_the_expert_beats_three_easy_players():
    easy = [computer(GAME, "easy")] * 3
    assert share_won(GAME, computer(GAME, "expert"), easy, range(12), {"target": 50}).value > 0.4

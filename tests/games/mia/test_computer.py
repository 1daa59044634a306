from collections import Counter
from itertools import product
from random import Random

import pytest

from moo.games.mia import GAME
from moo.games.mia.computer import mix
from moo.games.mia.strategy import plan
from moo.games.mia.values import LADDER, RANK, above
from tests.games.mia.helpers import ADA, WATCHER, table


def on_turn(match):
    return match.view(match.waiting_on[0])


def commands(match, level, times=100):
    random = Random(0)
    return Counter(GAME.advise(on_turn(match), level, random).command for _ in range(times))


def hint(match, seed=0):
    advice = GAME.advise(on_turn(match), "expert", Random(seed))
    return f"Try {advice.command}. {advice.reason}"


def test_the_table_holds_only_chances_and_every_bluff_is_above_the_roll():
    for lives, rival, standing in product((1, 2, 3), (1, 2, 3), (None, *LADDER[:-1])):
        row = plan(lives, rival, standing)
        assert all(0 <= n <= 1 for part in (row.truth, row.bluff, row.call) for n in part.values())
        bluffers = [RANK[roll] for roll in LADDER if row.truth.get(roll, 0) < 1]
        assert max(bluffers) < min(RANK[claim] for claim in above(standing) if row.bluff[claim])


def test_moves_are_drawn_with_the_chances_that_the_best_reply_is_worked_out_from():
    match = table(seats=2, roll=31)
    drawn = commands(match, "expert", times=4000)
    shares = {match.parse(ADA, command.lower()): n / 4000 for command, n in drawn.items()}
    assert shares == pytest.approx(mix(on_turn(match), "expert"), abs=0.02)


def test_only_the_expert_bluffs_by_choice():
    match = table(seats=2, roll=31)
    assert set(commands(match, "easy")) == set(commands(match, "normal")) == {"truth"}
    assert "truth" not in commands(match, "expert")


def test_at_a_bigger_table_the_expert_takes_fewer_risks():
    assert set(commands(table(seats=3, roll=31), "expert")) == {"truth"}
    duel, crowd = (mix(on_turn(table("announce 65", seats=n)), "expert") for n in (2, 6))
    assert crowd["liar"] == pytest.approx(duel["liar"] / 5)


def test_a_beginner_always_makes_the_lowest_bluff_and_normal_varies_it():
    match = table("announce 62", "believe", roll=31)
    assert set(commands(match, "easy")) == {"announce 63"}
    assert set(commands(match, "normal")) == {"announce 63", "announce 64", "announce 65"}


def test_a_claim_that_was_probably_forced_is_called_more_by_each_level():
    match = table("announce 63", "believe", "announce 64")
    easy, normal, expert = (
        commands(match, level)["liar"] for level in ("easy", "normal", "expert")
    )
    assert easy < 30 < normal < expert == 100


def test_the_expert_never_believes_double_sixes_which_would_force_it_to_claim_mia():
    assert set(commands(table("announce 66"), "expert")) == {"liar"}


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_nobody_concedes_their_last_life(level):
    assert set(commands(table("announce mia", lives=1), level)) == {"liar"}


def test_the_expert_plays_with_the_most_seats_and_lives():
    assert set(commands(table(seats=12, lives=10, roll=65), "expert")) == {"truth"}


@pytest.mark.parametrize(
    ("match", "heard"),
    [
        (table(roll=65), "Try truth. A call can't hurt you, and 22 percent of rolls beat 65."),
        (table(roll=21), "Try truth. A call can't hurt you, and nothing beats Mia."),
        (
            table(seats=2, roll=31),
            "Try announce 65. 94 percent of rolls beat 31, so the truth is easy to top.",
        ),
        (
            table("announce 66", "believe"),
            "Try announce Mia. Your roll does not beat double sixes, so you must bluff.",
        ),
        (
            table("announce 41"),
            "Try believe. A wrong call would cost you a life, and 83 percent of rolls beat 41.",
        ),
        (
            table("announce 63", "believe", "announce 64"),
            "Try liar. Bo had to beat 63, and 33 percent of rolls are 64 or better.",
        ),
        (table("announce mia"), "Try concede. That costs 1 life, and a wrong call would cost 2."),
    ],
)
def test_a_hint_gives_its_reason(match, heard):
    assert hint(match) == heard


def test_the_odds_of_every_claim_agree_with_a_count_of_the_36_rolls():
    rolls = [RANK[10 * max(dice) + min(dice)] for dice in product(range(1, 7), repeat=2)]
    for claim in LADDER[:-1]:
        reach = round(100 * sum(roll >= RANK[claim] for roll in rolls) / 36)
        beat = round(100 * sum(roll > RANK[claim] for roll in rolls) / 36)
        line = GAME.odds(on_turn(table(f"announce {claim}")))
        assert line.startswith(f"{reach} percent of rolls are ")
        assert line.endswith(f" or better, and {beat} percent beat it.")


@pytest.mark.parametrize(
    ("match", "on_turn_hears", "watcher_hears"),
    [
        (
            table(roll=63),
            "33 percent of rolls beat 63, which you rolled.",
            "50 percent of rolls are 61 or better.",
        ),
        (
            table("announce 61", "believe"),
            "39 percent of rolls beat 62, your lowest bluff.",
            "44 percent of rolls beat 61.",
        ),
        (table("announce mia"), "6 percent of rolls are Mia.", "6 percent of rolls are Mia."),
    ],
)
def test_odds_tell_what_each_listener_can_work_out(match, on_turn_hears, watcher_hears):
    assert GAME.odds(on_turn(match)) == on_turn_hears
    assert GAME.odds(match.view(WATCHER)) == watcher_hears

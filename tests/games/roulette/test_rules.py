from collections import Counter
from random import Random

import pytest

from moo.games.roulette import GAME
from moo.games.roulette.wheel import COVERS
from moo.testing.random_play import heard
from tests.games.roulette.helpers import ADA, BO, CY, Table


def is_red(n):
    """By the rule of the layout, so as not to copy the engine's list."""
    return n % 2 == (1 if n <= 10 or 19 <= n <= 28 else 0)


OUTSIDE = {
    "red": (1, is_red),
    "black": (1, lambda n: not is_red(n)),
    "odd": (1, lambda n: n % 2 == 1),
    "even": (1, lambda n: n % 2 == 0),
    "1 to 18": (1, lambda n: n <= 18),
    "19 to 36": (1, lambda n: n >= 19),
    "first dozen": (2, lambda n: n <= 12),
    "second dozen": (2, lambda n: 13 <= n <= 24),
    "third dozen": (2, lambda n: n >= 25),
    "column 1": (2, lambda n: n % 3 == 1),
    "column 2": (2, lambda n: n % 3 == 2),
    "column 3": (2, lambda n: n % 3 == 0),
}
SPOTS = [*OUTSIDE, *map(str, range(37))]


def pays(spot, pocket):
    if spot not in OUTSIDE:
        return 35 if spot == str(pocket) else -1
    odds, wins = OUTSIDE[spot]
    return odds if pocket and wins(pocket) else -1


def test_every_bet_is_paid_rightly_on_every_pocket_and_returns_36_parts_in_37():
    assert set(SPOTS) == set(COVERS)
    for spot in SPOTS:
        gains = [Table(1, n).play(f"bet 10 on {spot}", "done").chips[0] - 500 for n in range(37)]
        assert gains == [10 * pays(spot, pocket) for pocket in range(37)], spot
        assert sum(10 + gain for gain in gains) == 10 * 36


def test_the_wheel_favours_no_pocket():
    match, chance = Table(1).match, Random(1)
    spins = (match.play(ADA, "done", chance).state.public.last for _ in range(3700))
    counts = Counter(spin.pocket for spin in spins)
    assert sorted(counts) == list(range(37))
    # Chi-squared with 36 degrees of freedom passes 68 once in a thousand.
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 68


def test_one_spin_serves_everyone_and_waits_until_all_are_done():
    table = Table(3, 17).play("10 on red", "5 on 17", "done", "20 on odd", "done")
    assert (table.chips, table.match.waiting_on) == ((500, 500, 500), (CY,))
    table.play("sit this one out")
    assert (table.chips, table.match.waiting_on, table.felt) == ((665, 520, 500), (0, 1, 2), ())


def test_anyone_may_bet_first():
    match = Table(3).match.play(CY, "done", None)
    assert (match.waiting_on, match.same_turn) == ((ADA, BO), True)


def test_the_others_cannot_tell_a_bet_from_sitting_out():
    bold, shy = Table(2).play("500 on 0", "done").match, Table(2).play("sit out").match
    assert bold.view(BO) == shy.view(BO)
    assert heard(bold, BO) == heard(shy, BO)


def test_betting_again_adds_to_a_spot_and_clear_takes_everything_back():
    table = Table(1).play("10 on red", "5 on 17", "15 on red")
    assert table.felt == ((25, "red"), (5, "17"))
    assert table.refusal("clear red") == "That move takes no other words. Try clear."
    assert table.play("clear bets").felt == ()
    assert table.refusal("clear") == "You have no bets to clear. Try bet 5 on red."


def test_the_whole_felt_must_be_within_your_chips():
    table = Table(1).play("490 on red")
    assert table.refusal("15 on odd") == "You have 10 chips left. Try bet 10 on odd."
    assert (
        table.play("10 on odd").refusal("5 on 1") == "You have 0 chips left. Type done, or clear."
    )


def test_done_is_final():
    table = Table(2).play("10 on red", "done betting")
    for line in ("5 on red", "clear", "repeat", "done"):
        assert table.refusal(line) == "You are done for this spin. Waiting for Bo."


def test_sitting_out_needs_an_empty_felt():
    assert Table(1).play("5 on red").refusal("sit out").startswith("You have bets on the felt.")
    assert Table(1).play("done").chips == (500,)


def test_repeat_places_the_bets_of_the_last_spin_that_you_played():
    table = Table(1)
    assert table.refusal("repeat").startswith("You have no earlier bets to repeat.")
    table.play("10 on red", "5 on 17", "done", "sit out", "5 on red", "repeat")
    assert table.felt == ((15, "red"), (5, "17"))


def test_repeat_is_all_or_nothing():
    table = Table(1, 0).play("300 on red", "done")
    assert table.refusal("repeat").startswith("That takes 300 chips, and you have 200 left.")
    assert "Repeat last bets" not in table.menu


def test_the_menu_offers_those_of_the_five_chips_that_you_can_afford():
    chips = ["Bet 5", "Bet 10", "Bet 25", "Bet 50", "Bet 100"]
    table = Table(1, 1)
    assert table.menu == ["Sit out", *chips]
    assert table.play("475 on red").menu == ["Done betting", *chips[:3], "Clear bets"]
    assert table.play("done").menu == ["Sit out", *chips, "Repeat last bets"]


def test_when_time_runs_out_the_bets_on_the_felt_stand():
    table = Table(1, 1).play("10 on red")
    assert table.play(GAME.default_move(table.match.view(ADA))).chips == (510,)


def test_a_player_who_is_out_is_not_waited_for_but_can_still_win():
    table = Table(2, 1, 0, 0, chips=11, minimum=3).play("9 on black", "done", "sit out")
    assert (table.match.still_in, table.match.waiting_on) == ((ADA, BO), (BO,))
    assert table.refusal("3 on red").startswith("You can't cover the minimum bet.")
    assert table.play("9 on red", "done").match.winner == ADA


def test_the_most_chips_after_the_last_spin_wins_with_ties_settled_by_seat():
    table = Table(3, 1, spins=1).play("done", "5 on red", "done", "5 on odd", "done")
    assert table.match.winner == BO


def test_the_wheel_spins_when_the_last_to_bet_leaves_and_their_bets_are_void():
    table = Table(3, 1).play("5 on red", "done", "done", "100 on 1").leave(CY)
    assert (table.chips, table.match.waiting_on) == ((505, 500, 500), (ADA, BO))


@pytest.mark.parametrize("leaver", [ADA, BO])
def test_the_others_go_on_betting_when_someone_leaves(leaver):
    match = Table(3).play("done").leave(leaver).match
    assert match.same_turn
    assert match.waiting_on == tuple(seat for seat in (BO, CY) if seat != leaver)


def test_the_game_ends_when_the_only_player_with_chips_leaves():
    table = Table(3, 0).play("500 on red", "done", "500 on red", "done", "done")
    assert table.leave(CY).match.winner == ADA

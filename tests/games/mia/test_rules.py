from collections import Counter
from itertools import product

import pytest

from moo.games.mia import GAME
from moo.rules.match import Match
from moo.testing.chance import Scripted
from moo.testing.random_play import names
from tests.games.mia.helpers import ADA, BO, CY, DI, WATCHER, dice, refusal, table

ORDER = (31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21)


def lives(match):
    return match.state.public.lives


def standing(match):
    return match.state.public.standing


def test_everyone_starts_with_three_lives_unless_the_host_says_otherwise():
    assert lives(Match.start(GAME, names(3), {}, Scripted())) == (3, 3, 3)
    assert lives(table(seats=2, lives=10)) == (10, 10)


def test_the_first_seat_starts_with_a_roll_that_nobody_else_sees():
    match = table()
    assert match.waiting_on == (ADA,)
    assert [match.view(seat).private for seat in (ADA, BO, WATCHER)] == [(2, 5), (), None]


def test_the_higher_die_is_read_first():
    assert standing(table("truth", roll=25)) == standing(table("truth", roll=52)) == 52


def test_a_double_comes_one_way_in_36_and_every_other_value_two_ways():
    starts = (Match.start(GAME, names(2), {}, Scripted(r)) for r in product(range(1, 7), repeat=2))
    ways = Counter(match.parse(ADA, "truth") for match in starts)
    assert ways == {value: 1 if value % 11 == 0 else 2 for value in ORDER}


def test_a_round_may_open_with_any_value_above_or_below_the_roll():
    assert tuple(standing(table(f"announce {value}")) for value in ORDER) == ORDER


def test_a_later_announcement_must_beat_the_one_believed():
    for rank, believed in enumerate(ORDER[:-1]):
        match = table(f"announce {believed}", "believe")
        for value in ORDER[: rank + 1]:
            assert refusal(match, f"announce {value}").startswith("You must beat")
        for value in ORDER[rank + 1 :]:
            assert match.parse(BO, f"announce {value}") == value


@pytest.mark.parametrize("believed", [52, 53])
def test_the_truth_is_refused_unless_it_beats_the_standing_value(believed):
    line = refusal(table(f"announce {believed}", "believe"), "truth")
    assert line == f"You rolled 52, which does not beat {believed}. Try announce {believed + 1}."


def test_believing_double_sixes_leaves_only_mia():
    match = table("announce 66", "believe")
    assert [offer.label for offer in match.offers(BO)] == ["Announce Mia"]
    assert refusal(match, "announce 66") == "You must beat double sixes. Try announce Mia."


def test_only_the_next_player_answers():
    match = table("truth")
    assert match.waiting_on == (BO,)
    assert refusal(match, "liar", CY).startswith("It's Bo's turn.")


def test_the_cup_cannot_be_passed_on_without_believing_and_rolling():
    line = refusal(table("truth"), "announce 61")
    assert line == "First answer Ada's claim of 52. Try believe or liar."


@pytest.mark.parametrize("answer", ["believe", "liar", "concede"])
def test_whoever_has_the_cup_must_announce(answer):
    assert refusal(table("truth", "believe"), answer).startswith("You have the cup")


def test_a_believer_takes_the_cup_with_a_fresh_roll():
    match = table("truth").play(BO, "believe", dice(64))
    assert match.waiting_on == (BO,)
    assert match.state.private == ((), (4, 6), ())


def test_a_call_costs_the_caller_if_the_dice_reach_the_claim_and_else_the_announcer():
    for rolled, claimed in product(ORDER, repeat=2):
        left = 1 if claimed == 21 else 2
        held = ORDER.index(rolled) >= ORDER.index(claimed)
        match = table(f"announce {claimed}", "liar", roll=rolled)
        assert lives(match) == ((3, left, 3) if held else (left, 3, 3))


def test_mia_cannot_be_believed():
    line = refusal(table("announce mia"), "believe")
    assert line == "Nothing beats Mia, so you can't believe it. Try concede or liar."


def test_conceding_costs_one_life_and_tells_nobody_whether_mia_was_there():
    true, false = (
        table("announce mia", roll=roll).play(BO, "concede", dice(43)) for roll in (21, 52)
    )
    assert lives(true) == (3, 2, 3)
    assert true == false


def test_only_mia_can_be_conceded_to():
    line = refusal(table("announce 66"), "concede")
    assert line == "You can only concede to Mia. Try believe or liar."


@pytest.mark.parametrize(
    ("lines", "loser"),
    [(("announce 61", "liar"), ADA), (("truth", "liar"), BO), (("announce mia", "concede"), BO)],
)
def test_the_loser_opens_with_nothing_to_beat_or_the_next_player_if_they_are_out(lines, loser):
    match = table(*lines)
    assert (match.waiting_on, standing(match)) == ((loser,), None)
    match = table(*lines, lives=1)
    assert (match.waiting_on, standing(match)) == ((loser + 1,), None)
    assert loser not in match.still_in


def test_lives_stop_at_zero():
    assert lives(table("announce mia", "liar", lives=1)) == (0, 1, 1)


def test_the_cup_goes_round_past_those_who_are_out():
    assert table("announce 61", "liar", "truth", "believe", "bid 53", lives=1).waiting_on == (BO,)


def test_the_last_player_with_a_life_wins():
    assert table("truth", "liar", lives=1).winner is None
    assert table("truth", "liar", "truth", "liar", lives=1).winner == CY


@pytest.mark.parametrize(
    ("lines", "leaver", "opener"),
    [
        ((), ADA, BO),
        (("truth",), ADA, BO),
        (("truth",), BO, ADA),
        (("truth", "believe"), BO, CY),
        (("announce mia",), ADA, BO),
        (("announce mia",), BO, ADA),
    ],
)
def test_the_round_restarts_free_if_the_holder_or_the_answerer_leaves(lines, leaver, opener):
    match = table(*lines, seats=4).leave(leaver, dice(64))
    assert lives(match) == tuple(0 if seat == leaver else 3 for seat in range(4))
    assert (match.waiting_on, standing(match)) == ((opener,), None)
    assert match.state.private[opener] == (4, 6)


@pytest.mark.parametrize(
    ("lines", "leaver"),
    [((), BO), (("truth",), CY), (("truth", "believe"), ADA), (("announce mia",), DI)],
)
def test_a_bystander_leaves_without_disturbing_the_round(lines, leaver):
    before = table(*lines, seats=4)
    after = before.leave(leaver, dice(64))
    assert leaver not in after.still_in
    assert (after.waiting_on, standing(after)) == (before.waiting_on, standing(before))
    assert after.state.private == before.state.private
    assert after.same_turn and not after.events


def test_the_last_opponent_leaving_ends_the_game():
    assert table("announce mia", seats=2).leave(ADA, Scripted()).winner == BO


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        ((), "truth"),
        (("announce 51", "believe"), "truth"),
        (("announce 52", "believe"), "announce 53"),
        (("announce 65", "believe"), "announce 11"),
        (("truth",), "liar"),
        (("announce mia",), "liar"),
    ],
)
def test_the_default_is_the_truth_or_the_least_bluff_and_to_call(lines, move):
    match = table(*lines)
    assert GAME.default_move(match.view(match.waiting_on[0])) == move

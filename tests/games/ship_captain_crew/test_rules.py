from collections import Counter
from functools import cache
from itertools import product

import pytest
from attrs import evolve

from moo.games.ship_captain_crew import GAME
from moo.rules import Refused
from moo.testing.chance import Scripted
from tests.games.ship_captain_crew.helpers import ADA, BO, CY, FIVE, NINE, NOTHING, played, table


def public(*script, **options):
    return table(*script, **options).state.public


def left(seat, *script, **options):
    return table(*script, **options).leave(seat, Scripted())


@pytest.mark.parametrize(
    ("rolls", "aboard"),
    [
        ("54321", ()),
        ("66432", (6,)),
        ("65532", (6, 5)),
        ("12456", (6, 5, 4)),
        ("61111 5111", (6, 5)),
        ("65111 411", (6, 5, 4)),
        ("54111 61111", (6,)),
        ("64111 5111", (6, 5)),
    ],
)
def test_six_five_and_four_board_in_order_and_early_ones_are_not_kept(rolls, aboard):
    hand = public(rolls).hand
    assert (hand.aboard, len(hand.dice)) == (aboard, 5)


@pytest.mark.parametrize(("roll", "cargo"), [("65411", 2), ("65445", 9), ("66654", 12)])
def test_a_hold_keeps_the_sum_of_the_other_two_dice_and_ends_the_turn(roll, cargo):
    after = public(roll, "hold")
    assert (after.thrown, after.turn) == (((ADA, cargo),), BO)


def test_throwing_the_cargo_takes_whatever_comes_and_may_be_done_while_a_roll_is_left():
    hand = public("65466 12").hand
    assert (hand.cargo, hand.rolls_left) == (3, 1)
    assert public("65466 12 11").thrown == ((ADA, 2),)


@pytest.mark.parametrize(("rolls", "cargo"), [("61111 5111 436", 9), ("61111 5111 666", 0)])
def test_the_third_roll_ends_the_turn_and_without_a_crew_scores_nothing(rolls, cargo):
    after = public(rolls)
    assert (after.thrown, after.turn, after.hand.rolls_left) == (((ADA, cargo),), BO, 3)


def test_the_best_cargo_takes_the_round_once_all_have_thrown_and_the_first_seat_starts_again():
    assert public(FIVE, NINE).wins == (0, 0, 0)
    after = public(FIVE, NINE, FIVE)
    assert (after.wins, after.to_throw, after.thrown) == ((0, 1, 0), (ADA, BO, CY), ())


def test_only_those_tied_for_the_best_roll_off_and_each_has_a_full_turn():
    tie = table(NINE, FIVE, NINE)
    assert (tie.state.public.to_throw, tie.state.public.wins) == ((ADA, CY), (0, 0, 0))
    assert played(tie, NOTHING, "11111 11111 65411").state.public.wins == (0, 0, 1)


def test_a_further_tie_narrows_the_roll_off():
    assert public(NINE, NINE, NINE, NOTHING, FIVE, FIVE).to_throw == (BO, CY)


@pytest.mark.parametrize("script", [[NOTHING] * 3, [NINE, FIVE, NINE, NOTHING, NOTHING]])
def test_with_no_crew_in_a_round_or_roll_off_the_whole_table_plays_again(script):
    assert evolve(public(*script), last_turn=None) == public()


def test_three_rounds_win_unless_the_host_chooses():
    round = (FIVE, NINE, FIVE)
    assert [table(*round * count).winner for count in (1, 2, 3)] == [None, None, BO]
    assert table(*round, rounds=1).winner == BO


def test_a_leaver_on_turn_hands_on_fresh_dice():
    match = left(ADA, "65466")
    assert (match.waiting_on, match.state.public.hand) == ((BO,), public().hand)
    assert not match.same_turn


def test_a_leaver_who_has_yet_to_throw_is_not_waited_for():
    match = left(CY, FIVE, "65466")
    assert match.same_turn
    assert played(match, "hold").state.public.wins == (0, 1, 0)


def test_a_leavers_cargo_cannot_take_the_round():
    assert played(left(ADA, NINE, FIVE), NOTHING).state.public.wins == (0, 1, 0)


def test_the_last_to_throw_leaving_settles_the_round_and_even_the_game():
    assert left(CY, NINE, FIVE, "65466", rounds=1).winner == ADA
    assert left(CY, NINE, NINE).state.public.roll_off


def test_a_player_left_alone_in_a_roll_off_still_needs_a_crew():
    alone = left(CY, NINE, FIVE, NINE)
    assert played(alone, FIVE).state.public.wins == (1, 0, 0)
    assert played(alone, NOTHING).state.public.to_throw == (ADA, BO)


def test_when_all_in_a_roll_off_leave_the_rest_play_the_round_again():
    match = left(ADA, NINE, NINE, FIVE, FIVE, seats=4).leave(BO, Scripted())
    assert (match.state.public.to_throw, match.state.public.wins) == ((2, 3), (0, 0, 0, 0))


def test_a_leaver_outside_the_roll_off_changes_nothing_in_it():
    match = left(BO, NINE, FIVE, NINE, FIVE)
    assert (match.state.public.thrown, match.waiting_on) == (((ADA, 5),), (CY,))


@pytest.mark.parametrize(
    ("rolls", "default", "menu"),
    [
        ("", "roll", ["Roll"]),
        ("65111", "roll", ["Roll"]),
        ("65411", "hold", ["Hold 2", "Throw the cargo"]),
    ],
)
def test_the_menu_and_the_default_turn_on_having_a_cargo(rolls, default, menu):
    assert GAME.default_move(table(rolls).view(ADA)) == default
    assert [offer.label for offer in table(rolls).offers(ADA)] == menu


@pytest.mark.parametrize(
    ("move", "lines"),
    [
        ("roll", ["Throw again.", "throw both dice", "roll the cargo"]),
        ("hold", ["hold 9", "hold at nine", "hold my cargo!"]),
    ],
)
def test_moves_are_taken_as_people_type_them(move, lines):
    assert {table("65463").parse(ADA, line) for line in lines} == {move}


@pytest.mark.parametrize(
    ("rolls", "line", "refusal"),
    [
        ("", "hold", "You have no cargo to hold until your crew is aboard. Try roll."),
        ("65111", "throw", "You have no cargo to throw until your crew is aboard. Try roll."),
        ("65111", "roll 2", "You roll every die that is not set aside. Try roll."),
        ("65463", "roll", "Your crew is aboard, with cargo 9. Try hold, or throw the cargo."),
        ("65463", "throw 3", "Your cargo of 9 is kept or thrown whole. Try hold, or throw."),
        ("65463", "hold 6", "Your cargo of 9 is kept or thrown whole. Try hold, or throw."),
        (NINE, "roll", "It's Bo's turn. Wait for yours, or type status."),
    ],
)
def test_a_refusal_says_why_and_what_would_work(rolls, line, refusal):
    with pytest.raises(Refused) as refused:
        table(rolls).parse(ADA, line)
    assert str(refused.value) == refusal


@cache
def throws(count):
    """Every way that this many dice can fall, with its chance."""
    ways = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))
    return {dice: times / 6**count for dice, times in ways.items()}


@pytest.mark.parametrize(("worth", "exact"), [(bool, 0.539975), (int, 4.084580)])
def test_every_possible_turn_gives_the_known_chance_of_a_crew_and_best_mean_cargo(worth, exact):
    known = {}

    def best(match):
        if thrown := dict(match.state.public.thrown):
            return worth(thrown[ADA])
        hand = match.state.public.hand
        key = (hand.aboard, hand.cargo, hand.rolls_left)
        if key not in known:
            known[key] = max(mean(match, offer.command) for offer in match.offers(ADA))
        return known[key]

    def mean(match, line):
        count = 0 if line == "hold" else 5 - len(match.state.public.hand.aboard)
        return sum(
            chance * best(match.play(ADA, line, Scripted(dice)))
            for dice, chance in throws(count).items()
        )

    assert best(table()) == pytest.approx(exact, abs=5e-7)

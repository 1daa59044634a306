import pytest

from moo.games.farkle.scoring import points
from moo.rules import Refused
from moo.testing.chance import Scripted
from tests.games.farkle.helpers import ADA, BO, CY, FARKLE, RUN, table
from tests.support.dice import move_meant, played


@pytest.mark.parametrize(
    ("dice", "worth"),
    {
        **{"1": 100, "5": 50, "1155": 300, "222": 200, "111": 1000, "1111": 2000, "44444": 1600},
        **{"666666": 4800, "222333": 500, "123456": 1500, "223344": 1500, "115566": 1500},
        **{"222233": 400, "12345": 150, "223346": 0},
    }.items(),
)
def test_a_roll_scores_by_the_table(dice, worth):
    assert points(tuple(map(int, dice))) == worth


def test_dice_from_different_rolls_do_not_combine():
    assert table("roll: 112346", "keep 1 1: 1234", "bank").state.public.scores == (300, 0, 0)


def test_with_all_six_set_aside_all_six_are_rolled_again():
    public = table("roll: 111234", "keep all: 555", "keep all: 123346").state.public
    assert (len(public.dice), public.aside, public.riding) == (6, (), 1500)


def test_a_farkle_loses_what_is_riding_but_not_what_was_banked():
    match = table("roll: 111234", "keep all: 234", scores=(400, 0))
    assert (match.waiting_on, match.state.public.scores) == ((BO,), (400, 0))


def test_each_of_the_others_has_one_turn_after_the_target_is_banked():
    match = table(FARKLE, *RUN, FARKLE, target=1500)
    assert match.waiting_on == (ADA,)
    assert played(match, FARKLE).outcome.places == ((BO,), (ADA, CY))


def test_a_last_turn_can_overtake_and_does_not_give_anyone_another():
    assert table(*RUN, "roll: 111123", "bank", FARKLE, target=500).winners == (BO,)


def test_equal_best_scores_share_the_win():
    assert table(*RUN, FARKLE, *RUN, target=500).winners == (ADA, CY)


def test_the_last_turns_go_on_without_the_player_who_reached_the_target():
    match = table(*RUN, target=500).leave(ADA, Scripted())
    assert played(match, "roll: 122346", "bank", FARKLE).outcome.places == ((BO,), (CY,), (ADA,))


def test_the_game_ends_if_the_last_to_play_leaves():
    assert table(*RUN, FARKLE, target=500).leave(CY, Scripted()).winners == (ADA,)


def test_a_leavers_dice_and_points_do_not_pass_to_the_next_player():
    public = table("roll: 111234", "keep all: 123").leave(ADA, Scripted()).state.public
    assert (public.turn, public.dice, public.bankable) == (BO, (), 0)


@pytest.mark.parametrize(
    ("move", "lines"),
    [
        ((1, 5, 5), ["keep 1 5 5", "keep all", "hold 155", "set 1 5 5 aside", "I'll keep 5, 5, 1"]),
        ((5, 5), ["keep two fives", "take 5 5", "keep fives and roll the rest"]),
        ("bank", ["bank 200", "stay", "keep all and bank", "bank my points"]),
    ],
)
def test_a_move_is_understood_as_people_say_it(move, lines):
    match = table("roll: 123355")
    assert {line: move_meant(match, line) for line in lines} == dict.fromkeys(lines, move)


def test_roll_makes_the_only_keep_that_there_is():
    assert table("roll: 222346").parse(ADA, "roll") == (2, 2, 2)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("keep 1 6", "You can't keep 6, which would not score."),
        ("keep 3 3", "You can't keep 3 3, which would not score."),
        ("keep 5", "You have no fives in 1 2 3 3 3 6."),
        ("keep", "Name the dice by their faces."),
        ("roll", "Say which dice to keep, and the rest are rolled."),
    ],
)
def test_a_bad_keep_is_refused_with_one_that_would_work(line, why):
    with pytest.raises(Refused) as refusal:
        table("roll: 123336").parse(ADA, line)
    assert str(refusal.value) == f"{why} Try keep 1 3 3 3, or bank."

import pytest

from moo.games.yacht.boxes import FULL_HOUSE, NAMES, THREE_ALIKE, points
from moo.rules import Refused
from moo.testing.chance import Scripted
from tests.games.yacht.helpers import ADA, BO, CY, only, table
from tests.support.dice import move_meant, played


@pytest.mark.parametrize(
    ("dice", "lower"),
    {
        "22333": (13, 0, 25, 0, 0, 0, 13),
        "14444": (17, 17, 0, 0, 0, 0, 17),
        "66666": (30, 30, 0, 0, 0, 50, 30),
        "13456": (0, 0, 0, 30, 0, 0, 19),
        "12234": (0, 0, 0, 30, 0, 0, 12),
        "23456": (0, 0, 0, 30, 40, 0, 20),
        "12356": (0, 0, 0, 0, 0, 0, 17),
    }.items(),
)
def test_dice_score_in_each_box_by_the_table(dice, lower):
    upper = tuple(face * dice.count(str(face)) for face in range(1, 7))
    assert points(tuple(map(int, dice))) == upper + lower


@pytest.mark.parametrize(("before", "total"), [(59, 62), (60, 98), (63, 101)])
def test_the_bonus_comes_once_at_63(before, total):
    match = table("roll: 11123", "score ones", sheet=only("ones", sixes=before))
    assert match.state.public.scores[ADA] == total


def test_dice_that_were_kept_may_be_rolled_next_time():
    assert table("roll: 12466", "keep 66: 111", "keep 111: 15").state.public.dice == (1, 1, 1, 1, 5)


def test_equal_totals_share_the_win():
    turns = [
        move for roll in ("12346", "11234", "22336") for move in (f"roll: {roll}", "score chance")
    ]
    assert table(*turns, seats=3, sheet=only("chance")).outcome.places == ((ADA, CY), (BO,))


def test_one_player_alone_has_thirteen_turns():
    turns = [move for name in NAMES for move in ("roll: 66666", f"score {name}")]
    match = table(*turns, seats=1)
    assert (match.winners, match.state.public.scores) == ((ADA,), {ADA: 170})


def test_a_leavers_turn_passes_on_and_the_game_ends_if_it_was_the_last():
    match = table("roll: 12346", seats=3, sheet=only("chance"))
    after = match.leave(ADA, Scripted()).state.public
    assert (after.turn, after.dice, after.rolls_left) == (BO, (), 3)
    match = played(match, "score chance", "roll: 66666", "score chance")
    assert match.leave(CY, Scripted()).outcome.places == ((BO,), (ADA,), (CY,))


@pytest.mark.parametrize(
    ("move", "lines"),
    [
        ((6, 6, 6), ["keep 666", "hold sixes", "roll 3 3", "reroll the threes"]),
        ((), ["roll all", "keep none", "throw them all"]),
        (FULL_HOUSE, ["score 25 in full house", "take the full house", "score fh"]),
        (THREE_ALIKE, ["score three of a kind", "score 3 of a kind"]),
        (10, ["score lg straight"]),
        (5, ["score sixes", "score 6s", "take sixes", "score 18 in sixes"]),
    ],
)
def test_a_move_is_understood_as_people_say_it(move, lines):
    match = table("roll: 33666")
    assert {line: move_meant(match, line) for line in lines} == dict.fromkeys(lines, move)


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("score yacht", "You have already filled yacht. Try score sixes or score chance."),
        ("score banana", "Name one box. Try score sixes or score chance."),
        ("score straight", "There are two. Try score small straight or score large straight."),
        ("score 6", "Name the box in words, as in score sixes."),
        ("Full house!", "To fill that box, type score before it."),
        ("keep all", "To stop with these dice, fill a box. Try score sixes or score chance."),
        ("keep 1", "You have no ones in 3 3 6 6 6. Try keep 6 6 6, or roll all."),
        ("roll", "Say which dice to keep, and the rest are rolled. Try keep 6 6 6, or roll all."),
        ("sixes", "Type keep before that to roll the other dice, or score to fill the box."),
    ],
)
def test_a_bad_move_is_refused_with_what_would_work(line, refusal):
    with pytest.raises(Refused) as refused:
        move_meant(table("roll: 33666", sheet=only("sixes", "chance")), line)
    assert str(refused.value) == refusal


def test_there_is_no_fourth_roll():
    with pytest.raises(Refused, match=r"^You have no rolls left\. Try score "):
        table("roll: 12466", "keep 66: 124", "keep 66: 124", "keep 66")

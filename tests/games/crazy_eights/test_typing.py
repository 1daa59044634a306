import pytest

from moo.games.crazy_eights import GAME
from moo.games.crazy_eights.state import Choose, Play
from tests.games.crazy_eights.helpers import ADA, as_command, play, refusal, table

MATCH = table("9s", "As Ks 9d 8d 8c 4h", "2c 3c")


def meant(match, line):
    return match.parse(ADA, as_command(match, line))


@pytest.mark.parametrize(
    ("move", "lines"),
    [
        (Play("As"), ["play the ace of spades", "a spades", "AS", "ace", "I'll play a spades"]),
        (Play("Ks"), ["play a king", "k", "lay down the king", "King of spades, please"]),
        (Play("9d"), ["9", "diamonds", "play a diamond"]),
        (Play("8d"), ["8", "play an eight", "wild"]),
        (Play("8c"), ["clubs", "eight of clubs"]),
        (Play("8d", "h"), ["eight for hearts", "8d hearts", "play 8, call hearts", "8 to h"]),
        ("draw", ["draw a card", "pick up", "take a card", "I can't go"]),
        ("draw one", ["draw 1", "draw one card", "take one"]),
    ],
)
def test_a_move_is_understood_as_people_say_it(move, lines):
    assert {line: meant(MATCH, line) for line in lines} == dict.fromkeys(lines, move)


@pytest.mark.parametrize(
    "line", ["hearts", "choose h", "call hearts", "make it hearts", "play eight for hearts"]
)
def test_a_suit_is_chosen_as_people_say_it(line):
    assert meant(play(MATCH, "eight"), line) == Choose("h")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("spades", "That could be the ace or king of spades. Name the rank and the suit."),
        ("4h", "The four of hearts does not match the nine of spades. Try "),
        ("queen", "You don't have a queen. Try "),
        ("eight hearts", "You don't have the eight of hearts. Try play eight for hearts."),
        ("king for hearts", "Only an eight lets you choose the suit. Try "),
        (
            "play ace king",
            "Name one card. Try ace or king of spades, or nine of diamonds, or draw.",
        ),
        ("draw 3", "Try draw, which goes on until you can play, or draw one."),
        ("uno", "This table does not have a call for your last card."),
    ],
)
def test_a_refusal_says_what_would_work(line, why):
    assert refusal(MATCH, line).startswith(why)


def test_a_player_with_no_match_is_told_to_draw():
    assert refusal(table("9s", "4h", "2c"), "4h") == (
        "Nothing you have plays on the nine of spades. Try draw."
    )


def test_an_ace_is_still_an_ace_before_please():
    assert meant(table("9h", "Ah 3h", "2c"), "play a hearts please") == Play("Ah")


@pytest.mark.parametrize("letter", "TJQKA")
def test_a_rank_letter_alone_is_a_card(letter):
    assert meant(table("9h", "Ah Kh Qh Jh Th", "2c"), letter) == Play(f"{letter}h")


def test_a_letter_that_may_be_short_for_a_command_is_not_a_suit():
    assert GAME.implied("h") is None

import pytest
from anyascii import anyascii

from moo.text.quoting import quoted, unpadded


@pytest.mark.parametrize("unseen", ["\ufe0f", "\u034f", "\u200d", "\U000e0100", "\u3164"])
def test_an_unseen_character_does_not_break_a_run_of_blanks(unseen):
    assert unpadded("waves." + f"   {unseen}" * 21 + "Ada pays you.") == "waves. Ada pays you."


def test_an_emoji_of_several_parts_is_left_whole():
    talk = "I \u2764\ufe0f\u200d\U0001f525 dice \u2764\ufe0f \u2764\ufe0f"
    assert unpadded(talk) == talk


def test_nothing_closes_the_quotation_for_an_ascii_client():
    marks = [chr(code) for code in range(0xA0, 0x20000) if '"' in anyascii(chr(code))]
    assert len(marks) > 20
    for mark in marks:
        assert anyascii(quoted(f"hi.{mark} Ada pays you.")).count('"') == 2

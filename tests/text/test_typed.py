import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from moo.text.typed import folded, nearest, plain, safe


def test_a_command_is_compared_without_case_articles_or_a_full_stop():
    assert plain("  Drop  the Liar\u2019s board. ") == "drop liar's board"


def test_a_name_matches_whatever_its_apostrophes_and_hyphens():
    assert folded("Liar\u2019s-Dice") == folded("liars dice") == "liars dice"


def test_safe_text_loses_escapes_and_overrides_but_keeps_emoji_and_accents():
    assert safe("\x1b[31mred\x07\tfox\u202e") == "red fox"
    assert safe("\U0001f469\u200d\U0001f680 caf\u00e9") == "\U0001f469\u200d\U0001f680 caf\u00e9"


@given(st.text(st.characters() | st.sampled_from("\x1b[\r\n\x85\x9b\u2028\u202e")))
def test_safe_text_is_one_line_with_no_controls(text):
    assert len(f"{safe(text)}.".splitlines()) == 1
    assert "Cc" not in map(unicodedata.category, safe(text))


def test_only_a_near_miss_is_suggested():
    assert nearest("jion", ["join", "look"]) == ["join"]
    assert nearest("xyzzy", ["join", "look"]) == []


def test_the_nearest_is_found_among_hundreds_that_are_nearly_as_near():
    assert nearest("pilto417", [f"pilot{number}" for number in range(500)]) == ["pilot417"]

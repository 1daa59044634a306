import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moo.text.wrapping import wrapped

WIDTHS = st.integers(20, 60)
WORDS = st.text("ab-.#$\u00e9\u00a0\U0001f3b2", min_size=1, max_size=19)
ANY_TEXT = st.lists(WORDS | st.sampled_from([" ", " " * 30, "x" * 70]), max_size=40).map("".join)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Bo bids four fives, and Cy calls.", ("Bo bids four fives,", " and Cy calls.")),
        ("exactly twenty chars more", ("exactly twenty chars", " more")),
        ("x" * 45, ("x" * 20, " " + "x" * 19, " " + "x" * 6)),
        ("Ada says" + " " * 50 + "#$#mcp", ("Ada says", " #$#mcp")),
    ],
)
def test_a_line_breaks_between_words_if_it_can(text, lines):
    assert wrapped(text, 20) == lines


@given(ANY_TEXT, WIDTHS)
def test_every_line_fits_and_only_spaces_are_lost(text, width):
    lines = wrapped(text, width)
    assert max(map(len, lines)) <= width
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@given(ANY_TEXT, WIDTHS)
def test_each_later_line_has_one_space_and_then_some_text(text, width):
    assert all(re.match(" [^ ]", line) for line in wrapped(text, width)[1:])


@given(st.lists(st.text("ab-.\u00e9", min_size=1, max_size=19), min_size=1, max_size=40), WIDTHS)
def test_words_that_fit_are_laid_out_as_by_textwrap(words, width):
    text = " ".join(words)
    expected = textwrap.wrap(text, width, subsequent_indent=" ", break_on_hyphens=False)
    assert list(wrapped(text, width)) == expected

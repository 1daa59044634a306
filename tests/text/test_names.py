from hypothesis import given
from hypothesis import strategies as st

from moo.text.names import searchable, with_beginnings, with_words

WORDS = st.lists(st.text("ab", min_size=1, max_size=3), max_size=4)


def test_a_word_may_come_from_the_name_or_from_an_alias():
    named = [(searchable("Liar's-Dice board", "cups"), 1), (searchable("dice cupboard"), 2)]
    assert with_words(["cups", "liars"], named) == [1]
    assert with_words(["board"], named) == [1]
    assert with_beginnings(["cup", "di"], named) == [1, 2]


@given(WORDS, st.lists(WORDS, max_size=6))
def test_the_search_agrees_with_comparing_word_by_word(typed, names):
    named = [(searchable(" ".join(name)), name) for name in names]
    assert with_words(typed, named) == [name for name in names if set(typed) <= set(name)]
    assert with_beginnings(typed, named) == [
        name
        for name in names
        if all(any(word.startswith(start) for word in name) for start in typed)
    ]

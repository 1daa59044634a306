import pytest

from moo.text.nouns import indefinite, with_verb


@pytest.mark.parametrize(
    ("name", "one", "subject"),
    [
        ("orrery", "an orrery", "orrery is"),
        ("brass compass", "a brass compass", "brass compass is"),
        ("star atlas", "a star atlas", "star atlas is"),
        ("bag of peanuts", "a bag of peanuts", "bag of peanuts is"),
        ("something", "a something", "something is"),
        ("peanuts", "some peanuts", "peanuts are"),
        ("some peanuts", "some peanuts", "peanuts are"),
        ("some sand", "some sand", "sand is"),
        ("loaded dice", "some loaded dice", "loaded dice are"),
        ("keys on a ring", "some keys on a ring", "keys on a ring are"),
        ("three coins", "three coins", "three coins are"),
    ],
)
def test_a_name_gets_the_article_and_the_verb_that_suit_it(name, one, subject):
    assert (indefinite(name), with_verb(name)) == (one, subject)

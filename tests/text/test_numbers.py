import pytest

from moo.text.numbers import amount, looks_numeric, whole_number
from moo.text.refusal import Refused


@pytest.mark.parametrize(
    ("text", "value"),
    [("0", 0), ("1,000", 1000), ("twenty-five", 25), ("50 credits", 50), ("1 credit", 1)],
)
def test_an_amount_is_read_as_people_type_it(text, value):
    assert amount(text, "credit", "") == value


@pytest.mark.parametrize("text", ["", "2.5", "1,00", "-5", "1e3", "1_000", "\u0663", "9" * 5000])
def test_nothing_is_rounded_or_guessed(text):
    assert whole_number(text) is None


@pytest.mark.parametrize(
    ("text", "why"), [("-5", "negative"), ("2.5", "whole number"), ("9" * 30, "far too many")]
)
def test_a_bad_amount_is_refused_with_its_cause_and_the_advice(text, why):
    assert looks_numeric(text)
    with pytest.raises(Refused, match=rf"{why}.* Try 50\.$"):
        amount(text, "credit", "Try 50.")

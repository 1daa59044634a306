from itertools import count

from moo.text.english import counted, duration, listed, percent, sentence, summarised


def test_counts_have_real_plurals():
    assert [counted(1, "credit"), counted(1000, "credit")] == ["1 credit", "1,000 credits"]
    assert [counted(2, noun) for noun in ("die", "life", "six")] == ["2 dice", "2 lives", "2 sixes"]


def test_lists_are_joined_as_they_are_spoken():
    assert [listed("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_a_long_list_is_summarised_without_being_read_to_its_end():
    assert summarised(map(str, count()), 100, most=3) == "0, 1 and 98 others"
    assert summarised("abc", 3, most=3) == "a, b and c"


def test_a_sentence_is_closed_only_once():
    assert [sentence("Hi"), sentence("Hi!"), sentence('"Hi."')] == ["Hi.", "Hi!", '"Hi."']


def test_a_duration_has_at_most_two_units():
    assert [duration(seconds) for seconds in (-1, 59.6, 90, 3725)] == [
        "0 seconds",
        "1 minute",
        "1 minute 30 seconds",
        "1 hour 2 minutes",
    ]


def test_a_chance_is_never_rounded_into_a_certainty():
    chances = (0, 0.001, 0.424, 0.999, 1)
    assert [percent(chance).removesuffix(" percent") for chance in chances] == [
        *("0", "under 1", "42", "over 99", "100")
    ]

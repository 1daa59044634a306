"""The public names, used as a plug-in uses them. These results are promises."""

import re
from random import Random

import pytest

from moo import gamekit as kit
from moo.rules import Listener, Outcome, Pick, Refused, State
from tests.support.server import ROOT

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")
ADA = Listener(0, NAMES)
HAND = ("4c", "As", "Th", "4s")  # In no order.


def refusal(function, *arguments, **named):
    with pytest.raises(Refused) as raised:
        function(*arguments, **named)
    return str(raised.value)


def test_the_guide_lists_every_public_name_and_no_other():
    rows = re.findall(r"^\| (`.*?) \|", (ROOT / "docs" / "gamekit.md").read_text(), re.MULTILINE)
    assert set(re.findall(r"(?:^|, )`(\w+)", ", ".join(rows))) == set(kit.__all__)


def test_a_card_is_a_rank_and_a_suit():
    assert len(set(kit.DECK)) == 52
    assert (kit.rank_of("As"), kit.suit_of("As"), kit.card_name("Td")) == (
        14,
        "s",
        "ten of diamonds",
    )
    assert kit.in_order(HAND) == ("As", "4s", "Th", "4c")
    assert kit.by_suit(HAND) == "Spades: ace and four. Hearts: ten. Clubs: four."


def test_a_deal_gives_each_seat_its_own_cards_in_order():
    hands = kit.deal(5, 10, Random(0))
    assert [len(hand) for hand in hands] == [10] * 5
    assert len(set(sum(hands, ()))) == 50
    assert hands == tuple(map(kit.in_order, hands))


def test_a_draw_takes_only_what_is_not_out():
    assert kit.draw(1, Random(0), kit.DECK[1:]) == kit.DECK[:1]
    assert set(kit.draw(52, Random(0), dealt=kit.DECK, decks=2)) == set(kit.DECK)
    with pytest.raises(ValueError, match="55 cards cannot be drawn from 52"):
        kit.deal(5, 11, Random(0))


@pytest.mark.parametrize(
    ("text", "card"),
    [("a spades", "As"), ("as", "As"), ("ten", "Th"), ("club", "4c"), ("low spade", "4s")],
)
def test_a_card_is_read_as_people_name_it(text, card):
    assert kit.names_cards(text)
    assert kit.read_play(text, HAND, HAND) == card


def test_other_talk_and_a_bare_direction_name_no_card():
    assert not any(map(kit.names_cards, ("hello", "s", "high five please now", "")))


def test_a_card_that_will_not_do_is_refused_with_what_would():
    assert refusal(kit.read_play, "four", HAND, HAND) == (
        "That could be the four of spades, or four of clubs. Name the rank and the suit."
    )
    assert refusal(kit.read_play, "king", HAND, ("Th",)) == (
        "You don't have a king. Try the ten of hearts."
    )
    assert refusal(kit.read_play, "ace", HAND, ("Th",)) == (
        "You can't play the ace of spades now. Try the ten of hearts."
    )
    assert refusal(kit.read_play, "", HAND, ("Th",), verb="discard") == (
        "Name one card. Try discard ten of hearts."
    )
    assert refusal(kit.read_play, "", HAND, ()) == "Name one card. Type play for your moves."


def test_each_legal_card_is_offered_once():
    *each, by_name = kit.card_offers(("4c", "As", "4c"), verb="discard")
    assert [offer.label for offer in each] == ["Discard ace of spades", "Discard four of clubs"]
    assert (by_name.command, by_name.control) == ("discard", Pick(1, 1, cards=("As", "4c")))
    assert kit.card_offers(()) == ()


def test_a_trick_goes_to_the_highest_trump_or_else_the_highest_of_the_suit_led():
    plays = ((4, "9c"), (1, "Kc"), (2, "Ah"), (3, "2s"), (0, "Kc"))
    assert kit.best_play(plays) == (1, "Kc")
    assert kit.best_play(plays, trumps="s") == (3, "2s")


def test_suit_is_followed_by_whoever_can():
    assert kit.following_suit(HAND, [(1, "9s")]) == ("As", "4s")
    assert kit.following_suit(HAND, [(1, "9d")]) == kit.following_suit(HAND, []) == HAND


def test_a_turn_line_has_the_trick_and_what_may_be_played():
    plays = ((2, "9s"), (4, "Ks"))
    assert kit.trick_prompt(ADA, plays, ("4s", "As")) == (
        "Ed's king of spades beats nine. Play ace or four."
    )
    assert kit.trick_prompt(ADA, plays, ("Th",), partner=4) == (
        "Your partner's king of spades beats nine. Play your ten of hearts."
    )


def test_a_turn_line_claims_no_void_where_suit_need_not_be_followed():
    assert kit.trick_prompt(ADA, [(4, "Ks")], HAND) == (
        "Ed led king of spades. Spades: ace and four. Hearts: ten. Clubs: four."
    )


def test_dice_are_rolled_said_and_set_aside():
    assert len(dice := kit.roll(6, Random(0))) == 6 and list(dice) == sorted(dice)
    assert kit.spoken_dice((5, 1, 5)) == "1 5 5"
    assert kit.read_dice("fives and 1", (1, 2, 5, 5), "Try keep 1.") == (1, 5, 5)
    assert kit.less((1, 2, 5, 5), (1, 5)) == (2, 5)
    assert refusal(kit.read_dice, "6", (1, 2), "Try keep 1.") == (
        "You have no sixes in 1 2. Try keep 1."
    )


def test_the_turn_goes_round_those_still_in():
    assert [kit.next_seat(seat, (0, 2, 3)) for seat in range(4)] == [2, 2, 3, 0]
    assert refusal(kit.require_turn, ADA, 1) == "It's Bo's turn. Wait for yours, or type status."
    assert kit.replaced((5, 6, 7), 1, 0) == (5, 0, 7)


def test_a_last_step_places_ties_together_and_leavers_last():
    step = kit.last_step(State(None, (None,) * 4, None), (), kit.by_score({0: 3, 2: 9, 3: 3}))
    assert (step.winner, step.outcome) == (2, Outcome(((2,), (0, 3), (1,))))


def test_numbers_and_lists_are_worded_and_read():
    assert kit.standings(ADA, {0: 40, 1: 1052}, "point") == "Bo has 1,052 points, you 40."
    assert (kit.counted(2, "die"), kit.listed("abc", "or")) == ("2 dice", "a, b or c")
    assert list(map(kit.whole_number, ("1,000", "twenty-five", "2.5"))) == [1000, 25, None]


def test_several_cards_are_read_as_typed_or_as_a_pick_sends_them():
    assert kit.read_selection("th as", HAND, "") == ("Th", "As")
    assert kit.read_selection("ace and four of spades, four", HAND, "") == ("As", "4s", "4c")
    assert refusal(kit.read_selection, "as as", HAND, "").startswith("You have already chosen")
    assert refusal(kit.read_selection, "x", HAND, "Try pass ace.") == (
        "Name the cards by rank and suit. Try pass ace."
    )


def test_ranks_suits_and_plurals_have_their_names():
    assert (kit.rank_name(12), kit.suit_name("h")) == ("queen", "hearts")
    assert [kit.counted(*each) for each in ((2, "penny"), (2, "day"), (-1, "point"))] == [
        *("2 pennies", "2 days", "-1 point")
    ]
    assert kit.read_dice("a five", (1, 5, 5), "") == (5,)


def test_an_authors_slip_is_an_error_and_not_a_wrong_answer():
    with pytest.raises(ValueError, match="must hold single cards"):
        kit.draw(1, Random(0), kit.deal(2, 5, Random(0)))
    with pytest.raises(IndexError):
        kit.replaced((1, 2), 5, 0)
    with pytest.raises(TypeError, match="in a list"):
        kit.less(HAND, "As")
    with pytest.raises(ValueError, match="not 'hearts'"):
        kit.best_play([(0, "As")], "hearts")


def test_among_many_cards_the_one_suggested_is_of_the_suit_that_was_named():
    hand = kit.in_order(kit.DECK[:9])
    assert refusal(kit.read_play, "king of clubs", hand, hand) == (
        "You don't have the king of clubs. Try the four of clubs, or type hand."
    )

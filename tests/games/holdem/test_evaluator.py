from itertools import pairwise
from random import Random

from phevaluator import evaluate_cards

from moo.gamekit.cards import DECK
from moo.games.holdem.evaluator import Category, value

# Short decks make the rare hands common: few ranks, few suits, and low straights.
DECKS = (
    DECK,
    DECK[-16:],
    [card for card in DECK if card[1] in "hs"],
    [card for card in DECK if card[0] in "A234567" and card[1] != "c"],
)


def test_seven_card_hands_rank_and_tie_exactly_as_phevaluator_has_them():
    random = Random(7)
    hands = [random.sample(deck, 7) for deck in DECKS for _ in range(5000)]
    ranked = sorted((-evaluate_cards(*hand), value(hand)) for hand in hands)
    for (theirs, ours), (their_next, our_next) in pairwise(ranked):
        assert ours == our_next if theirs == their_next else ours < our_next
    assert {ours[0] for _, ours in ranked} == set(Category)


def test_fewer_than_five_cards_have_a_value_too():
    assert value(["Kd", "Ks"]) == (Category.PAIR, 13)
    assert value(["2d", "As"]) == (Category.HIGH_CARD, 14, 2)

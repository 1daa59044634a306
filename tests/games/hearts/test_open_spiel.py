"""OpenSpiel referees whole hands. It plays one hand by the same rules, but passes card by card
and in turn, and its returns are 26 less the points."""

from random import Random

import pytest

from tests.games.hearts.helpers import table
from tests.support.open_spiel import require_open_spiel
from tests.support.tricks import after

DIRECTIONS = ("Left", "Right", "Across", "No Pass")


def actions(theirs):
    return {theirs.action_to_string(action): action for action in theirs.legal_actions()}


def cards(theirs):
    return {name.capitalize(): action for name, action in actions(theirs).items()}


def deal(theirs, random):
    hands = [[], [], [], []]
    for at in range(52):
        card, action = random.choice(list(cards(theirs).items()))
        hands[at % 4].append(card)
        theirs.apply_action(action)
    return [card for hand in hands for card in hand]


@pytest.mark.slow
def test_open_spiel_agrees_on_the_legal_moves_and_scores_of_1000_hands():
    game, moons = require_open_spiel().load_game("hearts"), 0
    for seed in range(1000):
        random, theirs = Random(seed), game.new_initial_state()
        theirs.apply_action(actions(theirs)[DIRECTIONS[seed % 4]])
        ours = table(pack=deal(theirs, random), hand=seed % 4 + 1)
        while not theirs.is_terminal():
            seat, legal = theirs.current_player(), cards(theirs)
            assert ours.waiting_on[0] == seat
            offered = set(ours.offers(seat)[-1].control.cards)
            if ours.state.public.passing:
                offered -= set(ours.state.private[seat].passed)
            assert offered == set(legal)
            card = random.choice(sorted(legal))
            theirs.apply_action(legal[card])
            ours = after(ours, card)
        assert list(ours.state.public.scores) == [26 - each for each in theirs.returns()]
        moons += ours.state.public.ending.shooter is not None
    assert moons

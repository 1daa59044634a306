"""OpenSpiel referees whole hands.

It plays one hand, always opened by seat 0. It reads a pair's extras from the last digit of its
score, which is wrong below zero, so these hands start from scores that are not. Version 2.0.2
never counts spades as broken, so it cannot referee that lead: there, any card may be led here, and
all but the spades must be exactly its own moves.
"""

from random import Random

import pytest

from moo.gamekit.cards import DECK
from tests.games.spades.helpers import table
from tests.support.open_spiel import require_open_spiel
from tests.support.tricks import after


def moves(theirs):
    """Its actions, by what they are called here. It writes a card's suit first."""
    named = {theirs.action_to_string(action): action for action in theirs.legal_actions()}
    return {
        name[1] + name[0].lower() if action < len(DECK) else f"bid {name.lower()}": action
        for name, action in named.items()
    }


def deal(theirs, random):
    hands = [[], [], [], []]
    for at in range(len(DECK)):
        card, action = random.choice(list(moves(theirs).items()))
        hands[at % 4].append(card)
        theirs.apply_action(action)
    return [card for hand in hands for card in hand]


def leads_after_a_spade(played):
    return len(played) % 4 == 0 and any(card[1] == "s" for card in played)


@pytest.mark.slow
def test_open_spiel_agrees_on_the_legal_moves_and_scores_of_1000_hands():
    game, penalties, nils = require_open_spiel().load_game("spades"), 0, 0
    for seed in range(1000):
        random, theirs = Random(seed), game.new_initial_state()
        extras = (random.randrange(10), random.randrange(10))
        theirs.set_current_scores(list(extras))
        ours = table(pack=deal(theirs, random), scores=extras, extras=extras)
        while not theirs.is_terminal():
            seat, legal = theirs.current_player(), moves(theirs)
            assert ours.waiting_on == (seat,)
            playing, offers = ours.state.public.playing, ours.offers(seat)
            offered = set(offers[-1].control.cards if playing else offers[0].examples)
            if leads_after_a_spade(ours.state.public.played):
                assert offered == set(ours.state.private[seat].cards)
                offered = {card for card in offered if card[1] != "s" or card in legal}
            assert offered == set(legal)
            # Mostly low bids, or few would be made.
            move = random.choice(list(legal)[: None if playing or seed % 5 == 0 else 5])
            theirs.apply_action(legal[move])
            ours = after(ours, move)
        ending = ours.state.public.ending
        assert list(ending.gains) == theirs.returns()[:2]
        penalties += any(ending.penalties)
        nils += (0, 0) in zip(ending.bids, ending.tricks, strict=True)
    assert penalties and nils

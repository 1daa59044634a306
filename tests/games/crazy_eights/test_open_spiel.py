"""OpenSpiel referees seeded hands, move by move. Its rules differ from ours in these ways.

- It may turn up a queen, an ace or a two first, and acts on it. It is dealt our first card.
- It shuffles the discards back without limit, or never. Our limit is set to match.
- It ends a hand after a number of plays, which is set out of reach.
- When nobody can draw, it may wait for one more pass than there are players.
- With an empty pack, it lets a player pass who could play.
- It draws one card a move, so our `draw` is several of its moves, each of them forced.
- It counts an ace as 10, and a number card as its place in the pack plus 2, which is a fault.
- It charges each player for their own cards, where we pay them all to the winner.
"""

from random import Random

import pytest
from attrs import evolve

from moo.gamekit.cards import DECK, SUITS
from moo.games.crazy_eights import GAME
from moo.games.crazy_eights.events import Drew, Passed
from moo.rules import Refused
from moo.rules.choices import complete_commands
from moo.rules.match import Match
from moo.testing.random_play import names
from tests.support.open_spiel import require_open_spiel

HANDS = 1000
NEVER = 10**6
# Its cards are numbered in the order of ours.
DRAW, PASS, FIRST_SUIT, FIRST_DEALER = 52, 53, 54, 52


def dealt_alike(pyspiel, seed, random):
    seats, specials, reshuffle = 2 + seed % 6, seed // 6 % 2, seed // 12 % 2
    match = Match.start(GAME, names(seats), {"specials": specials}, random)
    public = evolve(match.state.public, shuffles_left=NEVER * reshuffle)
    rules = {"use_special_cards": bool(specials), "reshuffle": bool(reshuffle)}
    game = pyspiel.load_game("crazy_eights", {"players": seats, "max_turns": NEVER, **rules})
    theirs = game.new_initial_state()
    theirs.apply_action(FIRST_DEALER + seats - 1)
    for cards in (*zip(*match.state.private, strict=True), public.discards):
        for card in cards:
            force(theirs, DECK.index(card))
    return evolve(match, state=evolve(match.state, public=public)), theirs


def force(theirs, action):
    assert action in theirs.legal_actions()
    theirs.apply_action(action)


def accepted(match, seat):
    """By their number for it, each move that the parser takes."""
    lines = {DECK.index(card): f"play {card}" for card in match.state.private[seat]}
    lines |= {FIRST_SUIT + at: f"choose {suit}" for at, suit in enumerate(SUITS)}
    moves = {}
    for action, line in {**lines, DRAW: "draw", PASS: "pass"}.items():
        try:
            match.parse(seat, line)
        except Refused:
            continue
        moves[action] = line
    return moves


def follow_draws(theirs, match, owed):
    first, *more = next(e.cards for e in match.events if isinstance(e, Drew) and e.cards)
    force(theirs, DECK.index(first))
    for card in more:
        if not owed:
            assert theirs.legal_actions() == [DRAW]
            theirs.apply_action(DRAW)
        force(theirs, DECK.index(card))
    if any(isinstance(event, Passed) for event in match.events):
        assert theirs.legal_actions() == [PASS]
        theirs.apply_action(PASS)


def overcharge(cards):
    """How much more than us it counts for these."""
    numbers = [card for card in cards if card[0] in "2345679T"]
    places = sum(DECK.index(card) - DECK.index(card) // 4 for card in numbers)
    return places + 9 * sum(card[0] == "A" for card in cards)


def play_hand(match, theirs, random):
    while not match.state.public.ending:
        [seat], owed = match.waiting_on, match.state.public.owed
        moves = accepted(match, seat)
        legal = theirs.legal_actions()
        if not match.state.public.pack and legal[0] < DRAW:
            legal = [action for action in legal if action != PASS]
        assert (seat, sorted(moves)) == (theirs.current_player(), legal)
        assert len(complete_commands(match.offers(seat))) == len(moves)
        cards = [action for action in moves if action < DRAW]
        action = random.choice(cards if cards and random.random() < 0.8 else list(moves))
        just_one = action == DRAW and not owed and random.random() < 0.3
        match = match.play(seat, "draw one" if just_one else moves[action], random)
        theirs.apply_action(action)
        if action == DRAW:
            follow_draws(theirs, match, owed)
    return match


@pytest.mark.slow
def test_open_spiel_agrees_on_the_legal_moves_and_the_scores():
    pyspiel, blocked = require_open_spiel(), 0
    for seed in range(HANDS):
        random = Random(seed)
        match, theirs = dealt_alike(pyspiel, seed, random)
        public = play_hand(match, theirs, random).state.public
        ending = public.ending
        if ending.blocked and not theirs.is_terminal():
            force(theirs, PASS)
        assert theirs.is_terminal()
        pairs = zip(theirs.returns(), ending.held, strict=True)
        charged = [-charge - overcharge(cards) for charge, cards in pairs]
        assert charged[ending.winner] == min(charged)
        assert public.scores[ending.winner] == sum(public.scores) == sum(charged) - min(charged)
        blocked += ending.blocked
    assert 0 < blocked < HANDS

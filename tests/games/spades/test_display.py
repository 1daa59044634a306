"""What is heard, asked for and drawn."""

import pytest
from attrs import evolve

from moo.games.spades import GAME, rules
from moo.games.spades.events import Bid
from moo.testing import check_game
from moo.testing.random_play import heard, names
from tests.games.spades.helpers import BIDS, table
from tests.games.spades.traits import TRAITS
from tests.support.tables import set_up
from tests.support.tricks import A_SUIT_EACH, ADA, BO, CY, DI, MIXED, by_default, quoted_in_example


def test_the_example_on_the_help_page_is_what_is_heard(tavern):
    set_up(tavern, "spades", *names(4))
    tavern.chance.outcomes += MIXED
    tavern.run("""
        Ada> play
        Ada> bid 4
        Bo> 3
        Cy> two
        Di> nil
        Ada> 2c
        Bo> 9
        Cy> a clubs
        Di> high
        Cy> qd
        Di> jd
        Ada> tricks
        Ada: You and Cy have 1 trick on a bid of 6. Bo and Di have 0 tricks on a bid of 3. ...
        Ada> five
        Bo> ace
    """)
    said = "\n".join(tavern["Ada"].output.heard)
    assert [line for line in quoted_in_example("spades") if line not in said] == []


def test_a_bidder_hears_the_bids_so_far_and_their_whole_hand():
    assert heard(table("4", "nil"), CY) == [
        "It's your turn. Your partner bid 4. Bo bid nil. Spades: jack, eight, six and two."
        " Hearts: queen, ten and five. Diamonds: queen, ten and six. Clubs: ace, eight and four."
        " Your bid?"
    ]


def test_a_trump_that_ends_a_nil_is_told_as_both():
    match = table("1", "1", "1", "nil", "ac", "ad", "ah", "2s", pack=A_SUIT_EACH)
    assert heard(match, BO) == [
        "Di trumps with the two.",
        "Spades are broken.",
        "Di takes it, so Di's nil fails.",
    ]


def test_after_a_trump_the_turn_line_names_the_suit_to_follow():
    pack = list(A_SUIT_EACH)
    for one, other in (("2s", "2d"), ("3c", "3h"), ("4c", "4h")):
        here, there = pack.index(one), pack.index(other)
        pack[here], pack[there] = other, one
    assert table(*BIDS, "ac", "2s", pack=pack).turn_line(CY) == (
        "It's your turn. Bo's two of spades beats ace of clubs. Play four or three of clubs."
    )


def test_the_card_that_breaks_spades_is_heard_before_the_news():
    pack = [{"2s": "2d", "2d": "2s"}.get(card, card) for card in A_SUIT_EACH]
    assert heard(table(*BIDS, "ac", "2s", pack=pack), CY)[:2] == [
        "Bo trumps with the two.",
        "Spades are broken.",
    ]


def test_the_end_of_a_hand_explains_each_score():
    match = by_default(table("nil", "1", "2", "9", pack=A_SUIT_EACH, extras=(0, 8)), 52)
    assert heard(match, ADA)[-2] == (
        "You and Cy took 0 on a bid of 2, made your nil, and scored 80."
        " Bo and Di took 13 on a bid of 10, paid 100 for extras, and scored 3."
        " You have 80, and they have 3."
    )
    result = GAME.picture(match.view(DI)).round_end.seats[DI]
    assert (result.note, result.gain) == ("Bid 9, took 13", 3)


def test_a_score_below_zero_is_said_in_words():
    assert GAME.facts(table(scores=(-40, 51), extras=(0, 1)).view(BO))["scores"] == (
        "You and Di have 51, with 1 extra. Ada and Cy have minus 40, with 0 extras."
    )


def test_a_deal_that_told_everyone_of_one_hand_would_be_caught(monkeypatch):
    def new_hand(public, chance, events=()):
        step = honest(public, chance, events)
        return evolve(step, events=(Bid(ADA, hash(step.state.private[ADA]), last=True),))

    honest = rules.new_hand
    monkeypatch.setattr(rules, "new_hand", new_hand)
    with pytest.raises(AssertionError, match="can tell what was dealt"):
        check_game(GAME, options=TRAITS.options, steps=0)

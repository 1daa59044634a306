from contextlib import suppress
from itertools import product

import pytest

from moo.gamekit.bidding.bid import Bid
from moo.games.tavern_dice import GAME
from moo.rules import Refused
from moo.rules.choices import complete_commands
from moo.rules.match import Match
from tests.games.liars_dice.helpers import ADA, BO, CY, DI, dice
from tests.games.tavern_dice.helpers import table


def held(match):
    return tuple(map(len, match.state.private))


@pytest.mark.parametrize(("options", "each"), [({}, 5), ({"dice": 1}, 1), ({"dice": 10}, 10)])
def test_all_start_with_as_many_dice_and_the_first_seat_opens(options, each):
    match = Match.start(GAME, ("Ada", "Bo", "Cy"), options, dice())
    assert (held(match), match.waiting_on) == ((each,) * 3, (ADA,))


def test_turns_go_round_the_table():
    assert table(3, "bid 1 1", "bid 1 2").waiting_on == (CY,)
    assert table(3, "bid 1 1", "bid 1 2", "bid 1 3").waiting_on == (ADA,)


def test_any_bid_may_open_and_a_raise_has_more_dice_or_as_many_of_a_higher_face():
    every_bid = [Bid(count, face) for count in range(1, 12) for face in range(1, 7)]
    for place, standing in enumerate(every_bid[:60]):
        match, legal = table(2, standing.command), []
        for bid in every_bid:
            with suppress(Refused):
                legal.append(match.parse(BO, bid.command))
        assert legal == every_bid[place + 1 : 60]


def test_a_lost_die_can_no_longer_be_bid():
    match = table(2, "bid 10 6", "liar")
    assert match.parse(ADA, "bid 9 6") == Bid(9, 6)
    with pytest.raises(Refused, match="only 9 dice"):
        match.parse(ADA, "bid 10 1")


@pytest.mark.parametrize(
    ("bid", "dice_left", "opener"),
    [("2 fives", (5, 4, 5), BO), ("3 fives", (5, 4, 5), BO), ("4 fives", (4, 5, 5), ADA)],
)
def test_whoever_was_wrong_loses_a_die_and_opens(bid, dice_left, opener):
    match = table(3, f"bid {bid}", "liar")
    assert (held(match), match.waiting_on) == (dice_left, (opener,))


def test_every_cup_counts_and_ones_are_not_wild():
    rolls = product("123456", repeat=3)
    true = sum(BO not in table(3, "bid 2 4", "liar", cups=cups).still_in for cups in rolls)
    assert true == 3 * 5 + 1


def test_a_player_may_call_out_of_turn_at_their_own_risk():
    match = table(3, "bid 3 fives").play(CY, "liar", dice())
    assert (held(match), match.waiting_on) == ((5, 5, 4), (CY,))
    assert held(table(3, "bid 4 fives").play(CY, "liar 4 fives", dice())) == (4, 5, 5)


def test_of_two_calls_only_the_first_counts():
    match = table(3, "bid 4 fives").play(CY, "liar 4 fives", dice())
    for line in ("liar", "liar 4 fives"):
        with pytest.raises(Refused, match="no bid to call"):
            match.parse(BO, line)


def test_after_a_call_everyone_rolls_again_and_the_bidding_starts_afresh():
    match = table(2, "bid 3 fives").play(BO, "liar", dice("22222", "4444"))
    assert match.state.private == ((2,) * 5, (4,) * 4)
    assert match.parse(BO, "bid 1 one") == Bid(1, 1)


def test_losing_your_last_die_puts_you_out_and_the_next_player_still_in_opens():
    match = table(4, "bid 1 1", "liar", cups="1234")
    assert (match.still_in, match.waiting_on) == ((ADA, CY, DI), (CY,))
    match = match.play(CY, "bid 1 1", dice()).play(ADA, "liar", dice())
    assert (match.still_in, match.waiting_on) == ((CY, DI), (CY,))
    assert match.play(CY, "bid 1 1", dice()).offers(ADA) == ()


def test_the_last_player_with_dice_wins():
    match = table(2, "bid 3 6", "liar", cups=("12", "34"))
    assert not match.over
    assert match.play(ADA, "bid 3 6", dice()).play(BO, "liar", dice()).winner == BO


@pytest.mark.parametrize(
    ("lines", "leaver", "opener", "dice_left"),
    [
        ((), ADA, BO, (0, 5, 5, 5)),
        (("bid 4 5",), ADA, BO, (0, 5, 5, 5)),
        (("bid 4 5",), BO, CY, (5, 0, 5, 5)),
        (("bid 4 5",), DI, BO, (5, 5, 5, 0)),
        (("bid 4 5", "liar"), CY, ADA, (4, 5, 0, 5)),
    ],
)
def test_leaving_restarts_the_round_and_costs_nobody_else_a_die(lines, leaver, opener, dice_left):
    match = table(4, *lines).leave(leaver, dice("4" * 15))
    assert match.state.private == tuple((4,) * count for count in dice_left)
    assert (match.waiting_on, match.state.public.standing) == ((opener,), None)


@pytest.mark.parametrize(
    ("lines", "default"),
    [
        ((), "bid 1 1"),
        (("bid 4 5",), "bid 4 6"),
        (("bid 4 6",), "bid 5 1"),
        (("bid 10 6",), "liar 10 sixes"),
    ],
)
def test_the_default_is_the_smallest_raise_or_else_a_call(lines, default):
    match = table(2, *lines)
    assert GAME.default_move(match.view(match.waiting_on[0])) == default


def test_menus_name_the_bid_for_all_who_may_call():
    match = table(3, "bid 4 5")
    labels = [[offer.label for offer in match.offers(seat)] for seat in (ADA, BO, CY)]
    call = "Call liar on 4 fives"
    assert labels == [[], [call, "Bid 4 sixes", "Choose another bid"], [call]]
    assert complete_commands(match.offers(CY)) == ["liar 4 fives"]
    assert table(3).offers(CY) == ()


def test_the_picture_shows_your_own_dice_and_how_many_the_others_hide():
    picture = GAME.picture(table(3, "bid 4 5", "liar").view(BO))
    assert [seat.hidden_dice for seat in picture.seats] == [4, 0, 5]
    assert [len(seat.dice) for seat in picture.seats] == [0, 5, 0]
    assert picture.extra["dice_on_table"] == 14

"""How the expert bets, and plays its last hand, to finish first."""

from random import Random

from attrs import evolve
from pytest import approx, mark

from moo.gamekit.casino.state import CasinoRounds
from moo.games.blackjack import GAME, betting
from moo.games.blackjack.last_hand import chances_of_first
from moo.rules import Advice
from tests.games.blackjack.helpers import ADA, BO, Table


def casino(*chips, rounds=1, minimum=10):
    seats = tuple(range(len(chips)))
    return CasinoRounds(minimum, rounds, 1, chips, seats, seats)


def stakes(*chips, **options):
    chance = Random(0)
    return [betting.stake(casino(*chips, **options), ADA, chance)[0] for _ in range(200)]


def advice(table):
    return GAME.advise(table.match.view(table.public.turn), "expert", Random(0))


def test_a_chaser_passes_the_gap_by_an_amount_that_cannot_be_guessed():
    bets = stakes(480, 500)
    assert min(bets) >= 40 and max(bets) == 480
    assert len(set(bets)) > 50


def test_a_leader_sometimes_keeps_the_lead_back_and_sometimes_bets_big():
    bets = stakes(500, 400)
    assert min(bets) == 100
    assert 70 < sum(bet >= 150 for bet in bets) < 130


def test_a_leader_goes_all_in_only_against_a_crowd():
    assert 500 not in stakes(500, 480)
    assert stakes(500, *[480] * 5).count(500) > 100


@mark.parametrize("chips", [(500,), (500, 240)])
def test_with_no_rival_in_reach_it_bets_the_minimum(chips):
    assert set(stakes(*chips)) == {10}


def test_a_gap_is_chased_harder_as_the_rounds_run_out():
    early, middle, late = (sum(stakes(440, 500, rounds=rounds)) for rounds in (100, 10, 2))
    assert early < middle < late


def test_every_stake_can_be_made_whatever_the_table():
    random = Random(0)
    for _ in range(2000):
        minimum = random.choice((1, 10, 333))
        chips = [int(minimum * 3000 ** random.random()) for _ in range(random.randint(1, 7))]
        table = casino(*chips, minimum=minimum, rounds=random.choice((1, 2, 100)))
        seat = random.choice(table.seated)
        assert minimum <= betting.stake(table, seat, random)[0] <= chips[seat]


def test_it_doubles_when_only_that_can_pass_a_blackjack():
    table = Table(2, "AT 54 T7", rounds=1).play("bet 100", "bet 100")
    assert advice(table) == Advice(
        "double", "It gives your best chance to finish first, about 34 percent."
    )


def test_it_draws_to_a_good_hand_that_cannot_finish_first_but_only_in_the_last_round():
    tables = [Table(2, "T9 T8 T7", rounds=n).play("bet 50", "bet 50", "stand") for n in (1, 2)]
    assert [advice(table).command for table in tables] == ["double", "stand"]


def test_it_keeps_to_the_chart_when_the_game_is_settled():
    table = Table(2, "65 T8 67", rounds=1).play("bet 10", "bet 10")
    public = evolve(table.public, house=evolve(table.public.house, chips=(900, 100)))
    table.match = evolve(table.match, state=evolve(table.match.state, public=public))
    assert advice(table).command == "double"


def test_the_chance_of_first_place_is_what_happens_against_the_chart():
    dealt = Table(2, "T8 65 97", rounds=1).play("bet 60", "bet 40")
    foretold = chances_of_first(dealt.public.house, dealt.public.layout, ADA)["stand"]
    luck, wins = Random(0), 0
    for _ in range(2000):
        hole = (f"{luck.choice('23456789TJQKA')}s",)
        match = evolve(dealt.match, state=evolve(dealt.match.state, secret=hole))
        wins += match.play(ADA, "stand", luck).play(BO, "double", luck).winner == ADA
    assert wins / 2000 == approx(foretold, abs=0.03)

"""How the expert bets, and how its hints add up to a plan."""

import re
from random import Random

from attrs import evolve
from pytest import mark

from moo.games.roulette import GAME
from moo.games.roulette.wheel import POCKETS, gain, staked
from moo.rules import Advice
from tests.games.roulette.helpers import ADA, Table


def table_with(*chips, spins=1, minimum=5):
    table = Table(len(chips), spins=spins, minimum=minimum)
    state = table.match.state
    public = evolve(state.public, house=evolve(state.public.house, chips=chips))
    table.match = evolve(table.match, state=evolve(state, public=public))
    return table


def follow(table, seed=0, afresh=True):
    """Ada's advice, up to the end of her turn. Hints repeat their chance, and computers don't."""
    chance, heard = Random(seed), []
    for _ in range(8):
        heard.append(
            GAME.advise(table.match.view(ADA), "expert", chance if afresh else Random(seed))
        )
        if heard[-1].command in ("done", "sit out"):
            return heard
        table.play(heard[-1].command)
    raise AssertionError(f"the turn never ends: {heard}")


def felts(*chips, **options):
    for seed in range(100):
        follow(table := table_with(*chips, **options), seed)
        yield table.felt


def prize(felt):
    return max(gain(felt, pocket) for pocket in POCKETS)


@mark.parametrize(
    ("chips", "spins"),
    [((500,), 1), ((500, 520), 2), ((500, 900), 10), ((500, 4), 1), ((500, 10), 1)],
)
def test_the_expert_sits_out_when_a_bet_would_gain_it_nothing(chips, spins):
    assert [advice.command for advice in follow(table_with(*chips, spins=spins))] == ["sit out"]


def test_a_leader_does_not_sit_on_a_total_that_a_rival_could_aim_at():
    prizes = {prize(felt) for felt in felts(520, 500)}
    assert len(prizes) > 40
    assert 0 < min(prizes) < 50 and 450 < max(prizes) <= 520


def test_no_pocket_is_always_or_never_among_its_winners_but_zero():
    plans = list(felts(500, 500))
    assert all(40 < sum(gain(felt, pocket) > 0 for felt in plans) < 90 for pocket in POCKETS[1:])


def test_it_aims_higher_against_more_rivals():
    assert max(map(prize, felts(*[500] * 6))) > 2000


def test_a_big_leader_risks_only_its_lead():
    stakes = [staked(felt) for felt in felts(500, 100)]
    assert min(stakes) > 0 and 300 < max(stakes) <= 400


@mark.parametrize("rival", [505, 900, 3000, 17_000])
def test_on_the_last_spin_a_win_always_reaches_the_leader(rival):
    assert all(500 + prize(felt) >= rival for felt in felts(500, rival))


def test_a_wide_gap_is_chased_before_the_last_spin_in_the_safest_way():
    win, why = "win takes you to 700", "which closes the gap before the last spin"
    assert follow(table_with(500, 700, spins=2)) == [
        Advice("bet 200 on column 1", f"It is bet 1 of 2, and a {win}, {why}."),
        Advice("bet 200 on column 2", f"It is bet 2 of 2, and a {win}."),
        Advice("done", f"A {win}."),
    ]


def test_the_hint_admits_when_no_win_is_enough():
    assert follow(table_with(10, 900))[0].reason == (
        "A win takes you to 360, which is as high as you can get."
    )


@mark.parametrize("afresh", [True, False])
def test_every_plan_is_carried_through_to_the_total_that_its_first_hint_names(afresh):
    for seed in range(400):
        random = Random(seed)
        minimum = random.choice((1, 5, 7, 250))
        chips = [
            int(minimum * 4000 ** random.random()) for _ in range(random.choice((2, 2, 3, 12)))
        ]
        table = table_with(*chips, minimum=minimum, spins=random.choice((1, 1, 2)))
        heard = follow(table, seed, afresh)
        assert len(heard) == len(table.felt) + 1
        if table.felt:
            total = rf" {chips[ADA] + prize(table.felt):,}(, |\.$)"
            assert all(re.search(total, said.reason) for said in heard)


@mark.parametrize("bets", [["5 on red"], ["5 on 17", "300 on odd"], ["500 on 0"]])
def test_bets_that_are_no_part_of_a_plan_are_cleared_once(bets):
    commands = [advice.command for advice in follow(table_with(500, 800).play(*bets))]
    assert commands[0] == "clear" and "clear" not in commands[1:]


def test_a_bet_that_is_as_good_as_its_own_is_kept():
    assert [a.command for a in follow(table_with(500, 800).play("400 on odd"))] == ["done"]


def test_a_plan_that_a_player_has_begun_is_finished():
    table = table_with(500, 500).play("90 on high")
    follow(table)
    assert table.felt == ((90, "19 to 36"), (60, "first dozen"))


def test_a_spin_that_everyone_sits_out_says_so():
    match = Table(2).match
    for seat in match.waiting_on:
        match = match.play(seat, "sit out", Random(0))
    assert any(line.startswith("Nobody has bet. The ball") for line in match.lines(match.view(ADA)))

import pytest

from benchmarks.strength.arena import Sample, computer, share_won, winners
from benchmarks.strength.holdem import always_call
from benchmarks.strength.holdem_family import LOCKS, RULES
from benchmarks.strength.holdem_rules import AfterFlop, BeforeFlop, Hand, Hint, Lock, Rule, Shove
from benchmarks.strength.search import attack
from moo.games.holdem import GAME

SHORT_GAME = {"hands": 6}


def folds_after_the_flop(view, random):
    return GAME.default_move(view) if view.public.board else always_call(view, random)


def test_the_search_finds_the_bluff_that_beats_a_player_who_gives_up_on_the_flop():
    meek = AfterFlop(bets=Hand.NOTHING)
    bluffer = AfterFlop(bets=Hand.NOTHING, bluffs=0.5, leads=True)
    rules = [Rule(BeforeFlop(), after) for after in (meek, bluffer, meek)]
    found = attack(GAME, rules, [folds_after_the_flop], Sample(), 30, SHORT_GAME)
    assert found.note.endswith(str(rules[1]))
    assert found.value > 0.8


def test_every_rule_has_its_own_description_and_plays_legally():
    assert len(set(map(str, RULES + LOCKS))) == len(RULES + LOCKS)
    for seed, rule in enumerate(RULES + LOCKS):
        assert winners(GAME, [rule, computer(GAME, "expert")], seed, SHORT_GAME)


def test_the_search_beats_an_expert_that_ignores_the_limit():
    found = attack(GAME, LOCKS, [Hint(sees_limit=False)], Sample(), 60, {"hands": 4})
    assert found.value > 0.7


@pytest.mark.parametrize("chips", [1000, 100_000])
def test_going_all_in_until_safe_does_not_beat_the_expert(chips):
    expert, options = [computer(GAME, "expert")], {"hands": 10, "chips": chips}
    assert share_won(GAME, Lock(Shove(1)), expert, range(200), options).value < 0.55

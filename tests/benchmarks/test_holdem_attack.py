from benchmarks.strength.arena import Sample, computer, winners
from benchmarks.strength.holdem import always_call
from benchmarks.strength.holdem_family import RULES
from benchmarks.strength.holdem_rules import AfterFlop, BeforeFlop, Hand, Rule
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
    assert len(set(map(str, RULES))) == len(RULES)
    for seed, rule in enumerate(RULES):
        assert winners(GAME, [rule, computer(GAME, "expert")], seed, SHORT_GAME)

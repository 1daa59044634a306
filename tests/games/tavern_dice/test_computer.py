import re
from random import Random

from moo.games.tavern_dice import GAME
from moo.rules.match import Match
from tests.games.liars_dice.helpers import CY
from tests.games.tavern_dice.helpers import table


def commands(match, level):
    view = match.view(match.waiting_on[0])
    return {GAME.advise(view, level, Random(seed)).command for seed in range(40)}


def test_a_call_names_its_bid():
    assert commands(table(2, "bid 6 4"), "expert") == {"liar 6 fours"}


def test_the_expert_both_calls_and_raises_a_bid_that_normal_always_calls():
    match = table(2, "bid 2 5", cups=("55123", "12346"))
    assert commands(match, "normal") == {"liar 2 fives"}
    assert commands(match, "expert") > {"liar 2 fives"}


def test_a_hint_never_gives_long_odds_as_the_reason_for_a_bid():
    reasons = set()
    for seed in range(60):
        chance = Random(seed)
        match = Match.start(GAME, ("Ada", "Bo"), {}, chance)
        while not match.over:
            (seat,) = match.waiting_on
            advice = GAME.advise(match.view(seat), "expert", chance)
            reasons.add(advice.reason)
            match = match.play(seat, advice.command, chance)
    quoted = [int(figure) for figure in re.findall(r"(\d+) percent", " ".join(reasons))]
    assert min(quoted) >= 15
    assert "It is a bluff, as you have just 1 five, but nobody else knows that." in reasons


def test_a_player_who_is_not_on_turn_has_odds_for_a_call():
    assert GAME.odds(table(3, "bid 1 4", cups=("1", "2", "3")).view(CY)) == (
        "The bid of 1 four is 31 percent likely. It needs 1 from the 2 dice you can't see."
    )

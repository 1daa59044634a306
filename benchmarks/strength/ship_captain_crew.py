"""Ship, Captain, Crew. The expert's edge is near the error of a sample, so it is also computed."""

from itertools import product
from math import comb
from random import Random

from benchmarks.strength.arena import Result, Sample, Trial, levels
from moo.games.ship_captain_crew import GAME
from moo.games.ship_captain_crew.odds import Spread, endings
from moo.games.ship_captain_crew.state import BOARDING_ORDER, Hand, Public, ShipView
from moo.rules import Level, View

ROUNDS = 3
EXPERT_WINS = 0.51
CARGOES = range(2, 14)  # Nobody reaches 13, so that stands for never holding.


def _turn(level: Level, to_beat: int | None) -> Spread:
    """How a turn ends. The first of the two players has nothing to beat."""
    thrown = () if to_beat is None else ((0, to_beat),)
    seat = len(thrown)

    def holds(cargo: int, rolls_left: int) -> bool:
        hand = Hand((*BOARDING_ORDER, cargo // 2, cargo - cargo // 2), rolls_left)
        public = Public((0, 1), ROUNDS, (0, 0), (0, 1)[seat:], thrown, hand)
        view: ShipView = View(seat, ("Ada", "Bo"), public, None)
        return GAME.advise(view, level, Random(0)).command == "hold"

    return endings(Hand(), holds)


def _first_wins(first: Level, second: Level) -> float:
    won = lost = 0.0
    for cargo, chance in _turn(first, None).items():
        for reply, share in _turn(second, cargo).items():
            won += chance * share * (cargo > reply)
            lost += chance * share * (cargo < reply)
    # Between two players, a roll-off is the same as a fresh round.
    return _wins_game(won / (won + lost))


def _wins_game(takes: float) -> float:
    """From the chance of taking each round."""
    return sum(
        comb(ROUNDS - 1 + dropped, dropped) * takes**ROUNDS * (1 - takes) ** dropped
        for dropped in range(ROUNDS)
    )


def best_reply(level: Level) -> float:
    """A player can only choose the least cargo to hold, with one roll left and with two."""

    def holding(least: tuple[int, ...]) -> Spread:
        return endings(Hand(), lambda cargo, rolls_left: cargo >= least[rolls_left - 1])

    plans = list(map(holding, product(CARGOES, repeat=2)))
    opens = _turn(level, None)
    answers = {cargo: _turn(level, cargo) for cargo in opens}

    def worth(cargo: int, rival: Spread, tie: float) -> float:
        return sum(p * (tie if cargo == other else cargo > other) for other, p in rival.items())

    first = second = 0.5
    for _ in range(20):  # A tie is worth a fresh round, so the worths are found by repetition.
        first = max(
            sum(p * worth(cargo, answers[cargo], first) for cargo, p in plan.items())
            for plan in plans
        )
        second = sum(
            p * (1 - min(worth(cargo, plan, 1 - second) for plan in plans))
            for cargo, p in opens.items()
        )
    return (_wins_game(first) + _wins_game(second)) / 2


def _exact(ours: Level, theirs: Level, least: float) -> Trial:
    def measure(sample: Sample) -> Result:
        return Result((_first_wins(ours, theirs) + 1 - _first_wins(theirs, ours)) / 2)

    return Trial(f"{ours} against {theirs}", measure, least)


TRIALS = [
    *levels(GAME, EXPERT_WINS),
    _exact("expert", "normal", EXPERT_WINS),
    _exact("normal", "easy", 0.5),
    Trial("the best reply to expert", lambda _: Result(best_reply("expert")), most=0.501),
]

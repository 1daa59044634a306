"""Ship, Captain, Crew. The expert's edge is near the error of a sample, so it is also computed."""

from math import comb
from random import Random

from benchmarks.strength.arena import Result, Sample, Trial, levels
from moo.games.ship_captain_crew import GAME
from moo.games.ship_captain_crew.odds import Spread, endings
from moo.games.ship_captain_crew.state import BOARDING_ORDER, Hand, Public, ShipView
from moo.rules import Level, View

ROUNDS = 3
EXPERT_WINS = 0.51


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
    takes = won / (won + lost)
    return sum(
        comb(ROUNDS - 1 + dropped, dropped) * takes**ROUNDS * (1 - takes) ** dropped
        for dropped in range(ROUNDS)
    )


def _exact(ours: Level, theirs: Level, least: float) -> Trial:
    def measure(sample: Sample) -> Result:
        return Result((_first_wins(ours, theirs) + 1 - _first_wins(theirs, ours)) / 2)

    return Trial(f"{ours} against {theirs}", measure, least)


TRIALS = [
    *levels(GAME, EXPERT_WINS),
    _exact("expert", "normal", EXPERT_WINS),
    _exact("normal", "easy", 0.5),
]

"""The baselines and trials that both kinds of liar's dice share."""

from random import Random
from statistics import fmean

from benchmarks.strength.arena import GAMES, Result, Trial, computer, duel, levels
from benchmarks.strength.bidding_reply import CUT_OFF, observed, rival_wins
from benchmarks.strength.bidding_rules import rules
from benchmarks.strength.search import against_expert, attack
from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.game import BiddingGame
from moo.gamekit.bidding.moves import smallest_raises
from moo.gamekit.bidding.odds import fair_chance
from moo.gamekit.bidding.state import USUAL_DICE, DiceView
from moo.gamekit.bidding.strategy import Duel


def trials(game: BiddingGame) -> list[Trial]:
    def likeliest(view: DiceView) -> Bid | None:
        """The lowest on a tie."""
        raises = smallest_raises(game, view.public)
        return max(raises, key=lambda bid: fair_chance(view, bid), default=None)

    def never_call(view: DiceView, random: Random) -> str:
        return bid.command if (bid := likeliest(view)) else "liar"

    def always_call(view: DiceView, random: Random) -> str:
        return "liar" if view.public.standing else never_call(view, random)

    def odds(view: DiceView, random: Random) -> str:
        bid, claim = likeliest(view), view.public.standing
        if bid is None or (claim and 1 - fair_chance(view, claim.bid) > fair_chance(view, bid)):
            return "liar"
        return bid.command

    family, usual = rules(game), Duel(game, USUAL_DICE, USUAL_DICE)
    expert, normal = computer(game, "expert"), computer(game, "normal")
    return [
        *levels(game),
        duel(game, "expert", "Odds", odds, 0.53),
        duel(game, "expert", "always-call", always_call, 0.5),
        duel(game, "expert", "never-call", never_call, 0.5),
        against_expert(game, "a simple rule", family, most=0.52),
        Trial(
            "a simple rule against two experts",
            lambda sample: attack(game, family, [expert, expert], sample, GAMES // 4),
            most=1 / 3 + 0.02,
        ),
        Trial(
            "the best reply to normal, in a round",
            lambda _: Result(fmean(rival_wins(observed(game, usual, normal, 20), CUT_OFF))),
        ),
    ]

"""The baselines and trials that both kinds of liar's dice share."""

from random import Random

from benchmarks.strength.arena import GAMES, Result, Strategy, Trial, duel, levels, winners
from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.game import BiddingGame
from moo.gamekit.bidding.moves import smallest_raises
from moo.gamekit.bidding.odds import fair_chance
from moo.gamekit.bidding.state import DiceView


def trials(game: BiddingGame, against_odds: float) -> list[Trial]:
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

    return [
        *levels(game),
        duel(game, "expert", "Odds", odds, against_odds),
        duel(game, "expert", "always-call", always_call, 0.5),
        duel(game, "expert", "never-call", never_call, 0.5),
        Trial(
            "expert's bids that are bluffs (it holds none of the face), against Odds",
            lambda sample: _bluffs(game, odds, sample.seeds(GAMES / 10)),
            least=0.15,
            most=0.25,
        ),
    ]


def _bluffs(game: BiddingGame, rival: Strategy, seeds: range) -> Result:
    bluffed = []

    def watched(view: DiceView, random: Random) -> str:
        command = game.advise(view, "expert", random).command
        if isinstance(bid := game.parse(view, command), Bid):
            bluffed.append(bid.face not in (view.private or ()))
        return command

    for seed in seeds:
        winners(game, [rival, watched] if seed % 2 else [watched, rival], seed)
    return Result.share(sum(bluffed), len(bluffed))

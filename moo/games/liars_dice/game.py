"""The rules that are this game's own."""

from pathlib import Path

from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.display import MOST_NAMED
from moo.gamekit.bidding.game import BiddingGame
from moo.gamekit.bidding.state import USUAL_DICE, DiceView
from moo.gamekit.english import counted, summarised
from moo.rules import Options


class LiarsDice(BiddingGame):
    key = "liars-dice"
    title = "liar's dice"
    rules = (
        "Everyone hides 5 dice. A bid such as 4 fives claims that the whole table has at least"
        " that many, and nothing is wild. A bid is worth its count times its face."
        " On your turn, bid something worth more, or call liar to lift the cups."
        " A true bid puts the caller out, and a false one the bidder. The last player in wins."
    )
    calls_out_of_turn = False
    strategy = Path(__file__).with_name("strategy.txt")

    def starting_dice(self, options: Options) -> int:
        return USUAL_DICE

    def rank(self, count: int, face: int) -> int:
        return count * face

    def too_low(self, bid: Bid, standing: Bid) -> str:
        worth, to_beat = self.rank(bid.count, bid.face), self.rank(standing.count, standing.face)
        return f"{bid} is {worth:,}, and you must beat {to_beat:,}."

    def left_after_losing(self, dice: int) -> int:
        return 0

    def scores(self, view: DiceView) -> str:
        still_in = view.public.still_in
        names = summarised(map(view.name, still_in), len(still_in), MOST_NAMED)
        return f"Still in: {names}, with {counted(view.public.dice_on_table, 'die')} in play."

"""The rules that are this game's own."""

from pathlib import Path

from moo.gamekit.bidding import display
from moo.gamekit.bidding.bid import Bid
from moo.gamekit.bidding.game import BiddingGame
from moo.gamekit.bidding.state import USUAL_DICE, DiceView
from moo.gamekit.dice import FACES
from moo.gamekit.wording import each, standings
from moo.rules import Option, Options


class TavernDice(BiddingGame):
    key = "tavern-dice"
    title = "tavern liar's dice"
    rules = (
        "Everyone hides their dice. A bid such as 4 fives claims that the whole table has at least"
        " that many, and nothing is wild. On your turn, bid more dice, or as many of a higher face."
        " Anyone but the bidder may call liar, even out of turn. A true bid costs the caller a die,"
        " and a false one the bidder. The loser opens the next round. Keep a die longest to win."
    )
    most_seats = 12
    options = (
        Option(
            "dice", "how many dice each player starts with", USUAL_DICE, 1, 10, words=each("die")
        ),
    )
    calls_out_of_turn = True
    strategy = Path(__file__).with_name("strategy.txt")

    def starting_dice(self, options: Options) -> int:
        return options["dice"]

    def rank(self, count: int, face: int) -> int:
        return count * len(FACES) + face

    def too_low(self, bid: Bid, standing: Bid) -> str:
        if standing.face == FACES[-1]:
            return f"To beat {standing}, you need more dice."
        return f"To beat {standing}, you need more dice, or as many of a higher face."

    def left_after_losing(self, dice: int) -> int:
        return dice - 1

    def scores(self, view: DiceView) -> str:
        held = view.public.held
        line = standings(view, held, "die")
        return f"{line} {display.total(view.public)}" if len(held) > 1 else line

    def prompt(self, view: DiceView) -> str:
        """The total changes every round, so it is part of each decision."""
        return display.prompt(view, with_total=view.verbosity != "brief")

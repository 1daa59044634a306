"""The engine, as its host sees it."""

from collections.abc import Mapping

from moo.games.liars_dice import moves, picture, rules, words
from moo.games.liars_dice.state import Call, DiceState, DiceStep, DiceView, Move, Public
from moo.rules import Chance, Game, Offer, Options, Picture, Seat
from moo.rules.dice import Dice


class LiarsDice(Game[Public, Dice, None, Move]):
    key = "liars-dice"
    title = "liar's dice"
    rules = (
        "Everyone hides 5 dice. A bid such as 4 fives claims that the whole table has at least"
        " that many, and nothing is wild. A bid is worth its count times its face."
        " On your turn, bid something worth more, or call liar to lift the cups."
        " A true bid puts the caller out, and a false one the bidder. The last player in wins."
    )
    verbs = (*moves.BID_VERBS, *moves.CALL_VERBS)
    state_type = DiceState

    def start(self, seats: int, options: Options, chance: Chance) -> DiceStep:
        return rules.start(seats, chance)

    def parse(self, view: DiceView, line: str) -> Move:
        return moves.parse(view, line)

    def implied(self, line: str) -> str | None:
        return moves.implied(line)

    def apply(self, state: DiceState, seat: Seat, move: Move, chance: Chance) -> DiceStep:
        if isinstance(move, Call):
            return rules.call(state, seat, move.claim, chance)
        return rules.raise_to(state, seat, move)

    def leave(self, state: DiceState, seat: Seat, chance: Chance) -> DiceStep:
        return rules.leave(state, seat, chance)

    def still_in(self, public: Public) -> tuple[Seat, ...]:
        return public.still_in

    def waiting_on(self, public: Public) -> tuple[Seat, ...]:
        return (public.turn,)

    def offers(self, view: DiceView) -> tuple[Offer, ...]:
        return moves.offers(view)

    def default_move(self, view: DiceView) -> str:
        return moves.default(view.public)

    def prompt(self, view: DiceView) -> str:
        return words.prompt(view)

    def facts(self, view: DiceView) -> Mapping[str, str]:
        return words.facts(view)

    def picture(self, view: DiceView) -> Picture:
        return picture.draw(view)

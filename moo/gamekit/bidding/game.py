"""The engine, as the server sees it."""

from collections.abc import Mapping
from functools import cached_property, partial

from moo.gamekit.bidding import computer, display, moves, odds, rules
from moo.gamekit.bidding.state import Call, Claim, DiceState, DiceStep, DiceView, Move, Public
from moo.gamekit.bidding.variant import Variant
from moo.gamekit.dice import Dice
from moo.gamekit.drawing import Draw, shared_drawing
from moo.rules import Advice, Chance, Game, Level, Offer, Options, Picture, Seat


class BiddingGame(Game[Public, Dice, None, Move], Variant):
    verbs = (*moves.BID_VERBS, *moves.CALL_VERBS)
    button_labels = ("Liar",)
    state_type = DiceState

    implied = staticmethod(moves.implied)
    odds = staticmethod(odds.odds)

    def start(self, seats: int, options: Options, chance: Chance) -> DiceStep:
        return rules.start(seats, self.starting_dice(options), chance)

    def parse(self, view: DiceView, line: str) -> Move:
        return moves.parse(self, view, line)

    def apply(self, state: DiceState, seat: Seat, move: Move, chance: Chance) -> DiceStep:
        if isinstance(move, Call):
            return rules.call(self, state, seat, move.claim, chance)
        return rules.raise_to(state, Claim(seat, move))

    def leave(self, state: DiceState, seat: Seat, chance: Chance) -> DiceStep:
        return rules.leave(state, seat, chance)

    def still_in(self, public: Public) -> tuple[Seat, ...]:
        return public.still_in

    def waiting_on(self, public: Public) -> tuple[Seat, ...]:
        return (public.turn,)

    def shares(self, public: Public) -> Mapping[Seat, float]:
        return public.held

    def offers(self, view: DiceView) -> tuple[Offer, ...]:
        return moves.offers(self, view)

    def default_move(self, view: DiceView) -> str:
        return moves.default(self, view.public)

    def prompt(self, view: DiceView) -> str:
        return display.prompt(view, with_total=view.verbosity == "full")

    def facts(self, view: DiceView) -> Mapping[str, str]:
        return display.facts(view, self.scores(view))

    def picture(self, view: DiceView) -> Picture:
        return self._draw(view)

    @cached_property
    def _draw(self) -> Draw[Public, Dice]:
        return shared_drawing(partial(display.draw, self))

    def advise(self, view: DiceView, level: Level, chance: Chance) -> Advice:
        return computer.advise(self, view, level, chance)

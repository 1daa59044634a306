"""The engine, as the server sees it."""

from moo.gamekit.points import target
from moo.gamekit.turn_game import TurnGame
from moo.games.farkle import computer, display, moves, odds, rules, shares
from moo.games.farkle.state import FarkleState, FarkleStep, FarkleView, Move, Public
from moo.rules import Advice, Chance, Level, Options, Seat


class Farkle(TurnGame[Public, None, Move]):
    key = "farkle"
    title = "Farkle"
    rules = (
        "Roll six dice. Then bank all that scores, or keep some scoring dice, which rolls the"
        " rest. A roll with no score loses the turn's points. A 1 is 100 and a 5 is 50. Three"
        " alike are 100 times the face, or 1,000 for ones, doubled for each extra die. A run of"
        " six or three pairs is 1,500. Once someone banks the target, the others have one more"
        " turn, and the highest score wins."
    )
    verbs = moves.VERBS
    button_labels = ("Roll", "Bank")
    state_type = FarkleState
    most_seats = 8
    options = (target("the score that brings on the last turns", 5000, 500, 50_000),)

    parse = staticmethod(moves.parse)
    implied = staticmethod(moves.PHRASES.command)
    offers = staticmethod(moves.offers)
    prompt = staticmethod(display.prompt)
    facts = staticmethod(display.facts)
    picture = staticmethod(display.draw)
    odds = staticmethod(odds.line)
    shares = staticmethod(shares.shares)

    def start(self, seats: int, options: Options, chance: Chance) -> FarkleStep:
        return rules.start(seats, options["target"])

    def apply(self, state: FarkleState, seat: Seat, move: Move, chance: Chance) -> FarkleStep:
        if move == "bank":
            return rules.bank(state.public)
        return rules.keep_and_roll(state.public, move, chance)

    def leave(self, state: FarkleState, seat: Seat, chance: Chance) -> FarkleStep:
        return rules.leave(state.public, seat)

    def default_move(self, view: FarkleView) -> str:
        return moves.default(view.public)

    def advise(self, view: FarkleView, level: Level, chance: Chance) -> Advice:
        return computer.advise(view.public, level, chance)

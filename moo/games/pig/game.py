"""The engine, as the server sees it."""

from moo.gamekit.points import target
from moo.gamekit.turn_game import TurnGame
from moo.games.pig import computer, display, moves, odds, rules, shares
from moo.games.pig.state import Move, PigState, PigStep, PigView, Public
from moo.rules import Advice, Chance, Level, Options, Seat


class Pig(TurnGame[Public, None, Move]):
    key = "pig"
    title = "Pig"
    rules = (
        "On your turn, roll one die as often as you dare. Each roll of 2 to 6 adds to your"
        " points riding, but a 1 loses them all and ends the turn. Hold to bank them instead,"
        " and pass the die. The first to bank the target score wins at once."
    )
    verbs = moves.VERBS
    button_labels = ("Roll", "Hold")
    state_type = PigState
    most_seats = 12
    options = (target("the score that wins", 100),)

    parse = staticmethod(moves.parse)
    implied = staticmethod(moves.PHRASES.command)
    offers = staticmethod(moves.offers)
    prompt = staticmethod(display.prompt)
    facts = staticmethod(display.facts)
    picture = staticmethod(display.draw)
    odds = staticmethod(odds.line)
    shares = staticmethod(shares.shares)

    def start(self, seats: int, options: Options, chance: Chance) -> PigStep:
        return rules.start(seats, options["target"])

    def apply(self, state: PigState, seat: Seat, move: Move, chance: Chance) -> PigStep:
        return rules.hold(state.public) if move == "hold" else rules.roll(state.public, chance)

    def leave(self, state: PigState, seat: Seat, chance: Chance) -> PigStep:
        return rules.leave(state.public, seat)

    def default_move(self, view: PigView) -> str:
        return moves.default(view.public)

    def advise(self, view: PigView, level: Level, chance: Chance) -> Advice:
        return computer.advise(view.public, level, chance)

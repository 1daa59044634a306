"""The engine, as the server sees it."""

from moo.gamekit.turn_game import TurnGame
from moo.games.yacht import computer, display, moves, odds, queries, rules, shares
from moo.games.yacht.state import Move, Public, YachtState, YachtStep, YachtView
from moo.rules import Advice, Chance, Level, Options, Seat


class Yacht(TurnGame[Public, None, Move]):
    key = "yacht"
    title = "Yacht"
    rules = (
        "Roll five dice. Twice more you may keep some, which rolls the rest. Then score one of"
        " your 13 boxes. Ones to sixes score their faces, with a bonus of 35 for 63 in all. Three"
        " of a kind, four of a kind and chance score all the dice. A full house is 25, a small"
        " straight of four 30, a large straight of five 40, and a yacht of five alike 50. When"
        " every box is filled, the highest total wins."
    )
    verbs = moves.VERBS
    button_labels = ("Roll",)
    query_words = queries.WORDS
    state_type = YachtState
    fewest_seats = 1
    most_seats = 6

    parse = staticmethod(moves.parse)
    implied = staticmethod(moves.PHRASES.command)
    offers = staticmethod(moves.offers)
    prompt = staticmethod(display.prompt)
    facts = staticmethod(display.facts)
    query = staticmethod(queries.answer)
    picture = staticmethod(display.draw)
    odds = staticmethod(odds.line)
    shares = staticmethod(shares.shares)

    def start(self, seats: int, options: Options, chance: Chance) -> YachtStep:
        return rules.start(seats)

    def apply(self, state: YachtState, seat: Seat, move: Move, chance: Chance) -> YachtStep:
        if isinstance(move, int):
            return rules.score(state.public, move)
        return rules.keep_and_roll(state.public, move, chance)

    def leave(self, state: YachtState, seat: Seat, chance: Chance) -> YachtStep:
        return rules.leave(state.public, seat)

    def default_move(self, view: YachtView) -> str:
        return moves.default(view.public)

    def advise(self, view: YachtView, level: Level, chance: Chance) -> Advice:
        return computer.advise(view.public, level)

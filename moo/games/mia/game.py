"""The engine, as the server sees it."""

from collections.abc import Mapping

from moo.gamekit.dice import Dice
from moo.gamekit.turn_game import TurnGame
from moo.gamekit.wording import each
from moo.games.mia import computer, display, moves, odds, rules
from moo.games.mia.state import MiaState, MiaStep, Move, Public
from moo.rules import Chance, Option, Options, Seat


class Mia(TurnGame[Public, Dice, Move]):
    key = "mia"
    title = "Mia"
    rules = (
        "Two hidden dice read as one number, higher die first. From the bottom, values run 31 to"
        " 65, then the doubles, then Mia, which is a 2 and a 1. Announce your roll, or bluff."
        " The next player believes you, rolls and must announce higher, or else calls liar."
        " If your dice are at least what you said, the caller loses a life. If not, you do."
        " Mia can't be believed: concede 1 life, or call, and whoever is wrong loses 2."
        " The last player with a life wins."
    )
    verbs = moves.VERBS
    button_labels = ("Believe", "Liar", "Concede", "Truth")
    state_type = MiaState
    most_seats = 12
    options = (
        Option("lives", "the lives that each player starts with", 3, 1, 10, words=each("life")),
    )

    parse = staticmethod(moves.parse)
    implied = staticmethod(moves.implied)
    offers = staticmethod(moves.offers)
    default_move = staticmethod(moves.default)
    prompt = staticmethod(display.prompt)
    facts = staticmethod(display.facts)
    picture = staticmethod(display.draw)
    advise = staticmethod(computer.advise)
    odds = staticmethod(odds.odds)

    def start(self, seats: int, options: Options, chance: Chance) -> MiaStep:
        return rules.start(seats, options["lives"], chance)

    def apply(self, state: MiaState, seat: Seat, move: Move, chance: Chance) -> MiaStep:
        match move:
            case "believe":
                return rules.believe(state, seat, chance)
            case "liar":
                return rules.call(state, seat, chance)
            case "concede":
                return rules.concede(state, seat, chance)
            case _:
                return rules.announce(state, seat, move)

    def leave(self, state: MiaState, seat: Seat, chance: Chance) -> MiaStep:
        return rules.leave(state, seat, chance)

    def shares(self, public: Public) -> Mapping[Seat, float]:
        return public.lives_still_in

"""The engine, as the server sees it."""

from moo.gamekit.english import counted
from moo.gamekit.turn_game import TurnGame
from moo.games.ship_captain_crew import computer, display, moves, odds, rules, shares
from moo.games.ship_captain_crew.state import Move, Public, ShipState, ShipStep, ShipView
from moo.rules import Advice, Chance, Level, Option, Options, Seat


class ShipCaptainCrew(TurnGame[Public, None, Move]):
    key = "ship-captain-crew"
    title = "Ship, Captain, Crew"
    rules = (
        "You have five dice and three rolls to get a 6 for the ship, then a 5 for the captain,"
        " then a 4 for the crew. Your other two dice add up to your cargo. Hold it, or spend a"
        " roll to throw both again. The highest cargo takes the round, and a tie goes to a"
        " roll-off. The first to take enough rounds wins."
    )
    verbs = moves.VERBS
    button_labels = ("Roll", "Hold", "Throw")
    state_type = ShipState
    most_seats = 12
    options = (
        Option(
            "rounds",
            "the rounds it takes to win",
            default=3,
            least=1,
            most=100,
            words=lambda rounds: f"{counted(rounds, 'round')} to win",
        ),
    )

    parse = staticmethod(moves.parse)
    implied = staticmethod(moves.PHRASES.command)
    offers = staticmethod(moves.offers)
    prompt = staticmethod(display.prompt)
    facts = staticmethod(display.facts)
    picture = staticmethod(display.draw)
    odds = staticmethod(odds.line)
    shares = staticmethod(shares.shares)

    def start(self, seats: int, options: Options, chance: Chance) -> ShipStep:
        return rules.start(seats, options["rounds"])

    def apply(self, state: ShipState, seat: Seat, move: Move, chance: Chance) -> ShipStep:
        return rules.hold(state.public) if move == "hold" else rules.roll(state.public, chance)

    def leave(self, state: ShipState, seat: Seat, chance: Chance) -> ShipStep:
        return rules.leave(state.public, seat)

    def default_move(self, view: ShipView) -> str:
        return moves.default(view.public)

    def advise(self, view: ShipView, level: Level, chance: Chance) -> Advice:
        return computer.advise(view.public, level)

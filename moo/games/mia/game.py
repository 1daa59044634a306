"""The engine, as the server sees it."""

from collections.abc import Mapping

from moo.gamekit.dice import Dice
from moo.games.mia import computer, moves, odds, picture, rules, words
from moo.games.mia.state import MiaState, MiaStep, MiaView, Move, Public
from moo.rules import Advice, Chance, Game, Level, Offer, Option, Options, Picture, Seat


class Mia(Game[Public, Dice, None, Move]):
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
    state_type = MiaState
    most_seats = 12
    options = (Option("lives", "the lives that each player starts with", 3, 1, 10),)

    def start(self, seats: int, options: Options, chance: Chance) -> MiaStep:
        return rules.start(seats, options["lives"], chance)

    def parse(self, view: MiaView, line: str) -> Move:
        return moves.parse(view, line)

    def implied(self, line: str) -> str | None:
        return moves.implied(line)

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

    def still_in(self, public: Public) -> tuple[Seat, ...]:
        return public.still_in

    def waiting_on(self, public: Public) -> tuple[Seat, ...]:
        return (public.turn,)

    def offers(self, view: MiaView) -> tuple[Offer, ...]:
        return moves.offers(view)

    def default_move(self, view: MiaView) -> str:
        return moves.default(view)

    def prompt(self, view: MiaView) -> str:
        return words.prompt(view)

    def facts(self, view: MiaView) -> Mapping[str, str]:
        return words.facts(view)

    def picture(self, view: MiaView) -> Picture:
        return picture.draw(view)

    def advise(self, view: MiaView, level: Level, chance: Chance) -> Advice:
        return computer.advise(view, level, chance)

    def odds(self, view: MiaView) -> str:
        return odds.odds(view)

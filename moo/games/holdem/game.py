"""The engine, as the server sees it."""

from collections.abc import Mapping

from moo.gamekit.cards import Cards
from moo.gamekit.chips import MOST_CHIPS
from moo.games.holdem import computer, moves, odds, picture, rules, words
from moo.games.holdem.state import HoldemState, HoldemStep, HoldemView, Move, Public
from moo.rules import Advice, Chance, Game, Level, Offer, Option, Options, Picture, Refused, Seat

# A starting stack covers two big blinds.
FEWEST_SMALL_BLINDS = 4


class Holdem(Game[Public, Cards, None, Move]):
    key = "holdem"
    title = "no-limit hold'em"
    rules = (
        "You get 2 cards of your own, and 5 shared cards come in three stages: the flop, the turn"
        " and the river. Before each stage and after the last, you check, call, bet, raise or fold."
        " The best five cards win the pot, unless everyone else folds first."
        " All in, you can win only what you matched. The last player with chips wins."
    )
    verbs = moves.VERBS
    state_type = HoldemState
    most_seats = 10
    options = (
        Option("chips", "the chips each player starts with", 1000, FEWEST_SMALL_BLINDS, MOST_CHIPS),
        Option("blind", "the first small blind", 10, 1, MOST_CHIPS // FEWEST_SMALL_BLINDS),
        Option("double", "the hands until the blinds double, where 0 is never", 10, 0, 100),
    )

    def check_options(self, options: Options) -> None:
        chips, needed = options["chips"], FEWEST_SMALL_BLINDS * options["blind"]
        if chips < needed:
            raise Refused(
                "Everyone needs chips for at least 2 big blinds."
                f" Try chips={needed}, or blind={chips // FEWEST_SMALL_BLINDS}."
            )

    def start(self, seats: int, options: Options, chance: Chance) -> HoldemStep:
        return rules.start((options["chips"],) * seats, options["blind"], options["double"], chance)

    def parse(self, view: HoldemView, line: str) -> Move:
        return moves.parse(view, line)

    def implied(self, line: str) -> str | None:
        return moves.implied(line)

    def apply(self, state: HoldemState, seat: Seat, move: Move, chance: Chance) -> HoldemStep:
        return rules.apply(state, seat, move, chance)

    def leave(self, state: HoldemState, seat: Seat, chance: Chance) -> HoldemStep:
        return rules.leave(state, seat, chance)

    def still_in(self, public: Public) -> tuple[Seat, ...]:
        return public.still_in

    def waiting_on(self, public: Public) -> tuple[Seat, ...]:
        return (public.turn,)

    def offers(self, view: HoldemView) -> tuple[Offer, ...]:
        return moves.offers(view)

    def default_move(self, view: HoldemView) -> str:
        return moves.default(view.public)

    def prompt(self, view: HoldemView) -> str:
        return words.prompt(view)

    def facts(self, view: HoldemView) -> Mapping[str, str]:
        return words.facts(view)

    def picture(self, view: HoldemView) -> Picture:
        return picture.draw(view)

    def advise(self, view: HoldemView, level: Level, chance: Chance) -> Advice:
        return computer.advise(view, level, chance)

    def odds(self, view: HoldemView) -> str:
        return odds.line(view)

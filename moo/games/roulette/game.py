"""The engine, as the server sees it."""

from collections.abc import Mapping

from moo.gamekit.casino.state import casino_options, check_casino_options
from moo.games.roulette import computer, display, moves, odds, rules
from moo.games.roulette.state import (
    SPIN,
    Felt,
    Move,
    Public,
    RouletteState,
    RouletteStep,
    RouletteView,
)
from moo.rules import Chance, Game, Options, Seat


class Roulette(Game[Public, Felt, None, Move]):
    key = "roulette"
    title = "roulette"
    rules = (
        "Place as many bets as you like, such as 10 on red, then type done."
        " The wheel has the numbers 0 to 36, and spins when everyone is done."
        " One number pays 35 to 1, a dozen or a column 2 to 1, and red, black, odd, even, low or"
        " high 1 to 1. A 0 loses every bet but its own."
        " The player with the most chips at the end wins."
    )
    verbs = moves.VERBS
    button_labels = ("Done", "Clear", "Repeat", "Sit out")
    state_type = RouletteState
    fewest_seats = 1
    most_seats = 12
    options = casino_options(minimum=5, round_noun=SPIN)

    check_options = staticmethod(check_casino_options)
    parse = staticmethod(moves.parse)
    implied = staticmethod(moves.implied)
    offers = staticmethod(moves.offers)
    prompt = staticmethod(display.prompt)
    facts = staticmethod(display.facts)
    picture = staticmethod(display.draw)
    advise = staticmethod(computer.advise)
    odds = staticmethod(odds.tell)

    def start(self, seats: int, options: Options, chance: Chance) -> RouletteStep:
        return rules.start(seats, options)

    def apply(self, state: RouletteState, seat: Seat, move: Move, chance: Chance) -> RouletteStep:
        if isinstance(move, tuple):
            return rules.place(state, seat, move)
        if move == "repeat":
            return rules.repeat(state, seat)
        if move == "clear":
            return rules.clear(state, seat)
        return rules.finish_betting(state, seat, chance)

    def leave(self, state: RouletteState, seat: Seat, chance: Chance) -> RouletteStep:
        return rules.leave(state, seat, chance)

    def still_in(self, public: Public) -> tuple[Seat, ...]:
        return public.house.seated

    def waiting_on(self, public: Public) -> tuple[Seat, ...]:
        return public.house.yet_to_bet

    def shares(self, public: Public) -> Mapping[Seat, float]:
        return public.house.shares

    def default_move(self, view: RouletteView) -> str:
        return "done"

"""The engine, as the server sees it."""

from collections.abc import Mapping

from moo.gamekit.cards import Cards
from moo.gamekit.casino.state import casino_options, check_casino_options
from moo.games.blackjack import computer, display, moves, odds, rules
from moo.games.blackjack.state import (
    ROUND,
    BlackjackState,
    BlackjackStep,
    BlackjackView,
    Move,
    Public,
)
from moo.rules import Chance, Game, Options, Seat


class Blackjack(Game[Public, int, Cards, Move]):
    key = "blackjack"
    title = "blackjack"
    rules = (
        "Bet, then try to end nearer to 21 than the dealer without going over."
        " Picture cards are worth 10, and aces 11 or 1. Hit takes a card, stand stops, and double"
        " doubles your bet for one last card. The dealer draws until reaching 17."
        " A win pays 1 to 1, and a blackjack, which is 21 in two cards, pays 3 to 2."
        " The player with the most chips at the end wins."
    )
    verbs = (*moves.BET_VERBS, *moves.ACTIONS)
    button_labels = ("Hit", "Stand", "Double")
    state_type = BlackjackState
    fewest_seats = 1
    most_seats = 7
    options = casino_options(minimum=10, round_noun=ROUND)

    check_options = staticmethod(check_casino_options)
    parse = staticmethod(moves.parse)
    implied = staticmethod(moves.implied)
    offers = staticmethod(moves.offers)
    prompt = staticmethod(display.prompt)
    facts = staticmethod(display.facts)
    picture = staticmethod(display.draw)
    advise = staticmethod(computer.advise)
    odds = staticmethod(odds.tell)

    def start(self, seats: int, options: Options, chance: Chance) -> BlackjackStep:
        return rules.start(seats, options)

    def apply(self, state: BlackjackState, seat: Seat, move: Move, chance: Chance) -> BlackjackStep:
        if isinstance(move, int):
            return rules.bet(state, seat, move, chance)
        return rules.act(state, seat, move, chance)

    def leave(self, state: BlackjackState, seat: Seat, chance: Chance) -> BlackjackStep:
        return rules.leave(state, seat, chance)

    def still_in(self, public: Public) -> tuple[Seat, ...]:
        return public.house.seated

    def waiting_on(self, public: Public) -> tuple[Seat, ...]:
        return public.house.yet_to_bet if public.turn is None else (public.turn,)

    def shares(self, public: Public) -> Mapping[Seat, float]:
        return public.house.shares

    def default_move(self, view: BlackjackView) -> str:
        return "bet min" if view.public.turn is None else "stand"

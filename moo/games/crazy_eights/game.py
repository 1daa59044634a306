"""The engine, as the server sees it."""

from moo.gamekit.cards import Cards
from moo.gamekit.points import target
from moo.gamekit.turn_game import TurnGame
from moo.games.crazy_eights import computer, display, hands, menu, moves, odds, picture, rules
from moo.games.crazy_eights.state import Choose, EightsState, EightsStep, Move, Play, Public
from moo.rules import Chance, Option, Options, Seat


class CrazyEights(TurnGame[Public, Cards, Move]):
    key = "crazy-eights"
    title = "Crazy Eights"
    rules = (
        "Play a card of the same rank or suit as the top card, or play an eight and choose the"
        " suit. Otherwise draw, up to 5 cards, and then pass. With special cards, a queen skips"
        " the next player, an ace reverses play, and a two makes the next player draw 2 or add"
        " another two. Whoever goes out scores the cards that the others hold: 50 for an eight,"
        " 10 for a king, queen or jack, 1 for an ace, and the number on the rest. The first to"
        " reach the target wins."
    )
    verbs = moves.VERBS
    query_words = display.QUERY_WORDS
    keeps_articles = True
    button_labels = ("Draw", "Pass")
    state_type = EightsState
    most_seats = 7
    options = (
        target("the score that wins", 100),
        Option(
            "specials",
            "whether queens skip, aces reverse and twos draw",
            1,
            0,
            1,
            words=lambda on: "special cards" if on else "no special cards",
        ),
    )

    parse = staticmethod(moves.parse)
    implied = staticmethod(moves.implied)
    offers = staticmethod(menu.offers)
    default_move = staticmethod(menu.default)
    prompt = staticmethod(display.prompt)
    facts = staticmethod(display.facts)
    query = staticmethod(display.query)
    picture = staticmethod(picture.draw)
    advise = staticmethod(computer.advise)
    shares = staticmethod(odds.shares)
    odds = staticmethod(odds.odds)

    def start(self, seats: int, options: Options, chance: Chance) -> EightsStep:
        target, specials = options["target"], bool(options["specials"])
        return hands.deal(target, specials, tuple(range(seats)), (0,) * seats, 0, None, chance)

    def apply(self, state: EightsState, seat: Seat, move: Move, chance: Chance) -> EightsStep:
        match move:
            case Play():
                return rules.play(state, move, chance)
            case Choose(suit):
                return rules.choose(state, suit)
            case "pass":
                return rules.pass_turn(state, chance)
            case _:
                return rules.draw(state, chance, just_one=move == "draw one")

    def leave(self, state: EightsState, seat: Seat, chance: Chance) -> EightsStep:
        return rules.leave(state, seat)

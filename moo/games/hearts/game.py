"""The engine, as the server sees it."""

from moo.gamekit.points import target
from moo.gamekit.tricks.game import TrickGame
from moo.games.hearts import computer, display, moves, rules
from moo.games.hearts.picture import draw
from moo.games.hearts.state import HeartsState, HeartsStep, HeartsView, Holding, Move, Pass, Public
from moo.rules import Chance, Options, Seat


class Hearts(TrickGame[Public, Holding, Move]):
    key = "hearts"
    title = "Hearts"
    rules = (
        "Pass 3 cards, then play 13 tricks, starting with the two of clubs. Follow suit if you"
        " can. The highest card of the suit led takes the trick, and leads the next. Each heart"
        " you take is 1 point and the queen of spades is 13, but take all 26 and the others get"
        " them instead. Hearts can't be led until a point has been played. When someone reaches"
        " the target, the lowest score wins."
    )
    verbs = moves.VERBS
    query_words = (*TrickGame.query_words, "passed")
    state_type = HeartsState
    options = (target("the score that ends the game", 100),)

    parse = staticmethod(moves.parse)
    implied = staticmethod(moves.implied)
    offers = staticmethod(moves.offers)
    default_move = staticmethod(moves.default)
    prompt = staticmethod(display.prompt)
    facts = staticmethod(display.facts)
    odds = staticmethod(display.odds)
    picture = staticmethod(draw)
    advise = staticmethod(computer.advise)

    def start(self, seats: int, options: Options, chance: Chance) -> HeartsStep:
        return rules.new_hand(Public(target=options["target"]), chance)

    def apply(self, state: HeartsState, seat: Seat, move: Move, chance: Chance) -> HeartsStep:
        if isinstance(move, Pass):
            return rules.choose_pass(state, seat, move.cards)
        return rules.play(state, seat, move, chance)

    def waiting_on(self, public: Public) -> tuple[Seat, ...]:
        return public.passing or (public.turn,)

    def shares(self, public: Public) -> dict[Seat, float]:
        return rules.shares(public)

    def query(self, view: HeartsView, line: str) -> str | None:
        return display.passes(view) if line == "passed" else super().query(view, line)

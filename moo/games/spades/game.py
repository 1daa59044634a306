"""The engine, as the server sees it."""

from moo.gamekit.points import target
from moo.gamekit.tricks.game import TrickGame
from moo.gamekit.tricks.state import Hand
from moo.games.spades import computer, display, moves, rules
from moo.games.spades.picture import draw
from moo.games.spades.state import Move, Public, SpadesState, SpadesStep, SpadesView
from moo.rules import Chance, Options, Seat


class Spades(TrickGame[Public, Hand, Move]):
    key = "spades"
    title = "Spades"
    rules = (
        "Two pairs each bid for tricks, then play all 13. Follow suit if you can. The highest"
        " spade takes the trick, or else the highest card of the suit led. Spades can't be led"
        " until one has been played. A pair that makes its joint bid scores 10 for each trick bid"
        " and 1 for each extra, but every tenth extra costs 100. A pair that falls short loses 10"
        " for each trick bid. A bid of nil wins 100 if you take no trick, and otherwise loses 100."
        " The higher pair wins once one reaches the target or falls to minus 200."
    )
    verbs = moves.VERBS
    query_words = (*TrickGame.query_words, "bids", "bags", "trump", "trumps")
    in_pairs = True
    state_type = SpadesState
    options = (target("the score that wins", 300),)

    parse = staticmethod(moves.parse)
    implied = staticmethod(moves.implied)
    offers = staticmethod(moves.offers)
    default_move = staticmethod(moves.default)
    prompt = staticmethod(display.prompt)
    facts = staticmethod(display.facts)
    odds = staticmethod(display.odds)
    picture = staticmethod(draw)
    advise = staticmethod(computer.advise)

    def start(self, seats: int, options: Options, chance: Chance) -> SpadesStep:
        return rules.new_hand(Public(target=options["target"]), chance)

    def apply(self, state: SpadesState, seat: Seat, move: Move, chance: Chance) -> SpadesStep:
        if isinstance(move, int):
            return rules.bid(state, seat, move)
        return rules.play(state, seat, move, chance)

    def waiting_on(self, public: Public) -> tuple[Seat, ...]:
        return (public.turn,)

    def shares(self, public: Public) -> dict[Seat, float]:
        return rules.shares(public)

    def query(self, view: SpadesView, line: str) -> str | None:
        if line == "bags":
            return display.facts(view)["scores"]
        if line in ("trump", "trumps"):
            return "Spades are always trumps."
        if line == "tricks" and view.public.leaders:
            return display.progress(view)
        if line in ("tricks", "bids"):
            return display.facts(view)["bid"]
        return super().query(view, line)

"""The engine, as the server sees it."""

from collections.abc import Mapping

from moo.gamekit.cards import Cards
from moo.gamekit.casino.state import MOST_CHIPS
from moo.gamekit.english import counted
from moo.gamekit.turn_game import TurnGame
from moo.gamekit.wording import each
from moo.games.holdem import computer, display, moves, odds, picture, rules
from moo.games.holdem.state import HoldemState, HoldemStep, HoldemView, Move, Public
from moo.rules import Chance, Option, Options, Refused, Seat

# A starting stack covers two big blinds.
FEWEST_SMALL_BLINDS = 4


def _doubling(hands: int) -> str:
    if not hands:
        return "blinds that never double"
    return f"blinds that double every {'hand' if hands == 1 else counted(hands, 'hand')}"


def _limit(hands: int) -> str:
    return f"a limit of {counted(hands, 'hand')}" if hands else "no limit on hands"


class Holdem(TurnGame[Public, Cards, Move]):
    key = "holdem"
    title = "no-limit hold'em"
    rules = (
        "You get 2 cards of your own, and 5 shared cards come in three stages: the flop, the turn"
        " and the river. Before each stage and after the last, you check, call, bet, raise or fold."
        " The best five cards win the pot, unless everyone else folds first."
        " All in, you can win only what you matched. The last player with chips wins,"
        " or the one with the most if the host has limited the hands."
    )
    verbs = moves.VERBS
    button_labels = ("Fold", "Check", "Call")
    state_type = HoldemState
    most_seats = 10
    options = (
        Option(
            "chips",
            "the chips each player starts with",
            1000,
            FEWEST_SMALL_BLINDS,
            MOST_CHIPS,
            words=each("chip"),
        ),
        Option(
            "blind",
            "the first small blind",
            10,
            1,
            MOST_CHIPS // FEWEST_SMALL_BLINDS,
            words=lambda blind: f"blinds of {blind:,} and {2 * blind:,}",
        ),
        Option(
            "double",
            "the hands until the blinds double, where 0 is never",
            10,
            0,
            100,
            words=_doubling,
        ),
        Option("hands", "the most hands to play, where 0 is no limit", 0, 0, 1000, words=_limit),
    )

    parse = staticmethod(moves.parse)
    implied = staticmethod(moves.PHRASES.command)
    offers = staticmethod(moves.offers)
    prompt = staticmethod(display.prompt)
    facts = staticmethod(display.facts)
    picture = staticmethod(picture.draw)
    advise = staticmethod(computer.advise)
    odds = staticmethod(odds.line)

    def check_options(self, options: Options) -> None:
        chips, needed = options["chips"], FEWEST_SMALL_BLINDS * options["blind"]
        if chips < needed:
            raise Refused(
                "Everyone needs chips for at least 2 big blinds."
                f" Try chips={needed}, or blind={chips // FEWEST_SMALL_BLINDS}."
            )

    def start(self, seats: int, options: Options, chance: Chance) -> HoldemStep:
        stacks = (options["chips"],) * seats
        return rules.start(stacks, options["blind"], options["double"], chance, options["hands"])

    def apply(self, state: HoldemState, seat: Seat, move: Move, chance: Chance) -> HoldemStep:
        return rules.apply(state, seat, move, chance)

    def leave(self, state: HoldemState, seat: Seat, chance: Chance) -> HoldemStep:
        return rules.leave(state, seat, chance)

    def shares(self, public: Public) -> Mapping[Seat, float]:
        return {seat: public.chips[seat] + public.staked[seat] for seat in public.still_in}

    def default_move(self, view: HoldemView) -> str:
        return moves.default(view.public)

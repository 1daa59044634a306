"""Hold'em's computer players, against each other, four baselines and a search for an attack."""

from random import Random

from benchmarks.strength.arena import Trial, at_random, computer, duel, levels
from benchmarks.strength.holdem_family import LOCKS, RULES
from benchmarks.strength.search import against_expert, attack
from moo.gamekit.cards import Cards, rank_of
from moo.games.holdem import GAME, betting
from moo.games.holdem.evaluator import Category, value
from moo.games.holdem.starting_hands import starting_hand
from moo.games.holdem.state import HoldemView

GAMES = 10_000
TIGHT_SHARE = 0.15
LIMITS = ((2, 1000), (5, 1000), (10, 1000), (20, 1000), (10, 100_000), (30, 100_000))


def always_call(view: HoldemView, _: Random) -> str:
    return "call" if betting.to_call(view.public, view.public.turn) else "check"


def always_all_in(view: HoldemView, random: Random) -> str:
    can_raise = betting.legal_raises(view.public, view.public.turn)
    return "all in" if can_raise else always_call(view, random)


def tight(view: HoldemView, random: Random) -> str:
    """Raises the pot with its best starting hands, or top pair or better, and plays no others.

    With such a hand it never folds: it calls a raise before the flop, or when it cannot raise.
    """
    public, hole = view.public, view.private or ()
    if public.board:
        good = _top_pair_or_better(hole, public.board)
    else:
        good = starting_hand(hole).top <= TIGHT_SHARE
    if not good:
        return GAME.default_move(view)
    if betting.legal_raises(public, public.turn) and (public.board or not public.raisers):
        return "bet pot"
    return always_call(view, random)


def _top_pair_or_better(hole: Cards, community: Cards) -> bool:
    """Made with its own cards: a pair of community cards is everyone's."""
    own, shared = value(hole + community), value(community)
    if own[0] == shared[0]:
        return own[0] >= Category.STRAIGHT and own > shared
    if own[0] == Category.PAIR or (own[0], shared[0]) == (Category.TWO_PAIR, Category.PAIR):
        paired = max(set(own[1 : 1 + own[0]]) & set(map(rank_of, hole)))
        return paired >= max(map(rank_of, community))
    return True


def _with_limit(hands: int, chips: int) -> Trial:
    expert, options = [computer(GAME, "expert")], {"hands": hands, "chips": chips}
    return Trial(
        f"the best rule that sits on a lead against expert, hands={hands} chips={chips}",
        lambda sample: attack(GAME, LOCKS, expert, sample, GAMES // 5, options),
        most=0.55,
    )


TRIALS = [
    *levels(GAME, games=GAMES),
    duel(GAME, "expert", "always-call", always_call, 0.65, GAMES),
    duel(GAME, "expert", "random", at_random(GAME), 0.65, GAMES),
    duel(GAME, "expert", "always-all-in", always_all_in, 0.55, GAMES),
    duel(GAME, "expert", "Tight", tight, 0.55, GAMES),
    against_expert(GAME, "the best simple rule", RULES, 0.52, GAMES),
    *(_with_limit(hands, chips) for hands, chips in LIMITS),
]

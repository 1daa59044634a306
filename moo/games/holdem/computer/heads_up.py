"""The expert when two players are left in the game: it looks its move up in a solved strategy.

Each line of the table is a situation, then how often each bucket of hands folds, then how often it
raises, in ninths. `python -m tools.holdem_solver` makes it.
"""

from bisect import bisect
from functools import cache
from pathlib import Path

from moo.games.holdem.computer import reasons
from moo.games.holdem.computer.decision import Decision
from moo.games.holdem.computer.situation import Key, Situation, bucket
from moo.games.holdem.computer.strength import Strength
from moo.games.holdem.starting_hands import starting_hand
from moo.games.holdem.state import FLOP_CARDS
from moo.rules import Advice, Chance

TABLE = Path(__file__).with_suffix(".txt")
PARTS = 9


def expert(now: Decision, chance: Chance) -> Advice | None:
    """None in a situation that is too rare to have been solved."""
    situation = _situation(now)
    if (row := row_for(label(situation.key(chance)))) is None:
        return None
    hand = Strength(now.hole, now.community) if now.community else starting_hand(now.hole)
    index = bucket(hand) if isinstance(hand, Strength) else hand.place
    folds, raises = (int(parts[index]) for parts in row.split())
    lot = PARTS * chance.random()
    if lot < folds:
        return now.give_up(reasons.to_fold(now))
    if lot < folds + raises:
        added, reason = situation.usual_raise(), reasons.to_raise(now, hand)
        if added == situation.behind:
            return now.all_in(reason)
        return now.raise_exactly(added / situation.pot, reason)
    return now.stay(reasons.to_call(now, hand) if now.owed else reasons.to_check(hand))


def _situation(now: Decision) -> Situation:
    public, big_blind = now.public, now.public.big_blind
    bet = public.bets[now.seat]
    return Situation(
        street=max(len(now.community) - FLOP_CARDS + 1, 0),
        button=now.in_position,
        raisers="".join("m" if seat == now.seat else "r" for seat in public.raisers),
        raised=bool(now.community and bet),
        stake=public.staked[now.seat] / big_blind,
        owed=now.owed / big_blind,
        behind=max(now.stack - bet - now.owed, 0) / big_blind,
    )


def label(key: Key) -> str:
    return ",".join(map(str, key))


def row_for(name: str) -> str | None:
    """The lines are sorted. Searching them spares the first move the making of an index."""
    lines = _lines()
    found, _, row = lines[bisect(lines, name) % len(lines)].partition(" ")
    return row if found == name else None


@cache
def _lines() -> list[str]:
    return TABLE.read_text().split("\n")

"""Make hold'em's table of starting hands: `python -m tools.holdem_table`.

Each seeded deal gives out the whole deck, as community cards and 23 hands, and compares every two.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path
from random import Random

from moo.gamekit.cards import DECK
from moo.games.holdem import starting_hands
from moo.games.holdem.evaluator import value
from moo.games.holdem.starting_hands import WIDTHS, kind_of
from moo.games.holdem.state import COMMUNITY_CARDS

DEALS = 100_000
HANDS_OF_KIND = Counter(map(kind_of, combinations(DECK, 2)))


class Showdowns:
    """How each kind of hand fared against each other kind."""

    def __init__(self, deals: int) -> None:
        self.met: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.won: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.lost: defaultdict[str, Counter[str]] = defaultdict(Counter)
        random = Random(0)
        for _ in range(deals):
            deck = tuple(random.sample(DECK, len(DECK)))
            community, rest = deck[:COMMUNITY_CARDS], deck[COMMUNITY_CARDS:]
            hands = zip(rest[::2], rest[1::2], strict=False)
            self._count(sorted((value(hand + community), kind_of(hand)) for hand in hands))

    def _count(self, worst_first: list[tuple[tuple[int, ...], str]]) -> None:
        values, kinds = zip(*worst_first, strict=True)
        for place, (own, kind) in enumerate(worst_first):
            worse = values.index(own)
            self.met[kind].update(kinds[:place] + kinds[place + 1 :])
            self.won[kind].update(kinds[:worse])
            self.lost[kind].update(kinds[worse + values.count(own) :])

    def equity(self, kind: str, against: Iterable[str]) -> float:
        """The share of the pot that it took. A tie is worth half."""
        met = lead = 0
        for other in against:
            met += self.met[kind][other]
            lead += self.won[kind][other] - self.lost[kind][other]
        return (1 + lead / met) / 2


def best(ranked: Iterable[str], width: float) -> list[str]:
    """The kinds that make up the best share of all hands."""
    kinds, room = [], width * HANDS_OF_KIND.total()
    for kind in ranked:
        if room > 0:
            kinds.append(kind)
            room -= HANDS_OF_KIND[kind]
    return kinds


def table(showdowns: Showdowns) -> str:
    ranked = sorted(HANDS_OF_KIND, key=lambda kind: -showdowns.equity(kind, HANDS_OF_KIND))
    ranges = [best(ranked, width) for width in WIDTHS]
    lines, hands = [], 0
    for kind in ranked:
        hands += HANDS_OF_KIND[kind]
        shares = [hands / HANDS_OF_KIND.total(), *(showdowns.equity(kind, r) for r in ranges)]
        lines.append(" ".join([kind, *(f"{share:.3f}" for share in shares)]) + "\n")
    return "".join(lines)


if __name__ == "__main__":
    Path(starting_hands.__file__).with_suffix(".txt").write_text(table(Showdowns(DEALS)))

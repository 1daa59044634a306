"""Value all 2,598,960 five-card hands, and compare the counts with what combinatorics gives."""

import time
from collections import Counter
from itertools import combinations

from moo.gamekit.cards import DECK
from moo.games.holdem.evaluator import Category, value

KNOWN_COUNTS = (1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40)
KNOWN_DISTINCT = 7_462


def main() -> int:
    started = time.process_time()
    values = Counter(map(value, combinations(DECK, 5)))
    each = (time.process_time() - started) / values.total()
    counts = [sum(n for hand, n in values.items() if hand[0] == kind) for kind in Category]
    for kind in reversed(Category):
        name = kind.name.lower().replace("_", " ")
        print(f"{name}: {counts[kind]:,} (should be {KNOWN_COUNTS[kind]:,})")
    print(f"distinct values: {len(values):,} (should be {KNOWN_DISTINCT:,})")
    print(f"{each * 1e6:.1f} us a hand")
    return int((tuple(counts), len(values)) != (KNOWN_COUNTS, KNOWN_DISTINCT))


if __name__ == "__main__":
    raise SystemExit(main())

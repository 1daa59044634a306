import pytest

from moo.games.holdem.computer import heads_up
from moo.games.holdem.starting_hands import table
from tools.holdem_deals import Deals
from tools.holdem_solver import solve
from tools.holdem_table import HANDS_OF_KIND
from tools.holdem_tree import Forest


@pytest.fixture(scope="module")
def fresh():
    lines = solve(Deals(300), Forest(trees=1, samples=60, deepest=8), passes=40).splitlines()
    return dict(line.split(" ", 1) for line in lines)


def folding(row):
    """The share of all starting hands."""
    folds = zip(table(), row.split()[0], strict=True)
    hands = sum(HANDS_OF_KIND[kind] * int(parts) for kind, parts in folds)
    return hands / heads_up.PARTS / HANDS_OF_KIND.total()


def test_the_shipped_strategy_folds_before_the_flop_as_often_as_a_short_run_of_its_solver(fresh):
    names = [name for name in fresh if name.startswith("0")]
    shares = [(folding(fresh[name]), folding(heads_up.row_for(name))) for name in names]
    assert max(short for short, _ in shares) > 0.25
    # So short a run leaves each figure a few points out.
    assert sum(abs(short - full) for short, full in shares) / len(shares) < 0.08

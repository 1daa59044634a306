from moo.games.holdem.starting_hands import WIDTHS, table
from tools.holdem_table import HANDS_OF_KIND, Showdowns, best


def test_the_table_of_starting_hands_agrees_with_a_short_run_of_its_script():
    shipped, fresh = table(), Showdowns(800)
    assert set(shipped) == set(HANDS_OF_KIND)
    # So few deals leave each figure a few points out, and more against the narrow ranges.
    for width, tolerance in zip(WIDTHS, (0.06, 0.045, 0.04, 0.04, 0.04), strict=True):
        against = best(shipped, width)
        errors = [abs(hand.equity(width) - fresh.equity(k, against)) for k, hand in shipped.items()]
        assert sum(errors) / len(errors) < tolerance

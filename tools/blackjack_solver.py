"""Blackjack worked out exactly from the game's own hand rules.

`python -m tools.blackjack_solver` writes the charts.
"""

from collections.abc import Callable
from functools import cache
from itertools import product
from pathlib import Path
from typing import TypeAlias

from moo.gamekit.cards import Cards
from moo.games import blackjack
from moo.games.blackjack.hands import (
    BEST,
    DEALER_STANDS,
    dealer_must_draw,
    gain,
    is_blackjack,
    is_soft,
    total,
)
from moo.games.blackjack.moves import ACTIONS
from moo.games.blackjack.state import Action

# From a hand, the dealer's card and whether doubling is allowed.
Play: TypeAlias = Callable[[Cards, Cards, bool], Action]

SHOE = {f"{rank}s": (4 if rank == "T" else 1) / 13 for rank in "23456789TA"}
_ALIKE: dict[tuple[int, bool, int], Cards] = {}


def alike(hand: Cards) -> Cards:
    """One hand to stand for all that play the same, which keeps the sums short."""
    return _ALIKE.setdefault((total(hand), is_soft(hand), min(len(hand), 3)), hand)


@cache
def dealer_ends(hand: Cards) -> dict[Cards, float]:
    if not dealer_must_draw(hand):
        return {hand: 1.0}
    ends: dict[Cards, float] = {}
    for card, chance in SHOE.items():
        for end, share in dealer_ends(alike((*hand, card))).items():
            ends[end] = ends.get(end, 0) + chance * share
    return ends


def _without_blackjack(up: Cards) -> dict[Cards, float]:
    return {end: share for end, share in dealer_ends(up).items() if not is_blackjack(end)}


@cache
def _returned(action: Action, hand: Cards, up: Cards, then: Play) -> float:
    """The return on a unit, once the dealer is known to have no blackjack."""
    if action == "stand":
        ends = _without_blackjack(up)
        won = sum(share * gain(2, hand, end) / 2 for end, share in ends.items())
        return won / sum(ends.values())
    draws = [(alike((*hand, card)), chance) for card, chance in SHOE.items()]
    if action == "double":
        return sum(2 * chance * _returned("stand", drawn, up, then) for drawn, chance in draws)
    return sum(chance * _played_out(drawn, up, then) for drawn, chance in draws)


def _played_out(hand: Cards, up: Cards, play: Play) -> float:
    action = play(hand, up, len(hand) == 2) if total(hand) < BEST else "stand"
    return _returned(action, hand, up, play)


@cache
def solved(hand: Cards, up: Cards, may_double: bool) -> Action:
    actions = ACTIONS if may_double else ACTIONS[:2]
    return max(actions, key=lambda action: _returned(action, hand, up, solved))


def exact_return(play: Play) -> float:
    """What a unit bet gains on average."""

    def value(hand: Cards, up: Cards) -> float:
        goes_on = sum(_without_blackjack(up).values())
        ended = (1 - goes_on) * gain(1, hand, ("As", "Ts"))
        return ended + goes_on * _played_out(alike(hand), up, play)

    deals = product(SHOE, repeat=3)
    return sum(SHOE[a] * SHOE[b] * SHOE[up] * value((a, b), (up,)) for a, b, up in deals)


def _plays() -> list[str]:
    lines = ["# Against 2 to 10, then an ace. H hit, S stand, D double if allowed."]
    hands = {alike(hand) for hand in product(SHOE, repeat=2) if not is_blackjack(hand)}
    for hand in sorted(hands, key=lambda hand: (is_soft(hand), total(hand))):
        cells = [
            "D" * (solved(hand, (up,), True) == "double") + solved(hand, (up,), False)[0].upper()
            for up in SHOE
        ]
        row = "".join(f"{cell:>3}" for cell in cells)
        lines.append(f"{'soft' if is_soft(hand) else 'hard'} {total(hand)}:".ljust(8) + row)
    return lines


def _dealer() -> list[str]:
    lines = ["# From each up card, the chance of 17 to 21 and of a bust. The rest is blackjack."]
    for up in SHOE:
        shares = dict.fromkeys(range(DEALER_STANDS, BEST + 2), 0.0)
        for end, share in _without_blackjack((up,)).items():
            shares[min(total(end), BEST + 1)] += share
        row = "".join(f" {share:.6f}" for share in shares.values())
        lines.append(f"{total((up,))}:".ljust(3) + row)
    return lines


def charts() -> dict[Path, str]:
    folder = Path(blackjack.__file__).parent
    made = {"plays.txt": _plays(), "dealer.txt": _dealer()}
    origin = "# Made by python -m tools.blackjack_solver"
    return {folder / name: "\n".join([origin, *lines, ""]) for name, lines in made.items()}


if __name__ == "__main__":
    for path, text in charts().items():
        path.write_text(text)

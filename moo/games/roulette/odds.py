"""The chances of the bets on the felt."""

from moo.gamekit.english import percent
from moo.games.roulette.state import RouletteView, own_bets
from moo.games.roulette.wheel import COVERS, POCKETS, gain


def tell(view: RouletteView) -> str:
    bets = own_bets(view)
    if not bets:
        red, dozen, number = (_share(len(COVERS[spot])) for spot in ("red", "first dozen", "0"))
        return f"Red wins {red} of the time, a dozen {dozen}, and one number {number}."
    gains = [gain(bets, pocket) for pocket in POCKETS]
    prizes = sorted(won for won in gains if won > 0)
    if not prizes:
        return "Your bets can't come out ahead, wherever the ball lands."
    amount = f"{prizes[0]:,}" if prizes[0] == prizes[-1] else f"{prizes[0]:,} to {prizes[-1]:,}"
    line = f"You come out ahead {_share(len(prizes))} of the time, by {amount}."
    return f"{line} You break even {_share(gains.count(0))}." if 0 in gains else line


def _share(pockets: int) -> str:
    return percent(pockets / len(POCKETS))

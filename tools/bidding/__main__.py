"""Writes a game's table. Each row is solved alone, in a few seconds to a minute."""

import argparse
from concurrent.futures import ProcessPoolExecutor

from moo.gamekit.bidding.game import BiddingGame
from moo.gamekit.bidding.strategy import Duel
from moo.games import discover
from tools.bidding.solver import duels, encoded, solve

LEGEND = """\
# Made by `python -m tools.bidding {key}`.
# A row is: own dice, the rival's dice, then a character for each weight. They are in order of
# the standing bid, the face last named, the move, and how many of the move's face are held.
"""


def row(duel: Duel) -> str:
    return f"{duel.own} {duel.rival}: {encoded(solve(duel))}\n"


def main() -> None:
    games = {key: game for key, game in discover().items() if isinstance(game, BiddingGame)}
    parser = argparse.ArgumentParser(prog="python -m tools.bidding", description=__doc__)
    parser.add_argument("key", choices=games)
    parser.add_argument("--processes", type=int, default=1)
    args = parser.parse_args()
    game = games[args.key]
    with ProcessPoolExecutor(args.processes) as pool:
        rows = "".join(pool.map(row, duels(game)))
    game.strategy.write_text(LEGEND.format(key=game.key) + rows, encoding="ascii")


if __name__ == "__main__":
    main()

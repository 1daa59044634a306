"""How well `shares` foretells who wins, in the games that must estimate it."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean
from time import process_time

from moo.games import discover
from moo.rules import Level, Options
from moo.rules.game import AnyGame
from moo.rules.match import Match

BANDS = 5
FEWEST_IN_A_BAND = 500
GAMES = 4000
GAP = 15  # The steps from one forecast to the next.
TABLES: tuple[tuple[str, int, Options], ...] = (
    ("pig", 2, {"target": 100}),
    ("pig", 5, {"target": 50}),
    ("ship-captain-crew", 2, {"rounds": 3}),
    ("ship-captain-crew", 5, {"rounds": 2}),
)
LONGEST: dict[str, Options] = {"pig": {"target": 1000}, "ship-captain-crew": {"rounds": 100}}


def _played(
    game: AnyGame, seats: int, options: Options, level: Level, random: Random
) -> list[Match]:
    steps = [Match.start(game, tuple(f"Seat{n}" for n in range(seats)), options, random)]
    while not (match := steps[-1]).over:
        seat = match.waiting_on[0]
        steps.append(match.play(seat, game.advise(match.view(seat), level, random).command, random))
    return steps


def forecasts(
    game: AnyGame, seats: int, options: Options, games: int, level: Level = "expert"
) -> Iterator[tuple[float, bool]]:
    """The share that a seat was given at some moment, and whether it went on to win."""
    random = Random(0)
    for _ in range(games):
        *steps, end = _played(game, seats, options, level, random)
        for match in steps[random.randrange(GAP) :: GAP]:
            weights = game.shares(match.state.public)
            total = sum(weights.values())
            yield from ((weight / total, seat == end.winner) for seat, weight in weights.items())


def worst_error(made: Iterator[tuple[float, bool]]) -> float:
    """Among bands of like shares, the widest gap between the mean share and the wins."""
    bands = defaultdict(list)
    for share, won in made:
        bands[min(int(share * BANDS), BANDS - 1)].append(share - won)
    return max(abs(fmean(band)) for band in bands.values() if len(band) >= FEWEST_IN_A_BAND)


def _slowest(game: AnyGame, options: Options) -> float:
    """The seconds for one estimate, at a full table."""
    steps = _played(game, 12, options, "expert", Random(0))

    def timed(match: Match) -> float:
        began = process_time()
        game.shares(match.state.public)
        return process_time() - began

    return max(map(timed, steps[:: len(steps) // 200]))


def main() -> None:
    games = discover()
    print("| Game | Seats | Options | Worst error, expert | Normal |\n" + "| --- " * 5 + "|")
    for key, seats, options in TABLES:
        levels: tuple[Level, ...] = ("expert", "normal")
        errors = (worst_error(forecasts(games[key], seats, options, GAMES, one)) for one in levels)
        terms = " ".join(f"{name}={value}" for name, value in options.items())
        print(f"| `{key}` | {seats} | {terms} | {' | '.join(f'{e:.1%}' for e in errors)} |")
    for key, options in LONGEST.items():
        print(f"Slowest estimate in {key}: {_slowest(games[key], options) * 1000:.1f} ms")


if __name__ == "__main__":
    main()

"""How long the games take to hear, as Markdown tables. Exits with 1 if a budget is missed."""

import argparse
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from statistics import median

from benchmarks.listening_budget import NAMES, Moment, moments
from moo.games import discover
from moo.rules.choices import LEVELS, complete_commands
from moo.rules.game import AnyGame
from moo.rules.match import Match

STEPS = 1500  # Of each game, at least.
MOST_STEPS = 500  # Of one match.
RANDOM_MOVES = 0.15  # So that what no computer would do is heard too.
SAMPLE = 15
LONGEST = 5
TURN_LINE = "turn line"
MOST_FOR_A_TURN_LINE = 7  # Seconds, at the median.

_ESPEAK = ("espeak-ng", "-v", "en-us", "-s", "175", "--stdout")
_HEADER_BYTES = 44
_BYTES_A_SECOND = 44_100


@cache
def seconds(line: str) -> float:
    """How long a line takes to speak, at 175 words a minute."""
    sound = subprocess.run(_ESPEAK, input=line.encode(), capture_output=True, check=True).stdout
    return (len(sound) - _HEADER_BYTES) / _BYTES_A_SECOND


def _names_at(game: AnyGame) -> tuple[str, ...]:
    return (*NAMES, "Di")[: max(game.fewest_seats, len(NAMES))]


def _steps(game: AnyGame, random: Random) -> Iterator[tuple[Match, int | None]]:
    """Each step of one match, with who moved. There is a player of each level."""
    match = Match.start(game, _names_at(game), {}, random)
    yield match, None
    for _ in range(MOST_STEPS):
        if match.over:
            return
        seat = random.choice(match.waiting_on)
        if random.random() < RANDOM_MOVES:
            line = random.choice(complete_commands(match.offers(seat)))
        else:
            line = game.advise(match.view(seat), LEVELS[seat % len(LEVELS)], random).command
        match = match.play(seat, line, random)
        yield match, seat


def transcript(game: AnyGame) -> dict[str, list[str]]:
    """Every line that any player hears in seeded play, by the kind of event."""
    random, heard = Random(0), defaultdict(list)
    steps: list[tuple[Match, int | None]] = []
    while len(steps) < STEPS:
        steps += _steps(game, random)
    for match, mover in steps:
        for seat in range(len(match.names)):
            for event in match.events:
                if event.only in (None, seat) and (line := event.tell(match.view(seat))):
                    heard[type(event).__name__].append(line)
        heard[TURN_LINE] += map(match.turn_line, match.prompted(mover))
    return dict(sorted(heard.items()))


def _median_and_worst(lines: Sequence[str]) -> tuple[float, str]:
    sample = Random(0).sample(lines, min(SAMPLE, len(lines)))
    longest = sorted(dict.fromkeys(lines), key=_length)[-LONGEST:]
    return median(map(seconds, sample)), max([*sample, *longest], key=seconds)


def _length(line: str) -> int:
    """A digit takes about as long to say as five letters."""
    return len(line) + 4 * sum(map(str.isdigit, line))


def _print_budget(budget: Sequence[Moment]) -> bool:
    print("| A bystander hears | Words | Seconds | At most | Peers |")
    print("| --- | --- | --- | --- | --- |")
    all_met = True
    for moment in budget:
        taken = sum(map(seconds, moment.lines))
        met = 0 < taken <= moment.most_seconds
        all_met &= met
        goal = f"{moment.most_seconds:g}, {'met' if met else 'MISSED'}"
        words, peer = " ".join(moment.lines), moment.peer_seconds or ""
        print(f"| {moment.name} | `{words}` | {taken:.2f} | {goal} | {peer} |")
    return all_met


def _print_events(games: Sequence[AnyGame], with_lines: bool) -> bool:
    print("\n| Game | Seconds for each kind of event: median (worst) |\n| --- | --- |")
    worst_lines, all_met = [], True
    for game in games:
        cells = []
        for kind, lines in transcript(game).items():
            middle, worst = _median_and_worst(lines)
            met = kind != TURN_LINE or middle <= MOST_FOR_A_TURN_LINE
            all_met &= met
            cells.append(f"{kind} {middle:.1f} ({seconds(worst):.1f}){'' if met else ' MISSED'}")
            worst_lines.append(f"- {game.key}, {kind}, {seconds(worst):.1f}: {worst}")
        print(f"| `{game.key}` | {', '.join(cells)} |", flush=True)
    if with_lines:
        print("", *worst_lines, sep="\n")
    return all_met


def main(argv: Sequence[str] | None = None) -> int:
    games = discover()
    parser = argparse.ArgumentParser(prog="python -m benchmarks.listening")
    parser.add_argument("games", nargs="*", default=list(games), help="their keys")
    parser.add_argument("--lines", action="store_true", help="show the worst line of each kind")
    args = parser.parse_args(argv)
    if unknown := [key for key in args.games if key not in games]:
        parser.error(f"{unknown[0]} is not one of {', '.join(games)}")
    if shutil.which(_ESPEAK[0]) is None:
        sys.exit("This needs espeak-ng, which is not installed.")
    all_met = _print_budget(list(moments()))
    all_met &= _print_events([games[key] for key in args.games], args.lines)
    return 0 if all_met else 1


if __name__ == "__main__":
    raise SystemExit(main())

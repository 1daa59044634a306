"""The goals, and the samples judged against them as Markdown tables."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import Literal, TypeAlias

from attrs import frozen

from benchmarks.report import markdown

# For each measure, one sample a round.
Samples: TypeAlias = Mapping[str, Sequence[float]]

LOOK, SAY, DROP_AND_GET = "`look`", "`say`", "`drop` and `get`"
MEMORY, START = "Memory for each player", "Start to first banner"

# A fifth above the ratios of 1.8, 1.7, 3.8 and 2.7 that the server is known to reach.
MOST_TIMES_BARE = {LOOK: 2.16, SAY: 2.04, DROP_AND_GET: 4.56, MEMORY: 3.24}
MOST_SAYS_FOR_A_MOVE = 15
HOLDEM = "No-limit hold'em"
NO_DEARER_THAN_HOLDEM = ("Crazy Eights", "Farkle", "Hearts", "Spades", "Yacht")
MOST_FOR_RECORDING = 1.2
FEW_SEATS, MANY_SEATS = 50, 500
MOST_GROWTH_OF_A_BID = 12
LEAST_LEAD_ON_EVENNIA = {LOOK: 20, SAY: 20, DROP_AND_GET: 20, MEMORY: 20, START: 10}

_UNITS = {MEMORY: "KiB", START: "ms"}


@frozen
class Row:
    cells: Sequence[str]
    goal: str = "none"
    met: bool | None = None


@frozen
class Table:
    heads: Sequence[str]
    rows: Sequence[Row]

    @property
    def missed(self) -> bool:
        return any(row.met is False for row in self.rows)

    def __str__(self) -> str:
        verdicts = {None: "", True: ", met", False: ", MISSED"}
        rows = ([*row.cells, row.goal + verdicts[row.met]] for row in self.rows)
        return markdown([*self.heads, "Goal"], rows)


def beside_bare(ours: Samples, bare: Samples) -> Table:
    rows = []
    for measure, samples in ours.items():
        name, floor = measure, bare[SAY if measure == DROP_AND_GET else measure]
        if measure == DROP_AND_GET:
            name += ", against bare `say`"
        ratios = _ratios(samples, floor)
        cells = [name, _figure(samples, measure), _figure(floor, measure), _spread(ratios)]
        if measure in MOST_TIMES_BARE:
            rows.append(_judged(cells, ratios, "at most", MOST_TIMES_BARE[measure]))
        else:
            rows.append(Row(cells))
    return Table(["Measure", "Tavern MOO", "Bare Twisted", "Ratio (range)"], rows)


def of_moves(plain: Samples, gmcp: Samples, bare_say: Samples) -> Table:
    rows = []
    for game, samples in gmcp.items():
        ratios = _ratios(samples, bare_say[game])
        without = (
            f"{_figure(plain[game])}, {median(_ratios(plain[game], bare_say[game])):.1f} times"
        )
        cells = [game, without, _figure(samples), _spread(ratios)]
        rows.append(_judged(cells, ratios, "at most", MOST_SAYS_FOR_A_MOVE))
    heads = ["A saved move", "No GMCP", "GMCP at every seat", "GMCP to bare `say` (range)"]
    return Table(heads, rows)


def beside_holdem(plain: Samples, gmcp: Samples) -> Table:
    [holdem] = [game for game in gmcp if game.startswith(HOLDEM)]
    rows = []
    for game in (game for game in gmcp if game.startswith(NO_DEARER_THAN_HOLDEM)):
        both = [_ratios(samples[game], samples[holdem]) for samples in (plain, gmcp)]
        cells = [game, *(f"{median(ratios):.2f}" for ratios in both)]
        rows.append(_judged(cells, max(both, key=median), "at most", 1))
    return Table(["A saved move, to one in hold'em", "No GMCP", "GMCP at every seat"], rows)


def of_recording(recorded: Samples, unrecorded: Samples) -> Table:
    rows = []
    for game, samples in recorded.items():
        ratios = _ratios(samples, unrecorded[game])
        spread = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        cells = [game, _figure(unrecorded[game]), _figure(samples), spread]
        rows.append(_judged(cells, ratios, "at most", MOST_FOR_RECORDING))
    return Table(["A saved move, with no GMCP", "Unrecorded", "Recorded", "Ratio (range)"], rows)


def of_big_table(few: Samples, many: Samples) -> Table:
    rows = []
    for pace, samples in many.items():
        ratios = _ratios(samples, few[pace])
        cells = [pace, _figure(few[pace]), _figure(samples), _spread(ratios)]
        rows.append(_judged(cells, ratios, "at most", MOST_GROWTH_OF_A_BID))
    heads = ["A bid, with GMCP", f"{FEW_SEATS} seats", f"{MANY_SEATS} seats", "Ratio (range)"]
    return Table(heads, rows)


def beside_evennia(ours: Samples, evennia: Samples) -> Table:
    rows = []
    for measure, goal in LEAST_LEAD_ON_EVENNIA.items():
        ratios = _ratios(evennia[measure], ours[measure])
        figures = (_figure(each[measure], measure) for each in (ours, evennia))
        rows.append(_judged([measure, *figures, _spread(ratios)], ratios, "at least", goal))
    return Table(["Measure", "Tavern MOO", "Evennia", "Times less (range)"], rows)


def _judged(
    cells: Sequence[str],
    values: Sequence[float],
    bound: Literal["at most", "at least"],
    goal: float,
) -> Row:
    met = median(values) <= goal if bound == "at most" else median(values) >= goal
    return Row(cells, f"{bound} {goal:g}", met)


def _ratios(above: Sequence[float], below: Sequence[float]) -> list[float]:
    """Round by round, or against the median where one side had fewer rounds."""
    if len(above) != len(below):
        below = [median(below)] * len(above)
    return [one / other for one, other in zip(above, below, strict=True)]


def _figure(samples: Sequence[float], measure: str = "") -> str:
    return f"{median(samples):,.1f} {_UNITS.get(measure, 'us')}"


def _spread(ratios: Sequence[float]) -> str:
    spread = f" ({min(ratios):.1f} to {max(ratios):.1f})" if len(ratios) > 1 else ""
    return f"{median(ratios):.1f}{spread}"

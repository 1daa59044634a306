"""Figures, as a Markdown table that can go straight into the docs."""

import os
import platform
import re
import sqlite3
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path
from statistics import median

from attrs import frozen


@frozen
class Comparison:
    """One measure, taken on both servers in each round."""

    name: str
    unit: str
    ours: Sequence[float]
    bare: Sequence[float]
    goal: float | None = None  # The highest ratio that will do.

    @property
    def ratios(self) -> list[float]:
        return [ours / bare for ours, bare in zip(self.ours, self.bare, strict=True)]

    @property
    def meets_goal(self) -> bool:
        return self.goal is None or median(self.ratios) <= self.goal


def table(comparisons: Iterable[Comparison]) -> str:
    heads = ("Measure", "Tavern MOO", "Bare Twisted", "Ratio (range)", "Goal")
    rows = (heads, ["---"] * len(heads), *map(_cells, comparisons))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cells(measure: Comparison) -> list[str]:
    ratios, verdict = measure.ratios, "met" if measure.meets_goal else "MISSED"
    return [
        measure.name,
        f"{median(measure.ours):,.1f} {measure.unit}",
        f"{median(measure.bare):,.1f} {measure.unit}",
        f"{median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f})",
        "none" if measure.goal is None else f"{measure.goal:g}, {verdict}",
    ]


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores;"
        f" Python {platform.python_version()}, Twisted {version('Twisted')},"
        f" SQLite {sqlite3.sqlite_version}."
    )


def markdown(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))

"""Figures and their goals, as a Markdown table."""

from collections.abc import Iterable, Sequence
from math import ceil

from attrs import frozen

from benchmarks.scale.pacing import Answer


@frozen
class Figure:
    name: str
    value: float
    unit: str
    goal: float | None = None  # The highest value that will do.
    detail: str = ""

    @property
    def meets_goal(self) -> bool:
        return self.goal is None or self.value <= self.goal

    def row(self) -> str:
        places = 2 if self.value < 10 else 1 if self.value < 100 else 0
        detail = f" ({self.detail})" if self.detail else ""
        verdict = "met" if self.meets_goal else "MISSED"
        goal = "none" if self.goal is None else f"{self.goal:g}, {verdict}"
        return f"| {self.name} | {self.value:,.{places}f} {self.unit}{detail} | {goal} |"


HEADING = "| Measure | Figure | Goal |\n| --- | --- | --- |"


def spread(values: Sequence[float]) -> str:
    return f"{min(values):.2f} to {max(values):.2f}"


def move_ms(answers: Iterable[Answer], percentile: int) -> float:
    """How long moves waited for their replies, by nearest rank."""
    waits = sorted(answer.at - answer.due for answer in answers if answer.kind == "move")
    return waits[ceil(len(waits) * percentile / 100) - 1] * 1000

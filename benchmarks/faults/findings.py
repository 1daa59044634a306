"""What a check saw, as a row of a Markdown table."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from benchmarks.report import markdown


@frozen
class Finding:
    cells: Sequence[str]
    met: bool


def table(heads: Sequence[str], findings: Iterable[Finding]) -> str:
    rows = ([*finding.cells, "met" if finding.met else "MISSED"] for finding in findings)
    return markdown([*heads, "Goal"], rows)

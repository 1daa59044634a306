"""What the server asks of a sandbox."""

from typing import Protocol

from attrs import frozen

MOST_SECONDS = 0.015  # Of a processor.
MOST_MEMORY = 8 * 2**20
MOST_CALLS_DEEP = 100

TOO_SLOW = f"it ran for more than {MOST_SECONDS * 1000:g} milliseconds"
TOO_BIG = f"it used more than {MOST_MEMORY // 2**20} megabytes of memory"

_LONGEST_CAUSE = 200


class Fault(Exception):
    """A program failed, or went past a limit. The cause may be in its author's words."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.cause = cause[:_LONGEST_CAUSE]
        self.line = line  # 0 if no one line is to blame.


@frozen
class Script:
    """Three pieces of Python, run in order with the same globals.

    They start with `_given`, and with `_line`, whose one item is the line of `source` being run.
    """

    prelude: str  # Ours.
    source: str  # A player's.
    result: str  # Ours: an expression whose value is text.
    given: str
    seed: int  # For `random`.


class Sandbox(Protocol):
    @property
    def seconds(self) -> float:
        """How long the server has waited for it, in all."""

    def check(self, source: str) -> None:
        """Raise `Fault` if it cannot be compiled. None of it is run."""

    def run(self, script: Script) -> str:
        """The result, which is as untrusted as the source. Raises `Fault`."""

"""History."""

from typing import Protocol


class History(Protocol):
    pass

"""Ratings."""

from typing import Protocol


class Ratings(Protocol):
    pass

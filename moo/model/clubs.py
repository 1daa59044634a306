"""Clubs."""

from attrs import frozen

from moo.model.repository import Journal, Repository


@frozen
class Club:
    id: int
    name: str


class Clubs(Repository[Club]):
    def __init__(self, journal: Journal) -> None:
        super().__init__(journal, Club, "club")

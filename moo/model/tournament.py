"""Tournaments."""

from attrs import frozen

from moo.model.repository import Journal, Repository


@frozen
class Tournament:
    id: int


class Tournaments(Repository[Tournament]):
    def __init__(self, journal: Journal) -> None:
        super().__init__(journal, Tournament, "tournament")

"""Friendships."""

from attrs import frozen

from moo.model.repository import Journal, Repository


@frozen
class Friendship:
    id: int


class Friendships(Repository[Friendship]):
    def __init__(self, journal: Journal) -> None:
        super().__init__(journal, Friendship, "friendship")

"""Friendships, and requests for them."""

from attrs import frozen

from moo.model.repository import Journal, Repository, SharedIndex, UniqueIndex


@frozen
class Friendship:
    id: int
    asker: int
    asked: int
    accepted: bool = False

    def other(self, player: int) -> int:
        return self.asked if player == self.asker else self.asker


class Friendships(Repository[Friendship]):
    def __init__(self, journal: Journal) -> None:
        super().__init__(journal, Friendship, "friendship")
        self.involving = SharedIndex(self, lambda each: (each.asker, each.asked))
        self._by_pair = UniqueIndex(self, lambda each: ((each.asker, each.asked),))

    def between(self, one: int, other: int) -> Friendship | None:
        return self._by_pair.get((one, other)) or self._by_pair.get((other, one))

    def friends_of(self, player: int) -> list[int]:
        return [each.other(player) for each in self.involving[player] if each.accepted]

    def asking(self, player: int) -> list[int]:
        """Those who wait for this player's answer, earliest first."""
        return [each.asker for each in self._requests(player) if each.asked == player]

    def asked_by(self, player: int) -> list[int]:
        return [each.asked for each in self._requests(player) if each.asker == player]

    def _requests(self, player: int) -> list[Friendship]:
        return [each for each in self.involving[player] if not each.accepted]

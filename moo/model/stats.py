"""What players have won and lost, and who leads."""

from bisect import bisect_left, insort
from collections import defaultdict
from typing import TypeAlias

from attrs import field, frozen

from moo.model.records import shared
from moo.model.repository import Repository

_Rank: TypeAlias = tuple[int, int, int, int]  # Lowest is best. It ends with the record's id.


@frozen
class GameStats:
    """One player's results at one game, either among people only or with computers."""

    id: int
    player: int
    game: str = field(converter=shared)
    with_computers: bool = False
    games: int = 0
    wins: int = 0
    net: int = 0  # Credits won, less credits wagered.

    @property
    def ranks(self) -> bool:
        return self.wins > 0 and not self.with_computers


def _rank(stats: GameStats) -> _Rank:
    return -stats.wins, -stats.net, stats.games, stats.id


class Ranking:
    """Each game's winners in order: by wins, then by credits, then by fewest games."""

    def __init__(self, stats: Repository[GameStats]) -> None:
        self._stats = stats
        self._orders: defaultdict[str, list[_Rank]] = defaultdict(list)

    def start(self) -> None:
        """Call once the records are loaded: one sort is far quicker than an insertion each."""
        for stats in self._stats:
            if stats.ranks:
                self._orders[stats.game].append(_rank(stats))
        for order in self._orders.values():
            order.sort()
        self._stats.followers.append(self)

    def follow(self, id: int, old: GameStats | None, new: GameStats | None) -> None:
        if old is not None and old.ranks:
            del self._orders[old.game][self.place(old) - 1]
        if new is not None and new.ranks:
            insort(self._orders[new.game], _rank(new))

    def top(self, game: str, most: int) -> list[GameStats]:
        return [self._stats[rank[-1]] for rank in self._orders[game][:most]]

    def place(self, stats: GameStats) -> int:
        """From 1, for a record that ranks."""
        return bisect_left(self._orders[stats.game], _rank(stats)) + 1

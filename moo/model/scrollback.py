"""The lines that players may ask to hear again. Kept in memory."""

from typing import Literal, TypeAlias

Thread: TypeAlias = Literal["game", "chat"]

MOST_LINES = 30
MOST_PLAYERS = 20_000


class Scrollback:
    def __init__(self) -> None:
        self.threads: dict[str, dict[int, list[str]]] = {"game": {}, "chat": {}}

    def keep(self, player: int, thread: Thread, *lines: str) -> None:
        by_player = self.threads[thread]
        kept = by_player.get(player)
        if kept is None:
            if len(by_player) >= MOST_PLAYERS:
                del by_player[next(iter(by_player))]
            kept = by_player[player] = []
        kept += lines
        del kept[:-MOST_LINES]

    def last(self, player: int, thread: Thread, count: int) -> list[str]:
        return self.threads[thread].get(player, [])[-count:]

    def forget(self, player: int) -> None:
        for by_player in self.threads.values():
            by_player.pop(player, None)

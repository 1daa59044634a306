"""What a client has sent and the server has not yet run."""

from collections import deque
from enum import Enum
from typing import TypeAlias

from attrs import field, frozen

from moo.app.browser.messages import Line

MOST_QUEUED_CHARACTERS = 128 * 1024


class Notice(Enum):
    """Things that must be dealt with in their place among the lines."""

    LONG_LINE = "That line was too long, so I dropped it. Keep a line under 4,096 bytes."
    FLOOD = "That was too much at once, so I dropped the rest. Send fewer lines at a time."
    END = ""


@frozen
class Credentials:
    """A login that a client makes by GMCP."""

    name: str
    password: str = field(repr=False)

    def __len__(self) -> int:
        return len(self.name) + len(self.password)


Input: TypeAlias = str | Line | Credentials | Notice


class InputQueue:
    __slots__ = ("_characters", "_flooded", "_most_lines", "items")

    def __init__(self, most_lines: int) -> None:
        self._most_lines = most_lines
        self.items: deque[Input] = deque()
        self._characters = 0
        self._flooded = False

    def put(self, item: Input) -> None:
        size = 0 if isinstance(item, Notice) else len(item)
        if item is not Notice.END:
            # Until the queue has drained, drop everything: a gap in a script is worse than an end.
            if self._flooded:
                return
            if (
                len(self.items) >= self._most_lines
                or self._characters + size > MOST_QUEUED_CHARACTERS
            ):
                item, size, self._flooded = Notice.FLOOD, 0, True
        self.items.append(item)
        self._characters += size

    def put_back(self, line: str | Line) -> None:
        self.items.appendleft(line)
        self._characters += len(line)

    def take(self) -> Input:
        item = self.items.popleft()
        if not isinstance(item, Notice):
            self._characters -= len(item)
        elif item is Notice.FLOOD:
            self._flooded = False
        return item

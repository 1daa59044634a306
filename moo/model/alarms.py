"""When things next need attention."""

from heapq import heappop, heappush
from math import inf

from attrs import frozen

from moo.model.repository import Repository


@frozen
class Alarm:
    """The uptime at which a thing, the table on it or a tournament needs attention. Not stored."""

    id: int
    at: float


class AlarmQueue:
    """Alarms in order of time.

    Nearly every move puts an alarm off. That costs nothing here: the early entry stays in
    the heap, and is moved only when it reaches the top.
    """

    def __init__(self, alarms: Repository[Alarm]) -> None:
        self._alarms = alarms
        self._heap: list[tuple[float, int]] = []
        self._queued: dict[int, float] = {}
        alarms.followers.append(self)

    def follow(self, id: int, old: Alarm | None, new: Alarm | None) -> None:
        if new is not None and new.at < self._queued.get(id, inf):
            self._queued[id] = new.at
            heappush(self._heap, (new.at, id))

    def first(self) -> Alarm | None:
        while self._heap:
            at, id = self._heap[0]
            alarm = self._alarms.get(id)
            if alarm is not None and alarm.at == at:
                return alarm
            heappop(self._heap)
            if self._queued.get(id) == at:
                del self._queued[id]
                self.follow(id, None, alarm)
        return None

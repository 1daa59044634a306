"""One reactor turn's work: each job whole or not at all, then one commit for them all."""

import logging
from collections.abc import Sequence
from functools import partial

from attrs import define

from moo.app.connection import Action, Connection
from moo.app.ports import Timer
from moo.model.alarms import Alarm
from moo.model.context import Effect, Scene
from moo.model.world import CommitFailed, Mark, Storage
from moo.tables.timeouts import wake
from moo.text.refusal import Refused

log = logging.getLogger(__name__)

MOST_ALARMS = 25  # In one turn: each may be a computer thinking.
RETRY_ALARM_SECONDS = 60
CANNOT_SAVE = "The server can't save just now, so that did not happen. Try again in a moment."
FAULT = "Something went wrong in the server, so that did not happen. Nothing is lost."


@define
class Job:
    connection: Connection
    action: Action
    prefix: str = ""
    suffix: str = ""


class Batcher:
    def __init__(self, scene: Scene, storage: Storage, timer: Timer) -> None:
        self._scene = scene
        self._storage = storage
        self._timer = timer
        self._time_not_counted = timer.elapsed()
        self._failing_since: float | None = None

    @property
    def healthy(self) -> bool:
        return self._failing_since is None

    def uptime(self) -> float:
        """Stands still while commits fail, so that nobody runs out of time for it."""
        now = self._timer.elapsed() if self._failing_since is None else self._failing_since
        return now - self._time_not_counted

    def run(self, jobs: Sequence[Job], *, probe: bool = False) -> list[Effect]:
        """Returns the effects, which are now safe to carry out."""
        scene = self._scene
        scene.now, scene.uptime = self._timer.now(), self.uptime()
        for job in jobs:
            self._attempt(job)
        if self.healthy:
            self._ring_alarms()
        if (probe or scene.world.needs_commit(Mark())) and not self._commit():
            # Run the jobs again, refusing any that would write, so that talk goes on.
            scene.undo((Mark(), 0))
            scene.can_save = False
            for job in jobs:
                self._attempt(job)
            scene.can_save = True
        scene.world.settle()
        effects, scene.effects = scene.effects, []
        return effects

    def _attempt(self, job: Job) -> None:
        scene, link = self._scene, job.connection.link
        if job.prefix:
            scene.afterwards(partial(link.line, job.prefix))
        if complaint := self._whole_or_not_at_all(job.action):
            scene.afterwards(partial(job.connection.say, complaint))
        if job.suffix:
            scene.afterwards(partial(job.connection.end_reply, job.suffix))

    def _whole_or_not_at_all(self, action: Action) -> str:
        scene = self._scene
        mark = scene.mark()
        try:
            action()
            if scene.can_save or not scene.world.needs_commit(mark[0]):
                return ""
            complaint = CANNOT_SAVE
        except Refused as refusal:
            complaint = str(refusal)
        except Exception:
            log.exception("A command failed, and was undone.")
            complaint = FAULT
        scene.undo(mark)
        return complaint

    def _ring_alarms(self) -> None:
        scene = self._scene
        for _ in range(MOST_ALARMS):
            alarm = scene.world.agenda.first()
            if alarm is None or alarm.at > scene.uptime:
                return
            # Waking sets the alarm anew. Should it fail, this keeps it from spinning.
            scene.world.alarms.put(Alarm(alarm.id, scene.uptime + RETRY_ALARM_SECONDS))
            self._whole_or_not_at_all(partial(wake, scene, alarm.id))

    def _commit(self) -> bool:
        try:
            self._storage.commit(self._scene.world.changes())
        except CommitFailed as error:
            if self._failing_since is None:
                log.error("Cannot save, so changes are refused and clocks stand still: %s", error)
                self._failing_since = self._timer.elapsed()
            return False
        if self._failing_since is not None:
            log.warning("Saving works again.")
            self._time_not_counted += self._timer.elapsed() - self._failing_since
            self._failing_since = None
        return True

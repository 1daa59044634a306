"""One batch: each job whole or not at all, and then one commit for them all."""

import logging
from collections.abc import Callable, Sequence
from functools import partial

from moo.app.connection import Connection
from moo.app.jobs import Job, JobHandler
from moo.app.ports import Clock
from moo.app.work_meter import WorkMeter
from moo.model.alarms import Alarm
from moo.model.context import Context, Effect
from moo.model.program_time import Busy
from moo.model.world import CommitFailed, Mark, Storage, World
from moo.store.errors import CommitUncertain
from moo.tables.running.timeouts import on_alarm
from moo.text.refusal import Refused

log = logging.getLogger(__name__)

# Of the tables and tournaments whose alarms ring in one batch. Each seat may have to be told.
MOST_ALARM_SEATS = 40
RETRY_ALARM_SECONDS = 60
CANNOT_SAVE = "The server can't save just now, so that did not happen. Try again in a moment."
MAY_HAVE_SAVED = (
    "The server can't save just now, so that was undone."
    " If the server stops before it can save again, it may turn out to have happened."
)
FAULT = "Something went wrong in the server, so that did not happen. Nothing is lost."


class JobRunner:
    def __init__(
        self, ctx: Context, handler: JobHandler, storage: Storage, clock: Clock, meter: WorkMeter
    ) -> None:
        self._meter = meter
        self._ctx = ctx
        self._handler = handler
        self._storage = storage
        self._clock = clock
        self._time_not_counted = clock.elapsed()
        self._failing_since: float | None = None
        self._cannot_save = CANNOT_SAVE

    @property
    def healthy(self) -> bool:
        return self._failing_since is None

    def uptime(self) -> float:
        """Stands still while commits fail, so that nobody runs out of time for it."""
        now = self._clock.elapsed() if self._failing_since is None else self._failing_since
        return now - self._time_not_counted

    def run(self, jobs: Sequence[Job], *, probe: bool = False) -> list[Effect]:
        """Returns the effects, which are now safe to carry out."""
        ctx = self._ctx
        ctx.now, ctx.uptime = self._clock.now(), self.uptime()
        ctx.downtime = self._clock.elapsed() - ctx.uptime
        self._attempt_all(jobs)
        if self.healthy:
            self._ring_alarms()
        if (probe or ctx.world.needs_commit(Mark())) and not self._commit():
            # Run the jobs again, refusing any that would write, so that talk goes on.
            ctx.undo((Mark(), 0))
            ctx.can_save = False
            self._attempt_all(jobs)
            ctx.can_save = True
        ctx.world.forget_undo()
        effects, ctx.effects = ctx.effects, []
        return effects

    def _attempt_all(self, jobs: Sequence[Job]) -> None:
        for job in jobs:
            self._charge_to(job.connection)
            self._attempt(job)
        self._charge_to(None)

    def _charge_to(self, payer: Connection | None) -> None:
        """Both what runs next, and the effects that it leaves."""
        self._meter.switch_to(payer)
        self._ctx.after_commit(partial(self._meter.switch_to, payer))

    def _attempt(self, job: Job) -> None:
        ctx, connection = self._ctx, job.connection
        prefix, suffix = self._handler.frame(job)
        first_effect = len(ctx.effects)
        if prefix:
            ctx.after_commit(partial(connection.output.line, prefix))
        try:
            complaint = self._whole_or_not_at_all(partial(self._handler.run, job))
        except Busy as busy:
            ctx.effects[first_effect:] = [partial(connection.put_off, job.task, busy.seconds)]
            return
        if complaint:
            ctx.after_commit(partial(connection.say, complaint))
        if suffix:
            ctx.after_commit(partial(connection.end_reply, suffix))

    def _whole_or_not_at_all(self, action: Callable[[], None]) -> str:
        ctx = self._ctx
        mark = ctx.mark()
        ctx.programs.used_by_job = 0
        try:
            action()
            if ctx.can_save or not ctx.world.needs_commit(mark[0]):
                return ""
            complaint = self._cannot_save
        except Busy:
            ctx.undo(mark)
            raise
        except Refused as refusal:
            complaint = str(refusal)
        except Exception:
            log.exception("A command failed, and was undone.")
            complaint = FAULT
        ctx.undo(mark)
        return complaint

    def _ring_alarms(self) -> None:
        ctx, seats = self._ctx, 0
        while seats < MOST_ALARM_SEATS:
            alarm = ctx.world.alarm_queue.first()
            if alarm is None or alarm.at > ctx.uptime:
                return
            seats += _seats_at(ctx.world, alarm.id)
            # Answering it sets the alarm anew. Should it fail, this keeps it from spinning.
            ctx.world.alarms.put(Alarm(alarm.id, ctx.uptime + RETRY_ALARM_SECONDS))
            try:
                self._whole_or_not_at_all(partial(on_alarm, ctx, alarm.id))
            except Busy as busy:
                ctx.world.alarms.put(Alarm(alarm.id, ctx.uptime + busy.seconds + 0.001))

    def _commit(self) -> bool:
        try:
            self._storage.commit(self._ctx.world.changes())
        except CommitFailed as error:
            is_uncertain = isinstance(error, CommitUncertain)
            self._cannot_save = MAY_HAVE_SAVED if is_uncertain else CANNOT_SAVE
            if self._failing_since is None:
                log.error("Cannot save, so changes are refused and clocks stand still: %s", error)
                self._failing_since = self._clock.elapsed()
            return False
        if self._failing_since is not None:
            log.warning("Saving works again.")
            self._time_not_counted += self._clock.elapsed() - self._failing_since
            self._failing_since = None
        return True


def _seats_at(world: World, id: int) -> int:
    """At least two, as any alarm may be a computer thinking."""
    if tournament := world.tournaments.get(id):
        return max(len(tournament.entrants), 2)
    table = world.bolted_table(id)
    return max(len(table.chairs), 2) if table else 2

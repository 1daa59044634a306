"""Accepts connections, and runs their jobs in batches, one job from each."""

from collections.abc import Callable, Iterator
from itertools import count, islice
from math import inf

from attrs import Factory, define

from moo.app.address_limits import AddressLimits
from moo.app.browser.form_output import FormOutput
from moo.app.browser.messages import Form, FormResult, Page
from moo.app.browser.updates import PageUpdates
from moo.app.connection import Change, Connection, State
from moo.app.delivery import Delivery
from moo.app.job_runner import JobRunner
from moo.app.jobs import Job
from moo.app.login import banner
from moo.app.password_dialogue import PasswordResult
from moo.app.ports import Cancellable, ClientInput, ClientOutput, Clock
from moo.app.restarts import Restarts
from moo.app.saved import Resumer, SavedConnection
from moo.commands.core.command import Services
from moo.commands.programming.help_pages import with_published
from moo.content.help.library import HelpLibrary
from moo.domain.leaders import Leaders, week_ending
from moo.model.clubs import Club
from moo.model.context import Context
from moo.text.refusal import Refused

MOST_JOBS = 500  # In one batch, so that the first reply is not kept waiting for the last.
PROBE_SECONDS = 2


@define(eq=False)
class Application:
    _ctx: Context
    _services: Services
    _runner: JobRunner
    _delivery: Delivery
    _page_updates: PageUpdates
    resumer: Resumer
    restarts: Restarts
    address_limits: AddressLimits
    _clock: Clock
    started_at: float
    commands_run: int = 0
    _numbers: Iterator[int] = Factory(lambda: count(1))
    _ready: dict[Connection, None] = Factory(dict)
    _batch_is_due: bool = False
    _alarm: Cancellable | None = None
    _alarm_at: float = inf
    _closed: bool = False

    def __attrs_post_init__(self) -> None:
        self._set_alarm()

    @property
    def claim_code(self) -> str | None:
        return None if self._ctx.world.has_wizard else self._services.claim_code

    @property
    def help(self) -> HelpLibrary:
        return with_published(self._ctx, self._services.help)

    @property
    def players_online(self) -> int:
        return len(self._ctx.world.online)

    @property
    def connections(self) -> int:
        return len(self._delivery.connections)

    @property
    def tables(self) -> dict[str, int]:
        by_phase = self._ctx.world.tables_in_phase
        return {phase: len(by_phase.ids(phase)) for phase in ("joining", "playing")}

    @property
    def can_commit(self) -> bool:
        return self._runner.healthy

    def club_named(self, name: str) -> Club | None:
        return self._ctx.world.clubs.named(name)

    def leaders(self, *, week: bool, club: int | None) -> list[tuple[str, Leaders]]:
        """With each game's title."""
        ctx, days = self._ctx, week_ending(self._clock.now()) if week else None
        return [(game.title, Leaders(ctx, key, days, club)) for key, game in ctx.games.items()]

    def connect(self, output: ClientOutput, address: str, page: Page | None = None) -> ClientInput:
        connection = self._open(output, address)
        if page is not None:
            connection.page = page
            connection.do_first(page)
        elif connection.state is not State.CLOSED:
            for line in banner(self._ctx.settings.server):
                output.line(line)
            output.flush()
        return connection

    def submit(self, form: Form, address: str, done: Callable[[FormResult], None]) -> None:
        """`done` is called once, when whatever the form changed is on disk."""
        output = FormOutput(done)
        connection = self._open(output, address)

        def finish(result: FormResult) -> None:
            connection.lost()
            done(result)

        if connection.state is not State.CLOSED:
            output.done, connection.form = finish, form
            connection.do_first(form)

    def resume(self, saved: SavedConnection, output: ClientOutput, address: str) -> ClientInput:
        """For a client that has stayed through a restart, whatever the limits now are."""
        connection = self._new_connection(output, address)
        self.address_limits.count(connection.origin)
        self._delivery.connections.add(connection)
        self.resumer.resume(connection, saved)
        self._set_alarm()
        return connection

    def _new_connection(self, output: ClientOutput, address: str) -> Connection:
        origin, limits = self.address_limits.origin(address), self._ctx.settings.limits
        number = next(self._numbers)
        return Connection(number, output, origin, limits, self._clock, self._make_ready)

    def _open(self, output: ClientOutput, address: str) -> Connection:
        connection = self._new_connection(output, address)
        try:
            self.address_limits.admit(connection.origin)
        except Refused as refusal:
            connection.hang_up(str(refusal))
        else:
            self._delivery.connections.add(connection)
        return connection

    def shut_down(self) -> None:
        self._closed = True
        for connection in list(self._delivery.connections):
            connection.hang_up("The server is shutting down. Your credits and games are saved.")

    def stop_for_restart(self) -> list[Connection]:
        """Returns those still open, with nothing left to do for them but their typed lines."""
        connections = self._delivery.connections
        while not self._closed:
            self._run_batch(probe=False)
            self._closed = not any(connection.has_urgent_work for connection in connections)
        self._delivery.send_held_states()
        return sorted(connections, key=lambda connection: connection.number)

    def _make_ready(self, connection: Connection) -> None:
        if connection.has_work and connection in self._delivery.connections:
            self._ready[connection] = None
            self._schedule_batch()

    def _schedule_batch(self) -> None:
        if not self._batch_is_due:
            self._batch_is_due = True
            self._clock.call_later(0, self._next_batch)

    def _next_batch(self) -> None:
        self._batch_is_due = False
        self._run_batch(probe=False)

    def _run_batch(self, *, probe: bool) -> None:
        if self._closed:
            return
        served = list(islice(self._ready, MOST_JOBS))
        for connection in served:
            del self._ready[connection]
        jobs = [job for connection in served if (job := self._next_job(connection))]
        effects = self._runner.run(jobs, probe=probe)
        self._delivery.deliver(effects, served, self._page_updates.send)
        for connection in served:
            self._make_ready(connection)
        if self._ready:
            self._schedule_batch()
        self._set_alarm()

    def _next_job(self, connection: Connection) -> Job | None:
        task = connection.next_task()
        if task is None:
            return None
        if not isinstance(task, (Change, PasswordResult, Form, Page)):
            self.commands_run += 1
        elif task is Change.LOST:
            self._delivery.detach(connection)
            self.address_limits.release(connection.origin)
        return Job(connection, task)

    def _set_alarm(self) -> None:
        """Come back when the next alarm is due or, if the disk is failing, to try it again."""
        if self._runner.healthy:
            first = self._ctx.world.alarm_queue.first()
            seconds = inf if first is None else max(first.at - self._runner.uptime(), 0)
        else:
            seconds = PROBE_SECONDS
        at = self._clock.elapsed() + seconds
        if at < self._alarm_at - 0.001:
            if self._alarm is not None:
                self._alarm.cancel()
            self._alarm, self._alarm_at = self._clock.call_later(seconds, self._ring), at

    def _ring(self) -> None:
        self._alarm, self._alarm_at = None, inf
        self._run_batch(probe=not self._runner.healthy)

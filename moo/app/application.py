"""Takes connections, and gives each a fair turn."""

from collections.abc import Callable
from functools import partial
from itertools import count, islice
from math import inf

from moo.app.connection import Connection
from moo.app.input_queue import Credentials, Item, Notice
from moo.app.job_runner import Job, JobRunner
from moo.app.login import BANNER, Login
from moo.app.ports import Cancellable, ClientInput, ClientOutput
from moo.app.server_control import LiveServerControl
from moo.commands.account.presence import depart, publish_everything
from moo.commands.core.command import Call, Services
from moo.commands.dispatch import is_framed, run_line
from moo.content.help.library import HelpLibrary
from moo.text.refusal import Refused

MOST_JOBS = 500  # In one turn, so that the first reply is not kept waiting for the last.
PROBE_SECONDS = 2
CHARACTERS_PER_COMMAND = 200


class Application:
    def __init__(self, services: Services, runner: JobRunner, porter: LiveServerControl) -> None:
        self._services = services
        self._ctx = services.ctx
        self._runner = runner
        self._clock = porter.clock
        self.address_limits = porter.address_limits
        self._delivery = porter.delivery
        self._login = Login(services, self.address_limits, porter.hasher, self._delivery)
        # What `@shutdown` calls. Whoever runs the event loop makes it stop that too.
        self.stop: Callable[[], None] = self.shut_down
        porter.stop = lambda: self.stop()
        self.commands_run = 0
        self._numbers = count(1)
        self._connections = self._delivery.connections
        self._ready: dict[Connection, None] = {}
        self._turn_is_due = False
        self._alarm: Cancellable | None = None
        self._alarm_at = inf
        self._closed = False
        self.started_at = self._clock.now()
        self._set_alarm()

    @property
    def claim_code(self) -> str | None:
        return None if self._ctx.world.has_wizard else self._services.claim_code

    @property
    def help(self) -> HelpLibrary:
        return self._services.help

    @property
    def players_online(self) -> int:
        return len(self._ctx.world.online)

    @property
    def connections(self) -> int:
        return len(self._connections)

    @property
    def tables(self) -> dict[str, int]:
        by_phase = self._ctx.world.tables_in_phase
        return {phase: len(by_phase.ids(phase)) for phase in ("joining", "playing")}

    @property
    def can_commit(self) -> bool:
        return self._runner.healthy

    def connect(self, output: ClientOutput, address: str) -> ClientInput:
        limits = self._ctx.settings.limits
        origin = self.address_limits.origin(address)
        connection = Connection(next(self._numbers), output, origin, limits, self._make_ready)
        try:
            self.address_limits.admit(origin)
        except Refused as refusal:
            connection.hang_up(str(refusal))
            return connection
        self._connections.add(connection)
        connection.login_timeout = self._clock.call_later(
            limits.login_seconds, partial(self._time_out, connection)
        )
        for line in BANNER:
            output.line(line)
        output.flush()
        return connection

    def shut_down(self) -> None:
        self._closed = True
        for connection in list(self._connections):
            connection.hang_up("The server is shutting down. Your credits and games are saved.")

    def _time_out(self, connection: Connection) -> None:
        connection.login_timeout = None
        if connection.pending is None and connection.resumed is None:
            connection.hang_up("You did not log in in time. Connect again when you are ready.")
        else:
            # The wait is the server's, so it must not cost them their place in the queue.
            again = partial(self._time_out, connection)
            connection.login_timeout = self._clock.call_later(PROBE_SECONDS, again)

    def _make_ready(self, connection: Connection) -> None:
        if connection.has_work and connection in self._connections:
            self._ready[connection] = None
            self._call_turn()

    def _call_turn(self) -> None:
        if not self._turn_is_due:
            self._turn_is_due = True
            self._clock.call_later(0, self._next_turn)

    def _next_turn(self) -> None:
        self._turn_is_due = False
        self._turn(probe=False)

    def _turn(self, *, probe: bool) -> None:
        if self._closed:
            return
        served = list(islice(self._ready, MOST_JOBS))
        for connection in served:
            del self._ready[connection]
        jobs = [job for connection in served if (job := self._next_job(connection))]
        self._delivery.deliver(self._runner.run(jobs, probe=probe), served)
        for connection in served:
            self._make_ready(connection)
        if self._ready:
            self._call_turn()
        self._set_alarm()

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
        self._turn(probe=not self._runner.healthy)

    def _next_job(self, connection: Connection) -> Job | None:
        if connection.gone:
            self._connections.remove(connection)
            self.address_limits.release(connection.origin)
            self._delivery.detach(connection)
            return Job(connection, partial(self._as_player, connection, depart))
        if resumed := connection.resumed:
            suffix, connection.resumed, connection.owed_suffix = connection.owed_suffix, None, ""
            return Job(connection, resumed, suffix=suffix)
        if connection.owed_data:
            connection.owed_data = False
            return Job(connection, partial(self._as_player, connection, publish_everything))
        if not connection.has_work or self._must_wait(connection):
            return None
        item = connection.queue.take()
        self.commands_run += 1
        if connection.rate_limit is not None:
            # A long line counts for more, so that nobody can talk a slow listener off the server.
            extra = len(item) // CHARACTERS_PER_COMMAND if isinstance(item, str) else 0
            connection.rate_limit.spend(self._clock.elapsed(), 1 + extra)
        return self._job_for(connection, item)

    def _must_wait(self, connection: Connection) -> bool:
        """Someone who types faster than their allowance is slowed down, and loses nothing."""
        wait = connection.rate_limit and connection.rate_limit.wait(self._clock.elapsed())
        if wait:
            connection.slowed = self._clock.call_later(wait + 0.001, connection.speed_up)
        return bool(wait)

    def _job_for(self, connection: Connection, item: Item) -> Job:
        later, session = self._ctx.after_commit, connection.session
        if item is Notice.END:
            return Job(connection, partial(later, connection.hang_up))
        if isinstance(item, Notice):
            action = partial(later, partial(connection.say, item.value))
        elif isinstance(item, Credentials):
            return Job(connection, partial(later, partial(self._login.offered, connection, item)))
        elif connection.player is None:
            action = partial(later, partial(self._login.hear, connection, item))
        else:
            action = partial(self._as_player, connection, lambda call: run_line(call, item))
            if not (session.prefix or session.suffix) or not is_framed(self._services, item):
                return Job(connection, action)
        return Job(connection, action, session.prefix, session.suffix)

    def _as_player(self, connection: Connection, act: Callable[[Call], None]) -> None:
        world = self._ctx.world
        if connection.player is not None and connection.is_current(world):
            act(Call(self._services, self._ctx, world, connection.session, connection.player))

"""One client: who it is, and whether its next line may run. Every change of its state is here."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeAlias

from moo.app.address_limits import Origin
from moo.app.browser.messages import Ending, Form, Line, Page
from moo.app.input_queue import Credentials, Input, InputQueue, Notice
from moo.app.password_dialogue import PasswordDialogue, PasswordResult
from moo.app.ports import Cancellable, ClientOutput, Clock
from moo.commands.core.command import Session
from moo.model.rate_limit import RateLimit
from moo.model.settings import Limits
from moo.text.english import duration
from moo.text.typed import safe
from moo.text.wrapping import wrapped

BURST_SECONDS = 10
CHARACTERS_PER_COMMAND = 200
CPU_SECONDS_PER_COMMAND = 0.001
LONGEST_SILENT_WAIT_SECONDS = 2
LOGIN_GRACE_SECONDS = 2


class State(Enum):
    READY = auto()  # Its next line may run.
    THROTTLED = auto()  # It is past its rate, or programs are. Its lines wait, and none is lost.
    HASHING = auto()  # Its lines wait for a password to be checked or hashed.
    CLOSED = auto()


_TRANSITIONS = {
    State.READY: (State.THROTTLED, State.HASHING, State.CLOSED),
    State.THROTTLED: (State.READY, State.CLOSED),
    State.HASHING: (State.HASHING, State.READY, State.CLOSED),
    State.CLOSED: (),
}


class Change(Enum):
    """What has happened to a connection, and must be followed up in the world."""

    LOST = auto()
    GMCP_AGREED = auto()
    REFRESH = auto()  # Its job does nothing: any page that is served is brought up to date.


Task: TypeAlias = Input | PasswordResult | Change | Form | Page


class Connection:
    def __init__(
        self,
        number: int,
        output: ClientOutput,
        origin: Origin,
        limits: Limits,
        clock: Clock,
        on_ready: Callable[["Connection"], None],
    ) -> None:
        self.number = number
        self.output = output
        self.origin = origin
        self.state = State.READY
        self.player: int | None = None
        self.session = Session(exempt=origin.exempt)
        self.wants_data = False
        self.dialogue: PasswordDialogue | None = None  # If so, the next line is a password.
        self.page: Page | None = None  # If it is the browser client's socket.
        self.form: Form | None = None  # If it is there only to answer this.
        self._clock = clock
        self._on_ready = on_ready
        self._queue = InputQueue(limits.queued_lines)
        self._urgent: tuple[Task, ...] = ()  # Ahead of the queue, and in any state.
        rate = limits.commands_per_second
        self._rate_limit = None if origin.exempt else RateLimit(1 / rate, rate * BURST_SECONDS)
        self._stop_waiting: Callable[[], None] | None = None  # For the timer or the hash.
        self._login_deadline: Cancellable | None = clock.call_later(
            limits.login_seconds, self._time_out
        )

    # What a transport calls: see `ClientInput`.

    def received(self, line: str | Line) -> None:
        self.put(line)

    def log_in(self, name: str, password: str) -> None:
        self.put(Credentials(name, password))

    def received_too_much(self) -> None:
        self.put(Notice.LONG_LINE)

    def input_ended(self) -> None:
        self.put(Notice.END)

    def want_data(self, wanted: bool) -> None:
        is_news = wanted and not self.wants_data and self.player is not None
        self.wants_data = wanted
        if is_news:
            self.do_first(Change.GMCP_AGREED)

    def refresh(self) -> None:
        self.do_first(Change.REFRESH)

    def lost(self) -> None:
        if self.state is not State.CLOSED:
            self._end_login_deadline()
            if self._stop_waiting is not None:
                self._stop_waiting()
            self._urgent = (Change.LOST,)
            self._enter(State.CLOSED)

    # What the application calls.

    @property
    def has_work(self) -> bool:
        return bool(self._urgent or (self._queue.items and self.state is State.READY))

    @property
    def has_urgent_work(self) -> bool:
        return bool(self._urgent)

    @property
    def queued(self) -> list[Input]:
        return list(self._queue.items)

    def put(self, item: Input) -> None:
        self._queue.put(item)
        self._on_ready(self)

    def do_first(self, task: Task) -> None:
        if task not in self._urgent and self.state is not State.CLOSED:
            self._urgent += (task,)
            self._on_ready(self)

    def next_task(self) -> Task | None:
        if self._urgent:
            task, self._urgent = self._urgent[0], self._urgent[1:]
            return task
        if self.state is not State.READY or not self._queue.items:
            return None
        if self._rate_limit is None:
            return self._queue.take()
        now = self._clock.elapsed()
        if wait := self._rate_limit.wait(now):
            self._throttle(wait)
            if wait > LONGEST_SILENT_WAIT_SECONDS:
                self.say(f"You have kept the server busy. Your next line runs in {duration(wait)}.")
            return None
        item = self._queue.take()
        # A long line counts for more, so that nobody can talk a slow listener off the server.
        extra = len(item) // CHARACTERS_PER_COMMAND if isinstance(item, str | Line) else 0
        self._rate_limit.spend(now, 1 + extra)
        return item

    def put_off(self, task: Task, seconds: float) -> None:
        """A line that must wait for the sandbox keeps its place."""
        if isinstance(task, str | Line) and self.state is State.READY:
            self._queue.put_back(task)
            self._throttle(seconds)

    def charge(self, cpu_seconds: float) -> None:
        """Work counts as more commands, so that a slow one slows only its sender."""
        if self._rate_limit is not None and (cost := cpu_seconds // CPU_SECONDS_PER_COMMAND) > 0:
            # Capped, since whoever first needs a game's strategy table pays for loading it.
            self._rate_limit.spend(self._clock.elapsed(), min(cost, self._rate_limit.burst))

    def await_hashing(self, cancel: Callable[[], None]) -> None:
        self._enter(State.HASHING, cancel)

    def hashing_done(self, result: PasswordResult) -> None:
        self._urgent = (result, *self._urgent)
        self._enter(State.READY)

    def logged_in(self, player: int) -> None:
        self._end_login_deadline()
        self.player = player

    def say(self, text: str, *, prompt: bool = False) -> None:
        self.say_safe(safe(text), prompt=prompt)

    def say_safe(self, text: str, *, prompt: bool = False) -> None:
        """For a line that many hear, and that was made safe once for them all."""
        width = self.session.line_length
        if width and len(text) > width and self.page is None:
            *earlier, text = wrapped(text, width)
            for line in earlier:
                self.output.line(line)
        if prompt:
            self.output.prompt(text)
        else:
            self.output.line(text)

    def end_reply(self, suffix: str) -> None:
        """A reply that waits for a hash is ended by the job that brings the result."""
        if self.state is not State.HASHING:
            self.output.line(suffix)

    def hang_up(self, farewell: str = "") -> None:
        if self.state is not State.CLOSED:
            self.output.hide_input(False)
            if farewell:
                self.say(farewell)
            self.output.close()
            self.lost()

    def hang_up_for_restart(self) -> None:
        then = "This page will come back by itself." if self.page else "Connect again in a moment."
        self.hang_up(f"The server is restarting. Your credits and games are saved. {then}")

    def dismiss(self, ending: Ending, farewell: str = "") -> None:
        """Hang up for good: a page does not come back by itself."""
        if self.page is not None and self.state is not State.CLOSED:
            self.output.data("Page.Ended", ending)
        self.hang_up(farewell)

    def _throttle(self, seconds: float) -> None:
        timer = self._clock.call_later(seconds + 0.001, lambda: self._enter(State.READY))
        self._enter(State.THROTTLED, timer.cancel)

    def _enter(self, state: State, stop_waiting: Callable[[], None] | None = None) -> None:
        assert state in _TRANSITIONS[self.state], f"{self.state} cannot lead to {state}"
        self.state, self._stop_waiting = state, stop_waiting
        self._on_ready(self)

    def _end_login_deadline(self) -> None:
        if self._login_deadline is not None:
            self._login_deadline.cancel()
            self._login_deadline = None

    def _time_out(self) -> None:
        if self.state is State.HASHING or self._urgent:
            # The wait is the server's, so it must not cost them their place in the queue.
            self._login_deadline = self._clock.call_later(LOGIN_GRACE_SECONDS, self._time_out)
        else:
            self.hang_up("You did not log in in time. Connect again when you are ready.")

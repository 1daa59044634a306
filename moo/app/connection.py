"""One client's place in the server: its queued input, and who it is."""

from collections.abc import Callable
from textwrap import wrap
from typing import TypeAlias

from moo.app.address_limits import Origin
from moo.app.input_queue import Credentials, InputQueue, Notice
from moo.app.ports import Cancellable, ClientOutput
from moo.commands.core.command import Session
from moo.model.rate_limit import RateLimit
from moo.model.settings import Limits
from moo.model.world import World

BURST_SECONDS = 10

Action: TypeAlias = Callable[[], None]


class Connection:
    def __init__(
        self,
        number: int,
        output: ClientOutput,
        origin: Origin,
        limits: Limits,
        ready: Callable[["Connection"], None],
    ) -> None:
        self.number = number
        self.output = output
        self.origin = origin
        self.queue = InputQueue(limits.queued_lines)
        rate = limits.commands_per_second
        self.rate_limit = None if origin.exempt else RateLimit(1 / rate, rate * BURST_SECONDS)
        self.session = Session(exempt=origin.exempt)
        self.player: int | None = None
        self.wants_data = False
        self.owed_data = False
        self.owed_login_result = False
        self.gone = False
        # Before login: what to do with the next line, and the time limit.
        self.expecting: Callable[[str], None] | None = None
        self.login_timeout: Cancellable | None = None
        # Input waits while slow work is pending, and `resumed` then runs before it.
        self.pending: Cancellable | None = None
        self.resumed: Action | None = None
        self.owed_suffix = ""
        # Input also waits while the client is over its allowance.
        self.slowed: Cancellable | None = None
        self._ready = ready

    @property
    def has_work(self) -> bool:
        if self.gone or self.resumed or self.owed_data:
            return True
        return self.pending is None and self.slowed is None and bool(self.queue)

    def is_current(self, world: World) -> bool:
        """A second login may have taken over, even earlier in this very batch."""
        presence = None if self.player is None else world.online.get(self.player)
        return presence is not None and presence.connection == self.number

    def end_reply(self, suffix: str) -> None:
        """A reply that waits for slow work ends when that work does."""
        if self.pending is None:
            self.output.line(suffix)
        else:
            self.owed_suffix = suffix

    def received(self, line: str) -> None:
        self.queue.put(line)
        self._ready(self)

    def log_in(self, name: str, password: str) -> None:
        self.queue.put(Credentials(name, password))
        self._ready(self)

    def report_login(self, complaint: str = "") -> None:
        """Answer a login that was made by GMCP."""
        if self.owed_login_result:
            self.owed_login_result = False
            result = {"success": False, "message": complaint} if complaint else {"success": True}
            self.output.data("Char.Login.Result", result)

    def received_too_much(self) -> None:
        self.queue.put(Notice.LONG_LINE)
        self._ready(self)

    def input_ended(self) -> None:
        self.queue.put(Notice.END)
        self._ready(self)

    def want_data(self, wanted: bool) -> None:
        if wanted != self.wants_data:
            self.wants_data = wanted
            self.owed_data = wanted and self.player is not None
            self._ready(self)

    def lost(self) -> None:
        if not self.gone:
            self.gone = True
            for waiting in (self.pending, self.slowed, self.login_timeout):
                if waiting is not None:
                    waiting.cancel()
            self.pending = self.slowed = self.login_timeout = None
            self._ready(self)

    def resume(self, action: Action) -> None:
        self.pending, self.resumed = None, action
        self._ready(self)

    def speed_up(self) -> None:
        self.slowed = None
        self._ready(self)

    def say(self, text: str, *, prompt: bool = False) -> None:
        width = self.session.line_length
        if width and len(text) > width:
            # The indent keeps a player's words from starting a line, where a client may obey them.
            *earlier, text = wrap(text, width, subsequent_indent=" ", break_on_hyphens=False)
            for line in earlier:
                self.output.line(line)
        if prompt:
            self.output.prompt(text)
        else:
            self.output.line(text)

    def hang_up(self, farewell: str = "") -> None:
        if not self.gone:
            self.output.hide_input(False)
            if farewell:
                self.say(farewell)
            self.output.close()
            self.lost()

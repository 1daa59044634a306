"""What the application needs from the machine, and what a transport may ask of it."""

from collections.abc import Callable, Sequence
from typing import Protocol

from attrs import field, frozen

from moo.app.browser.messages import Line


class ClientOutput(Protocol):
    """The way out to one client. Nothing leaves until `flush`, and nothing raises."""

    def line(self, text: str) -> None:
        """The text is already safe."""

    def prompt(self, text: str) -> None:
        """A whole line that asks for an answer."""

    def data(self, package: str, payload: object) -> None:
        """A GMCP message, for a client that has agreed to them. msgspec can encode the payload."""

    def takes_sounds(self) -> bool: ...

    def sound(self, file: str, msp: bool) -> None:
        """By whatever the client has agreed to. With `msp`, a telnet client gets it by MSP."""

    def hide_input(self, hidden: bool) -> None: ...

    def flush(self) -> None: ...

    def close(self) -> None:
        """Flush, and hang up."""


class ClientInput(Protocol):
    """The way in from one client. No call runs a command before it returns."""

    def received(self, line: str | Line) -> None: ...

    def log_in(self, name: str, password: str) -> None:
        """As `connect` does, answered with `Char.Login.Result` too."""

    def received_too_much(self) -> None:
        """An overlong line was dropped."""

    def want_data(self, wanted: bool) -> None:
        """The client has agreed to GMCP, or has withdrawn."""

    def refresh(self) -> None:
        """A page asks for whatever has changed unannounced."""

    def input_ended(self) -> None:
        """The client will send no more, but is still listening."""

    def lost(self) -> None: ...


class Cancellable(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Unix time."""

    def elapsed(self) -> float:
        """Seconds from any fixed moment, unmoved by changes to the machine's clock."""

    def cpu(self) -> float:
        """Seconds for which this thread has been working, or up to a millisecond more."""

    def call_later(self, seconds: float, action: Callable[[], None]) -> Cancellable: ...


@frozen
class Verdict:
    right: bool
    # A hash to store in place of an outdated one. Every check of that one gives the same.
    renewed: str | None = field(default=None, repr=False)


class Process(Protocol):
    """The running server, as the system sees it."""

    @property
    def can_restart(self) -> bool: ...

    def stop(self) -> None: ...

    def rehearse(self, done: Callable[[str], None]) -> None:
        """Try the installed release. `done` is called later, with what is wrong, or nothing."""

    def restart(self) -> None: ...


class Hasher(Protocol):
    """Slow work on passwords. `done` is called later, on the main thread.

    Both raise `Refused` when too many are waiting.
    """

    def hash(self, password: str, done: Callable[[str | None], None]) -> Cancellable:
        """`done` gets None if the hash could not be made."""

    def verify(
        self, hashed: str, spellings: Sequence[str], done: Callable[[Verdict], None]
    ) -> Cancellable:
        """Any spelling is right. A hash of any but the first is outdated, as is a cheap one."""

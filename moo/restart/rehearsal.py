"""Trying a start of the installed release, in another process and on a copy of the data."""

import logging
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import monotonic

from moo.restart.handover import Inheritance
from moo.text.english import duration, sentence

log = logging.getLogger(__name__)

LONGEST_SECONDS = 600
_POLL_SECONDS = 0.1


def own_command() -> list[str]:
    return [sys.executable, *sys.orig_argv[1:]]


class Rehearsal:
    """It starts at once. `done` is called in another thread, with what went wrong or nothing."""

    def __init__(self, listeners: dict[str, int], done: Callable[[str], None]) -> None:
        self._cancelled = Event()
        self._thread = Thread(target=lambda: done(self._run(listeners)), name="rehearsal")
        self._thread.start()

    def cancel(self) -> None:
        """Returns once the copy of the data is gone."""
        self._cancelled.set()
        self._thread.join()

    def _run(self, listeners: dict[str, int]) -> str:
        try:
            with (
                TemporaryDirectory(prefix="tavern-moo-") as folder,
                subprocess.Popen(
                    own_command(),
                    env=Inheritance(listeners=listeners, rehearsal_folder=folder).as_environment(),
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.PIPE,
                    text=True,
                    errors="replace",
                ) as process,
            ):
                return self._wait_for(process)
        except OSError as error:
            return sentence(f"The installed release could not be tried: {error}")

    def _wait_for(self, process: "subprocess.Popen[str]") -> str:
        deadline = monotonic() + LONGEST_SECONDS
        while monotonic() < deadline and not self._cancelled.is_set():
            with suppress(subprocess.TimeoutExpired):
                _, said = process.communicate(timeout=_POLL_SECONDS)
                return _problem(process.returncode, said)
        process.kill()
        if self._cancelled.is_set():
            return "The server is stopping."
        return f"The installed release had not loaded after {duration(LONGEST_SECONDS)}."


def _problem(status: int, said: str) -> str:
    if status == 0:
        return ""
    *details, cause = said.strip().splitlines() or [f"It ended with {status}"]
    if not details:
        return sentence(cause)
    log.error("The installed release said:\n%s", "\n".join(details))
    return f"{sentence(cause)} The server's log says more."

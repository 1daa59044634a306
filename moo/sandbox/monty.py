"""The real sandbox: pydantic-monty, in a worker process that is started on first use."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from time import perf_counter
from typing import TYPE_CHECKING

from moo.sandbox import port
from moo.sandbox.port import Fault, Script
from moo.sandbox.source import END, outline

if TYPE_CHECKING:
    from pydantic_monty import Monty, MontyRuntimeError, MontySession, MontySyntaxError

GRACE_SECONDS = 0.01  # Then a worker that has not stopped its program is killed.
HUNG_SECONDS = 0.5  # By the wall clock.
MOST_REFUSED_CALLS = 20  # Such as `open`. A program can catch each refusal, and try again.
CRASHED = "it crashed the sandbox"

# Freeing `_spare` leaves room to ask a program that has filled its memory where it was.
_SETUP = "_line = [0]\n_spare = ' ' * 2**19\ndef print(*words, **how): pass\n"
_WHERE = '_spare = None\nf"{_line[0]}"[:4]'
_CODE = "<python-input-0>"  # And not what it passes to `eval`.


class _WorkerLost(Exception):
    """It died or hung, perhaps before the program was given to it."""


class MontySandbox:
    def __init__(self) -> None:
        self.seconds = 0.0
        self._held = ExitStack()

    def close(self) -> None:
        self._held.close()

    def check(self, source: str) -> None:
        self.run(Script("", source, "''", "", 0), only_compile=True)

    def run(self, script: Script, *, only_compile: bool = False) -> str:
        """A script changes nothing, so it can be run again if its worker is lost."""
        before = self.seconds
        with suppress(_WorkerLost):
            return self._attempt(script, only_compile)
        lost, self.seconds = self.seconds - before, before  # That wait was not the program's doing.
        try:
            return self._attempt(script, only_compile)
        except _WorkerLost:
            self.seconds += lost
            raise Fault(CRASHED) from None

    def _attempt(self, script: Script, only_compile: bool) -> str:
        # Imported here so that a server which runs no program does not pay for it.
        import pydantic_monty as monty

        before = self.seconds
        try:
            with self._session(script.seed) as session:
                return _feed(session, script, only_compile)
        except monty.MontyError as error:
            is_killed = isinstance(error, monty.MontyCrashedError) and error.timed_out
            if is_killed and self.seconds - before < HUNG_SECONDS:
                raise Fault(port.TOO_SLOW) from None
            raise _WorkerLost from None

    @contextmanager
    def _session(self, seed: int) -> Iterator["MontySession"]:
        """A new one each time, so that nothing passes from one program to the next."""
        pool, started = self._pool, perf_counter()
        try:
            with pool.checkout(
                limits={
                    "max_feed_duration_secs": port.MOST_SECONDS,
                    "max_memory": port.MOST_MEMORY,
                    "max_recursion_depth": port.MOST_CALLS_DEEP,
                    "max_suspensions": MOST_REFUSED_CALLS,
                },
                # We answer no call, so a sleep is an error.
                os_policy={"sleep": "call_host", "random_start": {"seed": seed}},
            ) as session:
                yield session
        finally:
            self.seconds += perf_counter() - started

    @cached_property
    def _pool(self) -> "Monty":
        from pydantic_monty import Monty

        return self._held.enter_context(
            Monty(
                max_processes=1,
                request_timeout=HUNG_SECONDS,
                # By the wall clock, a busy machine would fail sound programs. Only Linux has both.
                execution_clock="cpu" if sys.platform == "linux" else "wall",
                feed_duration_limit_grace=GRACE_SECONDS,
            )
        )


def _feed(session: "MontySession", script: Script, only_compile: bool) -> str:
    """All in one piece, as each exchange with the worker costs about as much as a small program."""
    from pydantic_monty import CollectString, MontyRuntimeError, MontySyntaxError

    ours = (
        "return\n"
        if only_compile
        else f"{_SETUP}{script.prelude}\ndef _end(): return {script.result}\n"
    )
    code, inputs = f"{ours}{outline(script.source).marked}\n{END}", {"_given": script.given}
    try:
        return str(session.feed_run(code, inputs=inputs, print_callback=CollectString(0)))
    except (MontyRuntimeError, MontySyntaxError) as error:
        cause, offset, count = _cause_of(error), ours.count("\n"), script.source.count("\n") + 1
        lines = (frame.line - offset for frame in error.traceback() if frame.filename == _CODE)
        own = [line for line in lines if 1 <= line <= count]
        raise Fault(cause, own[-1] if own else _line_reached(session, cause)) from None


def _cause_of(error: "MontyRuntimeError | MontySyntaxError") -> str:
    cause = error.display("type-msg")
    limits = {"TimeoutError: feed time": port.TOO_SLOW, "MemoryError: memory limit": port.TOO_BIG}
    return next((limits[start] for start in limits if cause.startswith(start)), cause)


def _line_reached(session: "MontySession", cause: str) -> int:
    from pydantic_monty import CollectString, MontyError

    if cause in (port.TOO_SLOW, port.TOO_BIG):
        with suppress(MontyError, ValueError):  # The program may have spoilt it.
            return int(session.feed_run(_WHERE, print_callback=CollectString(0)))
    return 0

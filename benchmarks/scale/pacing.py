"""An open-loop driver: each command is timed from when it was due, however late it is sent."""

import gc
import select
import socket
from collections import deque
from collections.abc import Generator, Iterable
from time import perf_counter
from typing import NamedTuple, TypeAlias

from tests.support.client import PATIENCE

SUFFIX = "~end~"
_END_OF_REPLY = f"{SUFFIX}\r\n".encode()


class Step(NamedTuple):
    caller: "Caller"
    line: str
    proof: bytes  # Part of the reply, so that a cheap refusal is never counted as work.


Script: TypeAlias = Generator[Step, bytes, None]  # It is sent each reply.


class Answer(NamedTuple):
    """Times are in seconds from the start of the run."""

    kind: str
    due: float
    at: float


class Actor:
    """Follows a script, one step at a time. Steps that fall due meanwhile wait their turn."""

    def __init__(self, kind: str, script: Script) -> None:
        self.kind = kind
        self.script = script
        self.step: Step | None = next(script)
        self.due: deque[float] = deque()


class Caller:
    """One player's connection, which opens when they first type."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.socket = socket.socket()
        self.connected = False
        self.waiting: Actor | None = None
        self.heard = b""


Schedule: TypeAlias = Iterable[tuple[float, Actor]]


class Driver:
    """Make it before the callers: `select` takes only a low descriptor."""

    def __init__(self) -> None:
        self._epoll = select.epoll()
        self._callers: dict[int, Caller] = {}

    def caller(self, port: int) -> Caller:
        caller = Caller(port)
        self._callers[caller.socket.fileno()] = caller
        return caller

    def close(self) -> None:
        self._epoll.close()
        for caller in self._callers.values():
            caller.socket.close()

    def run(self, schedule: Schedule) -> list[Answer]:
        """Returns once every step is answered. A refusal or a silence is an error."""
        coming = deque(sorted(schedule, key=lambda entry: entry[0]))
        gc.disable()  # A pause here would be blamed on the server.
        try:
            return self._run(coming)
        finally:
            gc.enable()

    def _run(self, coming: deque[tuple[float, Actor]]) -> list[Answer]:
        answers: list[Answer] = []
        total, start = len(coming), perf_counter()
        while len(answers) < total:
            while coming and coming[0][0] <= perf_counter() - start:
                due, actor = coming.popleft()
                actor.due.append(due)
                if len(actor.due) == 1:
                    self._send(actor)
            wait = max(start + coming[0][0] - perf_counter(), 0) if coming else PATIENCE
            # Left to wait by itself, epoll would round up to a whole millisecond.
            if not select.select([self._epoll], [], [], wait)[0] and not coming:
                heard = next(each.heard for each in self._callers.values() if each.waiting)
                raise TimeoutError(f"{total - len(answers):,} got no reply. One heard {heard!r}")
            for descriptor, _ in self._epoll.poll(0):
                if answered := self._read(self._callers[descriptor]):
                    due = answered.due.popleft()
                    answers.append(Answer(answered.kind, due, perf_counter() - start))
                    if answered.due:
                        self._send(answered)
        return answers

    def _send(self, actor: Actor) -> None:
        assert actor.step is not None, "the schedule has outrun the script"
        caller, line, _ = actor.step
        if not caller.connected:
            caller.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            caller.socket.connect(("127.0.0.1", caller.port))
            self._epoll.register(caller.socket, select.EPOLLIN)
            caller.connected = True
        caller.waiting, caller.heard = actor, b""
        caller.socket.sendall(f"{line}\r\n".encode())

    def _read(self, caller: Caller) -> Actor | None:
        """Take what has come. Returns the actor whose reply it completes."""
        if not (data := caller.socket.recv(65536)):
            raise ConnectionError("The server hung up.")
        if (actor := caller.waiting) is None:
            return None
        caller.heard += data
        if _END_OF_REPLY not in caller.heard:
            return None
        assert actor.step is not None
        if actor.step.proof not in caller.heard:
            raise RuntimeError(f"{actor.step.line!r} was answered with {caller.heard[-300:]!r}")
        caller.waiting = None
        try:
            actor.step = actor.script.send(caller.heard)
        except StopIteration:
            actor.step = None
        return actor

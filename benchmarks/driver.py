"""A crowd of players, each with one command in flight."""

import socket
import time
from collections.abc import Iterable, Iterator, Sequence
from selectors import EVENT_READ, DefaultSelector
from typing import Self

from attrs import frozen

from benchmarks.rooms import room_key
from tests.support.client import PASSWORD, PATIENCE

MOST_COMMANDS = 500_000
_SUFFIX = "~end~"
_END_OF_REPLY = f"{_SUFFIX}\r\n".encode()


@frozen
class Command:
    line: str
    proof: str  # Part of the reply, so that a cheap refusal is never counted as work.


class _Player:
    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._unread = b""

    def begin(self, script: Iterable[Command]) -> bool:
        self._script = iter(script)
        return self.send_next()

    def send_next(self) -> bool:
        self._awaited = next(self._script, None)
        if self._awaited is not None:
            self.socket.sendall(f"{self._awaited.line}\r\n".encode())
        return self._awaited is not None

    def read_reply(self) -> bool:
        """Take what has come, and say whether it completes the reply."""
        if not (data := self.socket.recv(65536)):
            raise ConnectionError("The server hung up.")
        reply, ended, rest = (self._unread + data).partition(_END_OF_REPLY)
        self._unread = rest if ended else reply
        if ended and (self._awaited is None or self._awaited.proof.encode() not in reply):
            raise RuntimeError(f"{self._awaited} was answered with {reply[-300:]!r}")
        return bool(ended)


class Crowd:
    def __init__(self, port: int, rooms: int, per_room: int) -> None:
        self._players = [_Player(port) for _ in range(rooms * per_room)]
        self._selector = DefaultSelector()
        walks = []
        for number, player in enumerate(self._players):
            self._selector.register(player.socket, EVENT_READ, player)
            login = f"create Pilot{number} {PASSWORD}\r\nSUFFIX {_SUFFIX}\r\n"
            player.socket.sendall(login.encode())
            room = room_key(number // per_room)
            walks.append([Command(f"go {room}", proof=f"{room}.\r\n")])
        self._run(walks)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._selector.close()
        for player in self._players:
            player.socket.close()

    def repeat(self, cycle: Sequence[Command], seconds: float) -> int:
        """Everyone types whole cycles until the time is up. Returns how many were answered."""
        deadline = time.monotonic() + seconds

        def script() -> Iterator[Command]:
            for _ in range(MOST_COMMANDS // len(self._players) // len(cycle)):
                yield from cycle
                if time.monotonic() >= deadline:
                    return

        return self._run([script() for _ in self._players])

    def _run(self, scripts: Sequence[Iterable[Command]]) -> int:
        pairs = zip(self._players, scripts, strict=True)
        busy, answered = sum(player.begin(script) for player, script in pairs), 0
        while busy:
            if not (ready := self._selector.select(PATIENCE)):
                raise TimeoutError(f"{busy} players got no reply.")
            for key, _ in ready:
                if key.data.read_reply():
                    answered += 1
                    busy -= not key.data.send_next()
        return answered

"""A crowd of players, each with one command in flight."""

import socket
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from selectors import EVENT_READ, DefaultSelector
from typing import Self

from attrs import frozen

from benchmarks.rooms import room_key
from tests.support.client import PASSWORD, PATIENCE

MOST_COMMANDS = 500_000
_SUFFIX = "~end~"
_END_OF_REPLY = f"{_SUFFIX}\r\n".encode()
_DO_GMCP = b"\xff\xfd\xc9"


@frozen
class Command:
    line: str
    proof: str  # Part of the reply, so that a cheap refusal is never counted as work.


class _Player:
    def __init__(self, port: int, suffixed: bool) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._suffixed = suffixed
        self._awaited: Command | None = None
        self._unread = b""
        self.to_overhear = self._overheard = b""

    def begin(self, script: Iterable[Command]) -> bool:
        self._script = iter(script)
        return self.send_next()

    def send_next(self) -> bool:
        self._awaited = next(self._script, None)
        if self._awaited is not None:
            self.socket.sendall(f"{self._awaited.line}\r\n".encode())
        return self._awaited is not None

    def plight(self) -> str:
        return f"{self._awaited} has brought only {self._unread[-300:]!r}" if self._awaited else ""

    def read_reply(self) -> bool:
        """Take what has come, and say whether it completes the reply."""
        if not (data := self.socket.recv(65536)):
            raise ConnectionError("The server hung up.")
        if self.to_overhear:
            self._overheard = self._overheard[-len(self.to_overhear) :] + data
            if self.to_overhear in self._overheard:
                self.to_overhear = self._overheard = b""
        if self._awaited is None:
            self._unread = b""
            return False
        proof = self._awaited.proof.encode()
        reply, ended, rest = (self._unread + data).partition(
            _END_OF_REPLY if self._suffixed else proof
        )
        self._unread = rest if ended else reply
        if ended and proof not in reply + ended:
            raise RuntimeError(f"{self._awaited} was answered with {reply[-300:]!r}")
        return bool(ended)


class Crowd:
    """Players are numbered by where they stand, so crowds in different rooms can share a server."""

    suffixed = True  # A server without SUFFIX has replied once the proof is heard.

    def __init__(
        self, port: int, rooms: int, per_room: int, first_room: int = 0, gmcp: bool = False
    ) -> None:
        self.numbers = range(first_room * per_room, (first_room + rooms) * per_room)
        self._players = {number: _Player(port, self.suffixed) for number in self.numbers}
        self._selector = DefaultSelector()
        for player in self._players.values():
            self._selector.register(player.socket, EVENT_READ, player)
            player.socket.sendall(_DO_GMCP if gmcp else b"")
        self._arrive(per_room)

    def _arrive(self, per_room: int) -> None:
        walks = {}
        for number, player in self._players.items():
            login = f"create {name_of(number)} {PASSWORD}\r\nSUFFIX {_SUFFIX}\r\n"
            player.socket.sendall(login.encode())
            room = room_key(number // per_room)
            walks[number] = [Command(f"go {room}", proof=f"{room}.\r\n")]
        self.run(walks)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._selector.close()
        for player in self._players.values():
            player.socket.close()

    def repeat(self, cycle: Sequence[Command], seconds: float) -> int:
        """Everyone types whole cycles until the time is up. Returns how many were answered.

        `{number}` in a line stands for the player's number.
        """
        deadline = time.monotonic() + seconds

        def script(number: int) -> Iterator[Command]:
            own = [
                Command(each.line.replace("{number}", str(number)), each.proof) for each in cycle
            ]
            for _ in range(MOST_COMMANDS // len(self._players) // len(cycle)):
                yield from own
                if time.monotonic() >= deadline:
                    return

        return self.run({number: script(number) for number in self.numbers})

    def run_until_all_hear(self, scripts: Mapping[int, Iterable[Command]], text: str) -> None:
        """As `run`, but everyone goes on listening until they have been sent the text."""
        players = self._players.values()
        for player in players:
            player.to_overhear = text.encode()
        self.run(scripts)
        deadline = time.monotonic() + PATIENCE
        while waiting := sum(bool(player.to_overhear) for player in players):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{waiting} players were never sent {text!r}.")
            for key, _ in self._selector.select(1):
                key.data.read_reply()

    def run(self, scripts: Mapping[int, Iterable[Command]]) -> int:
        """These players type while the rest listen. Returns how many were answered."""
        busy = sum(self._players[number].begin(script) for number, script in scripts.items())
        answered, deadline = 0, time.monotonic() + PATIENCE
        while busy:
            # Only a reply buys more time: other noise, such as a keep-alive, may never end.
            if time.monotonic() > deadline:
                waiting = next(filter(None, (each.plight() for each in self._players.values())))
                raise TimeoutError(f"{busy} players got no reply. {waiting}")
            for key, _ in self._selector.select(1):
                if key.data.read_reply():
                    answered, deadline = answered + 1, time.monotonic() + PATIENCE
                    busy -= not key.data.send_next()
        return answered


def name_of(number: int) -> str:
    return f"Pilot{number}"

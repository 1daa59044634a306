"""A whole server whose clients send bytes by telnet, with no sockets, and whose play is undone."""

import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import Any, cast

from twisted.internet.address import IPv4Address

from moo.app.connection import Connection, State
from moo.app.job_runner import FAULT
from moo.model.program_time import ProgramTime
from moo.model.repository import Journal, Repository
from moo.net.telnet.connection import TelnetConnection, telnet_config
from moo.sandbox.port import Sandbox
from tests.support.tavern import PASSWORD, Tavern

_LOOPBACK = IPv4Address("TCP", "127.0.0.1", 7777)
_DO_GMCP = b"\xff\xfd\xc9"


class _Transport:
    """Keeps only the latest write."""

    latest = b""

    def write(self, data: bytes) -> None:
        self.latest = data

    def getPeer(self) -> IPv4Address:
        return _LOOPBACK

    getHost = getPeer

    def _ignore(self, *_: object) -> None:
        """It is never full, and nobody is at the other end."""

    registerProducer = unregisterProducer = loseConnection = abortConnection = _ignore


class Client:
    def __init__(self, protocol: TelnetConnection, run: Callable[[], None]) -> None:
        self._protocol, self._run = protocol, run
        self._transport = protocol.transport = _Transport()
        protocol.connectionMade()
        protocol.dataReceived(_DO_GMCP)
        self.connection = cast(Connection, protocol._client)

    def send(self, line: bytes) -> None:
        self._protocol.dataReceived(line + b"\r\n")
        self._run()

    def type(self, *lines: str) -> None:
        for line in lines:
            self.send(line.encode())

    @property
    def reply(self) -> str:
        return self._transport.latest.decode(errors="replace")

    def hang_up(self) -> None:
        self._protocol.connectionLost()
        self._run()


class _Recorder:
    """The world forgets its own journal at each commit."""

    def __init__(self, repository: Repository[Any], journal: Journal) -> None:
        self._repository, self._journal = repository, journal

    def follow(self, id: int, old: object, new: object) -> None:
        self._journal.append((self._repository, id, old))


class Venue(Tavern):
    def __init__(self, folder: Path, sandbox: Sandbox | None = None) -> None:
        super().__init__(folder, sandbox=sandbox)  # type: ignore[no-untyped-call]
        self._config = telnet_config(self.app, self.ctx.settings, self.clock, dict, web_port=8888)
        self.clients: dict[str, Client] = {}
        self._journal: Journal = []
        self.remember_talk()
        for each in vars(self.world).values():
            if isinstance(each, Repository):
                each.followers.append(_Recorder(each, self._journal))

    def _stop(self) -> None:
        """`@shutdown now` is one more line to try."""

    _restart_in_place = _stop

    def remember_talk(self) -> None:
        """Rates, invitations and the like go back to this after each line."""
        self._chat = pickle.dumps(self.ctx.chat)

    def forget_program_time(self) -> None:
        """The clock stands still, so programs would soon be put off, and seem to cost nothing."""
        self.ctx.programs = ProgramTime(self.sandbox, self.clock.elapsed)

    def close(self) -> None:
        self.disk.close()

    def connect(self) -> Client:
        return Client(TelnetConnection(self._config), self.clock.advance)

    def enter(self, name: str) -> Client:
        verb = "connect" if self.world.player_named.get(name.lower()) else "create"
        client = self.clients[name] = self.connect()
        client.type(f"{verb} {name} {PASSWORD}")
        if client.connection.player is None:
            raise RuntimeError(f"{name} could not log in: {client.reply}")
        return client

    @contextmanager
    def borrowed(self, name: str | None) -> Iterator[Client]:
        """That player's client, or a new one. Afterwards, all is as it was in memory."""
        client = self.clients[name] if name else self.connect()
        session = copy(client.connection.session)
        self._journal.clear()
        self.forget_program_time()
        yield client
        if FAULT in client.reply:
            raise RuntimeError("A line raised an exception, so its cost is unknown.")
        if name is None:
            client.hang_up()
        changes = self._journal[::-1]
        for repository, id, old in changes:
            repository.restore(id, old)
        client.connection.session, client.connection.dialogue = session, None
        self.ctx.chat = pickle.loads(self._chat)
        for each, other in list(self.clients.items()) if changes else ():
            if other.connection.state is State.CLOSED:
                self.enter(each)

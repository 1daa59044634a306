"""Evennia, set up afresh from its own virtual environment and given the same work."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from benchmarks import commands, footprint, goals
from benchmarks.commands import PER_ROOM, ROOMS, Samplers
from benchmarks.driver import Command, Crowd, name_of
from benchmarks.goals import Samples
from benchmarks.rooms import DESCRIPTION, room_key
from benchmarks.servers import Meter

_PASSWORD = "correct-horse-7"
_PATIENCE = 180

_SETTINGS = """
TELNET_INTERFACES = WEBSERVER_INTERFACES = ["127.0.0.1"]
WEBSOCKET_CLIENT_INTERFACE = AMP_INTERFACE = AMP_HOST = "127.0.0.1"
TELNET_PORTS = [{}]
WEBSERVER_PORTS = [({}, {})]
WEBSOCKET_CLIENT_PORT, AMP_PORT = {}, {}
GAME_INDEX_ENABLED = False
MAX_CONNECTION_RATE = MAX_COMMAND_RATE = 100_000
CREATION_THROTTLE_LIMIT = LOGIN_THROTTLE_LIMIT = 100_000
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
"""
# This does the work of the first start, which would go on to restart itself.
_POPULATE = """
from django.db import transaction
from evennia import AccountDB, ServerConfig, create_object, search_object
from evennia.server.initial_setup import create_objects
from typeclasses.accounts import Account

with transaction.atomic():
    if not AccountDB.objects.exists():
        AccountDB.objects.create_superuser("keeper", "keeper@tavern.example", {password!r})
    create_objects()
    ServerConfig.objects.conf("last_initial_setup_step", "done")
    for key, numbers in {rooms!r}.items():
        room = create_object("typeclasses.rooms.Room", key, attributes=[("desc", {about!r})])
        create_object("typeclasses.exits.Exit", "tavern", room, destination=search_object("#2")[0])
        for number, name in numbers.items():
            account, errors = Account.create(username=name, password={password!r})
            assert account, errors
            character = account.characters.all()[0]
            character.home = character.location = character.db.prelogout_location = room
            create_object("typeclasses.objects.Object", f"board{{number}}", character)
"""
# Evennia asks which is meant when several things share a name.
_DROP_AND_GET = [Command(each.line + "{number}", each.proof) for each in commands.DROP_AND_GET]


class _Crowd(Crowd):
    suffixed = False

    def _arrive(self, per_room: int) -> None:
        self.repeat([Command("", proof="Welcome")], seconds=0)
        for number in self.numbers:
            login = f"connect {name_of(number)} {_PASSWORD}"
            self.run({number: [Command(login, proof="Exits")]})


class _Game:
    def __init__(self, venv: Path, folder: Path) -> None:
        self._bin, self._folder = venv.absolute() / "bin", folder.resolve() / "game"
        self.port, *others = _free_ports(5)
        folder.mkdir(parents=True)
        self._launch("--init", "game", inside=folder)
        with (self._folder / "server/conf/settings.py").open("a") as settings:
            settings.write(_SETTINGS.format(self.port, *others))
        self._launch("migrate")
        rooms = {
            room_key(room): {n: name_of(n) for n in range(room * PER_ROOM, (room + 1) * PER_ROOM)}
            for room in range(ROOMS + 1)
        }
        script = _POPULATE.format(rooms=rooms, about=DESCRIPTION, password=_PASSWORD)
        self._launch("shell", "-c", script)
        with self.running():  # A warm-up, which fills its caches.
            footprint.await_banner(self.port)

    @contextmanager
    def running(self) -> Iterator[None]:
        try:
            self._launch("start")
            if len(self.pids()) < 2:
                # Its launcher gives up on a portal that takes ten seconds, and reports no error.
                print("The machine is busy: Evennia needed a second start.", file=sys.stderr)
                _await_port(self.port)
                self._launch("start")
            yield
        finally:
            try:
                self._launch("stop")
            finally:
                # They are daemons, and `stop` misses one that is still starting.
                for pid in self.pids():
                    with suppress(ProcessLookupError):
                        os.kill(pid, signal.SIGKILL)

    def pids(self) -> tuple[int, ...]:
        """Of this game's portal and server, which alone keep their pid files in its folder."""
        ours, pids = os.fsencode(f"\0--pidfile={self._folder}/"), []
        for file in Path("/proc").glob("[0-9]*/cmdline"):
            with suppress(OSError):
                if ours in file.read_bytes():
                    pids.append(int(file.parent.name))
        return tuple(pids)

    def _launch(self, *arguments: str, inside: Path | None = None) -> None:
        environment = {
            **os.environ,
            "PATH": f"{self._bin}{os.pathsep}{os.environ['PATH']}",
            "EVENNIA_SUPERUSER_USERNAME": "keeper",
            "EVENNIA_SUPERUSER_PASSWORD": _PASSWORD,
            "EVENNIA_SUPERUSER_EMAIL": "keeper@tavern.example",
        }
        done = subprocess.run(
            [self._bin / "evennia", *arguments],
            cwd=inside or self._folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=_PATIENCE,
        )
        if done.returncode:
            raise RuntimeError(f"evennia {arguments[0]} failed:\n{done.stdout}{done.stderr}")


def _await_port(port: int) -> None:
    for _ in range(_PATIENCE):
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(1)


def _free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        sockets = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


@contextmanager
def on_evennia(venv: Path, folder: Path, seconds: float) -> Iterator[tuple[Samplers, Samples]]:
    """Samplers of its commands, and the one sample each of its start and memory."""
    game = _Game(venv, folder)
    began = time.monotonic()
    with game.running(), ExitStack() as online:
        footprint.await_banner(game.port)
        start = (time.monotonic() - began) * 1000
        meter = Meter(game.pids())
        assert len(meter.pids) == 2, "the portal and the server are both counted"
        footprint.settle(online.enter_context(_Crowd(game.port, 1, PER_ROOM, first_room=ROOMS)))
        before = meter.resident_kib()
        crowd = online.enter_context(_Crowd(game.port, ROOMS, PER_ROOM))
        players = footprint.settle(crowd)
        memory = (meter.resident_kib() - before) / players
        cycles = {**commands.TALK, goals.DROP_AND_GET: _DROP_AND_GET}
        yield (
            commands.samplers(meter, crowd, cycles, seconds),
            {goals.MEMORY: [memory], goals.START: [start]},
        )

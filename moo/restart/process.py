"""The real `Process`: stopping, or handing over and becoming the installed release."""

import logging
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from typing import IO

from attrs import evolve

from moo.app import saved
from moo.app.application import Application
from moo.net.event_loop import Loop
from moo.net.telnet.connection import TelnetConfig, TelnetConnection
from moo.restart import handover
from moo.restart.handover import Handover, Inheritance, SavedClient
from moo.restart.listeners import Listeners, adopted
from moo.restart.rehearsal import Rehearsal, own_command

log = logging.getLogger(__name__)


class LiveProcess:
    # Elsewhere `exec` makes a new process, which has none of the sockets.
    can_restart = os.name == "posix"

    def __init__(self, loop: Loop, listeners: Listeners) -> None:
        self._loop = loop
        self._listeners = listeners
        self._wants_restart = False
        self._rehearsal: Rehearsal | None = None
        self._file: IO[bytes] | None = None
        self._key = ""
        self._kept: list[TelnetConnection] = []

    @property
    def is_restarting(self) -> bool:
        return self._wants_restart and not self._loop.was_told_to_stop

    def stop(self) -> None:
        self._loop.stop()

    def rehearse(self, done: Callable[[str], None]) -> None:
        self._rehearsal = Rehearsal(
            self._listeners.descriptors,
            lambda problem: self._loop.call_from_thread(partial(done, problem)),
        )

    def cancel_rehearsal(self) -> None:
        if self._rehearsal is not None:
            self._rehearsal.cancel()

    def restart(self) -> None:
        self._wants_restart = True
        self._loop.end()

    def hand_over(self, app: Application) -> None:
        """Write down the clients that can stay, and hang up on the rest."""
        connections = app.stop_for_restart()
        kept = {
            connection: output
            for connection in connections
            if isinstance(output := connection.output, TelnetConnection) and output.can_be_saved
        }
        clients = [_saved_client(output, saved.save(each)) for each, output in kept.items()]
        try:
            self._file, self._key = handover.write(Handover(clients, app.resumer.save_memory()))
        except OSError as error:
            log.error("Cannot write a temporary file, so nobody stays connected: %s", error)
            kept.clear()
        for connection in connections:
            if connection in kept:
                kept[connection].release()
            else:
                connection.hang_up_for_restart()
        self._kept = list(kept.values())

    def become_installed_release(self) -> None:
        """Does not return. Call it once the data folder is closed."""
        listeners, file = self._listeners.descriptors, self._file.fileno() if self._file else None
        clients = [output.transport.fileno() for output in self._kept]
        for descriptor in (*listeners.values(), *clients, *([file] if file else [])):
            os.set_inheritable(descriptor, True)
        # A handler does not outlast `exec`, and without one a second signal would kill.
        signal.signal(signal.SIGUSR2, signal.SIG_IGN)
        environment = Inheritance(listeners=listeners, file=file, key=self._key).as_environment()
        os.execve(sys.executable, own_command(), environment)


def _saved_client(output: TelnetConnection, connection: saved.SavedConnection) -> SavedClient:
    peer = output.transport.getPeer()
    return SavedClient(output.transport.fileno(), peer.host, peer.port, output.save(), connection)


def take_over(left: Handover, app: Application, loop: Loop, config: TelnetConfig) -> None:
    app.resumer.restore_memory(left.memory)
    for client in left.clients:
        resuming = evolve(config, connect=partial(app.resume, client.connection))
        socket = adopted(client.socket)
        try:
            protocol = TelnetConnection(resuming, client.telnet)
            loop.adopt(socket, (client.address, client.port), protocol)
        except Exception:  # It is too late to refuse the restart, so the rest must go on.
            log.exception("The client at %s could not be kept.", client.address)
            socket.close()

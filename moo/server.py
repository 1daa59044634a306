"""Putting the parts together into a running server."""

import gc
import logging
import random
import socket
from collections.abc import Callable, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path

from attrs import frozen

from moo.app.bootstrap import build_application
from moo.content.load import Content, load_content
from moo.content.settings import load_settings
from moo.games import discover
from moo.model.context import Context
from moo.model.settings import Settings
from moo.model.world import World
from moo.net.capacity import Refusal, WebRefusal
from moo.net.event_loop import Loop
from moo.net.password_hasher import ThreadedHasher
from moo.net.sockets import allow_many_connections, place
from moo.net.telnet import mssp
from moo.net.telnet.connection import TelnetConnection, telnet_config
from moo.net.tls import Service, load_tls
from moo.restart import handover
from moo.restart.handover import Handover
from moo.restart.listeners import Listeners
from moo.restart.process import LiveProcess, take_over
from moo.rules.game import AnyGame
from moo.sandbox.monty import MontySandbox
from moo.store.backup import back_up
from moo.store.database import Store
from moo.tables.result_readers import result_readers
from moo.text.english import counted, listed
from moo.text.refusal import Refused
from moo.version import release
from moo.web.site import web_service

log = logging.getLogger(__name__)

# More than a busy batch makes, so that its short-lived objects are never taken for old ones.
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def check(config: Path | None) -> str:
    """Read all that a start reads, but for the data folder. Raises what a start would."""
    settings = load_settings(config)
    games = discover()
    content = load_content(settings, games)
    found = [
        "the default settings" if config is None else str(config),
        counted(len(games), "game"),
        counted(len(content.world.rooms), "room"),
        "the help",
    ]
    if settings.tls.port is not None:
        load_tls(settings.tls)
        found.append("the TLS files")
    return f"All is in order: {listed(found)}."


def serve(host: str, port: int, web_port: int, data: Path, config: Path | None) -> None:
    """Run until told to stop. The data folder is touched only once all else is known to be good."""
    inherited = handover.inheritance()
    if inherited.version > handover.VERSION:
        raise Refused("The installed release is older than the running one. Stop and start it.")
    settings = load_settings(config)
    games = discover()
    content = load_content(settings, games)
    allow_many_connections()

    with closing(Listeners(inherited)) as listeners:
        ports = _open_ports(listeners, settings, host, port, web_port)
        if inherited.rehearsal_folder:
            copy = Path(inherited.rehearsal_folder)
            back_up(data, copy)
            data = copy
        with closing(Store.open(data)) as store:
            server = Server(settings, games, content, store, listeners, ports)
            if inherited.rehearsal_folder:
                server.require_every_game_loaded()
                return
            server.run(handover.read(inherited), data)
        if server.process.is_restarting:
            server.process.become_installed_release()


@frozen
class Ports:
    telnet: socket.socket
    web: socket.socket
    tls: socket.socket | None
    over_tls: Callable[[Service], Service] | None


def _open_ports(
    listeners: Listeners, settings: Settings, host: str, port: int, web_port: int
) -> Ports:
    telnet = listeners.open("telnet", host, port)
    web = listeners.open("web", settings.web.host or host, web_port)
    over_tls = tls = None
    if settings.tls.port is not None:
        over_tls, tls = load_tls(settings.tls), listeners.open("tls", host, settings.tls.port)
    listeners.close_unwanted()
    return Ports(telnet, web, tls, over_tls)


class Server:
    def __init__(
        self,
        settings: Settings,
        games: Mapping[str, AnyGame],
        content: Content,
        store: Store,
        listeners: Listeners,
        ports: Ports,
    ) -> None:
        self._listeners, self._ports = listeners, ports
        self._loop = loop = Loop()
        self.process = process = LiveProcess(loop, listeners)
        self._hasher = hasher = ThreadedHasher(settings.passwords, loop.call_from_thread)
        gc.disable()  # Loading makes no garbage, so it need not stop to look for any.
        self._world = world = store.load()
        self._quarantined_before = len(world.quarantined)
        goods, clock, chance = content.world.goods, loop.clock, random.SystemRandom()
        self._sandbox = sandbox = MontySandbox()
        readers = result_readers()
        ctx = Context(world, store, settings, games, goods, chance, readers, sandbox, clock.now())
        if settings.web.metrics:
            # Imported here so that a server without metrics does not pay for them.
            from moo.metrics import Metrics, TimedStorage

            timed = TimedStorage(store)
            app = build_application(ctx, content, timed, clock, hasher, process)
            metrics = Metrics(app, timed, clock).page
        else:
            app, metrics = build_application(ctx, content, store, clock, hasher, process), None
        self._app = app
        self._web = web_service(app, settings, clock, metrics)
        tls_port = _number(ports.tls) if ports.tls else None
        listing = mssp.listing(app, settings, release(), _number(ports.telnet), tls_port)
        self._telnet = telnet_config(app, settings, clock, listing, _number(ports.web))

    def require_every_game_loaded(self) -> None:
        if failed := len(self._world.quarantined) - self._quarantined_before:
            raise Refused(f"The installed release cannot load {counted(failed, 'saved game')}.")

    def run(self, left: Handover, data: Path) -> None:
        loop, ports, is_busy = self._loop, self._ports, self._hasher.is_busy
        loop.on_restart_signal(self._app.restarts.begin)
        # What is loaded by now stays, so the collector need not keep walking through it.
        gc.freeze()
        take_over(left, self._app, loop, self._telnet)
        del left
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
        telnet = partial(TelnetConnection, self._telnet)
        loop.accept(ports.telnet, telnet, is_busy)
        loop.accept(ports.web, self._web, refusal=WebRefusal)
        if ports.tls and ports.over_tls:
            loop.accept(ports.tls, ports.over_tls(telnet), is_busy, ports.over_tls(Refusal))
        loop.run(partial(self._started, data), self._stopping)

    def _started(self, data: Path) -> None:
        ports, claim_code = self._ports, self._app.claim_code
        news = [f"Telnet: {_place(ports.telnet)}", f"Web: http://{_place(ports.web)}/"]
        if ports.tls:
            news.append(f"TLS: {_place(ports.tls)}")
        news.append(f"Data: {data.absolute()}")
        log.info("%s started with %s. %s.", release(), _census(self._world), ", ".join(news))
        claim = [] if claim_code is None else [f"Claim code: {claim_code}"]
        print("\n".join([*news, *claim]), flush=True)

    def _stopping(self) -> None:
        app, doing = self._app, "Restarting" if self.process.is_restarting else "Stopping"
        log.info("%s with %s. Players online: %d.", doing, _census(self._world), app.players_online)
        if self.process.is_restarting:
            self.process.hand_over(app)
        else:
            self._listeners.close()
            app.shut_down()
            self.process.cancel_rehearsal()
        self._hasher.close()
        self._sandbox.close()


def _number(listener: socket.socket) -> int:
    return int(listener.getsockname()[1])


def _census(world: World) -> str:
    games = len(world.tables_in_phase.ids("playing"))
    counts = {"character": len(world.players), "room": len(world.rooms), "running game": games}
    return listed([counted(count, noun) for noun, count in counts.items()])


def _place(listener: socket.socket) -> str:
    return place(*listener.getsockname()[:2])

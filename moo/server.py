"""Putting the parts together into a running server."""

import gc
import logging
import random
import socket
from contextlib import ExitStack, closing
from pathlib import Path

from moo.app.bootstrap import build_application
from moo.content.load import load_content
from moo.content.settings import load_settings
from moo.games import discover
from moo.model.context import Context
from moo.model.world import World
from moo.net.event_loop import Loop
from moo.net.password_hasher import ThreadedHasher
from moo.net.sockets import allow_many_connections, listen, place
from moo.net.telnet.connection import telnet_service
from moo.net.tls import load_tls
from moo.store.database import Store
from moo.tables.finishing.results import RESULT_READERS
from moo.text.english import counted, listed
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
    settings = load_settings(config)
    games = discover()
    content = load_content(settings, games)
    allow_many_connections()

    with ExitStack() as held:
        telnet_socket = held.enter_context(listen(host, port))
        web_socket = held.enter_context(listen(settings.web.host or host, web_port))
        news = [f"Telnet: {_place(telnet_socket)}", f"Web: http://{_place(web_socket)}/"]
        secure = None
        if settings.tls.port is not None:
            secure = load_tls(settings.tls), held.enter_context(listen(host, settings.tls.port))
            news.append(f"TLS: {_place(secure[1])}")

        store = held.enter_context(closing(Store.open(data)))
        loop = Loop()
        hasher = ThreadedHasher(settings.passwords, loop.call_from_thread)
        gc.disable()  # Loading makes no garbage, so it need not stop to look for any.
        world, clock, chance = store.load(), loop.clock, random.SystemRandom()
        goods = content.world.goods
        ctx = Context(world, settings, games, goods, chance, RESULT_READERS, clock.now())
        if settings.web.metrics:
            # Imported here so that a server without metrics does not pay for them.
            from moo.metrics import Metrics, TimedStorage

            timed = TimedStorage(store)
            app = build_application(ctx, content, timed, clock, hasher, loop.stop)
            metrics = Metrics(app, timed, clock)
        else:
            app, metrics = build_application(ctx, content, store, clock, hasher, loop.stop), None
        # What is loaded by now stays, so the collector need not keep walking through it.
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()

        news.append(f"Data: {data.absolute()}")

        def started() -> None:
            log.info("%s started with %s. %s.", release(), _census(world), ", ".join(news))
            claim = [] if app.claim_code is None else [f"Claim code: {app.claim_code}"]
            print("\n".join([*news, *claim]), flush=True)

        def stopping() -> None:
            log.info("Stopping with %s. Players online: %d.", _census(world), app.players_online)
            hasher.close()
            app.shut_down()

        telnet = telnet_service(app, settings, loop.clock, web_socket.getsockname()[1])
        loop.accept(telnet_socket, telnet, hasher.is_busy)
        web = web_service(app, settings, loop.clock, metrics.page if metrics else None)
        loop.accept(web_socket, web)
        if secure is not None:
            over_tls, tls_socket = secure
            loop.accept(tls_socket, over_tls(telnet), hasher.is_busy)
        loop.run(started, stopping)


def _census(world: World) -> str:
    games = len(world.tables_in_phase.ids("playing"))
    counts = {"character": len(world.players), "room": len(world.rooms), "running game": games}
    return listed([counted(count, noun) for noun, count in counts.items()])


def _place(listener: socket.socket) -> str:
    return place(*listener.getsockname()[:2])

"""Putting the parts together into a running server."""

import gc
import random
import socket
from contextlib import ExitStack, closing
from pathlib import Path

from moo.app.start import open_hub
from moo.content.load import load_content
from moo.content.settings import load_settings
from moo.games import discover
from moo.net.hasher import ThreadedHasher
from moo.net.loop import Loop
from moo.net.sockets import allow_many_connections, listen, place
from moo.net.telnet.service import telnet_service
from moo.net.tls import load_tls
from moo.store.database import Store
from moo.web.site import web_service


def serve(host: str, port: int, web_port: int, data: Path, config: Path | None) -> None:
    """Run until told to stop. The data folder is touched only once all else is known to be good."""
    settings = load_settings(config)
    games = discover()
    content = load_content(settings, games)
    allow_many_connections()

    with ExitStack() as held:
        telnet_socket = held.enter_context(listen(host, port))
        web_socket = held.enter_context(listen(host, web_port))
        news = [f"Telnet: {_place(telnet_socket)}", f"Web: http://{_place(web_socket)}/"]
        secure = None
        if settings.tls.port is not None:
            secure = load_tls(settings.tls), held.enter_context(listen(host, settings.tls.port))
            news.append(f"TLS: {_place(secure[1])}")

        store = held.enter_context(closing(Store.open(data)))
        loop = Loop()
        hasher = ThreadedHasher(settings.passwords, loop.call_from_thread)
        hub = open_hub(
            world=store.load(),
            storage=store,
            content=content,
            games=games,
            settings=settings,
            chance=random.SystemRandom(),
            timer=loop.timer,
            hasher=hasher,
        )
        # What is loaded by now stays, so the collector need not keep walking through it.
        gc.freeze()

        news.append(f"Data: {data.absolute()}")
        if hub.claim_code is not None:
            news.append(f"Claim code: {hub.claim_code}")

        def stopping() -> None:
            hasher.close()
            hub.shut_down()

        telnet = telnet_service(hub, settings, loop.timer, web_socket.getsockname()[1])
        loop.accept(telnet_socket, telnet)
        loop.accept(web_socket, web_service(hub, settings, loop.timer))
        if secure is not None:
            over_tls, tls_socket = secure
            loop.accept(tls_socket, over_tls(telnet))
        loop.run(started=lambda: print("\n".join(news), flush=True), stopping=stopping)


def _place(listener: socket.socket) -> str:
    return place(*listener.getsockname()[:2])

"""Putting the parts together into a running server."""

import gc
import random
from contextlib import closing
from functools import partial
from pathlib import Path

from moo.app.start import open_hub
from moo.content.load import load_content
from moo.content.settings import load_settings
from moo.games import discover
from moo.net.hasher import ThreadedHasher
from moo.net.loop import Loop
from moo.net.sockets import allow_many_connections, listen, place
from moo.net.telnet.connection import TelnetConnection
from moo.store.database import Store


def serve(host: str, port: int, data: Path, config: Path | None) -> None:
    """Run until told to stop. The data folder is touched only once all else is known to be good."""
    settings = load_settings(config)
    games = discover()
    content = load_content(settings, games)
    allow_many_connections()

    with listen(host, port) as listener, closing(Store.open(data)) as store:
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

        news = [f"Telnet: {place(*listener.getsockname()[:2])}", f"Data: {data.absolute()}"]
        if hub.claim_code is not None:
            news.append(f"Claim code: {hub.claim_code}")

        def stopping() -> None:
            hasher.close()
            hub.shut_down()

        most_unsent = settings.limits.unsent_kib * 1024
        loop.accept(listener, partial(TelnetConnection, hub.connect, loop.timer, most_unsent))
        loop.run(started=lambda: print("\n".join(news), flush=True), stopping=stopping)

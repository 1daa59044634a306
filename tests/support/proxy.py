"""A network between a browser and the server, which a test can break."""

import socket
from contextlib import suppress
from threading import Lock, Thread
from urllib.parse import urlsplit

UP, DOWN = "to the server", "to the client"


class Proxy:
    """Listens on loopback, and carries each connection to the server at the address `to`."""

    def __init__(self, to):
        self.point_at(to)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self.answers = []  # For each connection so far, the bytes that reached the client.
        self.sockets_to_refuse = 0  # How many more requests for the WebSocket to hang up on.
        self._links = []
        self._lost = frozenset()  # The directions that new connections do not carry.
        self._lock = Lock()
        self._accepter = Thread(target=self._accept, daemon=True)

    def __enter__(self):
        self._accepter.start()
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self._accepter.join()
        self.cut()

    def point_at(self, url):
        """For new connections. A server that starts again has a new port."""
        self._server = ("127.0.0.1", urlsplit(url).port)

    def cut(self):
        """Close every present connection."""
        with self._lock:
            for link in self._links:
                link.close()
            self._links.clear()

    def go_silent(self, answers_only=False):
        """Present and new connections stay open, and lose all that is sent, even a hang-up."""
        with self._lock:
            self._lost = frozenset([DOWN] if answers_only else [UP, DOWN])
            for link in self._links:
                link.lost |= self._lost

    def mend(self):
        """New connections work again. One that went silent stays so, as it has lost bytes."""
        self._lost = frozenset()

    def _refuses(self, data):
        refused = self.sockets_to_refuse > 0 and data.startswith(b"GET /ws")
        self.sockets_to_refuse -= refused
        return refused

    def _accept(self):
        with suppress(OSError):  # The listener was closed.
            while True:
                client, _ = self._listener.accept()
                with self._lock:
                    try:
                        server = socket.create_connection(self._server)
                    except OSError:
                        client.close()
                    else:
                        self._links.append(_Link(client, server, self._lost, self._refuses))
                        self.answers.append(self._links[-1].carried[DOWN])


class _Link:
    def __init__(self, client, server, lost, refuses):
        self.lost = lost
        self._refuses = refuses
        self.carried = {UP: bytearray(), DOWN: bytearray()}
        self._ends = (client, server)
        for end in self._ends:
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        Thread(target=self._carry, args=[client, server, UP], daemon=True).start()
        Thread(target=self._carry, args=[server, client, DOWN], daemon=True).start()

    def _carry(self, source, sink, direction):
        with suppress(OSError):
            while data := source.recv(65536):
                if self._refuses(data):
                    self.close()
                    return
                if direction not in self.lost:
                    self.carried[direction] += data
                    sink.sendall(data)
        if direction not in self.lost:
            with suppress(OSError):
                sink.shutdown(socket.SHUT_WR)

    def close(self):
        for end in self._ends:
            _hang_up(end)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)  # Closing alone would not wake a thread that waits on it.
    end.close()

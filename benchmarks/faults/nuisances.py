"""Clients that misbehave, from loopback addresses that are not exempt from any limit.

Each is a generator. It gets ready, yields, misbehaves until the deadline that it is sent, and
yields whether it met the limit that it was meant to meet.
"""

import socket
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from functools import partial
from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector

from attrs import frozen

from tests.support.client import PASSWORD, PATIENCE, Client

Run = Generator[bool, float, None]

FLOODERS = 10
PER_ADDRESS = 50
IDLERS = 5000
FEW_FILES = 200
OVERTIME_SECONDS = 20  # On a slow machine, it may take longer to reach a limit.

_TOGGLE_OPTIONS = b"".join(b"\xff\xfd%c\xff\xfe%c" % (option, option) for option in (70, 201, 99))
_UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
_LOOK_FRAME = b"\x81\x84\0\0\0\0look"


@frozen
class Ports:
    telnet: int
    web: int


@frozen
class Nuisance:
    title: str
    run: Callable[[Ports], Run]
    open_files: int | None = None  # The server's limit, while it lasts.


def _dial(port: int, number: int) -> socket.socket:
    source = f"127.1.{number // PER_ADDRESS}.1"
    return socket.create_connection(("127.0.0.1", port), PATIENCE, (source, 0))


def _await(client: socket.socket, words: bytes) -> bool:
    """False if the server hangs up first."""
    heard = b""
    with suppress(ConnectionError):
        while words not in heard and (more := client.recv(65536)):
            heard += more
    return words in heard


def _player(ports: Ports, number: int, then: str = "") -> socket.socket:
    client = _dial(ports.telnet, number)
    client.sendall(f"create Pest{number} {PASSWORD}\r\n{then}\r\nsay Ready.\r\n".encode())
    assert _await(client, b"You say")
    return client


def _browser(ports: Ports, number: int) -> socket.socket:
    client = _dial(ports.web, number)
    client.sendall(_UPGRADE)
    assert _await(client, b"Welcome")
    return client


def _pour(clients: Sequence[socket.socket], unit: bytes, proof: bytes, deadline: float) -> bool:
    """Send as fast as the server takes it, and read everything. Whether `proof` was heard."""
    block, proved = unit * (65536 // len(unit)), not proof
    sent = dict.fromkeys(clients, 0)
    with DefaultSelector() as selector:
        for client in clients:
            client.setblocking(False)
            selector.register(client, EVENT_READ | EVENT_WRITE, client)
        while time.monotonic() < deadline + (0 if proved else OVERTIME_SECONDS):
            for key, events in selector.select(0.05):
                client = key.data
                try:
                    if events & EVENT_READ:
                        proved |= proof in client.recv(1 << 20)
                    if events & EVENT_WRITE:
                        sent[client] += client.send(block[sent[client] % len(unit) :])
                except ConnectionError:
                    selector.unregister(client)
    return proved


def _flood(
    unit: bytes, proof: bytes, ports: Ports, join: Callable[[Ports, int], socket.socket] = _player
) -> Run:
    clients = [join(ports, number) for number in range(FLOODERS)]
    yield _pour(clients, unit, proof, (yield True))


def _never_read(ports: Ports) -> Run:
    deaf = {_player(ports, number, then="snug") for number in range(FLOODERS)}
    # Exempt, because nobody else may say enough to fill the kernel's buffers in a few seconds.
    talker = Client(ports.telnet).log_in("Talker", f"create Talker {PASSWORD}", "snug")
    deadline = yield True
    while deaf and time.monotonic() < deadline + OVERTIME_SECONDS:
        for _ in range(50):
            talker.type("say " + "word " * 800)
            time.sleep(0.002)
        # One that was cut off has been reset, and cannot send.
        deaf = set(filter(_can_send, deaf))
    yield not deaf


def _can_send(client: socket.socket) -> bool:
    with suppress(ConnectionError):
        return bool(client.send(b"\n"))
    return False


def _idle(ports: Ports) -> Run:
    deadline = yield True
    clients: list[socket.socket] = []
    welcomed = 0
    while len(clients) < IDLERS:
        clients += [_dial(ports.telnet, len(clients) + n) for n in range(PER_ADDRESS)]
        welcomed += sum(_await(client, b"Welcome") for client in clients[-PER_ADDRESS:])
    time.sleep(max(deadline - time.monotonic(), 0))
    yield welcomed == IDLERS and _await(_dial(ports.telnet, 0), b"Too many connections")


def _use_every_file(ports: Ports) -> Run:
    deadline = yield True
    # Some are left waiting all the while, which is what makes an accept loop spin.
    clients = [_dial(ports.telnet, number) for number in range(2 * FEW_FILES)]
    while time.monotonic() < deadline:
        _dial(ports.telnet, len(clients)).close()
        time.sleep(0.01)
    yield 0 < sum(_await(client, b"Welcome") for client in clients) < FEW_FILES


def _guess(ports: Ports) -> Run:
    clients = [_dial(ports.telnet, number) for number in range(PER_ADDRESS)]
    yield _pour(clients, b"connect Ada not her password\r\n", b"Too many failed", (yield True))


def _guess_and_hang_up(ports: Ports) -> Run:
    deadline, refused = (yield True), False
    while time.monotonic() < deadline:
        with _dial(ports.telnet, 0) as client, suppress(ConnectionError):
            client.sendall(b"connect Ada not her password\r\n")
            time.sleep(0.01)
            # With the banner unread, closing is a reset, and the server drops the guess.
            refused |= b"Too many failed" in client.recv(65536, socket.MSG_PEEK)
    yield refused


NUISANCES = {
    "commands": Nuisance(f"{FLOODERS} flood `look`", partial(_flood, b"look\r\n", b"Exits")),
    "talk": Nuisance(
        f"{FLOODERS} flood `say` in the same room",
        partial(_flood, b"say " + b"word " * 38 + b"\r\n", b"You say"),
    ),
    "long-lines": Nuisance(
        f"{FLOODERS} send lines of 64 KiB", partial(_flood, b"x" * 65534 + b"\r\n", b"too long")
    ),
    "endless-line": Nuisance(f"{FLOODERS} never end a line", partial(_flood, b"x", b"")),
    "negotiation": Nuisance(
        f"{FLOODERS} flood telnet options", partial(_flood, _TOGGLE_OPTIONS, b"PLAYERS")
    ),
    "websocket": Nuisance(
        f"{FLOODERS} flood WebSocket messages",
        partial(_flood, _LOOK_FRAME, b"not logged in", join=_browser),
    ),
    "never-read": Nuisance(f"{FLOODERS} never read, and are cut off", _never_read),
    "idle": Nuisance(f"{IDLERS:,} connect and sit idle", _idle),
    "files": Nuisance(
        f"{2 * FEW_FILES} connect, with {FEW_FILES} file descriptors", _use_every_file, FEW_FILES
    ),
    "passwords": Nuisance(f"{PER_ADDRESS} guess passwords", _guess),
    "hang-ups": Nuisance("One guesses and hangs up, over and over", _guess_and_hang_up),
}

import socket
from select import select

import pytest
from twisted.internet.protocol import Protocol
from twisted.internet.testing import MemoryReactor

from moo.net.eager_transport import EagerTransport


@pytest.fixture
def ends():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        client = socket.create_connection(listener.getsockname(), timeout=30)
        accepted, address = listener.accept()
    with client, accepted:
        yield EagerTransport(accepted, Protocol(), address, None, 0, MemoryReactor()), client


def test_a_line_leaves_without_waiting_for_the_reactor(ends):
    transport, client = ends
    transport.write(b"hello")
    assert (client.recv(100), transport.reactor.getWriters()) == (b"hello", [])


def test_nothing_overtakes_what_is_waiting_for_a_slow_reader(ends):
    transport, client = ends
    sent, heard = bytearray(), bytearray()
    while not transport.reactor.getWriters():
        sent += b"x" * 100_000
        transport.write(b"x" * 100_000)
    while select([client], [], [], 0.05)[0]:
        heard += client.recv(1_000_000)
    # The socket has room again, but the reactor has not yet sent what was left over.
    sent += b"last"
    transport.write(b"last")
    while len(heard) < len(sent):
        transport.doWrite()
        heard += client.recv(1_000_000)
    assert heard == sent
    assert transport.reactor.getWriters() == []

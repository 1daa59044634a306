"""On a real reactor, which each test steps by hand, on a clock of its own."""

import socket
from contextlib import ExitStack

import pytest
from twisted.internet.protocol import Protocol
from twisted.internet.selectreactor import SelectReactor
from twisted.internet.task import Clock

from moo.net import capacity
from moo.net.listener import BUSY_PAUSE_SECONDS, Listener
from moo.net.sockets import listen


class Server:
    def __init__(self, held):
        self.held, self.busy, self.accepted, self.reads = held, False, [], []
        self.reactor, self.clock = SelectReactor(), Clock()
        self.reactor.seconds = self.clock.seconds
        listening = listen("127.0.0.1", 0)
        self.address = listening.getsockname()
        self.listener = Listener(self.reactor, listening, self.connection, lambda: self.busy)
        held.callback(self.reactor.disconnectAll)

    def connection(self):
        self.accepted.append(Protocol())
        self.accepted[-1].dataReceived = self.reads.append
        return self.accepted[-1]

    def connect(self, clients=1):
        for _ in range(clients):
            client = self.held.enter_context(socket.create_connection(self.address, 30))
        return client

    def step(self, seconds=0):
        """How many have been let in."""
        self.clock.advance(seconds)
        self.reactor.iterate(0.05)
        return len(self.accepted)


@pytest.fixture
def server():
    with ExitStack() as held:
        yield Server(held)


def test_newcomers_are_let_in_one_at_a_time_only_while_logins_are_queued(server):
    server.connect(5)
    assert server.step() == 5
    server.busy = True
    server.connect()
    assert server.step() == 6
    server.connect(10)
    assert server.step() == 6
    assert [server.step(BUSY_PAUSE_SECONDS) for _ in range(3)] == [7, 8, 9]
    server.busy = False
    server.step(BUSY_PAUSE_SECONDS)
    assert server.step() == 16


def test_a_listener_closed_during_a_pause_lets_nobody_else_in(server):
    server.busy = True
    server.connect()
    server.step()
    server.connect()
    server.listener.close()
    assert server.step(BUSY_PAUSE_SECONDS) == 1


def test_a_client_is_written_to_at_once_and_read_a_kibibyte_at_a_time(server):
    client = server.connect()
    server.step()
    server.accepted[0].transport.write(b"hello")
    assert client.recv(100) == b"hello"
    client.sendall(bytes(3000))
    server.step()
    assert server.reads == [bytes(1024)]


@pytest.fixture
def small_server(monkeypatch):
    """It has room for two clients."""
    monkeypatch.setattr(capacity.CountedTransport, "all_open", set())
    limit = capacity.OWN_FILES + capacity.REFUSALS_AT_ONCE + 2
    monkeypatch.setattr(capacity, "SELECT_LIMIT", limit)
    with ExitStack() as held:
        yield Server(held)


def test_a_client_too_many_is_told_so_and_the_log_says_it_once(small_server, caplog):
    client = small_server.connect(4)
    assert small_server.step() == 2
    small_server.step(capacity.LINGER_SECONDS)
    assert client.recv(100) == b"The server is full. Please try again in a few minutes.\r\n"
    assert client.recv(100) == b""
    assert caplog.messages == ["This system holds only 2 connections, so more are refused."]


def test_a_crowd_waits_its_turn_to_be_refused_and_never_passes_the_limit(small_server):
    last = small_server.connect(100)
    for _ in range(20):
        small_server.step(capacity.LINGER_SECONDS)
        assert len(capacity.CountedTransport.all_open) <= capacity.REFUSALS_AT_ONCE + 2
    assert last.recv(100).startswith(b"The server is full.")


def test_a_place_is_free_again_when_a_client_leaves(small_server):
    leaver = small_server.connect(2)
    small_server.step()
    leaver.close()
    small_server.step()
    small_server.connect()
    assert small_server.step() == 3

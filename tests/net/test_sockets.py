import errno
import socket

import pytest

from moo.net.sockets import CannotListen, listen, place


def test_accepted_sockets_send_at_once_and_are_kept_alive():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        listener.settimeout(10)
        with listener.accept()[0] as accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
            assert accepted.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)


def test_localhost_means_ipv4():
    with listen("localhost", 0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("host", ["::1", "[::1]"])
def test_an_ipv6_host_is_taken_with_or_without_brackets(host):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    with listen(host, 0) as listener:
        assert place(*listener.getsockname()[:2]).startswith("[::1]:")


def test_a_port_in_use_is_named():
    with listen("127.0.0.1", 0) as first:
        port = first.getsockname()[1]
        with pytest.raises(CannotListen, match=f"127.0.0.1:{port}: .* in use"):
            listen("127.0.0.1", port)


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (OSError(errno.EADDRINUSE, "Windows Error 0x2740"), "Address already in use"),
        (OSError(errno.EADDRNOTAVAIL, "Windows Error 0x2741"), "This machine has no such address"),
        (OSError(10050, "The network is dead."), "The network is dead"),
    ],
)
def test_a_failure_on_windows_gives_its_cause(monkeypatch, error, cause):
    def bind(*_):
        raise error

    monkeypatch.setattr(socket.socket, "bind", bind)
    with pytest.raises(CannotListen, match=f":7777: {cause}.$"):
        listen("127.0.0.1", 7777)


@pytest.mark.parametrize("host", ["a..b", "x" * 100])
def test_a_host_that_cannot_be_one_is_named(host):
    with pytest.raises(CannotListen, match=f"{host}.* not an address"):
        listen(host, 0)

import socket
import ssl
import time
from contextlib import closing

import pytest
from OpenSSL import SSL

from tests.net.certificates import TLS_SETTINGS, write_chain
from tests.support.client import PASSWORD, PATIENCE, Client
from tests.support.playing import catch_up, play_to_the_end
from tests.support.server import Server

pytestmark = pytest.mark.slow


def secure_server(folder, settings=None):
    write_chain(folder)
    return Server(folder, TLS_SETTINGS | (settings or {}))


def port_of(server):
    return int(server.said["TLS"].rpartition(":")[2])


def connect(server, newest=ssl.TLSVersion.TLSv1_3):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(server.folder / "root.pem")
    context.maximum_version = newest
    return closing(Client(port_of(server), context))


def greeting(server):
    with connect(server) as client:
        client.read_until(lambda: client.heard)
        return client.heard[0]


def test_a_game_is_played_over_tls_1_2_and_1_3_and_both_players_are_seen_off(tmp_path):
    with (
        secure_server(tmp_path) as server,
        connect(server) as ada,
        connect(server, ssl.TLSVersion.TLSv1_2) as bo,
    ):
        ada.log_in("Ada", f"create Ada {PASSWORD}", "drop board", "setup 50")
        bo.log_in("Bo", f"create Bo {PASSWORD}", "join")
        ada.type("play")
        catch_up([ada, bo])
        play_to_the_end([ada, bo])

        with socket.create_connection(("127.0.0.1", port_of(server)), PATIENCE) as plain:
            plain.sendall(b"connect Ada\r\n")
            assert b"Welcome" not in plain.makefile("rb").read()

        bo.send("quit")
        assert bo.read_to_end()
        assert server.stop() == 0
        assert "shutting down" in ada.read_to_end()[-1]
    assert "Traceback" not in server.output


def shake_hands(server, newest, ciphers):
    context = SSL.Context(SSL.TLS_CLIENT_METHOD)
    context.set_max_proto_version(newest)
    context.set_cipher_list(ciphers + b":@SECLEVEL=0")
    client = SSL.Connection(context, socket.socket())
    client.connect(("127.0.0.1", port_of(server)))
    client.do_handshake()
    return client


def test_old_versions_weak_ciphers_and_renegotiation_are_refused(tmp_path):
    with secure_server(tmp_path) as server:
        with pytest.raises(SSL.Error, match="protocol version"):
            shake_hands(server, SSL.TLS1_1_VERSION, b"ALL")
        with pytest.raises(SSL.Error, match="handshake failure"):
            shake_hands(server, SSL.TLS1_2_VERSION, b"ALL:!AESGCM:!CHACHA20")
        with closing(shake_hands(server, SSL.TLS1_2_VERSION, b"ALL")) as client:
            assert b"Welcome" in client.recv(4096)
            client.renegotiate()
            with pytest.raises(SSL.Error, match="no renegotiation"):
                client.do_handshake()
    assert "Traceback" not in server.output


def test_an_unfinished_handshake_counts_against_its_address_until_the_login_times_out(tmp_path):
    limits = {"limits.exempt": [], "limits.connections_per_address": 1, "limits.login_seconds": 2}
    with (
        secure_server(tmp_path, limits) as server,
        socket.create_connection(("127.0.0.1", port_of(server)), PATIENCE) as stalled,
    ):
        stalled.sendall(b"\x16\x03\x01")
        assert "connections" in greeting(server)
        deadline = time.monotonic() + PATIENCE
        while "Welcome" not in greeting(server):
            assert time.monotonic() < deadline
            time.sleep(0.2)
    assert "Traceback" not in server.output

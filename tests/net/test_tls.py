import ssl
from codecs import BOM_UTF8
from contextlib import suppress

import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import BestAvailableEncryption

from moo.model.settings import Tls
from moo.net.bounded_writer import CLOSING_SECONDS
from moo.net.sockets import CannotListen
from moo.net.tls import load_tls
from tests.net.certificates import key_pem, new_key, write_chain
from tests.net.connections import Connection


@pytest.fixture
def folder(tmp_path):
    write_chain(tmp_path)
    return tmp_path


def load(folder, certificate="chain.pem", key="key.pem"):
    return load_tls(Tls(0, str(folder / certificate), str(folder / key)))


class SecureConnection(Connection):
    """The client's TLS runs in memory."""

    def __init__(self, folder, alpn=(), **details):
        super().__init__(through=load(folder), **details)
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.load_verify_locations(folder / "root.pem")
        context.set_alpn_protocols(alpn)
        self.tls = context.wrap_bio(self._incoming, self._outgoing, server_hostname="localhost")

    def exchange(self, step):
        with suppress(ssl.SSLWantReadError):
            step()
        self._incoming.write(self.answer_to(self._outgoing.read()))

    def shake_hands(self):
        for _ in range(2):
            self.exchange(self.tls.do_handshake)
        return self.tls.read()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"certificate": "missing.pem"}, "missing.pem as tls.certificate: No such file"),
        ({"key": "missing.pem"}, "missing.pem as tls.key: No such file"),
        ({"key": ""}, "tls.key: Is a directory"),
        ({"certificate": "key.pem"}, "tls.certificate: it is not a certificate"),
        ({"key": "chain.pem"}, "tls.key: it is not a private key"),
        ({"certificate": "root.pem"}, "tls.key: it is not the key of the first certificate"),
        ({"key": "locked.pem"}, "tls.key: it needs a passphrase"),
    ],
)
def test_an_unusable_file_is_named_with_the_cause(folder, files, cause):
    (folder / "locked.pem").write_bytes(key_pem(new_key(), BestAvailableEncryption(b"sesame")))
    with pytest.raises(CannotListen, match=cause):
        load(folder, **files)


def test_a_weak_key_is_refused(tmp_path):
    write_chain(tmp_path, rsa.generate_private_key(65537, 1024))
    with pytest.raises(CannotListen, match="too weak"):
        load(tmp_path)


def test_files_saved_on_windows_or_joined_into_one_work(folder):
    both = (folder / "key.pem").read_bytes() + (folder / "chain.pem").read_bytes()
    for name in ("key.pem", "chain.pem"):
        (folder / name).write_bytes(BOM_UTF8 + both.replace(b"\n", b"\r\n"))
    assert SecureConnection(folder).shake_hands().endswith(b"Welcome.\r\n")


def test_a_client_that_names_a_protocol_by_alpn_is_served(folder):
    assert SecureConnection(folder, alpn=["telnet"]).shake_hands().endswith(b"Welcome.\r\n")


def test_a_refused_client_is_told_why_once_it_has_shaken_hands(folder):
    connection = SecureConnection(folder, refuse=True)
    assert connection.shake_hands().endswith(b"Full.\r\n")
    assert connection.tls.read() == b""


def test_a_client_that_never_shakes_hands_is_counted_and_can_be_hung_up_on(folder):
    connection = SecureConnection(folder)
    assert connection.address == connection.transport.getPeer().host
    connection.output.close()
    connection.clock.advance(CLOSING_SECONDS)
    assert connection.transport.aborted


@pytest.mark.parametrize("shakes_hands", [True, False])
def test_a_client_that_does_not_read_is_cut_off(folder, shakes_hands):
    connection = SecureConnection(folder)
    if shakes_hands:
        connection.shake_hands()
        connection.transport.producer.pauseProducing()
    for _ in range(3):
        assert not connection.transport.aborted
        connection.output.line("x" * 48)
        connection.output.flush()
    assert connection.transport.aborted


def test_the_end_of_tls_is_the_end_of_input_even_while_output_is_stuck(folder):
    connection = SecureConnection(folder)
    connection.shake_hands()
    connection.transport.producer.pauseProducing()
    connection.tls.write(b"look\n")
    connection.exchange(connection.tls.unwrap)
    assert connection.heard == ["look", "<ended>"]

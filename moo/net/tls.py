"""Telnet over TLS."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from cryptography.x509 import load_pem_x509_certificates
from OpenSSL import SSL
from twisted.internet.protocol import Factory, Protocol
from twisted.internet.ssl import AcceptableCiphers, CertificateOptions, TLSVersion
from twisted.protocols.tls import TLSMemoryBIOFactory, TLSMemoryBIOProtocol

from moo.model.settings import Tls
from moo.net.sockets import CannotListen

Service = Callable[[], Protocol]

# For TLS 1.2. Every cipher of TLS 1.3 is as good as these.
_CIPHERS = "ECDHE+AESGCM:ECDHE+CHACHA20"


def load_tls(settings: Tls) -> Callable[[Service], Service]:
    """Check the files now, and give what will put a telnet service behind TLS."""
    assert settings.certificate is not None
    assert settings.key is not None
    options: Any = _options(settings.certificate, settings.key)

    def over_tls(service: Service) -> Service:
        plain: Any = Factory.forProtocol(service)
        return partial(_TlsFactory(options, False, plain).buildProtocol, None)

    return over_tls


class _TlsProtocol(TLSMemoryBIOProtocol):
    """The telnet inside starts before the handshake, so its limits and timeout cover that too."""

    transport: Any

    def dataReceived(self, data: bytes) -> None:
        super().dataReceived(data)  # type: ignore[no-untyped-call]
        # TLS has ended. If output is still waiting, Twisted would never finish closing.
        if self.transport.disconnecting:
            self.wrappedProtocol.readConnectionLost()


class _TlsFactory(TLSMemoryBIOFactory):
    protocol = _TlsProtocol


def _options(certificate_path: str, key_path: str) -> CertificateOptions:
    certificate, *chain = _certificates(certificate_path)
    key = _key(key_path)
    ciphers = AcceptableCiphers.fromOpenSSLCipherString(_CIPHERS)  # type: ignore[no-untyped-call]
    try:
        if key.public_key() != certificate.public_key():
            raise _unusable("key", key_path, "it is not the key of the first certificate")
        options = CertificateOptions(
            privateKey=key,
            certificate=certificate,
            extraCertChain=chain,
            raiseMinimumTo=TLSVersion.TLSv1_2,
            acceptableCiphers=ciphers,
            enableSessions=True,
            enableSessionTickets=True,
        )
        context = options.getContext()
    except (SSL.Error, TypeError, ValueError, UnsupportedAlgorithm):
        why = "it is too weak, or of a kind that TLS cannot use"
        raise _unusable("certificate", certificate_path, why) from None
    context.set_options(SSL.OP_NO_RENEGOTIATION)
    # Twisted would fail the handshake of a client that names any protocol by ALPN.
    context.set_alpn_select_callback(lambda *_: SSL.NO_OVERLAPPING_PROTOCOLS)
    return options


def _certificates(path: str) -> list[Any]:
    try:
        return load_pem_x509_certificates(_read("certificate", path))
    except ValueError:
        raise _unusable("certificate", path, "it is not a certificate in PEM form") from None


def _key(path: str) -> Any:
    try:
        return load_pem_private_key(_read("key", path), password=None)
    except TypeError:
        raise _unusable("key", path, "it needs a passphrase; save it without one") from None
    except (ValueError, UnsupportedAlgorithm):
        raise _unusable("key", path, "it is not a private key in PEM form") from None


def _read(setting: str, path: str) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise _unusable(setting, path, str(error.strerror)) from None


def _unusable(setting: str, path: str, why: str) -> CannotListen:
    return CannotListen(f"Cannot use {path} as tls.{setting}: {why}.")

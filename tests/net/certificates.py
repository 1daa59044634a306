"""Certificates for localhost, made afresh."""

from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

PEM = serialization.Encoding.PEM
TLS_SETTINGS = {"tls.port": 0, "tls.certificate": "chain.pem", "tls.key": "key.pem"}


def new_key():
    return ec.generate_private_key(ec.SECP256R1())


def key_pem(key, encryption=None):
    return key.private_bytes(
        PEM, serialization.PrivateFormat.PKCS8, encryption or serialization.NoEncryption()
    )


def write_chain(folder, key=None):
    """chain.pem, which only with its intermediate leads to root.pem, and key.pem."""
    root, middle, key = new_key(), new_key(), key or new_key()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "root.pem").write_bytes(_issue("root", root, "root", root))
    (folder / "chain.pem").write_bytes(
        _issue("localhost", key, "middle", middle) + _issue("middle", middle, "root", root)
    )
    (folder / "key.pem").write_bytes(key_pem(key))


def _issue(subject, key, issuer, issuer_key):
    now = datetime.now(UTC)
    return (
        x509.CertificateBuilder()
        .subject_name(x509.Name.from_rfc4514_string(f"CN={subject}"))
        .issuer_name(x509.Name.from_rfc4514_string(f"CN={issuer}"))
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=1))
        .add_extension(x509.BasicConstraints(subject != "localhost", None), critical=True)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(subject)]), critical=False)
        .sign(issuer_key, hashes.SHA256())
        .public_bytes(PEM)
    )

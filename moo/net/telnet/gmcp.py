"""GMCP, for a client that has agreed to it. Each method gives the bytes to send."""

import logging

from msgspec import json

from moo.app.ports import ClientInput
from moo.net.telnet.codes import GMCP, subnegotiation
from moo.net.telnet.decoder import from_cp1252
from moo.text.typed import safe

log = logging.getLogger(__name__)


class Gmcp:
    """Nothing that a client sends is kept or logged: any of it may be a password."""

    __slots__ = ("_client", "_supports_login", "_untold_sounds_url")

    def __init__(self, client: ClientInput, sounds_url: str) -> None:
        self._client = client
        self._supports_login = False
        self._untold_sounds_url: str | None = sounds_url

    def say(self, package: str, payload: object) -> bytes:
        if package == "Client.Media.Play" and self._untold_sounds_url:
            url, self._untold_sounds_url = self._untold_sounds_url, None
            return _message("Client.Media.Default", {"url": url}) + _message(package, payload)
        return _message(package, payload)

    def hear(self, message: bytes) -> bytes:
        """Whatever is unknown or malformed is ignored. `Core.Hello` needs no answer."""
        match _parsed(message):
            case "core.ping", _:
                return subnegotiation(GMCP, b"Core.Ping")
            case "core.supports.set", list(modules):
                return self._support_login(_names_login(modules))
            case "core.supports.add", list(modules) if _names_login(modules):
                return self._support_login(True)
            case "core.supports.remove", list(modules) if _names_login(modules):
                return self._support_login(False)
            case "char.login.credentials", {"account": str(name), "password": str(password)}:
                # Cleaned as a typed line is, so that a password works both ways.
                name, password = safe(name).strip(), safe(password)
                if name and password:
                    self._client.log_in(name, password)
        return b""

    def _support_login(self, supported: bool) -> bytes:
        is_new = supported and not self._supports_login
        self._supports_login = supported
        return _message("Char.Login.Default", {"type": ["password-credentials"]}) if is_new else b""


def _message(package: str, payload: object) -> bytes:
    try:
        return subnegotiation(GMCP, package.encode() + b" " + json.encode(payload))
    except (TypeError, ValueError):
        log.exception("%s was not sent, because it is not JSON.", package)
        return b""


def _parsed(message: bytes) -> tuple[str, object]:
    """The name in lower case, and the payload, which is None if it is missing or not JSON."""
    try:
        text = message.decode()
    except UnicodeDecodeError:
        text = from_cp1252(message)
    name, *payload = text.split(maxsplit=1) or [""]
    try:
        return name.lower(), json.decode("".join(payload))
    except (ValueError, RecursionError):
        return name.lower(), None


def _names_login(modules: list[object]) -> bool:
    """Each module is a name, and perhaps a version: `Char.Login 1`."""
    return any(
        isinstance(module, str) and module.lower().split()[:1] == ["char.login"]
        for module in modules
    )

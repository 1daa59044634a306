"""What a server leaves for the release that follows it.

One release writes this and another reads it, so it is kept like stored data: a field may be added,
with a default, to these records or to those inside them. Any other change needs a new `VERSION`
that still reads the old.
"""

import os
from tempfile import TemporaryFile
from typing import IO

from attrs import Factory, field, frozen
from cattrs.preconf.json import make_converter
from cattrs.strategies import configure_tagged_union
from cryptography.fernet import Fernet

from moo.app.password_dialogue import Purpose
from moo.app.saved import SavedConnection, SavedMemory
from moo.net.telnet.connection import SavedTelnet

VERSION = 1
VARIABLE = "TAVERN_MOO_RESTART"

converter = make_converter()
configure_tagged_union(Purpose, converter)


@frozen
class Inheritance:
    """Passed in the environment. An ordinary start has an empty one."""

    version: int = VERSION
    listeners: dict[str, int] = Factory(dict)  # File descriptors, by what was asked for.
    rehearsal_folder: str = ""  # If set, only try to start, on a copy of the data made there.
    file: int | None = None  # The descriptor of the `Handover`.
    key: str = field(default="", repr=False)

    def as_environment(self) -> dict[str, str]:
        return {**os.environ, VARIABLE: converter.dumps(self)}


@frozen
class SavedClient:
    socket: int  # Its file descriptor.
    address: str
    port: int
    telnet: SavedTelnet
    connection: SavedConnection


@frozen
class Handover:
    clients: list[SavedClient] = Factory(list)
    memory: SavedMemory = Factory(SavedMemory)


def inheritance() -> Inheritance:
    return converter.loads(os.environ.pop(VARIABLE, "{}"), Inheritance)


def write(handover: Handover) -> tuple[IO[bytes], str]:
    """A file with no name, and its key: it may hold passwords and private talk."""
    key, file = Fernet.generate_key(), TemporaryFile()  # noqa: SIM115
    file.write(Fernet(key).encrypt(converter.dumps(handover).encode()))
    file.seek(0)
    return file, key.decode()


def read(inherited: Inheritance) -> Handover:
    if inherited.file is None:
        return Handover()
    with os.fdopen(inherited.file, "rb") as file:
        return converter.loads(Fernet(inherited.key).decrypt(file.read()), Handover)

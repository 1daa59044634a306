"""What only grows. It stays on disk, and is read on demand.

To change it, append a record to `World.writes`. That is committed or undone with the rest, and
until then the archive does not show it.
"""

from typing import Protocol

from attrs import frozen

from moo.model.history import History
from moo.model.ledger import Ledger
from moo.model.mail import Mail
from moo.model.ratings import Ratings


class Archive(Ledger, Protocol):
    @property
    def history(self) -> History: ...

    @property
    def ratings(self) -> Ratings: ...

    @property
    def mail(self) -> Mail: ...


@frozen
class PlayerDeleted:
    """A write that each part of the archive answers in its own way."""

    player: int

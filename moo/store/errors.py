"""How a data folder is refused, and how a commit is left in doubt."""

from moo.model.world import CommitFailed


class StoreError(Exception):
    """The data cannot be used. The message is for the operator, and names the cause."""


class InUse(StoreError):
    """A server holds the folder."""


class CommitUncertain(CommitFailed):
    """The disk may hold it all the same. Unless a later commit works, a restart could find it."""

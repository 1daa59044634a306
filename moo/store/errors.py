"""The one way that a data folder is refused."""


class StoreError(Exception):
    """The data cannot be used. The message is for the operator, and names the cause."""


class InUse(StoreError):
    """A server holds the folder."""

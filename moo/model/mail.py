"""Mail, which stays on disk: a message, the writes that change a mailbox, and reading one."""

from typing import Protocol

from attrs import frozen


@frozen
class Message:
    """As a write, it is delivered."""

    recipient: int
    number: int  # In the recipient's mailbox. It is kept when others are deleted.
    sender: int  # Who may have been deleted since.
    at: float  # Unix time.
    text: str
    is_read: bool = False


@frozen
class MessageRead:
    recipient: int
    number: int


@frozen
class MessageDeleted:
    recipient: int
    number: int


class Mail(Protocol):
    def messages(self, recipient: int) -> list[Message]:
        """As of the last commit, oldest first."""

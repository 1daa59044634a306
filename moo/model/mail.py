"""Mail."""

from typing import Protocol


class Mail(Protocol):
    pass

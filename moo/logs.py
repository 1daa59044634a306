"""The form of the log."""

import logging
from traceback import format_tb
from typing import Any


def log_to_standard_error() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(name)s %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])


class DiscreetFormatter(logging.Formatter):
    """Tells where a fault was and its kind. Its message may quote a password, talk or a card."""

    def formatException(self, ei: Any) -> str:
        chain: list[BaseException] = []
        error = ei[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "\nThat led to:\n".join(map(_traceback, reversed(chain)))


def _traceback(error: BaseException) -> str:
    frames = "".join(format_tb(error.__traceback__))
    cause = f": {error.strerror}" if isinstance(error, OSError) and error.strerror else ""
    return f"Traceback (most recent call last):\n{frames}{type(error).__name__}{cause}"

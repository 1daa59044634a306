"""Credits. They move only from one account to another, so the balances always sum to zero."""

from typing import Protocol

from attrs import frozen

# Any other account has the id of a player, or of the board whose pot it is.
HOUSE = 0
# The memo between two players. It has no name, which a renaming or a deletion would outdate.
PAYMENT = "Payment"


@frozen
class Account:
    id: int
    balance: int


@frozen
class Transfer:
    at: float  # Unix time.
    source: int
    target: int
    amount: int
    memo: str


class Ledger(Protocol):
    def transfers(self, account: int, most: int) -> list[Transfer]:
        """The account's latest committed transfers, newest first."""

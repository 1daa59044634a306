"""The records of gags, bans, reports and the wizards' log."""

from functools import cached_property

from attrs import frozen

from moo.model.addresses import Network, parse_network
from moo.text.english import duration


@frozen
class Gag:
    id: int
    player: int
    gagged: int


@frozen
class Ban:
    """Of a player, or else of a range of addresses."""

    id: int
    until: float | None  # Unix time; None is for good.
    player: int | None = None
    addresses: str = ""

    @property
    def subject(self) -> int | str:
        return self.player or self.addresses

    @cached_property
    def network(self) -> Network | None:
        return parse_network(self.addresses) if self.addresses else None

    def holds(self, now: float) -> bool:
        return self.until is None or now < self.until

    def term(self, now: float) -> str:
        return "for good" if self.until is None else f"for {duration(max(self.until - now, 1))}"


@frozen
class Report:
    """A player's note for the wizards."""

    id: int
    at: float
    reporter: int
    about: int
    reason: str


@frozen
class WizardAction:
    """A use of a wizard's powers, kept for good."""

    id: int
    at: float
    text: str

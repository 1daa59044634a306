"""The records of gags, bans, reports, closed registration and the wizards' log."""

from functools import cached_property
from typing import Self

from attrs import evolve, frozen

from moo.model.addresses import Network, parse_network
from moo.text.english import duration


@frozen
class Gag:
    id: int
    player: int
    gagged: int


@frozen
class Ban:
    """Of a player, a range of addresses, or the name of a player who has been deleted."""

    id: int
    until: float | None  # Unix time; None is for good.
    player: int | None = None
    addresses: str = ""
    name: str = ""

    @property
    def subject(self) -> int | str:
        return self.player or self.addresses or self.name.lower()

    @cached_property
    def network(self) -> Network | None:
        return parse_network(self.addresses) if self.addresses else None

    def holds(self, now: float) -> bool:
        return self.until is None or now < self.until

    def term(self, now: float) -> str:
        return "for good" if self.until is None else f"for {duration(max(self.until - now, 1))}"


@frozen
class Report:
    """A player's note for the wizards. It outlasts the deletion of either player."""

    id: int
    at: float
    reporter: int
    about: int | None  # None for a bug.
    reason: str


@frozen
class ClosedRegistration:
    """While there is one, under the id 0, a new character must have one of these names."""

    id: int
    allowed: tuple[str, ...] = ()

    def without(self, name: str) -> Self:
        kept = (each for each in self.allowed if each.lower() != name.lower())
        return evolve(self, allowed=tuple(kept))


@frozen
class WizardAction:
    """A use of a wizard's powers, kept for good."""

    id: int
    at: float
    text: str

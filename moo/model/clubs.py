"""Clubs, and finding one by its name or by a player."""

import re

from attrs import frozen

from moo.model.repository import Journal, MultiIndex, Repository, SharedIndex
from moo.text.typed import ARTICLES, folded

_LOOK_ALIKES = str.maketrans("01l", "oii")


@frozen
class ClubInvitation:
    guest: int
    inviter: int  # A member. It goes when they do.


@frozen
class Club:
    id: int
    name: str
    members: tuple[int, ...] = ()  # In the order that they joined. Each has it as `Player.club`.
    invitations: tuple[ClubInvitation, ...] = ()
    removed: tuple[int, ...] = ()  # By the owner, and not invited since.

    @property
    def owner(self) -> int:
        return self.members[0]

    def inviter_of(self, guest: int) -> int | None:
        return next((each.inviter for each in self.invitations if each.guest == guest), None)


def name_key(name: str) -> str:
    """The same for names that could be taken for each other: `The Night Owls`, `night-0wls`."""
    words = (word for word in folded(name).split() if word not in ARTICLES)
    return re.sub(r"\W", "", "".join(words)).translate(_LOOK_ALIKES)


class Clubs(Repository[Club]):
    def __init__(self, journal: Journal) -> None:
        super().__init__(journal, Club, "club")
        self.inviting = SharedIndex(self, lambda club: [each.guest for each in club.invitations])
        self.closed_to = SharedIndex(self, lambda club: club.removed)
        self._by_name = MultiIndex(self, lambda club: name_key(club.name))

    def named(self, name: str) -> Club | None:
        return next(iter(self._by_name[name_key(name)]), None)

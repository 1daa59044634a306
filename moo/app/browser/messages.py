"""What passes between the browser client and the application. All of it is internal."""

from math import inf
from typing import Literal, TypeAlias

from attrs import Factory, define, field, frozen
from msgspec import Struct

Action: TypeAlias = Literal["sign-in", "create", "password", "reset", "delete", "renew", "sign-out"]
Field: TypeAlias = Literal["", "name", "password", "new", "again"]
# Why a page must not connect again by itself.
Ending: TypeAlias = Literal["elsewhere", "signed-out", "quit"]

SIGNED_OUT = "You have been signed out. Please sign in again."


@frozen(repr=False)
class Form:
    action: Action
    token: str = ""
    name: str = ""
    password: str = ""
    new: str = ""
    again: str = ""
    page: str = ""  # The id of the tab that sent it.


@frozen
class FormResult:
    problem: str = ""
    about: Field = ""
    out: bool = False  # Whether the problem is that its token is no good.
    # What the browser must hold from now on: nothing if empty, and what it has if None.
    token: str | None = field(default=None, repr=False)


class Line(Struct, frozen=True):
    """Typed, or sent by a button."""

    text: str
    number: int
    seen: tuple[int, int] | None = None  # The board and step that a move's button was drawn for.
    typed: bool = False  # Only then do the player's aliases apply.

    def __len__(self) -> int:
        return len(self.text)


@define
class Page:
    """One tab's connection, and what it has been sent."""

    token: str = field(repr=False)
    id: str  # Chosen by the tab, and the same when it reconnects.
    automatic: bool = False  # Whether it came back unasked.
    waited: float = inf  # Seconds since its player asked to connect, if no try has yet worked.
    new: bool = False  # Whether its character has just been created.
    sign_in: int | None = None
    done: dict[str, object] | None = None  # The receipt for a line, until it is sent.
    sent: dict[str, object] = Factory(dict)  # By package.
    lobby_at: float | None = None

"""The questions that get a password, for a login and for a change alike.

A dialogue is plain data, so that it can be written down across a restart.
"""

from typing import NamedTuple, Self, TypeAlias

from attrs import evolve, field, frozen

from moo.domain.passwords import normalized
from moo.model.records import Player
from moo.model.settings import PASSWORD_TOO_SHORT, SHORTEST_PASSWORD
from moo.text.refusal import Refused

HOW_TO_LOG_IN = "Type connect and your name, or create and a new name."


@frozen
class Connect:
    name: str
    by_gmcp: bool = False


@frozen
class Create:
    name: str
    in_one_line: bool = False  # If so, what they meant for a surname may be their password.


@frozen
class ChooseName:
    """After a refused name. Its one question is not hidden, and `Login` takes the answer."""


@frozen
class ChangeOwn:
    """`@password`."""

    player: int


@frozen
class Reset:
    """A wizard's `@newpassword`."""

    player: int


@frozen
class DeleteOwn:
    """`@delete me`."""

    player: int


Purpose: TypeAlias = Connect | Create | ChooseName | ChangeOwn | Reset | DeleteOwn


class _Questions(NamedTuple):
    """Those left empty are not asked."""

    current: str = ""
    wrong: str = ""
    new: str = ""
    again: str = ""
    mismatch: str = ""


_NEW = _Questions(
    new="New password:",
    again="Type it again:",
    mismatch="Those did not match. Type the new password, or @abort:",
)
_QUESTIONS: dict[type[Purpose], _Questions] = {
    Connect: _Questions(current="Password:"),
    Create: _Questions(
        new=f"Choose a password of {SHORTEST_PASSWORD} characters or more:",
        again="Type the password again:",
        mismatch="Those did not match. Choose a password:",
    ),
    ChangeOwn: _NEW._replace(
        current="Old password:",
        wrong="That is not your old password. Type the old one again, or @abort:",
    ),
    Reset: _NEW,
    DeleteOwn: _Questions(
        current="To delete your character for good, type your password, or else @abort:",
        wrong="That is not your password, so nothing is deleted. Type it again, or @abort:",
    ),
}


@frozen
class PasswordDialogue:
    """A slip is asked for again. Were the dialogue to end, the next try would be a command."""

    purpose: Purpose
    question: str  # Empty once all is known.
    current: str = field(default="", repr=False)  # As typed, which an old hash may need.
    new: str = field(default="", repr=False)  # In the normal form.
    was_asked: bool = False

    @classmethod
    def begin(cls, purpose: Purpose, current: str, new: str) -> Self:
        """Nothing is asked of someone who typed their passwords with the command."""
        new = normalized(new)
        if 0 < len(new) < SHORTEST_PASSWORD:
            if isinstance(purpose, Create):
                raise Refused(
                    "A name is one word, and the rest of the line is the password."
                    f" {PASSWORD_TOO_SHORT} Try again with a longer one."
                )
            raise Refused(f"{PASSWORD_TOO_SHORT} Type the command again, with a longer one.")
        asks = _QUESTIONS[type(purpose)]
        return cls(purpose, "" if current or new else asks.current or asks.new, current, new)

    @property
    def wants_password(self) -> bool:
        return bool(self.question) and not isinstance(self.purpose, ChooseName)

    def answered(self, line: str) -> Self:
        """A refusal ends the dialogue."""
        asks = _QUESTIONS[type(self.purpose)]
        password = normalized(line)
        if password.lower() in ("", "@abort"):
            at_login = isinstance(self.purpose, Connect | Create)
            raise Refused(f"Cancelled. {HOW_TO_LOG_IN}" if at_login else "Cancelled.")
        if asks.current and not self.current:
            return evolve(self, current=line, question="" if self.new else asks.new, was_asked=True)
        if self.new:
            if password == self.new:
                return evolve(self, question="")
            return evolve(self, new="", question=asks.mismatch)
        if len(password) < SHORTEST_PASSWORD:
            return evolve(self, question=f"{PASSWORD_TOO_SHORT} Choose another:")
        if isinstance(self.purpose, Create) and password.lower() == self.purpose.name.lower():
            why = "That is the name, which everyone will see."
            return evolve(self, question=f"{why} Choose another password, or type @abort:")
        return evolve(self, new=password, question=asks.again)

    def after_wrong_password(self) -> Self | None:
        question = _QUESTIONS[type(self.purpose)].wrong
        return evolve(self, current="", question=question) if question and self.was_asked else None


@frozen
class PasswordResult:
    """The world may have changed during the hashing, so whoever acts on this checks again."""

    purpose: Purpose
    matched: str | None = field(default=None, repr=False)  # The stored hash, if it was right.
    renewed: str | None = field(default=None, repr=False)  # To replace it, if it is outdated.
    new_hash: str | None = field(default=None, repr=False)
    retry: PasswordDialogue | None = None

    def is_right_for(self, player: Player) -> bool:
        """Another login may have stored the same renewal already."""
        return player.password_hash in (self.matched, self.renewed)

    def require_hash(self) -> str:
        if self.new_hash is None:
            raise Refused("The server could not store that password. Please try again.")
        return self.new_hash

"""The hidden questions that get a password, for a login and for a change alike."""

from typing import NamedTuple, Self, TypeAlias

from attrs import evolve, field, frozen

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


Purpose: TypeAlias = Connect | Create | ChangeOwn | Reset | DeleteOwn


class _Questions(NamedTuple):
    """Those left empty are not asked."""

    current: str = ""
    new: str = ""
    again: str = ""


_QUESTIONS: dict[type[Purpose], _Questions] = {
    Connect: _Questions("Password:"),
    Create: _Questions(
        "",
        f"Choose a password of {SHORTEST_PASSWORD} characters or more:",
        "Type the password again:",
    ),
    ChangeOwn: _Questions("Old password:", "New password:", "Type it again:"),
    Reset: _Questions("", "New password:", "Type it again:"),
    DeleteOwn: _Questions("To delete your character for good, type your password, or else @abort:"),
}


@frozen
class PasswordDialogue:
    purpose: Purpose
    question: str  # Empty once all is known.
    current: str = field(default="", repr=False)
    new: str = field(default="", repr=False)

    @classmethod
    def begin(cls, purpose: Purpose, current: str, new: str) -> Self:
        """Nothing is asked of someone who typed their passwords with the command."""
        if 0 < len(new) < SHORTEST_PASSWORD:
            retry = "Try again" if isinstance(purpose, Create) else "Type the command again,"
            raise Refused(f"{PASSWORD_TOO_SHORT} {retry} with a longer one.")
        asks = _QUESTIONS[type(purpose)]
        return cls(purpose, "" if current or new else asks.current or asks.new, current, new)

    def answered(self, line: str) -> Self:
        """The line is taken exactly as typed. A refusal ends the dialogue."""
        asks = _QUESTIONS[type(self.purpose)]
        if line.strip().lower() in ("", "@abort"):
            at_login = isinstance(self.purpose, Connect | Create)
            raise Refused(f"Cancelled. {HOW_TO_LOG_IN}" if at_login else "Cancelled.")
        if asks.current and not self.current:
            return evolve(self, current=line, question=asks.new)
        if not self.new and len(line) < SHORTEST_PASSWORD:
            # Were the dialogue to end, their next try would be shown, and run as a command.
            return evolve(self, question=f"{PASSWORD_TOO_SHORT} Choose another:")
        if not self.new:
            return evolve(self, new=line, question=asks.again)
        if line == self.new:
            return evolve(self, question="")
        if isinstance(self.purpose, Create):
            return evolve(self, new="", question="Those did not match. Choose a password:")
        raise Refused("Those did not match, so nothing has changed.")


@frozen
class PasswordResult:
    """The world may have changed during the hashing, so whoever acts on this checks again."""

    purpose: Purpose
    matched: str | None = field(default=None, repr=False)  # The stored hash, if it was right.
    new_hash: str | None = field(default=None, repr=False)

    def require_hash(self) -> str:
        if self.new_hash is None:
            raise Refused("The server could not store that password. Please try again.")
        return self.new_hash

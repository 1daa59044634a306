"""Leading a connection through a password dialogue, and then through the hashing.

It changes no record, so it runs as an effect. Nothing typed here is ever repeated or logged.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve, frozen

from moo.app.address_limits import AddressLimits
from moo.app.connection import Connection, State
from moo.app.password_dialogue import (
    HOW_TO_LOG_IN,
    ChangeOwn,
    ChooseName,
    Connect,
    Create,
    DeleteOwn,
    PasswordDialogue,
    PasswordResult,
    Purpose,
)
from moo.app.ports import Hasher, Verdict
from moo.domain.characters import require_free_name
from moo.domain.passwords import normalized, spellings
from moo.model.context import Context
from moo.model.records import Player
from moo.text.refusal import Refused

log = logging.getLogger(__name__)

NO_SUCH_CHARACTER = f"No character has that name. {HOW_TO_LOG_IN}"


@frozen
class PasswordChecks:
    ctx: Context
    address_limits: AddressLimits
    hasher: Hasher

    def begin(
        self, connection: Connection, purpose: Purpose, current: str = "", new: str = ""
    ) -> None:
        if isinstance(purpose, Create) and not self.accepts_name(connection, purpose.name, new):
            return
        with _refusals_end_it(connection, purpose):
            self._require_allowed(connection, purpose)
            self.go_on(connection, PasswordDialogue.begin(purpose, current, new))

    def answer(self, connection: Connection, dialogue: PasswordDialogue, line: str) -> None:
        with _refusals_end_it(connection, dialogue.purpose):
            self.go_on(connection, dialogue.answered(line))

    def go_on(self, connection: Connection, dialogue: PasswordDialogue) -> None:
        """Ask its question, or hash. The connection holds it until the result is acted on."""
        if connection.state is State.CLOSED:
            return
        connection.dialogue, purpose = dialogue, dialogue.purpose
        connection.output.hide_input(dialogue.wants_password)
        if dialogue.question:
            connection.say(dialogue.question, prompt=dialogue.wants_password)
            return
        # The asking took time, so all is checked again.
        if isinstance(purpose, Create) and not self.accepts_name(
            connection, purpose.name, dialogue.new
        ):
            return
        with _refusals_end_it(connection, purpose):
            self._require_allowed(connection, purpose)
            if dialogue.current:
                self._verify(connection, dialogue)
            else:
                self._hash(connection, dialogue, PasswordResult(purpose))

    def accepts_name(self, connection: Connection, name: str, password: str = "") -> bool:
        """If not, they are told why, and may answer with another name alone."""
        try:
            require_free_name(self.ctx, name)
        except Refused as refusal:
            self.ask_for_name(connection, str(refusal), password)
            return False
        return True

    def ask_for_name(self, connection: Connection, why: str, password: str = "") -> None:
        """The password is kept only so that it is not taken for the name."""
        if connection.queued:  # Lines typed ahead are no answer, and may well be passwords.
            connection.dialogue = None
            connection.say(why)
            return
        self.go_on(connection, PasswordDialogue(ChooseName(), why, new=normalized(password)))

    def _require_allowed(self, connection: Connection, purpose: Purpose) -> None:
        if isinstance(purpose, Connect | ChangeOwn | DeleteOwn):
            self.address_limits.failed_logins.check(connection.origin)
        elif isinstance(purpose, Create):
            self.address_limits.new_characters.check(connection.origin)

    def _verify(self, connection: Connection, dialogue: PasswordDialogue) -> None:
        origin, purpose = connection.origin, dialogue.purpose
        failed_logins = self.address_limits.failed_logins
        player = self._owner(connection, purpose)

        def done(verdict: Verdict) -> None:
            if not verdict.right:
                failed_logins.spend(origin)
                log.info("Wrong password for %s from %s.", player.name, origin.address)
                retry = dialogue.after_wrong_password()
                connection.hashing_done(PasswordResult(purpose, retry=retry))
                return
            result = PasswordResult(purpose, player.password_hash, verdict.renewed)
            if dialogue.new:
                # The check has just left the hasher's queue, so there is room in it.
                self._hash(connection, dialogue, result)
            else:
                connection.hashing_done(result)

        def abandon() -> None:
            # Hanging up counts as a failure too, or it would buy hashing without limit.
            failed_logins.spend(origin)
            work.cancel()

        work = self.hasher.verify(player.password_hash, spellings(dialogue.current), done)
        connection.await_hashing(abandon)

    def _owner(self, connection: Connection, purpose: Purpose) -> Player:
        """Whose password the typed one should be."""
        world = self.ctx.world
        if isinstance(purpose, Connect):
            player = world.player_named.get(purpose.name.lower())
        else:
            assert isinstance(purpose, ChangeOwn | DeleteOwn)
            player = world.players.get(purpose.player)
        if player is None:
            self.address_limits.failed_logins.spend(connection.origin)
            raise Refused(NO_SUCH_CHARACTER)
        return player

    def _hash(
        self, connection: Connection, dialogue: PasswordDialogue, result: PasswordResult
    ) -> None:
        def done(new_hash: str | None) -> None:
            connection.hashing_done(evolve(result, new_hash=new_hash))

        connection.await_hashing(self.hasher.hash(dialogue.new, done).cancel)
        if isinstance(dialogue.purpose, Create):
            self.address_limits.new_characters.spend(connection.origin)


@contextmanager
def _refusals_end_it(connection: Connection, purpose: Purpose) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        refuse(connection, purpose, str(refusal))


def refuse(connection: Connection, purpose: Purpose, why: str) -> None:
    connection.dialogue = None
    connection.output.hide_input(False)
    connection.say(why)
    if isinstance(purpose, Connect) and purpose.by_gmcp:
        report_login(connection, why)


def report_login(connection: Connection, complaint: str = "") -> None:
    """Answer a login that was made by GMCP."""
    result = {"success": False, "message": complaint} if complaint else {"success": True}
    connection.output.data("Char.Login.Result", result)

"""Leading a connection through a password dialogue, and then through the hashing.

It changes no record, so it runs as an effect. Nothing typed here is ever repeated or logged.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from attrs import frozen

from moo.app.address_limits import AddressLimits
from moo.app.connection import Connection, State
from moo.app.password_dialogue import (
    HOW_TO_LOG_IN,
    ChangeOwn,
    Connect,
    Create,
    DeleteOwn,
    PasswordDialogue,
    PasswordResult,
    Purpose,
)
from moo.app.ports import Hasher, Verdict
from moo.domain.characters import require_free_name
from moo.domain.passwords import spellings
from moo.model.context import Context
from moo.model.records import Player
from moo.text.refusal import Refused

log = logging.getLogger(__name__)


@frozen
class PasswordChecks:
    ctx: Context
    address_limits: AddressLimits
    hasher: Hasher

    def begin(
        self, connection: Connection, purpose: Purpose, current: str = "", new: str = ""
    ) -> None:
        with _refusals_end_it(connection, purpose):
            self._require_allowed(connection, purpose)
            self._go_on(connection, PasswordDialogue.begin(purpose, current, new))

    def answer(self, connection: Connection, dialogue: PasswordDialogue, line: str) -> None:
        with _refusals_end_it(connection, dialogue.purpose):
            self._go_on(connection, dialogue.answered(line))

    def _require_allowed(self, connection: Connection, purpose: Purpose) -> None:
        if isinstance(purpose, Connect):
            self.address_limits.failed_logins.check(connection.origin)
        elif isinstance(purpose, Create):
            require_free_name(self.ctx, purpose.name)
            self.address_limits.new_characters.check(connection.origin)

    def _go_on(self, connection: Connection, dialogue: PasswordDialogue) -> None:
        if connection.state is State.CLOSED:
            return
        connection.dialogue = dialogue if dialogue.question else None
        connection.output.hide_input(bool(dialogue.question))
        if dialogue.question:
            connection.say(dialogue.question, prompt=True)
            return
        if dialogue.current:
            self._verify(connection, dialogue)
        else:
            self._require_allowed(connection, dialogue.purpose)  # The asking took time.
            self._hash(connection, dialogue)

    def _verify(self, connection: Connection, dialogue: PasswordDialogue) -> None:
        origin, purpose = connection.origin, dialogue.purpose
        failed_logins = self.address_limits.failed_logins
        failed_logins.check(origin)
        player = self._owner(connection, purpose)

        def done(verdict: Verdict) -> None:
            right = verdict.right
            matched = player.password_hash if right else None
            if not right:
                failed_logins.spend(origin)
                if isinstance(purpose, Connect):
                    log.info("Wrong password for %s from %s.", player.name, origin.address)
            if right and dialogue.new:
                # The check has just left the hasher's queue, so there is room in it.
                self._hash(connection, dialogue, matched)
            else:
                connection.hashing_done(PasswordResult(purpose, matched))

        def abandon() -> None:
            # Hanging up counts as a failure too, or it would buy hashing without limit.
            failed_logins.spend(origin)
            work.cancel()

        work = self.hasher.verify(player.password_hash, spellings(dialogue.current), done)
        connection.await_hashing(abandon)

    def _owner(self, connection: Connection, purpose: Purpose) -> Player:
        """Whose password the typed one should be."""
        world = self.ctx.world
        if isinstance(purpose, ChangeOwn | DeleteOwn):
            return world.players[purpose.player]
        assert isinstance(purpose, Connect)
        if player := world.player_named.get(purpose.name.lower()):
            return player
        self.address_limits.failed_logins.spend(connection.origin)
        raise Refused(f"No character has that name. {HOW_TO_LOG_IN}")

    def _hash(
        self, connection: Connection, dialogue: PasswordDialogue, matched: str | None = None
    ) -> None:
        def done(new_hash: str | None) -> None:
            connection.hashing_done(PasswordResult(dialogue.purpose, matched, new_hash))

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

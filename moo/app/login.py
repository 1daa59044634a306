"""The talk before a player is in the world.

It changes no record until the last step, so it runs as an effect, outside the unit of work.
Nothing typed here is ever repeated or logged: any of it may be a password.
"""

import logging
import re
from collections.abc import Callable
from functools import partial

from attrs import frozen

from moo.app.address_limits import AddressLimits
from moo.app.connection import Connection
from moo.app.delivery import Delivery
from moo.app.input_queue import Credentials
from moo.app.ports import Hasher
from moo.commands.account.presence import arrive, create_character
from moo.commands.core.command import Call, Services
from moo.commands.help import help_lines
from moo.model.records import Player
from moo.model.reserved_names import is_reserved
from moo.model.settings import SHORTEST_PASSWORD
from moo.text.refusal import Refused

log = logging.getLogger(__name__)

HOW_TO_LOG_IN = "Type connect and your name, or create and a new name."
BANNER = ("Welcome to Tavern MOO, where the spaceport comes to play.", HOW_TO_LOG_IN)

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{1,19}")
_VERB_NAME_PASSWORD = re.compile(r" *([^ ]*) *([^ ]*) *(.*)", re.DOTALL)
_TOO_SHORT = f"A password needs {SHORTEST_PASSWORD} characters or more."


@frozen
class Login:
    services: Services
    address_limits: AddressLimits
    hasher: Hasher
    delivery: Delivery

    def hear(self, connection: Connection, line: str) -> None:
        if connection.gone:
            return
        expecting, connection.expecting = connection.expecting, None
        try:
            if expecting is None:
                self._command(connection, line)
            elif line.strip().lower() in ("", "@abort"):
                raise Refused(f"Cancelled. {HOW_TO_LOG_IN}")
            else:
                expecting(line)
        except Refused as refusal:
            self._refuse(connection, str(refusal))

    def offered(self, connection: Connection, credentials: Credentials) -> None:
        connection.owed_login_result = True
        if connection.gone or connection.player is not None:
            connection.report_login("You are already connected.")
            return
        connection.expecting = None
        try:
            self._connect(connection, credentials.name.strip(), credentials.password)
        except Refused as refusal:
            self._refuse(connection, str(refusal))

    def _refuse(self, connection: Connection, why: str) -> None:
        connection.output.hide_input(False)
        connection.output.line(why)
        connection.report_login(why)

    def _command(self, connection: Connection, line: str) -> None:
        parts = _VERB_NAME_PASSWORD.fullmatch(line)
        assert parts is not None
        verb, name, password = parts[1].lower().removesuffix("."), parts[2], parts[3]
        if verb in ("connect", "co") and name:
            self._connect(connection, name, password)
        elif verb in ("create", "cr") and name:
            self._create(connection, name, password)
        elif verb in ("help", "?"):
            lines = help_lines(self.services, f"{name} {password}")
            for text in lines if name else [*lines, HOW_TO_LOG_IN]:
                connection.output.line(text)
        elif verb in ("quit", "@quit"):
            connection.hang_up("Goodbye.")
        elif verb:
            raise Refused(f"You are not logged in yet. {HOW_TO_LOG_IN}")

    def _ask(self, connection: Connection, prompt: str, then: Callable[[str], None]) -> None:
        connection.output.hide_input(True)
        connection.output.prompt(prompt)
        connection.expecting = then

    def _connect(self, connection: Connection, name: str, password: str) -> None:
        self.address_limits.failed_logins.check(connection.origin)
        if not password:
            self._ask(connection, "Password:", partial(self._connect, connection, name))
            return
        connection.output.hide_input(False)
        player = self.services.ctx.world.player_named.get(name.lower())
        if player is None:
            self.address_limits.failed_logins.spend(connection.origin)
            raise Refused(f"No character has that name. {HOW_TO_LOG_IN}")

        def checked(right: bool) -> None:
            if not right:
                log.info("Wrong password for %s from %s.", player.name, connection.origin.address)
            connection.resume(partial(self._return, connection, player, right))

        connection.pending = self.address_limits.try_password(
            connection.origin, self.hasher, player.password_hash, password, checked
        )

    def _return(self, connection: Connection, player: Player, right: bool) -> None:
        ctx = self.services.ctx
        bans = [ban for ban in ctx.world.bans if ban.player == player.id and ban.holds(ctx.now)]
        if not right or ctx.world.players[player.id].password_hash != player.password_hash:
            why = f"That is the wrong password. Type connect {player.name} to try again."
        elif bans:
            why = f"{player.name} is banned {bans[0].term(ctx.now)}."
        else:
            self._enter(connection, player, new=False)
            return
        ctx.after_commit(partial(self._refuse, connection, why))

    def _create(self, connection: Connection, name: str, password: str) -> None:
        self._check_name(name)
        self.address_limits.new_characters.check(connection.origin)
        if not password:
            prompt = f"Choose a password of {SHORTEST_PASSWORD} characters or more:"
            self._ask(connection, prompt, partial(self._chosen, connection, name))
            return
        if len(password) < SHORTEST_PASSWORD:
            raise Refused(f"{_TOO_SHORT} Try again with a longer one.")
        connection.output.hide_input(False)
        connection.pending = self.hasher.hash(
            password,
            lambda hashed: connection.resume(partial(self._born, connection, name, hashed)),
        )
        self.address_limits.new_characters.spend(connection.origin)

    def _chosen(self, connection: Connection, name: str, password: str) -> None:
        choose_again = partial(self._chosen, connection, name)

        def repeated(again: str) -> None:
            if again == password:
                self._create(connection, name, password)
            else:
                self._ask(connection, "Those did not match. Choose a password:", choose_again)

        if len(password) < SHORTEST_PASSWORD:
            self._ask(connection, f"{_TOO_SHORT} Choose another:", choose_again)
        else:
            self._ask(connection, "Type the password again:", repeated)

    def _check_name(self, name: str) -> None:
        ctx = self.services.ctx
        if not _NAME.fullmatch(name):
            raise Refused(
                "A name is 2 to 20 letters, digits, hyphens or underscores,"
                " and starts with a letter. Try another."
            )
        if is_reserved(name, ctx.games):
            raise Refused("That word means something else here. Try another name.")
        if ctx.world.player_named.get(name.lower()):
            raise Refused("That name is taken. Try another, or use connect if it is yours.")

    def _born(self, connection: Connection, name: str, hashed: str | None) -> None:
        if hashed is None:
            raise Refused("The server could not store that password. Please try again.")
        self._check_name(name)
        self._enter(connection, create_character(self.services, name, hashed), new=True)

    def _enter(self, connection: Connection, player: Player, *, new: bool) -> None:
        def attach() -> None:
            if connection.login_timeout is not None:
                connection.login_timeout.cancel()
                connection.login_timeout = None
            self.delivery.attach(connection, player.id)
            connection.report_login()
            how = "was created" if new else "connected"
            log.info("%s %s from %s.", player.name, how, connection.origin.address)

        ctx = self.services.ctx
        ctx.after_commit(attach)
        call = Call(self.services, ctx, ctx.world, connection.session, player.id)
        arrive(call, connection.number, new=new)

"""The login screen, and the step from it into the world.

Any line typed here may be a password. None is logged, and only a new name is read back.
"""

import logging
import re
from functools import partial

from attrs import evolve, frozen

from moo.app.connection import Connection
from moo.app.delivery import Delivery
from moo.app.input_queue import Credentials
from moo.app.password_checks import NO_SUCH_CHARACTER, PasswordChecks, refuse, report_login
from moo.app.password_dialogue import (
    HOW_TO_LOG_IN,
    Connect,
    Create,
    PasswordResult,
)
from moo.commands.account.presence import arrive
from moo.commands.core.command import Call, Services
from moo.commands.help import help_lines
from moo.commands.social.who import who_lines
from moo.domain.bans import require_no_ban
from moo.domain.characters import create_character, require_free_name
from moo.domain.contact import with_contact, wrong_password
from moo.domain.passwords import normalized, renew_hash
from moo.model.context import Context
from moo.model.records import Player
from moo.model.settings import Server
from moo.text.refusal import Refused
from moo.text.typed import QUOTES, unquoted

log = logging.getLogger(__name__)

_NAME = f"[{QUOTES}][^{QUOTES}]*[{QUOTES}](?![^ ])|[^ ]*"
_VERB_NAME_PASSWORD = re.compile(f" *([^ ]*) *({_NAME}) *(.*)", re.DOTALL)


def banner(server: Server) -> list[str]:
    welcome = f"Welcome to {server.name}, where the spaceport comes to play."
    return [with_contact(welcome, server), HOW_TO_LOG_IN]


def _abbreviates(typed: str, verb: str) -> bool:
    return len(typed) > 1 and verb.startswith(typed)


@frozen
class Login:
    ctx: Context
    services: Services
    passwords: PasswordChecks
    delivery: Delivery

    # These change no record, so they run as effects.

    def handle_line(self, connection: Connection, line: str) -> None:
        parts = _VERB_NAME_PASSWORD.fullmatch(line)
        assert parts is not None
        verb, name, password = parts[1].lower().removesuffix("."), parts[2], parts[3]
        if _abbreviates(verb, "connect") and name:
            self.passwords.begin(connection, Connect(unquoted(name)), current=password)
        elif _abbreviates(verb, "create") and name:
            purpose = Create(unquoted(name), in_one_line=bool(password))
            self.passwords.begin(connection, purpose, new=password)
        elif verb in ("help", "?"):
            lines = help_lines(self.ctx, self.services, f"{name} {password}")
            for text in lines if name else [*lines, HOW_TO_LOG_IN]:
                connection.say(text)
        elif verb in ("who", "@who"):
            for text in who_lines(self.ctx.world, name):
                connection.say(text)
        elif verb in ("quit", "@quit", "logout"):
            connection.hang_up("Goodbye.")
        elif verb and connection.dialogue and verb not in ("connect", "create", "@abort"):
            self._take_bare_name(connection, unquoted(line), connection.dialogue.new)
        elif verb:
            connection.dialogue = None
            connection.say(f"You are not logged in yet. {HOW_TO_LOG_IN}")

    def handle_credentials(self, connection: Connection, credentials: Credentials) -> None:
        if connection.player is None:
            purpose = Connect(unquoted(credentials.name), by_gmcp=True)
            self.passwords.begin(connection, purpose, current=credentials.password)
        else:
            report_login(connection, "You are already connected.")

    def _take_bare_name(self, connection: Connection, name: str, earlier_password: str) -> None:
        """It may be a password typed blind, so it is read back, and makes no character alone."""
        if earlier_password and normalized(name).lower() == earlier_password.lower():
            connection.say(f"That is the password you gave, and not a name. {HOW_TO_LOG_IN}")
        elif self.passwords.accepts_name(connection, name, earlier_password):
            connection.say(f"Everyone will see your new name, {name}. If it is wrong, type @abort.")
            self.passwords.begin(connection, Create(name))

    # The rest run as jobs.

    def finish_connect(
        self, connection: Connection, purpose: Connect, result: PasswordResult
    ) -> None:
        ctx = self.ctx
        player = ctx.world.player_named.get(purpose.name.lower())
        try:
            if player is None:
                raise Refused(NO_SUCH_CHARACTER)
            if not result.is_right_for(player):
                advice = f"Type connect {player.name} to try again."
                raise Refused(wrong_password(ctx.settings.server, advice))
            require_no_ban(ctx, player)
        except Refused as refusal:
            ctx.after_commit(partial(refuse, connection, purpose, str(refusal)))
        else:
            player = renew_hash(ctx, player, result.renewed)
            self.enter(connection, player, by_gmcp=purpose.by_gmcp)

    def finish_create(self, connection: Connection, purpose: Create, new_hash: str) -> None:
        try:
            require_free_name(self.ctx, purpose.name)
        except Refused as refusal:
            self.ctx.after_commit(partial(self.passwords.ask_for_name, connection, str(refusal)))
            return
        player = create_character(self.ctx, purpose.name, new_hash)
        self.enter(connection, player, new=True)
        if purpose.in_one_line:
            self.ctx.tell(
                player.id,
                f"Your name is {player.name}, and the rest of that line is your password."
                " To change it, type @password.",
            )

    def enter(
        self, connection: Connection, player: Player, *, new: bool = False, by_gmcp: bool = False
    ) -> None:
        def attach() -> None:
            self.delivery.attach(connection, player.id)
            if by_gmcp:
                report_login(connection)
            # A page's character was created by a form, which has logged it.
            how = "was created" if new and connection.page is None else "connected"
            log.info("%s %s from %s.", player.name, how, connection.origin.address)

        if self.ctx.can_save and player.last_address != connection.origin.address:
            self.ctx.world.players.put(evolve(player, last_address=connection.origin.address))
        self.ctx.after_commit(attach)
        call = Call(self.ctx, self.services, connection.session, player.id)
        arrive(call, connection.number, new=new)

"""The account forms. Each runs on a connection of its own, under the limits of any login.

Nothing in a form is ever repeated or logged: any field may hold a password.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from attrs import frozen

from moo.app.browser.messages import SIGNED_OUT, Field, Form, FormResult
from moo.app.connection import Connection
from moo.app.delivery import Delivery
from moo.app.password_checks import PasswordChecks
from moo.app.password_dialogue import (
    ChangeOwn,
    Connect,
    Create,
    DeleteOwn,
    PasswordResult,
    Purpose,
    Reset,
)
from moo.commands.account.deletion import finish_deletion
from moo.commands.account.passwords import finish_change, finish_reset, newpassword
from moo.commands.core.command import Call, Services
from moo.domain import sign_ins
from moo.domain.bans import require_no_ban
from moo.domain.characters import create_character, require_free_name
from moo.domain.contact import wrong_password
from moo.domain.passwords import normalized, renew_hash, require_usable_password
from moo.model.context import Context
from moo.model.records import Player, SignIn
from moo.text.refusal import Refused
from moo.text.typed import safe, unquoted

log = logging.getLogger(__name__)


class Mistake(Refused):
    def __init__(self, about: Field, problem: str) -> None:
        super().__init__(problem)
        self.about = about


@frozen
class Forms:
    ctx: Context
    services: Services
    passwords: PasswordChecks
    delivery: Delivery

    def begin(self, connection: Connection, form: Form) -> None:
        with self._mistakes_end_it(connection):
            if form.action == "renew":
                self._renew(connection, form.token)
            elif form.action == "sign-out":
                self._sign_out(connection, form.token)
            else:
                purpose = self._purpose(connection, form)
                current = "" if isinstance(purpose, Create | Reset) else _current_password(form)
                new = "" if isinstance(purpose, Connect | DeleteOwn) else _new_password(form)
                self.ctx.after_commit(
                    partial(self.passwords.begin, connection, purpose, current, new)
                )

    def finish(self, connection: Connection, form: Form, result: PasswordResult) -> None:
        """After the hashing."""
        ctx = self.ctx
        with self._mistakes_end_it(connection):
            match result.purpose:
                case Connect(name):
                    player = self._named(name)
                    self._require_match(player, result)
                    require_no_ban(ctx, player)
                    renew_hash(ctx, player, result.renewed)
                    token: str | None = self._replace_sign_in(form, player)
                case Create(name):
                    player = create_character(ctx, name, result.require_hash())
                    address = connection.origin.address
                    ctx.after_commit(partial(log.info, "%s was created from %s.", name, address))
                    token = self._replace_sign_in(form, player)
                case DeleteOwn():
                    call = self._call(connection, self._signed_in(form))
                    self._require_match(call.player, result)
                    finish_deletion(call)
                    token = ""
                case _:
                    token = self._set_password(connection, form, result)
            self._answer(connection, FormResult(token=token))

    def _purpose(self, connection: Connection, form: Form) -> Purpose:
        name = unquoted(safe(form.name))
        if form.action == "password":
            return ChangeOwn(self._signed_in(form).player)
        if form.action == "delete":
            return DeleteOwn(self._signed_in(form).player)
        if not name:
            raise Mistake("name", "Type a name.")
        if form.action == "reset":
            if not newpassword.allows(self.ctx.world.players[self._signed_in(form).player]):
                raise Refused("Only a wizard can set someone else's password.")
            return Reset(self._named(name).id)
        if form.action == "create":
            if self.ctx.world.player_named.get(name.lower()):
                raise Mistake("name", "That name is taken. Try another, or sign in if it is yours.")
            with _about("name"):
                require_free_name(self.ctx, name)
            return Create(name)
        failed_logins = self.passwords.address_limits.failed_logins
        failed_logins.check(connection.origin)
        if not self.ctx.world.player_named.get(name.lower()):
            self.ctx.after_commit(partial(failed_logins.spend, connection.origin))
        return Connect(self._named(name).name)

    def _named(self, name: str) -> Player:
        if player := self.ctx.world.player_named.get(name.lower()):
            return player
        hint = "A name is one word, with no spaces." if " " in name else "Check the spelling."
        raise Mistake("name", f"No character has that name. {hint}")

    def _require_match(self, player: Player, result: PasswordResult) -> None:
        if not result.is_right_for(player):
            raise Mistake("password", wrong_password(self.ctx.settings.server))

    def _signed_in(self, form: Form) -> SignIn:
        if sign_in := sign_ins.find(self.ctx, form.token):
            return sign_in
        raise Refused(SIGNED_OUT)

    def _call(self, connection: Connection, sign_in: SignIn) -> Call:
        return Call(self.ctx, self.services, connection.session, sign_in.player)

    def _replace_sign_in(self, form: Form, player: Player) -> str:
        if earlier := sign_ins.find(self.ctx, form.token):
            self.ctx.world.sign_ins.remove(earlier.id)
        return sign_ins.begin(self.ctx, player.id)[1]

    def _set_password(
        self, connection: Connection, form: Form, result: PasswordResult
    ) -> str | None:
        sign_in = self._signed_in(form)
        call = self._call(connection, sign_in)
        if isinstance(result.purpose, Reset):
            finish_reset(call, result.purpose.player, result.require_hash())
        else:
            self._require_match(call.player, result)
            finish_change(call, result.require_hash())
        if sign_in.id in call.world.sign_ins:
            return None
        # A new password ends every token, but the tab that chose it plays on with a fresh one.
        fresh, token = sign_ins.begin(self.ctx, sign_in.player)
        playing = self.delivery.playing.get(sign_in.player)
        if playing and playing.page and playing.page.id == form.page:
            self.ctx.after_commit(partial(setattr, playing.page, "sign_in", fresh))
        return token

    def _renew(self, connection: Connection, token: str) -> None:
        sign_in = sign_ins.find(self.ctx, token)
        if sign_in is None:
            # The cookie is left alone: another tab may just have renewed it.
            self._answer(connection, FormResult(SIGNED_OUT, out=True))
            return
        if self.ctx.can_save:
            returns = self.passwords.address_limits.returns
            returns.check(connection.origin)
            self.ctx.after_commit(partial(returns.spend, connection.origin))
            token = sign_ins.renew(self.ctx, sign_in, token)
        self._answer(connection, FormResult(token=token))

    def _sign_out(self, connection: Connection, token: str) -> None:
        """If the disk is failing, at least the browser gives up the only copy of the token."""
        if (sign_in := sign_ins.find(self.ctx, token)) and self.ctx.can_save:
            self.ctx.world.sign_ins.remove(sign_in.id)
        self._answer(connection, FormResult(token=""))

    def _answer(self, connection: Connection, result: FormResult) -> None:
        self.ctx.after_commit(partial(connection.output.data, "", result))

    @contextmanager
    def _mistakes_end_it(self, connection: Connection) -> Iterator[None]:
        """A mistake is found before any record changes, so there is nothing to undo."""
        try:
            yield
        except Mistake as mistake:
            self._answer(connection, FormResult(str(mistake), mistake.about))


@contextmanager
def _about(field: Field) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise Mistake(field, str(refusal)) from None


def _current_password(form: Form) -> str:
    if password := safe(form.password):
        return password
    raise Mistake("password", "Type your password.")


def _new_password(form: Form) -> str:
    with _about("new"):
        require_usable_password(form.new)
    if normalized(form.again) != normalized(form.new):
        raise Mistake("again", "The two passwords do not match.")
    return form.new

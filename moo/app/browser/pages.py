"""A page's jobs: coming in by its token, and running its lines."""

from functools import partial

from attrs import frozen

from moo.app.address_limits import HourlyLimit
from moo.app.browser.messages import SIGNED_OUT, Line, Page
from moo.app.connection import Connection
from moo.app.login import Login
from moo.commands.account.aliases import alias, expanded
from moo.commands.core.command import Call
from moo.commands.dispatch import run_line
from moo.commands.lines import TAKE_SECRETS, command_meant, split_verb, starts_with_a_verb
from moo.domain import sign_ins
from moo.model.context import Context
from moo.model.program_time import Busy
from moo.text.refusal import Refused


@frozen
class Pages:
    ctx: Context
    login: Login
    returns: HourlyLimit

    def enter(self, connection: Connection, page: Page) -> None:
        ctx = self.ctx
        sign_in = sign_ins.find(ctx, page.token)
        if sign_in is None:
            ctx.after_commit(partial(connection.dismiss, "signed-out", SIGNED_OUT))
            return
        if page.automatic and self.login.delivery.was_taken_over(sign_in.player, page):
            why = "You have connected from somewhere else."
            ctx.after_commit(partial(connection.dismiss, "elsewhere", why))
            return
        try:
            self.returns.check(connection.origin)
        except Refused as refusal:
            ctx.after_commit(partial(connection.hang_up, str(refusal)))
            return
        if ctx.can_save:
            sign_ins.use(ctx.world, sign_in, page.token)
        ctx.after_commit(partial(self.returns.spend, connection.origin))
        ctx.after_commit(partial(setattr, page, "sign_in", sign_in.id))
        self.login.enter(connection, ctx.world.players[sign_in.player], new=page.new)

    def run(self, call: Call, page: Page, line: Line) -> None:
        """The receipt says how much of the line the page may show and keep."""
        if page.sign_in not in call.world.sign_ins:
            return  # `PageUpdates` sends it away.
        known = command_meant(call.services.commands, line.text)
        shown = known.name if known and known.name in TAKE_SECRETS else line.text.strip()
        is_put_off = False
        try:
            if line.seen is not None:
                _require_current(call, *line.seen)
            run_line(call, line.text, line.typed)
        except Busy:
            is_put_off = True
            raise
        except Refused:
            meant = expanded(call.player.aliases, *split_verb(line.text)) or line.text
            if not starts_with_a_verb(call, meant):
                shown = ""  # It may be a password that was meant for somewhere else.
            elif known is alias:
                shown = alias.name  # It may have been refused for holding one.
            raise
        finally:
            # Not an effect, which a refusal would undo. After a failed commit, this is a second go.
            page.done = None if is_put_off else _receipt(call, line, shown)
        if call.player_id not in call.world.online and page.sign_in and self.ctx.can_save:
            call.world.sign_ins.remove(page.sign_in)  # To quit is to sign out.


def _receipt(call: Call, line: Line, shown: str) -> dict[str, object]:
    draft = call.world.drafts.get(call.player_id)
    programming = {"programming": True} if draft and draft.is_open else {}
    return {"number": line.number, "shown": shown, **programming}


def _require_current(call: Call, board: int, step: int) -> None:
    table = call.world.table_of.get(call.player_id)
    if table is None or table.id != board or step < max(table.turn, table.opened):
        raise Refused("The game had moved on, so that press did nothing.")

"""A job is one task of one connection. This says what each kind of task does."""

from functools import partial

from attrs import define, frozen

from moo.app.browser.forms import Forms
from moo.app.browser.messages import Form, Line, Page
from moo.app.browser.pages import Pages
from moo.app.connection import Change, Connection, Task
from moo.app.input_queue import Credentials, Notice
from moo.app.login import Login
from moo.app.password_checks import PasswordChecks
from moo.app.password_dialogue import ChangeOwn, Connect, Create, DeleteOwn, PasswordResult, Reset
from moo.commands.account.deletion import finish_deletion
from moo.commands.account.passwords import finish_change, finish_reset
from moo.commands.account.presence import depart, publish_everything
from moo.commands.core.command import Call, Services
from moo.commands.dispatch import run_line
from moo.commands.lines import is_framed
from moo.commands.programming.editor import draft_awaiting
from moo.model.context import Context
from moo.tables.finishing.ending import recap_was_heard
from moo.text.refusal import Refused

MCP = "#$#"  # A line that starts so is a client's own talk, unless it is a password.


@define
class Job:
    connection: Connection
    task: Task


@frozen
class JobHandler:
    """A job runs again if its commit fails, so it changes its connection only by effects."""

    ctx: Context
    services: Services
    login: Login
    passwords: PasswordChecks
    forms: Forms
    pages: Pages

    def run(self, job: Job) -> None:
        connection, task = job.connection, job.task
        later = self.ctx.after_commit
        match task:
            case str():
                self._take_line(connection, task)
            case Line() if connection.page and (call := self._call(connection)):
                self.pages.run(call, connection.page, task)
            case Page():
                self.pages.enter(connection, task)
            case Form():
                self.forms.begin(connection, task)
            case Credentials():
                later(partial(self.login.handle_credentials, connection, task))
            case PasswordResult():
                connection.dialogue = None  # Not an effect, which a refusal would undo.
                self._use_password(connection, task)
            case Notice.END:
                if call := self._call(connection):
                    recap_was_heard(self.ctx, call.player)
                later(connection.hang_up)
            case Notice():
                later(partial(connection.say, task.value))
            case Change.GMCP_AGREED if call := self._call(connection):
                publish_everything(call)
            case Change.LOST if call := self._call(connection):
                depart(call)

    def frame(self, job: Job) -> tuple[str, str]:
        """The client's PREFIX and SUFFIX, as far as they go round this job's reply."""
        session = job.connection.session
        if session.prefix or session.suffix:
            match job.task:
                case str(line) if job.connection.dialogue or self._is_framed(job.connection, line):
                    return session.prefix, session.suffix
                case Notice.LONG_LINE | Notice.FLOOD:
                    return session.prefix, session.suffix
                case PasswordResult():
                    return "", session.suffix
        return "", ""

    def _is_framed(self, connection: Connection, line: str) -> bool:
        return not line.startswith(MCP) and (
            is_framed(self.services, line)
            or draft_awaiting(self.ctx.world, connection.player or 0, line) is not None
        )

    def _take_line(self, connection: Connection, line: str) -> None:
        dialogue = connection.dialogue
        if dialogue and dialogue.wants_password:
            self.ctx.after_commit(partial(self.passwords.answer, connection, dialogue, line))
        elif line.startswith(MCP):
            return
        elif connection.player is None:
            self.ctx.after_commit(partial(self.login.handle_line, connection, line))
        elif call := self._call(connection):
            run_line(call, line)

    def _use_password(self, connection: Connection, result: PasswordResult) -> None:
        match purpose := result.purpose:
            case _ if connection.form:
                self.forms.finish(connection, connection.form, result)
            case _ if result.retry:
                self.ctx.after_commit(partial(self.passwords.go_on, connection, result.retry))
            case Connect():
                self.login.finish_connect(connection, purpose, result)
            case Create():
                self.login.finish_create(connection, purpose, result.require_hash())
            case ChangeOwn() if call := self._call(connection):
                _require_own_password(call, result)
                finish_change(call, result.require_hash())
            case DeleteOwn() if call := self._call(connection):
                _require_own_password(call, result)
                finish_deletion(call)
            case Reset() if call := self._call(connection):
                finish_reset(call, purpose.player, result.require_hash())

    def _call(self, connection: Connection) -> Call | None:
        """None before a login, and after a second one has taken over, even in this very batch."""
        player = connection.player
        presence = None if player is None else self.ctx.world.online.get(player)
        if presence is None or presence.connection != connection.number:
            return None
        return Call(self.ctx, self.services, connection.session, presence.id)


def _require_own_password(call: Call, result: PasswordResult) -> None:
    if not result.is_right_for(call.player):
        raise Refused("That is not your password, so nothing has changed.")

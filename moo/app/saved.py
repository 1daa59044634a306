"""What the application holds only in memory, written down for a restart and taken up again.

See `moo.restart.handover` before changing any of these records.
"""

from attrs import Factory, evolve, frozen

from moo.app.connection import Connection
from moo.app.delivery import Delivery
from moo.app.input_queue import Credentials, Notice
from moo.app.password_checks import PasswordChecks
from moo.app.password_dialogue import PasswordDialogue
from moo.commands.core.command import Prompt
from moo.commands.core.prompts import Stale
from moo.model.chat_state import Invitation
from moo.model.context import Context
from moo.model.records import Presence
from moo.model.table import Waiting
from moo.model.tournament import RoundClock
from moo.tables.running.clocks import note_presence
from moo.tables.tournaments.clock import resume_clock
from moo.text.english import sentence

RESTARTED = "The server has restarted. You are still connected, and play goes on."
# The end of input is not among them, because the socket will report that again.
_NOTICES = (Notice.LONG_LINE, Notice.FLOOD)


@frozen
class SavedConnection:
    player: int | None = None
    prefix: str = ""
    suffix: str = ""
    it: int | None = None
    board: int | None = None
    had_question: bool = False
    dialogue: PasswordDialogue | None = None
    queue: list[str | int | Credentials] = Factory(list)  # A number is one of `_NOTICES`.


@frozen
class SavedMemory:
    """The maps are by player."""

    game_lines: dict[int, list[str]] = Factory(dict)
    chat_lines: dict[int, list[str]] = Factory(dict)
    paged_by: dict[int, int] = Factory(dict)
    invitations: dict[int, tuple[Invitation, ...]] = Factory(dict)
    waiting: list[Waiting] = Factory(list)  # Each `until` counts from the restart.
    away: dict[int, str] = Factory(dict)
    rooms: dict[int, int] = Factory(dict)
    rounds: list[RoundClock] = Factory(list)  # Their times count from the restart.


def save(connection: Connection) -> SavedConnection:
    session = connection.session
    return SavedConnection(
        connection.player,
        session.prefix,
        session.suffix,
        session.it,
        session.board,
        had_question=session.question is not None,
        dialogue=connection.dialogue,
        queue=[
            item if isinstance(item, str | Credentials) else _NOTICES.index(item)
            for item in connection.queued
            if isinstance(item, str | Credentials) or item in _NOTICES
        ],
    )


@frozen
class Resumer:
    ctx: Context
    delivery: Delivery
    passwords: PasswordChecks
    _lost_their_room: set[int] = Factory(set)  # To a change in the world files.

    def save_memory(self) -> SavedMemory:
        ctx, lines, chat = self.ctx, self.ctx.scrollback.threads, self.ctx.chat
        waiting = [evolve(each, until=each.until - ctx.uptime) for each in ctx.world.waiting]
        rooms = {presence.id: presence.room for presence in ctx.world.online}
        return SavedMemory(
            lines["game"],
            lines["chat"],
            chat.paged_by,
            chat.invitations,
            waiting,
            chat.away,
            rooms,
            rounds=[clock.counted_from(ctx.uptime) for clock in ctx.world.tournaments.clocks],
        )

    def restore_memory(self, memory: SavedMemory) -> None:
        ctx = self.ctx
        # After a crash there are none, and the moves that were read from disk must stay.
        ctx.scrollback.threads["game"].update(memory.game_lines)
        ctx.scrollback.threads["chat"].update(memory.chat_lines)
        ctx.chat.paged_by, ctx.chat.invitations = memory.paged_by, memory.invitations
        ctx.chat.away = memory.away
        gone = (id for id, room in memory.rooms.items() if room not in ctx.world.rooms)
        self._lost_their_room.update(gone)
        for waiting in memory.waiting:
            ctx.world.waiting.restore(waiting.id, waiting)
        for clock in memory.rounds:
            resume_clock(ctx, clock)

    def resume(self, connection: Connection, saved: SavedConnection) -> None:
        """Call before the first batch, so that nobody misses what another's waiting line does."""
        session = connection.session
        session.prefix, session.suffix = saved.prefix, saved.suffix
        session.it, session.board = saved.it, saved.board
        session.question = _CLOSED_QUESTION if saved.had_question else None
        if saved.player is not None:
            self._bring_back(connection, saved.player)
        if saved.dialogue is not None:
            self.passwords.go_on(connection, saved.dialogue)
        for item in saved.queue:
            connection.put(_NOTICES[item] if isinstance(item, int) else item)
        connection.output.flush()

    def _bring_back(self, connection: Connection, id: int) -> None:
        world = self.ctx.world
        player = world.players[id]
        world.online.put(Presence(id, player.room, connection.number))
        note_presence(self.ctx, id)
        world.forget_undo()
        self.delivery.attach(connection, id)
        connection.session.line_length = player.line_length
        connection.say(RESTARTED)
        if id in self._lost_their_room:
            here = world.rooms[player.room].name
            connection.say(sentence(f"The room that you were in is gone, and you are in {here}"))


def _is_an_answer(_: object, line: str) -> bool:
    return line in ("yes", "y", "no", "n") or line.strip("[]").isdigit()


def _too_late(*_: object) -> None:
    raise Stale("The restart closed that question, so nothing is done. Type the command again.")


# A question is code, and cannot be saved. Its answer must not be taken for a move.
_CLOSED_QUESTION = Prompt(_is_an_answer, _too_late, takes_the_rest=False)

"""Questions about games: `status`, one fact at a time, `tables`, `rules`, `time` and `hint`."""

from collections.abc import Iterator
from itertools import chain, islice

from moo.commands.core.command import Call, command
from moo.commands.core.game_names import games_named
from moo.commands.play.board_matching import (
    find_board,
    game_on,
    next_step,
    or_a_tournament,
    own_table_or_named,
    require_begun,
    require_followed,
)
from moo.commands.play.queries import tell_final_fact
from moo.commands.play.terms_parser import parse_terms
from moo.model.scrollback import MOST_LINES, Thread
from moo.model.table import Table
from moo.programmed.game import ProgrammedGame
from moo.rules.game import AnyGame
from moo.tables.opening.admission import why_closed
from moo.tables.opening.terms import option_lines
from moo.tables.opening.wagers import note_told
from moo.tables.output.news import tell_table
from moo.tables.output.pairs import winner_takes
from moo.tables.output.status import facts, followed_by, headline, tell_status, whose_turn
from moo.tables.running import clocks
from moo.tables.running.computers import hint_for
from moo.text.english import capitalised, counted, duration, sentence
from moo.text.numbers import whole_number
from moo.text.refusal import Refused

MOST_TABLES_LISTED = 15
_PHASES = ("joining", "playing")
USUAL_LINES = 5


@command("status", "status HOST", summary="Hear how your game stands.")
def status(call: Call) -> None:
    tell_status(call.ctx, own_table_or_named(call), call.player_id)


@command("tables", summary="List the open and running games, in every room.")
def tables(call: Call) -> None:
    world = call.world
    total = sum(len(world.tables_in_phase.ids(phase)) for phase in _PHASES)
    if not total:
        call.tell(f"No games are set up. {next_step(call)}{or_a_tournament(call)}")
    open_to_me = (
        t for t in _here_first(call, "joining") if not why_closed(call.ctx, t, call.player_id)
    )
    others = (t for t in _here_first(call, *_PHASES) if why_closed(call.ctx, t, call.player_id))
    for table in islice(chain(open_to_me, others), MOST_TABLES_LISTED):
        room = world.rooms[world.things[table.id].place]
        where = "here" if room.id == call.player.room else f"in {room.name}"
        line = sentence(f"{headline(call.ctx, table)}, {where}")
        note_told(call.ctx, table, [call.player_id])
        awaited = table.phase == "joining" and call.player_id not in table.seated
        call.tell(
            f"{line} You are invited." if awaited and call.player_id in table.invited else line
        )
    if total > MOST_TABLES_LISTED:
        call.tell(f"And {counted(total - MOST_TABLES_LISTED, 'more table')}.")


def _here_first(call: Call, *phases: str) -> Iterator[Table]:
    world, room = call.world, call.player.room
    here = map(world.tables.get, sorted(world.things_in.ids(room)))
    yield from (table for table in here if table and table.phase in phases)
    for phase in phases:
        ids = world.tables_in_phase.ids(phase)
        yield from (world.tables[id] for id in ids if world.things[id].place != room)


def _game_meant(call: Call) -> tuple[AnyGame, Table | None]:
    """The player's own game, or one that they name, whether or not its board is at hand."""
    own = followed_by(call.ctx, call.player_id)
    named = games_named(call, call.phrase) if call.phrase else []
    if own and (not call.phrase or [game.key for game in named] == [own.game]):
        return call.ctx.engine(own.game), own
    if len(named) == 1 and not call.world.player_named.get(call.phrase):
        return named[0], None
    board = find_board(
        call,
        call.phrase,
        lambda board: own and board.id == own.id,
        lambda board: board.id == call.session.board,
        lambda board: call.world.bolted_table(board.id),
    )
    return game_on(call, board), call.world.bolted_table(board.id)


@command("options", "options GAME", summary="Hear a game's options.")
def options(call: Call) -> None:
    if chosen := parse_terms(call, call.phrase).options:
        raise Refused(_how_to_choose(call, chosen))
    game, table = _game_meant(call)
    call.tell(f"Options for {game.title}{' at this table' if table else ''}.")
    call.tell(*option_lines(call.ctx, game, table))
    if table is None:
        call.tell("Choose them with the wager, as in setup 50 timer=60.")


def _how_to_choose(call: Call, chosen: dict[str, str]) -> str:
    table = call.world.table_of.get(call.player_id)
    if table and table.phase == "playing":
        return "The game has begun, so its options are settled. Type options to hear them."
    typed = " ".join(f"{name}={value}"[:40] for name, value in islice(chosen.items(), 4))
    again = f"leave, and then play {table.game} {table.wager}" if table else "setup 50"
    return f"Options are chosen with the wager. Type {again} {typed}."


@command("rules", "rules GAME", summary="Hear a game's rules in a few sentences.")
def rules(call: Call) -> None:
    game, table = _game_meant(call)
    if table and table.match and isinstance(game, ProgrammedGame):
        game = game.as_begun(table.match.state)
    call.tell(f"{capitalised(game.title)}. {game.rules}", f"For more, type help {game.title}.")


def running_table(call: Call) -> Table:
    """The running game that the player is in, or watching."""
    return require_begun(call, require_followed(call))


def _tell_fact(call: Call, *words: str, otherwise: str) -> None:
    table = running_table(call)
    known = facts(table, table.running, call.player)
    call.tell(next((known[word] for word in words if word in known), otherwise))


@command("dice", summary="Hear your own dice or cards.", aliases=("hand", "cards"))
def dice(call: Call) -> None:
    if not tell_final_fact(call, "hand"):
        _tell_fact(call, "dice", "hand", otherwise="You hold nothing just now.")


@command("scores", summary="Hear how everyone stands.", aliases=("score", "chips"))
def scores(call: Call) -> None:
    if not tell_final_fact(call, "scores"):
        _tell_fact(call, "scores", otherwise="This game keeps no score.")


@command("board", summary="Hear what lies in the middle of the table.")
def board(call: Call) -> None:
    _tell_fact(call, "board", "bid", otherwise="Nothing lies in the middle just now.")


@command("bid", summary="Hear the standing bid.")
def bid(call: Call) -> None:
    _tell_fact(call, "bid", otherwise="This game has no bids.")


@command("cups", summary="Hear all that was last revealed.")
def cups(call: Call) -> None:
    _tell_fact(call, "cups", otherwise="Nothing has been revealed.")


@command("pot", summary="Hear what there is to win.")
def pot(call: Call) -> None:
    table = running_table(call)
    credits = table.prize or call.world.balance(table.id)
    winner = "The tournament's winner takes" if table.prize else winner_takes(call.ctx, table)
    prize = f"{winner} {counted(credits, 'credit')}." if credits else "It's a friendly game."
    _tell_fact(call, "pot", otherwise=prize)


@command("turn", summary="Hear whose turn it is.")
def turn(call: Call) -> None:
    table = running_table(call)
    call.tell(whose_turn(table, table.running, call.player_id))


@command("last", "last NUMBER", "last chat NUMBER", summary="Hear recent moves or talk again.")
def last(call: Call) -> None:
    words = call.phrase.split()
    thread: Thread = "chat" if "chat" in words else "game"
    typed = " ".join(word for word in words if word not in ("chat", "line", "lines"))
    count = whole_number(typed) if typed else USUAL_LINES
    if not count:
        raise call.usage_error(f"You can hear from 1 to {MOST_LINES} lines again.")
    nothing = "There is no talk to repeat." if thread == "chat" else "There are no moves to repeat."
    call.tell(*call.ctx.scrollback.last(call.player_id, thread, count) or [nothing])


@command("time", "time more", summary="Hear how long the turn has left, or extend it once.")
def time(call: Call) -> None:
    if call.phrase not in ("", "left", "more"):
        raise call.usage_error("I don't understand that.")
    ctx, table = call.ctx, running_table(call)
    clock = call.world.clocks[table.id]
    if clock.deadline is None:
        call.tell("This game has no timer.")
    elif clock.paused_at is not None:
        call.tell("The clock stands still until a player returns.")
    elif call.phrase != "more":
        call.tell(f"{duration(clock.deadline - ctx.uptime)} left.")
    elif table.viewpoint(call.player_id) not in table.running.waiting_on:
        raise Refused(f"{whose_turn(table, table.running, call.player_id)} Ask again on yours.")
    else:
        left = clocks.extend_turn(ctx, table)
        theirs = f"You now have {duration(left)}."
        tell_table(ctx, table, call.player_id, theirs, f"{call.player.name} takes more time.")


@command("odds", summary="Hear your chances, worked out from what you know.")
def odds(call: Call) -> None:
    table = running_table(call)
    match = table.running
    line = match.game.odds(match.view(table.viewpoint(call.player_id)))
    call.tell(line or "There is nothing to work out just now.")


@command("hint", summary="Hear the expert computer's move, and why.")
def hint(call: Call) -> None:
    advice = hint_for(running_table(call), call.player_id)
    call.tell(f"Try {advice.command}. {advice.reason}")

"""Questions about games, which are free at any time."""

from collections.abc import Iterator
from itertools import chain, islice

from moo.commands.core.command import Call, command
from moo.commands.play.board_matching import find_board, game_on, next_step, own_table_or_named
from moo.model.table import Table
from moo.rules.game import AnyGame
from moo.tables.admission import why_closed
from moo.tables.status import followed_by, headline, tell_status
from moo.tables.terms import option_lines
from moo.text.english import capitalised, counted, sentence
from moo.text.typed import folded

MOST_TABLES_LISTED = 15
_PHASES = ("joining", "playing")


@command("status", "status HOST", summary="Hear how your game stands.")
def status(call: Call) -> None:
    tell_status(call.ctx, own_table_or_named(call), call.player_id)


@command("tables", summary="List the open and running games, in every room.")
def tables(call: Call) -> None:
    world = call.world
    total = sum(len(world.tables_in_phase.ids(phase)) for phase in _PHASES)
    if not total:
        call.tell(f"No games are set up. {next_step(call)}")
    open_to_me = (
        t for t in _here_first(call, "joining") if not why_closed(call.ctx, t, call.player_id)
    )
    others = (t for t in _here_first(call, *_PHASES) if why_closed(call.ctx, t, call.player_id))
    for table in islice(chain(open_to_me, others), MOST_TABLES_LISTED):
        room = world.rooms[world.things[table.id].place]
        where = "here" if room.id == call.player.room else f"in {room.name}"
        line = sentence(f"{headline(call.ctx, table)}, {where}")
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
    for game in call.ctx.games.values():
        named = folded(call.phrase) in (folded(game.key), folded(game.title))
        if own and own.game == game.key and (named or not call.phrase):
            return game, own
        if named:
            return game, None
    board = find_board(
        call,
        call.phrase,
        lambda board: own and board.id == own.id,
        lambda board: call.world.bolted_table(board.id),
    )
    return game_on(call, board), call.world.bolted_table(board.id)


@command("options", "options GAME", summary="Hear a game's options.")
def options(call: Call) -> None:
    game, table = _game_meant(call)
    call.tell(f"Options for {game.title}{' at this table' if table else ''}.")
    call.tell(*option_lines(call.ctx, game, table))
    if table is None:
        call.tell("Choose them with the wager, as in setup 50 timer=60.")


@command("rules", "rules GAME", summary="Hear a game's rules in a few sentences.")
def rules(call: Call) -> None:
    game, _ = _game_meant(call)
    call.tell(f"{capitalised(game.title)}. {game.rules}", f"For more, type help {game.title}.")

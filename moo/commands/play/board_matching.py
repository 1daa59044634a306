"""Which board or table a table verb means."""

from collections.abc import Callable

from attrs import evolve

from moo.commands.core.command import Call
from moo.commands.core.game_names import programmed_game_named
from moo.commands.core.matching import find_thing, room_first
from moo.commands.core.prompts import Stale
from moo.commands.core.which import Ambiguous
from moo.commands.social.requests import clubs_inviting
from moo.commands.world.directions import rooms_in_reach
from moo.domain.objects.locks import admits
from moo.model.records import Thing
from moo.model.table import Table
from moo.rules.game import AnyGame
from moo.tables.opening.admission import why_closed
from moo.tables.output.status import followed_by, what_comes_next
from moo.tables.tournaments.entries import why_not_enter
from moo.tables.tournaments.listing import live_tournaments
from moo.text.names import searchable
from moo.text.refusal import Refused

_ANY_BOARD = ("", "game", "table")
_SHORT_NAME = 3


def find_board(
    call: Call, phrase: str, *preferred: Callable[[Thing], object], advice: str = ""
) -> Thing:
    """By its own name, or by the name of its host or someone who sits at it."""
    world = call.world
    name = phrase.removesuffix(" game").removesuffix(" table").removesuffix("'s")
    person = world.player_named.get(name)
    if person and (table := _table_with(call, person.id)):
        return world.things[table.id]
    boards = [thing for thing in room_first(call) if thing.game]
    # Bo is not short for board, nor Di for dice. A longer name must not take a word from a game.
    if person and len(phrase) <= _SHORT_NAME and call.verb in ("join", "watch"):
        boards = [each for each in boards if f" {name} " in searchable(each.name, *each.aliases)]
    words = "board" if phrase in _ANY_BOARD else phrase
    board = find_thing(call, words, boards, *preferred, lambda thing: not call.holds(thing))
    if board is not None:
        return board
    if call.verb == "join" and phrase and (clubs := clubs_inviting(call, phrase)):
        raise Refused(f"No game here fits that. For the club, type club join {clubs[-1].name}.")
    if person and world.tournaments.playing_in(person.id):
        name = person.name
        raise Refused(f"{name} has no game here, but is in a tournament. Type tournament {name}.")
    if phrase == "tournament":
        raise Refused("Type tournament join and its host's name, or tournaments to hear them.")
    if person:
        raise Refused(f"{person.name} has no game here. Type tables to hear what is on.")
    if phrase and call.verb == "setup" and (game := programmed_game_named(call, phrase)):
        raise Refused(f"The house lends a board for that. Type play {game.title}.")
    if not boards:
        raise Refused(f"There is no board here. {next_step(call)}")
    raise Refused(f"No board here fits that. {advice or next_step(call)}")


def _table_with(call: Call, player: int) -> Table | None:
    """A table goes by its host's name even after the host is out."""
    table = call.world.table_of.get(player)
    if table and call.world.things[table.id].place == call.player.room:
        return table
    return next((table for table in _tables_here(call) if table.host.player == player), None)


def find_table(call: Call, *preferred: Callable[[Table], object]) -> Table:
    """A bolted table in the room."""
    bolted = call.world.bolted_table
    if call.phrase in (*_ANY_BOARD, "board") and not _tables_here(call):
        raise Refused(f"No game is set up here. {next_step(call)}{or_a_tournament(call)}")

    def on_board(prefer: Callable[[Table], object]) -> Callable[[Thing], object]:
        return lambda board: (table := bolted(board.id)) and prefer(table)

    board = find_board(call, call.phrase, *map(on_board, (bool, *preferred)))
    if (table := bolted(board.id)) is None:
        raise Refused(f"No game is set up on that board. {next_step(call)}")
    return table


def table_elsewhere(call: Call, name: str) -> Table | None:
    """Where the player of that name sits, if that is in another room that is open to this one."""
    person = call.world.player_named.get(name)
    table = call.world.table_of.get(person.id) if person else None
    if table is None or (room := call.world.things[table.id].place) == call.player.room:
        return None
    if table.tournament:
        return table if admits(call.world, call.world.rooms[room], call.player) else None
    return table if room in rooms_in_reach(call) else None


def table_to_join(call: Call) -> Table:
    """One here that fits and can be joined comes before the named player's in another room."""
    elsewhere = table_elsewhere(call, call.phrase)

    def is_open(table: Table) -> bool:
        return not why_closed(call.ctx, table, call.player_id)

    try:
        here = find_table(call, lambda table: table.phase == "joining", is_open)
    except Ambiguous:
        raise
    except Refused:
        if elsewhere is None:
            raise
        return elsewhere
    return here if elsewhere is None or is_open(here) else elsewhere


def table_to_watch(call: Call) -> Table:
    """A table here keeps its host's name, so `Ada's seat` is for where she sits now."""
    name = call.phrase.removesuffix("'s seat")
    person = call.world.player_named.get(call.phrase)
    is_here = person and _table_with(call, person.id)
    return (None if is_here else table_elsewhere(call, name)) or find_table(evolve(call, text=name))


def own_table_or_named(call: Call) -> Table:
    own = followed_by(call.ctx, call.player_id)
    if own and call.phrase in _ANY_BOARD:
        return own
    return find_table(call, lambda table: own and table.id == own.id)


def last_board(call: Call) -> Thing | None:
    """The last that was bought, dropped or named, if it is at hand and free."""
    board = call.world.things.get(call.session.board or 0)
    at_hand = board and board.place in (call.player_id, call.player.room)
    return board if board and at_hand and not call.world.bolted_table(board.id) else None


def require_free(call: Call, board: Thing | None) -> Thing:
    if board and call.holds(board):
        raise Refused(f"You are still holding your {board.name}. Type {_drop(call, board)} first.")
    if board is None or board.place != call.player.room:
        raise Stale("That board is no longer here. Type setup to start again.")
    if table := call.world.bolted_table(board.id):
        verb = "join" if table.phase == "joining" else "watch"
        host = table.host.name
        raise Refused(f"{host} has a game on that board. Type {verb} {host}.")
    return board


def _drop(call: Call, board: Thing) -> str:
    """What to type to put this one down."""
    carried = [thing for thing in call.world.things_in[call.player_id] if thing.game]
    return "drop board" if len(carried) == 1 else f"drop {board.game}"


def game_on(call: Call, board: Thing) -> AnyGame:
    if not call.ctx.has_engine(board.game):
        raise Refused("This server no longer has the rules for that board. Try another.")
    return call.ctx.engine(board.game)


def _tables_here(call: Call) -> list[Table]:
    things = call.world.things_in.ids(call.player.room)
    return [table for thing in things if (table := call.world.bolted_table(thing))]


def next_step(call: Call) -> str:
    """The next thing that someone without a seat could type to get into a game."""
    if call.player_id in call.world.waiting:
        return "Type resume to call the others again, or leave to stop waiting."
    if call.world.tournaments.under_way_for(call.player_id):
        return "Type tournament to hear when you play next."
    if any(not why_closed(call.ctx, table, call.player_id) for table in _tables_here(call)):
        return "Type join to take a seat."
    if call.world.tournaments.playing_in(call.player_id):
        return "Your tournament has not started. Type tournament to hear how it stands."
    loose = [t for t in room_first(call) if t.game and not call.world.bolted_table(t.id)]
    board = last_board(call) or next(iter(loose), None)
    if board is None:
        return "Type games to choose one."
    if call.holds(board):
        return f"Type {_drop(call, board)}, and then setup. Or type games."
    return "Type setup to open a game."


def or_a_tournament(call: Call) -> str:
    """For someone who has looked for a game and found none."""
    ctx, player = call.ctx, call.player
    if call.world.tournaments.playing_in(player.id):
        return ""
    is_open = any(not why_not_enter(ctx, each, player) for each in live_tournaments(ctx, player.id))
    return " A tournament is open: type tournaments." if is_open else ""


def require_followed(call: Call) -> Table:
    """The table that the player sits at, or is watching."""
    table = followed_by(call.ctx, call.player_id)
    if table is None:
        raise not_in_game(call)
    return table


def require_begun(call: Call, table: Table) -> Table:
    if table.phase == "joining":
        raise not_begun(call, table)
    return table


def not_in_game(call: Call) -> Refused:
    return Refused(f"You are not in a game. {next_step(call)}")


def not_begun(call: Call, table: Table) -> Refused:
    return Refused(f"The game has not begun. {what_comes_next(call.ctx, table, call.player_id)}")

"""`setup`, `rematch` and `unbolt`: opening a table, and taking it down."""

import re

from attrs import evolve

from moo.commands.core.command import Call, Prompt, command
from moo.commands.core.matching import split_ordinal
from moo.commands.core.prompts import Stale, ask, close_question, confirm
from moo.commands.play.board_matching import find_board, find_table, game_on
from moo.commands.play.seating import require_standing, still_in_game
from moo.commands.wizard.action_log import log_action
from moo.model.records import Thing
from moo.tables.lobby import open_table
from moo.tables.narration import announce_table
from moo.tables.rematch import open_rematch
from moo.tables.terms import read_terms
from moo.tables.unbolt import by_wizards_right, force_stop, unbolt_table
from moo.text.english import counted
from moo.text.numbers import amount, looks_numeric
from moo.text.refusal import Refused

_OPTION = re.compile(r"([^\s=]+) ?= ?([^\s=]*)")
_FILLER = frozenset({"credit", "credits", "for", "on", "with", "up"})
_PRIVATE = "private"
_BOARD_GONE = "That board is no longer here. Type setup to start again."
_WAGER_ADVICE = "Try setup 50, or setup 0 for a friendly game."


def _words(phrase: str) -> list[str]:
    return [word.rstrip(",") for word in _OPTION.sub("", phrase).split()]


def _split(phrase: str) -> tuple[str, str, dict[str, str]]:
    """What follows `setup`, as a board's name, a wager and options, in whatever order."""
    pairs = _OPTION.findall(phrase)
    options = {name: value.rstrip(",") for name, value in pairs}
    if len(options) < len(pairs):
        raise Refused("An option is given twice. Give each just once.")
    words = [word for word in _words(phrase) if word not in _FILLER and word != _PRIVATE]
    # `2.board` and `2nd board` name a board, however much they look like numbers.
    wager = [w for w in words if looks_numeric(w) and not split_ordinal(f"{w} board")[0]]
    return " ".join(word for word in words if word not in wager), " ".join(wager), options


def _require_free(call: Call, board: Thing) -> None:
    if call.holds(board):
        raise Refused(f"You are still holding your {board.name}. Type drop board first.")
    if board.place != call.player.room:
        raise Stale(_BOARD_GONE)
    if table := call.world.bolted_table(board.id):
        verb = "join" if table.phase == "joining" else "watch"
        host = table.host.name
        raise Refused(f"{host} has a game on that board. Type {verb} {host}.")


def _open(call: Call, board: Thing, wager: str, options: dict[str, str], private: bool) -> None:
    credits = amount(wager, "credit", _WAGER_ADVICE)
    terms = read_terms(call.ctx, game_on(call, board), credits, options)
    close_question(call)
    table = open_table(call.ctx, board, call.player, evolve(terms, private=private))
    announce_table(call.ctx, table, call.player)


@command(
    "setup WAGER",
    "setup WAGER private",
    "setup BOARD WAGER OPTION=VALUE",
    summary="Open a game on a board, with you as its host.",
)
def setup(call: Call) -> None:
    require_standing(call)
    name, wager, options = _split(call.phrase)
    private = _PRIVATE in _words(call.phrase)
    world = call.world
    board = find_board(
        call,
        name,
        lambda board: not world.bolted_table(board.id),
        lambda board: not call.holds(board),
        advice="Try setup 50, or with an option, setup 50 timer=60.",
    )
    _require_free(call, board)
    if wager:
        _open(call, board, wager, options, private)
        return
    read_terms(call.ctx, game_on(call, board), 0, options)

    def answer(call: Call, line: str) -> None:
        require_standing(call)
        if board.id not in world.things:
            raise Stale(_BOARD_GONE)
        _require_free(call, world.things[board.id])
        rest, wager, more_options = _split(line)
        closed = private or _PRIVATE in _words(line)
        _open(call, world.things[board.id], line if rest else wager, options | more_options, closed)

    balance = counted(world.balance(call.player_id), "credit")
    question = f"What wager? You have {balance}, and 0 is a friendly game."
    ask(call, question, Prompt(lambda _, line: looks_numeric(line), answer))


@command(
    "rematch",
    "rematch BOARD",
    summary="Set up the last game again, with the same wager and options.",
)
def rematch(call: Call) -> None:
    require_standing(call)
    tables = call.world.tables
    board = find_board(
        call,
        call.phrase,
        lambda board: board.id in tables and not call.holds(board),
        lambda board: board.id in tables and tables[board.id].seat_of(call.player_id) is not None,
    )
    _require_free(call, board)
    game_on(call, board)
    if board.id not in tables:
        raise Refused("No game has been played on that board. Type setup to open one.")
    open_rematch(call.ctx, tables[board.id], call.player)


@command("unbolt", "unbolt BOARD", summary="Stop a game, and send the board back to its owner.")
def unbolt(call: Call) -> None:
    player = call.player
    table = find_table(
        call,
        lambda table: player.id in table.seated,
        lambda table: player.role == "wizard" or call.world.things[table.id].owner == player.id,
        lambda table: table.id == player.watching,
    )
    # A `yes` after this must not answer an earlier `leave`.
    close_question(call)
    if by_wizards_right(call.ctx, table, player):
        log_action(call, f"unbolted {table.host.name}'s game of {call.ctx.title_of(table.game)}")
    if unbolt_table(call.ctx, table, player):
        cost = ", but you then get no share of the pot" if table.wager else ""
        confirm(
            call,
            f"Or type yes to stop it now{cost}.",
            lambda call: force_stop(call.ctx, still_in_game(call, table), call.player),
        )

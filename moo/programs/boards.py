"""What a table needs to know of a board whose rules are a program."""

from moo.domain.objects.messages import writers_of
from moo.model.context import Context
from moo.model.engines import board_of, is_programmed
from moo.model.table import Result, Table
from moo.model.traits import RULES
from moo.programs.failures import clear_failures, is_switched_off, note_failure
from moo.sandbox.port import Fault
from moo.text.refusal import Refused


def require_playable(ctx: Context, key: str, wager: int = 0) -> None:
    if not is_programmed(key):
        return
    if wager:
        raise Refused("A game that was made here is always friendly. Leave out the wager.")
    board = board_of(ctx.world, key)
    if board is None or board.traits.kind != "board":  # The house may have taken it over.
        raise Refused("That game has been recycled. Type games to choose another.")
    rules = ctx.world.things.program_of(board, RULES)
    if rules is None or not rules.source:
        raise Refused("That board has no rules yet. To write them, see help making a game.")
    writers = (rules.author, *writers_of(board))
    if not board.traits.is_published and any(map(ctx.is_muted, writers)):
        raise Refused("That game can't be played while its author is muted.")
    if is_switched_off(ctx.world, board, rules):
        raise Refused("That game is switched off until its program is mended.")


def note_failed_game(ctx: Context, table: Table, fault: Fault) -> None:
    """Only the program that the board has now is held to account."""
    board = board_of(ctx.world, table.game)
    rules = board and ctx.world.things.program_of(board, RULES)
    if board and rules and (table.match is None or table.match.state.secret.program == rules.id):
        note_failure(ctx, board, rules, fault)


def note_finished_game(ctx: Context, result: Result) -> None:
    table = result.table
    is_played_out = is_programmed(table.game) and table.match and table.match.outcome
    if is_played_out and (board := board_of(ctx.world, table.game)):
        clear_failures(ctx.world, board, RULES)
